"""Our providers, offered as anyone else's are."""

from aegean.hooks import Offer, hookimpl


@hookimpl
def aegean_providers() -> list[Offer]:
    return [
        Offer(name, f"aegean.ai.providers.{target}", summary)
        for name, target, summary in [
            ("anthropic", "anthropic:ANTHROPIC", "Anthropic's Messages API"),
            ("gemini", "gemini:GEMINI", "Google's Gemini API"),
            ("grok", "openai:GROK", "xAI's chat completions"),
            ("llama.cpp", "openai:LLAMA_CPP", "llama-server on this machine"),
            ("ollama", "openai:OLLAMA", "Ollama on this machine"),
            ("openai", "openai:OPENAI", "OpenAI's chat completions"),
            ("openai-compatible", "openai:COMPATIBLE", "Any such server, by --base-url"),
            ("openrouter", "openai:OPENROUTER", "OpenRouter's chat completions"),
            ("vllm", "openai:VLLM", "vLLM on this machine"),
        ]
    ]
