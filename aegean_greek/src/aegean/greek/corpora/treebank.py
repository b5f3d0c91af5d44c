"""The Ancient Greek Dependency Treebank, in its own scheme of tags and relations."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from string import digits

import attrs

from aegean.corpus import Corpus, Document, Metadata, join_parts
from aegean.data import RemoteFile, fetch_file, pinned
from aegean.errors import InputError, unknown
from aegean.evidence import Evidence, Tier
from aegean.greek.corpora.search import with_id
from aegean.greek.tagset import UPOS
from aegean.sources import stream
from aegean.tokens import Token
from aegean.trees import DepToken, DepTree

AGDT = pinned(
    Path(__file__).with_name("pins.tsv"),
    "agdt",
    "Ancient Greek Dependency Treebank",
    "CC BY-SA 3.0 US",
    "The Ancient Greek Dependency Treebank 2.1, with Homer from 1.6. Perseus Digital Library",
)
_EVIDENCE = Evidence(Tier.ESTABLISHED, AGDT.provenance.source)


def _files(work: str | None) -> list[RemoteFile]:
    def in_order(file: RemoteFile) -> str:
        return re.sub(r"(?<=[_.])\d(?=\.)", r"0\g<0>", Path(file.path).name)

    works = {file: Path(file.path).name for file in sorted(AGDT.files, key=in_order)}
    chosen = [file for file, name in works.items() if not work or name.startswith(f"{work}.")]
    if not chosen:
        raise unknown("work of the treebank", work or "", {name[:14] for name in works.values()})
    return chosen


def _documents(work: str | None) -> Iterator[Document]:
    for file in _files(work):
        for document in join_parts(stream(fetch_file(AGDT, file), "treebank")):
            editions = with_id(document.id[:14]) or with_id(document.id[:7])
            author = editions[0].author if editions else ""
            title = editions[0].title if editions and document.id.startswith(editions[0].id) else ""
            yield attrs.evolve(document, meta=Metadata(title, author), evidence=(_EVIDENCE,))


def load(id: str) -> Corpus:
    """`agdt`, or `agdt:` and the id of an author or a work."""
    work = id.partition(":")[2]
    corpus = Corpus("agdt", tuple(_documents(work)), AGDT.provenance)
    return corpus.subset(corpus.documents, work) if work else corpus


def _node(token: Token) -> DepToken:
    """A missing head becomes one that no tree accepts."""
    tag, relation, lemma = token.xpos or "", token.relation or "", token.lemma or ""
    upos = "SCONJ" if tag[:1] == "c" and relation.startswith("AuxC") else UPOS.get(tag[:1], "X")
    head = -1 if token.head is None else token.head
    return DepToken(
        token.index, token.form, lemma.rstrip(digits) or lemma, upos, head, relation, tag
    )


def load_gold_trees(work: str | None = None) -> list[DepTree]:
    """The trees of the treebank, or of one author or work in it, such as `tlg0011.tlg002`.

    Lemmas lose their homograph digits. A sentence whose heads form no tree is left out.
    """
    trees = []
    for document in _documents(work):
        for sentence in document.sentences:
            with suppress(InputError):
                trees.append(DepTree(tuple(map(_node, sentence.tokens))))
    return trees
