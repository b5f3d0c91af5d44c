"""A model bundle as a stage of the pipeline."""

import os
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any

import attrs
import numpy as np
from numpy.typing import NDArray

from aegean.errors import unknown
from aegean.evidence import Evidence, Tier
from aegean.onnx.bundle import Bundle, open_bundle
from aegean.onnx.layout import Layout
from aegean.onnx.prediction import Inputs, Prediction, predict
from aegean.onnx.words import Words
from aegean.script import get_script
from aegean.tokens import UPOS_BY_KIND, Columns, Token, TokenKind

_TAG = ("upos", "xpos", "feats")
Column = NDArray[np.object_]

# The relation of a mark and of anything else that the network has not placed, by scheme.
_UNPLACED = {"ud": ("punct", "dep"), "agdt": ("AuxG", "ExD")}


@lru_cache(maxsize=4)
def _opened(folder: Path, modified: float) -> Bundle:
    return open_bundle(folder)


@attrs.frozen
class OnnxBackend:
    """Tags, lemmas and trees from one pass of a network."""

    folder: Path
    scheme: str = "ud"
    confidence: bool = False
    """Whether to add the chance that each tag and head is right to the tokens' `misc`."""
    bundle: Bundle = attrs.field(init=False, eq=False, repr=False)

    needs = frozenset[str]()

    @bundle.default
    def _open(self) -> Bundle:
        bundle = _opened(self.folder, self.folder.stat().st_mtime if self.folder.exists() else 0)
        if self.scheme != "ud" and self.scheme not in bundle.manifest.schemes:
            raise unknown("scheme", self.scheme, bundle.manifest.schemes)
        return bundle

    def __reduce__(self) -> tuple[Any, ...]:
        return OnnxBackend, (self.folder, self.scheme, self.confidence)

    @property
    def gives(self) -> frozenset[str]:
        trees = ("head", "relation") if self.bundle.manifest.schemes else ()
        return frozenset({"lemma", *_TAG, *trees})

    @property
    def evidence(self) -> Evidence:
        return Evidence(Tier.MEASURED, self.bundle.manifest.evidence)

    def annotate(self, sentences: Sequence[Sequence[Token]]) -> Columns:
        manifest = self.bundle.manifest
        layout = Layout(sentences, set(manifest.reads))
        fold = get_script(manifest.script).fold
        words = Words(self.bundle, map(attrgetter("form"), layout.read), fold)
        given = words.given_rows(map(attrgetter("lemma", "upos", "feats"), layout.read))
        inputs = Inputs(layout.windows, words.rows, given, layout.given_heads())
        found = predict(self.bundle, inputs, self.scheme if manifest.schemes else None)
        columns = self._tags_and_lemmas(layout, words, found.tags[:, 0])
        if manifest.schemes:
            columns |= self._trees(layout, found, columns["upos"])
        if self.confidence:
            columns["misc"] = _with_confidence(layout, found)
        return {name: column.tolist() for name, column in columns.items()}

    def _tags_and_lemmas(
        self, layout: Layout, words: Words, tags: NDArray[np.int64]
    ) -> dict[str, NDArray[Any]]:
        names, size = np.array(self.bundle.manifest.tags, object), len(layout.tokens)
        names[names[:, 1] == "_", 1] = None
        rows, lemmas, known = (
            np.empty((size, 3), object),
            np.empty(size, object),
            np.ones(size, bool),
        )
        rows[layout.places] = names[tags]
        lemmas[layout.places], known[layout.places] = words.lemmas(tags)
        xpos = dict(names[names[:, 2] == "_", :2][::-1])
        for place, token in enumerate(layout.tokens):
            if token.kind is not TokenKind.WORD and (upos := UPOS_BY_KIND.get(token.kind)):
                is_foreign = token.kind is TokenKind.FOREIGN
                rows[place] = upos, xpos.get(upos), "Foreign=Yes" if is_foreign else "_"
                lemmas[place], known[place] = token.form or token.text, not is_foreign
        return {"lemma": lemmas, "lemma_known": known, **dict(zip(_TAG, rows.T, strict=True))}

    def _trees(self, layout: Layout, found: Prediction, upos: Column) -> dict[str, NDArray[Any]]:
        heads = layout.heads(found.heads, single_root=self.scheme == "ud")
        relations = np.where(upos == "PUNCT", *_UNPLACED[self.scheme]).astype(object)
        names = np.array(self.bundle.manifest.schemes[self.scheme], object)
        relations[layout.places] = names[found.relations]
        if self.scheme == "ud":
            relations[relations == "root"] = "parataxis"  # The roots of later windows.
            relations[heads == 0] = "root"
        return {"head": heads, "relation": relations}


def _with_confidence(layout: Layout, found: Prediction) -> Column:
    misc = np.fromiter(map(attrgetter("misc"), layout.tokens), object)
    for place, tag, head in zip(layout.places, found.tag_chances, found.head_chances, strict=True):
        chances = {"TagConfidence": f"{tag[0]:.3f}", "HeadConfidence": f"{head:.3f}"}
        misc[place] = tuple((dict(misc[place]) | chances).items())
    return misc


def load_model(path: str | os.PathLike[str], **options: Any) -> OnnxBackend:
    """The backend for the bundle in a folder."""
    return OnnxBackend(Path(path).resolve(), **options)
