"""Gemini's `generateContent`."""

from typing import Any
from urllib.parse import quote

from aegean.ai.prompts import Prompt
from aegean.ai.providers.base import Provider, Reply, Request, Settings, given


def request(prompt: Prompt, settings: Settings) -> Request:
    body = {
        "systemInstruction": {"parts": [{"text": prompt.system}]},
        "contents": [{"role": "user", "parts": [{"text": prompt.user}]}],
        "generationConfig": given(
            maxOutputTokens=settings.max_tokens, temperature=settings.temperature
        ),
    }
    model = quote(settings.model.removeprefix("models/"), safe="")
    return Request(f"/models/{model}:generateContent", body)


def reply(answer: Any) -> Reply:
    if blocked := answer.get("promptFeedback", {}).get("blockReason"):
        return Reply("", refusal=blocked)
    candidate = answer["candidates"][0]
    # A model that spends all its tokens on thinking sends no parts.
    parts = candidate.get("content", {}).get("parts", [])
    text = "".join(part.get("text", "") for part in parts if not part.get("thought"))
    reason = candidate.get("finishReason", "STOP")
    return Reply(text, reason == "MAX_TOKENS", "" if reason in ("STOP", "MAX_TOKENS") else reason)


GEMINI = Provider(
    "https://generativelanguage.googleapis.com/v1beta",
    request,
    reply,
    ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    # The key could go in the address too, but addresses get logged.
    ("x-goog-api-key", ""),
)
