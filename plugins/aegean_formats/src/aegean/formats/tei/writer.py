"""Writes EpiDoc, with an element for every token. Several documents make a `<teiCorpus>`."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter
from typing import TextIO

import attrs

from aegean.corpus import Document, join_parts
from aegean.formats import leiden, xml
from aegean.formats.documents import script_of, shape
from aegean.formats.tei import gaps
from aegean.formats.tei.header import tei_header
from aegean.formats.tei.transcript import GUESSED_LEMMA, kind_by_tag
from aegean.script import Script
from aegean.tokens import ReadingStatus, Token, TokenKind

_NAMESPACE = ' xmlns="http://www.tei-c.org/ns/1.0"'
# From the innermost out.
_ELEMENTS = {
    leiden.UNCLEAR: "unclear",
    leiden.EXPANDED: "ex",
    leiden.LOST: 'damage type="lost"',
    leiden.SURPLUS: "surplus",
    leiden.OMITTED: 'supplied reason="omitted"',
    leiden.SUPPLIED: 'supplied reason="lost"',
    leiden.ERASED: 'del rend="erasure"',
}
_WRITTEN = attrgetter("text", "kind", "status", "spans", "lemma", "lemma_known", "upos", "feats")
_TAGS = {
    TokenKind.WORD: "w",
    TokenKind.FOREIGN: "w",
    TokenKind.NUMERAL: "num",
    TokenKind.PUNCT: "pc",
}


def _line_break(ref: str, in_word: bool = False) -> str:
    fields = {"n": ref or None, "break": "no" if in_word else None}
    return f"\n        <lb{xml.attributes(fields.items())}/>"


def _content(token: Token, around: frozenset[str]) -> str:
    letters, lines = leiden.letters_of(token, around), iter(leiden.continuations(token))
    parts = []
    for text, marks in leiden.runs(letters):
        part = xml.escape(text) or _line_break(next(lines, token.ref), in_word=True)
        for tag in (tag for mark, tag in _ELEMENTS.items() if mark in marks):
            part = f"<{tag}>{part}</{tag.split()[0]}>"
        parts.append(part)
    is_abbreviated = any(leiden.EXPANDED in letter.marks for letter in letters)
    return f"<expan>{''.join(parts)}</expan>" if is_abbreviated else "".join(parts)


def _tags(token: Token, script: Script) -> tuple[str, str]:
    tag, fields = _TAGS.get(token.kind), ""
    if not tag or kind_by_tag(tag, token.form, script) is not token.kind:
        tag, fields = "seg", f' type="token" subtype="{token.kind}"'
    elif tag != "num" and (token.lemma or token.upos or token.feats):
        guessed = GUESSED_LEMMA if token.lemma and not token.lemma_known else None
        values = {"lemma": token.lemma, "type": guessed, "pos": token.upos, "msd": token.feats}
        fields = xml.attributes(values.items())
    return f"<{tag}{fields}>", f"</{tag}>"


def _gap(lacuna: str) -> str:
    fields = gaps.attributes(lacuna)
    start = f"<gap{xml.attributes(fields.items())}"
    if gaps.spelling(fields) == lacuna:
        return f"{start}/>"
    return f'{start}><desc type="{gaps.PRINTED}">{xml.escape(lacuna)}</desc></gap>'


def _element(token: Token, around: frozenset[str], script: Script) -> str:
    if token.status is ReadingStatus.LOST and token.kind is TokenKind.EDITORIAL:
        return _gap(token.form)
    is_respelt = token.text != token.form and len(token.text) == len(token.form)
    if is_respelt and shape(script, token.text).form == token.form:
        token = attrs.evolve(token, form=token.text)  # A look-alike letter stays as it was typed.
    start, end = _tags(token, script)
    is_plain = token.status is ReadingStatus.CERTAIN and token.text == token.form
    is_plain = is_plain and not (around or token.misc)
    return f"{start}{xml.escape(token.form) if is_plain else _content(token, around)}{end}"


def _edition(document: Document, known: dict[object, str]) -> Iterator[str]:
    """A bracket that is a token of its own becomes markup around the words that it holds."""
    script, ref, gap = script_of(document), "", ""
    before: Token | None = None
    for token, around in zip(document.tokens, leiden.bracketed(document.tokens), strict=True):
        is_joined = before is not None and before.end == token.start > 0
        if token.ref != ref or (not is_joined and leiden.starts_line(document, before, token)):
            yield _line_break(token.ref, in_word=is_joined)
            gap = ""
        elif not is_joined:
            gap = " "
        ref, before = token.ref, token
        if around is None:
            continue
        if around or token.misc or token.text != token.form:
            yield gap + _element(token, around, script)
            ref = [ref, *leiden.continuations(token)][-1]
        else:
            key = (script, _WRITTEN(token))
            yield gap + (known.get(key) or known.setdefault(key, _element(token, around, script)))
        gap = ""


def _tei(document: Document, namespace: str, known: dict[object, str]) -> Iterator[str]:
    language = document.meta.as_dict().get("language") or xml.LANGUAGES.get(script_of(document).id)
    edition = [
        ("type", "edition"),
        ("xml:lang", xml.language_tag(language)),
        ("xml:space", "preserve"),
    ]
    yield f"<TEI{namespace}>\n{tei_header(document)}"
    yield f"  <text><body>\n    <div{xml.attributes(edition)}>\n      <ab>"
    yield "".join(_edition(document, known))
    yield "\n      </ab>\n    </div>\n  </body></text>\n</TEI>\n"


def write(documents: Iterable[Document], out: TextIO) -> None:
    wholes = (each for each in join_parts(documents) if each.tokens or each.provenance)
    known: dict[object, str] = {}  # The element of each word that has been met.
    first = list(islice(wholes, 2))
    out.write('<?xml version="1.0" encoding="UTF-8"?>\n' if first else "")
    if len(first) == 1:
        out.writelines(_tei(first[0], _NAMESPACE, known))
    elif first:
        out.write(f"<teiCorpus{_NAMESPACE}>\n{tei_header(Document('corpus', ()))}")
        for document in chain(first, wholes):
            out.writelines(_tei(document, "", known))
        out.write("</teiCorpus>\n")
