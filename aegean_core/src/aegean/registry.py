"""Finds the installed plugins, and gathers what they offer."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import Any

import pluggy

from aegean.errors import MissingCapabilityError, PluginError, unknown
from aegean.hooks import Hooks, Offer


class Registry:
    """The offers of a set of plugins, by kind: a hook's name without `aegean_`.

    A plugin that fails, misspells a hook or repeats a name is listed in `problems`, and the
    others go on working.
    """

    def __init__(self, loaders: Mapping[str, Callable[[], object]], hooks: type = Hooks) -> None:
        self.problems: list[tuple[str, str]] = []
        self.plugins = tuple(loaders)
        self._offers: dict[str, dict[str, Offer]] = {}
        self._owners: dict[tuple[str, str], str] = {}
        for name in self.plugins:
            try:
                answers = _ask(name, loaders[name](), hooks)
            except Exception as error:  # A stranger's code may raise anything.
                self.problems.append((name, f"{type(error).__name__}: {error}"))
            else:
                for kind, offer in answers:
                    self._add(name, kind, offer)

    @classmethod
    def discover(cls, group: str = "aegean", hooks: type = Hooks) -> "Registry":
        """The plugins of an entry-point group. A plugin with hooks of its own calls this too."""
        loaders: dict[str, Callable[[], object]] = {}
        # Ours come first, so that they keep their names.
        entries = entry_points(group=group)
        for entry in sorted(entries, key=lambda e: (not e.module.startswith("aegean."), e.name)):
            name = f"{entry.name} ({entry.module})" if entry.name in loaders else entry.name
            loaders[name] = entry.load
        return cls(loaders, hooks)

    def _add(self, plugin: str, kind: str, offer: Offer) -> None:
        if owner := self._owners.get((kind, offer.name)):
            self.problems.append((plugin, f"{offer.name!r} is among the {kind} of {owner} already"))
        else:
            self._owners[kind, offer.name] = plugin
            self._offers.setdefault(kind, {})[offer.name] = offer

    def offers(self, kind: str, prefix: str = "") -> dict[str, Offer]:
        """The offers whose names start with `prefix`, by the rest of the name, best first."""
        ranked = sorted(self._offers.get(kind, {}).values(), key=lambda o: (-o.rank, o.name))
        return {o.name.removeprefix(prefix): o for o in ranked if o.name.startswith(prefix)}

    def matching(self, kind: str, name: str) -> list[Offer]:
        """The offers whose pattern matches the whole of `name`, in any case, best first."""
        offers = self.offers(kind).values()
        return [o for o in offers if o.pattern and re.fullmatch(o.pattern, name, re.IGNORECASE)]

    def answering(self, kind: str, name: str) -> Offer | None:
        """The offer of that name, or else the best whose pattern matches it."""
        return self.offers(kind).get(name) or next(iter(self.matching(kind, name)), None)

    def offered_by(self, plugin: str) -> list[tuple[str, str]]:
        return [key for key, owner in self._owners.items() if owner == plugin]

    def load(self, kind: str, name: str, *, package: str = "") -> Any:
        """The target of one offer. `package` is what to install if nothing offers it."""
        offers = self._offers.get(kind, {})
        if name not in offers:
            if package:
                raise MissingCapabilityError(f"{name} is not available; install {package}")
            raise unknown(f"name among the {kind}:", name, offers)
        try:
            return offers[name].load()
        except (ImportError, AttributeError, SyntaxError) as error:
            owner = self._owners[kind, name]
            raise PluginError(f"plugin {owner} cannot load {name!r}: {error}") from error


def _ask(name: str, plugin: object, hooks: type) -> list[tuple[str, Offer]]:
    """Everything that one plugin offers. Its own manager keeps its faults from the others."""
    manager = pluggy.PluginManager("aegean")
    manager.add_hookspecs(hooks)
    manager.register(plugin, name)
    manager.check_pending()
    return [
        (hook.name.removeprefix("aegean_"), Offer(*offer))
        for hook in manager.get_hookcallers(plugin) or ()
        for answer in hook()
        for offer in answer
    ]


@cache
def installed() -> Registry:
    """The registry of the plugins in this environment."""
    return Registry.discover()


def view(name: str, subject: object) -> str | None:
    """Jupyter's view of `subject`, if a plugin draws one."""
    offer = installed().offers("capabilities", "*.").get(name)
    return offer.load()(subject) if offer else None
