"""What an analysis works on: documents, the readings that count, and the annotation it needs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cache
from operator import attrgetter

import attrs

from aegean.corpus import Corpus, Document
from aegean.errors import InputError, MissingCapabilityError, unknown
from aegean.pipeline import ANNOTATIONS, Pipeline
from aegean.progress import track
from aegean.script import Script, get_script, scripts
from aegean.sources import DEFAULT_SCRIPT
from aegean.tokens import ReadingStatus, Token, TokenKind, with_columns

Material = Corpus | Document | Iterable[Document]
Statuses = Iterable[str] | None

EVERY_STATUS = frozenset(ReadingStatus)
LEGIBLE = EVERY_STATUS - {ReadingStatus.LOST}

ASIDES = frozenset({TokenKind.PUNCT, TokenKind.LABEL, TokenKind.EDITORIAL})
_CALLED = {"lemma": "lemmas", "head": "trees", "relation": "trees"} | dict.fromkeys(
    ["upos", "xpos", "feats"], "parses"
)


def documents_of(material: Material) -> Sequence[Document]:
    if isinstance(material, str):
        raise InputError(f"expected a corpus or a document; try aegean.read({material[:40]!r})")
    if isinstance(material, Corpus):
        return material.documents
    return [material] if isinstance(material, Document) else list(material)


@cache
def installed_script(id: str) -> Script | None:
    name = id or DEFAULT_SCRIPT
    return get_script(name) if name in scripts() else None


def script_of(documents: Iterable[Document]) -> str:
    """The script of most of the documents."""
    counts = Counter(map(attrgetter("script"), documents))
    return max(counts, key=counts.__getitem__, default="") or DEFAULT_SCRIPT


def status_set(statuses: Statuses, default: frozenset[ReadingStatus]) -> frozenset[ReadingStatus]:
    """Statuses from their names, which one string may hold: `certain,unclear`."""
    if statuses is None:
        return default
    names = statuses.replace(",", " ").split() if isinstance(statuses, str) else list(statuses)
    for name in names:
        if name.lower() not in EVERY_STATUS:
            raise unknown("status", name, EVERY_STATUS)
    return frozenset(ReadingStatus(name.lower()) for name in names)


def takes_a_place(token: Token) -> bool:
    """Whether its neighbours are not adjacent: a word or a lacuna parts them, a comma does not."""
    return token.kind not in ASIDES or token.status is ReadingStatus.LOST


def broken_ends(token: Token) -> tuple[bool, bool]:
    """Whether signs may be lost before the word, and after it."""
    sides = token.get("break") if token.misc else None
    return sides in ("left", "both"), sides in ("right", "both")


def is_erased(token: Token) -> bool:
    return ("erased", "yes") in token.misc


def fields_of(document: Document) -> dict[str, str]:
    return {"document": document.id, **document.meta.as_dict()}


def field_values(documents: Sequence[Document], field: str) -> list[str]:
    """Each document's value of a metadata field."""
    field = field.lower()
    if field in ("id", "document"):
        return [document.id for document in documents]
    if field in ("title", "scribe", "period", "site", "support"):
        return [getattr(document.meta, field) for document in documents]
    values = [dict(document.meta.extra).get(field, "") for document in documents]
    if not any(values):
        raise unknown("field", field, {name for each in documents for name in fields_of(each)})
    return values


def cited_as(document: Document, ref: str) -> str:
    """The document's id, less the number of its book if the reference repeats that."""
    work, _, book = document.id.rpartition(":")
    return work if work and f"{ref}.".startswith(f"{book}.") else document.id


def citation(document: Document, token: Token) -> str:
    if not token.ref or document.id.endswith(f"-{token.ref}"):
        return document.id
    return f"{cited_as(document, token.ref)} {token.ref}"


def has_annotation(document: Document, name: str) -> bool:
    return any(getattr(token, name) is not None for token in document.tokens)


def annotated(documents: Sequence[Document], needs: Set[str]) -> Sequence[Document]:
    """The documents, each with at least these annotations. What a source has is kept."""
    if needs:
        documents = list(map(_with_tags_read, documents))
    lacking: dict[tuple[str, frozenset[str]], list[int]] = defaultdict(list)
    for place, document in enumerate(documents if needs else ()):
        if document.tokens and not all(has_annotation(document, name) for name in needs):
            present = frozenset(name for name in ANNOTATIONS if has_annotation(document, name))
            lacking[document.script or DEFAULT_SCRIPT, present].append(place)
    result = list(documents)
    for (script, present), places in lacking.items():
        nlp = _pipeline(script, present, needs)
        done = track(nlp.pipe(documents[place] for place in places), "Annotating", len(places))
        for place, document in zip(places, done, strict=True):
            result[place] = document
    return result


def _with_tags_read(document: Document) -> Document:
    """A treebank may give its own tags alone, which are better than any model's guess."""
    script = installed_script(document.script)
    if has_annotation(document, "feats") or not has_annotation(document, "xpos"):
        return document
    read_tag = getattr(script, "read_tag", lambda tag: None)
    readings = {tag: tag and read_tag(tag) for tag in {token.xpos for token in document.tokens}}
    upos, feats = zip(*(readings[t.xpos] or (t.upos, None) for t in document.tokens), strict=True)
    tokens = with_columns(document.tokens, {"upos": upos, "feats": feats})
    return attrs.evolve(document, tokens=tuple(tokens))


def _pipeline(script: str, present: frozenset[str], needs: Set[str]) -> Pipeline:
    lack = f"the text has no {' or '.join(sorted({_CALLED[name] for name in needs - present}))}"
    try:
        best = Pipeline.default(script)
    except MissingCapabilityError as error:
        raise MissingCapabilityError(f"{lack}, and {error}") from error
    nlp = Pipeline(best.script, best.backends, present)
    if not needs <= nlp.gives:
        raise MissingCapabilityError(f"{lack}, and no installed backend parses {best.script.name}")
    return nlp
