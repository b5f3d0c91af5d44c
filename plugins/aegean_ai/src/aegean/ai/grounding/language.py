"""Facts about a text in a known language: lemmas, parses and dictionary senses."""

from collections.abc import Iterable, Iterator, Sequence

from aegean.corpus import Document
from aegean.evidence import Fact
from aegean.pipeline import Pipeline
from aegean.script import Script
from aegean.tokens import ReadingStatus, Token, TokenKind


def annotated(script: Script, passage: Document) -> Document:
    """A treebank's own annotation is better than any model's, so it stays."""
    if any(word.lemma for word in passage.words):
        return passage
    return Pipeline.default(script.id)(passage)


def parses(passage: Document) -> Iterator[Fact]:
    origin = passage.provenance.source if passage.provenance else passage.id
    source = "Parses, " + ("; ".join(map(str, passage.evidence)) or f"from {origin}")
    place = 0
    for sentence in passage.sentences:
        for word in sentence.tokens:
            place += word.kind is TokenKind.WORD
            if word.kind is TokenKind.WORD and word.lemma:
                ref = ", ".join(filter(None, [f"{passage.id} {word.ref}".strip(), f"word {place}"]))
                yield Fact(_parse(word, sentence.tokens), source, ref)


def _parse(word: Token, sentence: Sequence[Token]) -> str:
    features = [f"{name}={value}" for name, value in word.features().items()]
    parts = [
        f"lemma {word.lemma}" + " (a guess)" * (not word.lemma_known),
        " ".join(filter(None, [word.upos, *features])),
        _attachment(word, sentence),
        "" if word.status is ReadingStatus.CERTAIN else f"the reading is {word.status}",
    ]
    return f"{word.form}: {'; '.join(filter(None, parts))}"


def _attachment(word: Token, sentence: Sequence[Token]) -> str:
    head = next((token for token in sentence if word.head and token.index == word.head), None)
    return f"{word.relation} of {head.form}" if head and word.relation else word.relation or ""


def senses(script: Script, words: Iterable[Token]) -> Iterator[Fact]:
    """A lexicon needs only `short`. With `define`, the fact names the dictionary too."""
    lexicon = script.lexicon
    for lemma in dict.fromkeys(word.lemma for word in words if word.lemma):
        if not hasattr(lexicon, "define"):
            if gloss := lexicon.short(lemma):
                yield Fact(f"{lemma} means: {gloss}", "Dictionary", f"s.v. {lemma}")
        elif found := lexicon.define(lemma):
            source = f"Dictionary, {found.dictionary}"
            yield Fact(f"{lemma} means: {found.text}", source, f"s.v. {found.headword}")
