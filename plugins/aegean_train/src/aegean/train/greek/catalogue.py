"""Builds the catalogue of editions and the pins that `aegean.greek.corpora` ships.

python -m aegean.train.greek.catalogue WORKS.tsv MIRROR
"""

import argparse
import csv
import hashlib
from collections.abc import Iterator
from pathlib import Path

from aegean.greek import corpora
from aegean.greek.corpora.editions import COLLECTIONS

MISSPELT = {"Sheild": "Shield", "Nichomachus": "Nicomachus", "Polybius.": "Polybius"}
PINNED = {
    "agdt": ("PerseusDL/treebank_data", "bf4334f0af5e13d16b04c1cccd6237e683ac6f5f", ["*.tb.xml"]),
    "nestle1904": (
        "CenterBLC/N1904",
        "3f53a5a9075cbca5c3001a000a7b004cdee251b6",
        [
            f"{name}.tf"
            for name in ("after", "before", "gloss", "lemma", "morph", "ref", "strong", "text")
        ],
    ),
}


def edition_rows(index: Path) -> Iterator[str]:
    names = {(each.repository, each.commit): name for name, each in COLLECTIONS.items()}
    with index.open(encoding="utf-8", newline="") as stream:
        for row in csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE):
            about = "\t".join(" ".join(row[key].split()) for key in ("author", "title"))
            for wrong, right in MISSPELT.items():
                about = about.replace(wrong, right)
            edition, collection = row["urn"].rpartition(":")[2], names[row["repo"], row["commit"]]
            yield f"{edition}\t{about}\t{collection}\t{row['git_blob_sha1']}\n"


def pin_rows(mirror: Path) -> Iterator[str]:
    for dataset, (repository, commit, patterns) in PINNED.items():
        root = mirror / repository / commit
        for path in sorted(path for pattern in patterns for path in root.rglob(pattern)):
            digest = hashlib.sha256(path.read_bytes()).hexdigest()
            name = path.relative_to(root).as_posix()
            yield f"{dataset}\t{repository}\t{commit}\t{name}\t{digest}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path)
    parser.add_argument("mirror", type=Path)
    options = parser.parse_args()
    folder = Path(corpora.__file__).parent
    (folder / "editions.tsv").write_text("".join(edition_rows(options.index)), "utf-8")
    (folder / "pins.tsv").write_text("".join(pin_rows(options.mirror)), "utf-8")


if __name__ == "__main__":
    main()
