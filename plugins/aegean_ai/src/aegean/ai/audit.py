"""Finds what a reply cites without having been given it."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from aegean.ai.grounding.mentions import key, keys_in, tablets_in, words_in
from aegean.evidence import Fact
from aegean.script import Script

_FACT_ID = re.compile(r"\bF\d+\b")


class Flag(NamedTuple):
    kind: str
    """`fact`, `word` or `tablet`."""
    cited: str

    def __str__(self) -> str:
        return f"{self.kind} {self.cited}"


def cited_ids(reply: str) -> list[str]:
    return list(dict.fromkeys(_FACT_ID.findall(reply)))


def unsupported_facts(reply: str, facts: Iterable[Fact]) -> list[Flag]:
    given = {fact.id for fact in facts}
    return [Flag("fact", id) for id in cited_ids(reply) if id not in given]


def unsupported_mentions(
    reply: str, script: Script, material: str, facts: Sequence[Fact]
) -> list[Flag]:
    """The words and tablets of a reply that are in neither the user's material nor the facts."""
    given = keys_in("\n".join([material, *(fact.text for fact in facts)]), script)
    # A model that quotes its prompt writes a line break as JSON does.
    prose = reply.replace("\\n", "\n")
    mentions = [("word", words_in(prose, script)), ("tablet", tablets_in(prose, script))]
    return [
        Flag(kind, each) for kind, found in mentions for each in found if key(each) not in given
    ]
