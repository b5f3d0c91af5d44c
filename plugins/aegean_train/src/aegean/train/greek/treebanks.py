"""The Greek training data: which files, in whose conventions, and what is held out."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aegean.errors import DataError
from aegean.eval.overlap import OverlapAudit
from aegean.greek.text.folding import fold
from aegean.progress import track
from aegean.train.examples import Example
from aegean.train.greek.harmonise import harmonise
from aegean.train.greek.prague import read_prague

# Each collection names a work in its own way: AGDT and Gorman by file, the others by TLG number.
HELD_OUT = re.compile(
    "|".join(
        [
            r"tlg0003\.|thuc-1-|0003-001",  # UD Perseus: Thucydides 1,
            r"tlg0007\.tlg0(04|15)|plut-alcib|plutarch-lycurgus|0007-0(04|15)",  # two Lives
            r"tlg0008\.|athen1[23]|0008-",  # and Athenaeus
            r"tlg0016\.|hdt-|0016-|0031-",  # PROIEL: Herodotus and the New Testament
            r"papyri",  # PapyGreek
            r"plato-apology|0059-002",  # the check of vocabulary lists
            r"tlg0011\.tlg001\.|0011-001",  # a tragedy: Trachiniae
            r"tlg0012\.tlg002\.perseus-grc1_15\.",  # a book of Homer: Odyssey 15
        ]
    )
)

AGDT = "PerseusDL/treebank_data/*/v2.1/Greek/texts/*.xml"
HOMER = "PerseusDL/treebank_data/*/v1.6/greek/data/*.xml"
GORMAN = "perseids-publications/gorman-trees/*/public/xml/*.xml"
PEDALION = "perseids-publications/pedalion-trees/*/public/xml/*.xml"
PAPYGREEK = "ezhenrik/papygreek-treebanks/*/*/*/*.xml"
GLAUX = "alekkeersmaekers/glaux/*"

# Diodorus, Lysias and Polybius were annotated as the UD folds were; the poets were not.
_AGDT_PROSE = ("tlg0060", "tlg0540", "tlg0543")


class TreebankFile(NamedTuple):
    source: str
    path: Path


def find(mirror: Path, pattern: str) -> list[Path]:
    if paths := sorted(mirror.glob(pattern)):
        return paths
    raise DataError(f"the mirror {mirror} has no {pattern}")


def gold_files(mirror: Path) -> list[TreebankFile]:
    return [
        *(
            TreebankFile("agdt-prose" if path.name.startswith(_AGDT_PROSE) else "agdt-other", path)
            for path in find(mirror, AGDT) + find(mirror, HOMER)
        ),
        *(TreebankFile("gorman", path) for path in find(mirror, GORMAN)),
        *(TreebankFile("pedalion", path) for path in find(mirror, PEDALION)),
    ]


def _glaux_files(mirror: Path) -> list[TreebankFile]:
    """The texts that state an open licence."""
    folder = find(mirror, GLAUX)[0]
    rows = csv.DictReader((folder / "metadata.txt").read_text("utf-8").splitlines(), delimiter="\t")
    licensed = {row["TLG"] for row in rows if re.match("CC.BY(-SA)? ", row["SOURCE_LICENSE"])}
    return [TreebankFile("glaux", p) for p in find(folder, "xml/*.xml") if p.stem in licensed]


def read_examples(file: TreebankFile, held_out: bool = False) -> Iterator[Example]:
    for sentence in read_prague(file.path):
        # GLAUx's manual sentences repeat the other treebanks, and PROIEL's.
        if sentence.attributes.get("analysis") == "manual":
            continue
        if not held_out and HELD_OUT.match(sentence.attributes.get("document_id", "")):
            continue
        if words := harmonise(sentence, restores_crasis=file.source == "pedalion"):
            yield Example(file.source, words)


def _evaluation_text(mirror: Path) -> Iterator[list[str]]:
    for file in gold_files(mirror):
        if HELD_OUT.match(file.path.name):
            yield from ([word.form for word in each.words] for each in read_examples(file, True))
    for path in find(mirror, "UniversalDependencies/UD_Ancient_Greek-P[eR]*/*/*.conllu"):
        for block in path.read_text("utf-8").split("\n\n"):
            yield list(map(fold, re.findall(r"(?m)^\d+\t([^\t]+)", block)))
    for path in find(mirror, PAPYGREEK):
        yield list(map(fold, re.findall(r' form_reg="([^"]+)"', path.read_text("utf-8"))))
    for path in find(mirror, "CenterBLC/N1904/*/tf/*/text.tf"):
        yield list(map(fold, path.read_text("utf-8").partition("\n\n")[2].split()))


def training_sentences(mirror: Path) -> Iterator[Example]:
    """Every sentence outside the held-out works that does not quote them either."""
    audit = OverlapAudit(_evaluation_text(mirror))
    files = [
        f for f in gold_files(mirror) + _glaux_files(mirror) if not HELD_OUT.match(f.path.name)
    ]
    for file in track(files, "Reading treebanks", len(files)):
        for example in read_examples(file):
            if not audit.overlaps([word.form for word in example.words]):
                yield example
