"""Anthropic's Messages API."""

from typing import Any

from aegean.ai.prompts import Prompt
from aegean.ai.providers.base import Provider, Reply, Request, Settings, given


def request(prompt: Prompt, settings: Settings) -> Request:
    body = given(
        model=settings.model,
        max_tokens=settings.max_tokens,
        temperature=settings.temperature,
        system=prompt.system,
        messages=[{"role": "user", "content": prompt.user}],
    )
    return Request("/messages", body, {"anthropic-version": "2023-06-01"})


def reply(answer: Any) -> Reply:
    text = "".join(block["text"] for block in answer["content"] if block["type"] == "text")
    reason = answer.get("stop_reason")
    truncated = reason in ("max_tokens", "model_context_window_exceeded")
    return Reply(text, truncated, "refusal" if reason == "refusal" else "")


ANTHROPIC = Provider(
    "https://api.anthropic.com/v1", request, reply, ("ANTHROPIC_API_KEY",), ("x-api-key", "")
)
