"""One file over HTTP, with time-outs and a few retries."""

from pathlib import Path
from time import sleep

import httpx

from aegean.errors import DataError
from aegean.progress import track

TIMEOUT = httpx.Timeout(30, connect=10)
PAUSES = (0.5, 1.0, 2.0)
"""In seconds, before each retry."""
LONGEST_PAUSE = 20

_PASSING = {408, 429, 500, 502, 503, 504}
# With no network, trying again would only keep the user waiting.
_HOPELESS = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.TooManyRedirects)


def _save(url: str, target: Path, label: str) -> None:
    with httpx.stream("GET", url, timeout=TIMEOUT, follow_redirects=True) as response:
        response.raise_for_status()
        length = response.headers.get("Content-Length")
        total = int(length) if length and "Content-Encoding" not in response.headers else None
        with target.open("wb") as out:
            for chunk in track(response.iter_bytes(), label, total, size=len):
                out.write(chunk)


def download(url: str, target: Path, label: str) -> None:
    """Raises a `DataError` that gives the cause but not the URL, which may hold a password."""
    for pause in (*PAUSES, None):
        try:
            return _save(url, target, label)
        except httpx.HTTPStatusError as error:
            status, asked = (
                error.response.status_code,
                error.response.headers.get("Retry-After", ""),
            )
            cause, may_pass = f"the server answered {status}", status in _PASSING
        except httpx.HTTPError as error:
            cause, asked = f"the connection failed ({str(error) or type(error).__name__})", ""
            may_pass = not isinstance(error, _HOPELESS)
        except (httpx.InvalidURL, ImportError, ValueError) as error:
            raise DataError("the address of the mirror or the proxy cannot be used") from error
        if pause is None or not may_pass:
            break
        sleep(min(int(asked), LONGEST_PAUSE) if asked.isdecimal() else pause)
    raise DataError(cause)
