"""The model that a user has chosen."""

import os
import re
import warnings
from typing import Any

import attrs

from aegean.ai import cache as replies
from aegean.ai.addresses import completed, is_on_this_machine, same_origin
from aegean.ai.hooks import installed_providers
from aegean.ai.prompts import Prompt
from aegean.ai.providers.base import Provider, ProviderError, Request, Settings
from aegean.data import is_offline
from aegean.errors import InputError, unknown

COMPATIBLE = "openai-compatible"
OWN_KEY, OWN_URL = "AEGEAN_AI_KEY", "AEGEAN_AI_BASE_URL"

# Control characters could drive a terminal, and lone surrogates cannot be written.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def get_provider(name: str) -> Provider:
    offers = installed_providers().offers("providers")
    if name not in offers:
        raise unknown("provider", name, offers)
    provider: Provider = installed_providers().load("providers", name)
    return provider


def all_providers() -> dict[str, Provider]:
    return {name: get_provider(name) for name in installed_providers().offers("providers")}


@attrs.frozen
class Client:
    """Made by `connect`. It holds no key: that is read from the environment for each request."""

    provider: str
    model: str
    base_url: str
    key_env: str | None = None
    """The variable that holds the key for this address, if it is not the provider's own."""
    max_tokens: int = 8192
    temperature: float | None = None
    timeout: float = 300.0
    cache: bool = True
    refresh: bool = False
    """Whether to ask again even if a reply is stored."""

    def complete(self, prompt: Prompt) -> tuple[replies.Record, bool]:
        """The reply, and whether it came from the cache."""
        provider = get_provider(self.provider)
        request = provider.request(prompt, Settings(self.model, self.max_tokens, self.temperature))
        url = self.base_url + request.path
        if self.cache and not self.refresh and (stored := replies.recall(url, request.body)):
            return stored, True
        record = self._send(provider, url, request)
        if self.cache:
            try:
                replies.keep(url, request.body, record)
            except OSError as error:  # The reply is paid for, so it is returned all the same.
                warnings.warn(f"the reply could not be cached: {error}", stacklevel=2)
        return record, False

    def _send(self, provider: Provider, url: str, request: Request) -> replies.Record:
        from aegean.ai.transport import Transport  # A stored reply needs no httpx.

        variable, key = self._key(provider)
        if is_offline() and not is_on_this_machine(url):
            raise ProviderError(f"AEGEAN_OFFLINE is set, so nothing is sent to {self.base_url}")
        name, scheme = provider.key_header
        headers = {**request.headers, **({name: scheme + key} if key else {})}
        advice = f"check the key in {variable}" if key else "name its key's variable with --key-env"
        transport = Transport(url, self.timeout, advice, key, headers)
        answer = transport.post(request.body)
        try:
            reply = provider.reply(answer)
            text = _UNPRINTABLE.sub("", transport.redacted(reply.text)).strip()
        except (LookupError, TypeError, AttributeError):
            raise transport.error(f"sent JSON that is not a reply of {self.provider}") from None
        if reply.refusal:
            raise transport.error(f"withheld its reply: {reply.refusal}")
        if not text:
            cause = f" after {self.max_tokens} tokens; raise --max-tokens" * reply.truncated
            raise transport.error(f"sent an empty reply{cause}")
        return replies.Record(text, reply.truncated, replies.now())

    def _key(self, provider: Provider) -> tuple[str, str]:
        """The variable and the key that belong to this address, or two empty strings."""
        variables: tuple[str, ...] = ()
        if self.key_env:
            variables = (self.key_env,)
        elif os.environ.get(OWN_KEY) and same_origin(self.base_url, os.environ.get(OWN_URL, "")):
            variables = (OWN_KEY,)
        elif same_origin(self.base_url, provider.base_url):
            variables = provider.key_variables
        for variable in variables:
            if key := os.environ.get(variable, "").strip():
                if not re.fullmatch("[!-~]+", key):
                    raise InputError(f"{variable} holds a space or a character that no key has")
                return variable, key
        if self.key_env:  # Not repeated, since it may be the key itself, given by mistake.
            raise InputError("--key-env must be the name of an environment variable that is set")
        if variables:
            raise InputError(f"{self.provider} needs a key: set {' or '.join(variables)}")
        return "", ""


def connect(
    provider: str | None = None,
    model: str | None = None,
    base_url: str | None = None,
    **options: Any,
) -> Client:
    """A client for the named provider or address. `options` are the other fields of `Client`.

    With neither, AEGEAN_AI_PROVIDER and AEGEAN_AI_BASE_URL choose. A key alone never does.
    """
    if not provider and not base_url:
        provider, base_url = os.environ.get("AEGEAN_AI_PROVIDER"), os.environ.get(OWN_URL)
    if not provider and not base_url:
        raise InputError(
            "no provider is chosen, so nothing was sent: give --provider or --base-url, and --model"
        )
    provider = provider or _provider_at(base_url or "")
    usual = get_provider(provider).base_url
    if not base_url and not usual:
        raise InputError(f"{provider} has no address of its own: give --base-url")
    if not (model := model or os.environ.get("AEGEAN_AI_MODEL")):
        raise InputError(f"name one of {provider}'s models with --model")
    return Client(provider, model, completed(base_url or usual, usual), **options)


def _provider_at(url: str) -> str:
    """The hosted provider with this address. A port on this machine could be anyone's."""
    if is_on_this_machine(url) or "/openai" in url:  # Gemini has OpenAI's format there too.
        return COMPATIBLE
    found = (name for name, each in all_providers().items() if same_origin(url, each.base_url))
    return next(found, COMPATIBLE)
