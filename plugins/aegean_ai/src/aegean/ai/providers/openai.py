"""Chat completions: OpenAI's format, which many other servers follow."""

import re
from functools import partial
from typing import Any

from aegean.ai.prompts import Prompt
from aegean.ai.providers.base import Provider, Reply, Request, Settings, given

# Local reasoning models write their thoughts into the reply, and a limit may cut off the end tag.
_THOUGHTS = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)


def request(prompt: Prompt, settings: Settings, limit: str = "max_tokens", **more: Any) -> Request:
    messages = [
        {"role": "system", "content": prompt.system},
        {"role": "user", "content": prompt.user},
    ]
    body = given(model=settings.model, messages=messages, temperature=settings.temperature)
    return Request(
        "/chat/completions", {**body, limit: settings.max_tokens, "stream": False, **more}
    )


def reply(answer: Any) -> Reply:
    choice = answer["choices"][0]
    message, reason = choice["message"], choice.get("finish_reason")
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part["type"] == "text")
    refusal = message.get("refusal") or (reason if reason in ("content_filter", "error") else "")
    return Reply(_THOUGHTS.sub("", content), reason == "length", refusal)


# OpenAI's reasoning models refuse `max_tokens`, which is the only name that Ollama knows.
_newer_request = partial(request, limit="max_completion_tokens")

OPENAI = Provider(
    "https://api.openai.com/v1", partial(_newer_request, store=False), reply, ("OPENAI_API_KEY",)
)
GROK = Provider("https://api.x.ai/v1", _newer_request, reply, ("XAI_API_KEY",))
OPENROUTER = Provider("https://openrouter.ai/api/v1", request, reply, ("OPENROUTER_API_KEY",))
OLLAMA = Provider("http://localhost:11434/v1", request, reply)
LLAMA_CPP = Provider("http://localhost:8080/v1", request, reply)
VLLM = Provider("http://localhost:8000/v1", request, reply)
COMPATIBLE = Provider("", request, reply)
