"""Base URLs."""

import ipaddress
from urllib.parse import urlsplit

from aegean.errors import InputError

_PORTS = {"http": 80, "https": 443}


def origin(url: str) -> tuple[str, str, int]:
    """The scheme, host and port. The error never repeats the address, which may hold a secret."""
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise InputError("the base URL is not a valid address") from None
    if parts.scheme not in _PORTS or not parts.hostname:
        raise InputError("the base URL must start with http:// or https:// and name a host")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise InputError("the base URL cannot hold a password or a query; see --key-env for keys")
    return parts.scheme, parts.hostname, port or _PORTS[parts.scheme]


def same_origin(url: str, other: str) -> bool:
    return bool(other) and origin(url) == origin(other)


def is_on_this_machine(url: str) -> bool:
    host = origin(url)[1]
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def completed(url: str, usual: str) -> str:
    """A base URL, whether a user gives the server alone or a whole endpoint."""
    origin(url)
    url = url.rstrip("/").removesuffix("/chat/completions").removesuffix("/messages")
    return url if urlsplit(url).path else url + (urlsplit(usual).path or "/v1")
