"""Every error that Aegean raises on purpose. Each message is one line that names its cause."""

from collections.abc import Iterable


class AegeanError(Exception):
    """The base of all our errors."""


class InputError(AegeanError, ValueError):
    """Text, a file or an argument that cannot be used as it is."""


class UnknownNameError(AegeanError, LookupError):
    """A name that is not among the valid choices."""


class MissingCapabilityError(AegeanError, AttributeError):
    """Something that a script cannot do, or that needs a package which is not installed."""


class PluginError(AegeanError):
    """A plugin that breaks its side of the contract."""


class DataError(AegeanError):
    """A dataset or model that cannot be fetched, or is damaged."""


def loose_name(name: str) -> str:
    """A name as people type it: case, spaces and underscores do not matter."""
    return "".join(name.casefold().replace("_", "").split())


def unknown(kind: str, name: str, choices: Iterable[str]) -> UnknownNameError:
    """The error for a bad name, with all the choices if they are few and else the nearest."""
    import difflib

    valid = sorted(choices)
    loose = {loose_name(choice): choice for choice in valid}
    if len(valid) <= 15:
        hint = f"choose from {', '.join(valid)}" if valid else "there are none"
    elif nearest := difflib.get_close_matches(loose_name(name), loose, n=5, cutoff=0.5):
        hint = f"nearest: {', '.join(loose[key] for key in nearest)}"
    else:
        hint = "none is close to it"
    return UnknownNameError(f"unknown {kind} {name!r}; {hint}")
