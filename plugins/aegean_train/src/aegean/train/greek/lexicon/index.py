"""Indexes every headword's stems, and every paradigm's endings, for `morphology.parser`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from aegean.greek.morphology.paradigms import paradigm
from aegean.greek.morphology.parser import frequency_score
from aegean.greek.morphology.stems import Stem
from aegean.greek.morphology.store import Row
from aegean.greek.morphology.verbs import ALL_VOICES
from aegean.greek.text.folding import MACRON, SMOOTH
from aegean.letters import bare
from aegean.train.greek.lexicon.headwords import Vocabulary
from aegean.train.greek.lexicon.matching import key_of


class Codes(dict[str, str]):
    """A number for each new thing."""

    def __missing__(self, key: str) -> str:
        self[key] = str(len(self))
        return self[key]


def _stems(vocabulary: Vocabulary) -> Iterator[tuple[str, list[Stem], bool]]:
    for lemma, entries in vocabulary.nominals.items():
        yield lemma, [stem for entry in entries for stem in entry.stems()], False
    for base, parts in vocabulary.parts.items():
        is_rare = vocabulary.counts.get(base, 0) < 100
        stems = [stem for part in parts for stem in part.stems()]
        # The parser itself takes ἐ- off a consonant.
        derived = {
            (f"|ε{SMOOTH}{s.text.lstrip('|')}", s.paradigm)
            for s in stems
            if s.text[:1] not in "αεηιουωρ"
        }
        stems = [s for s in stems if s[:2] not in derived]
        if not base.endswith("μαι"):  # Later Greek has actives where Attic has only the middle.
            stems = [stem._replace(voices=ALL_VOICES) for stem in stems]
        yield base, [s for s in stems if not (is_rare and s.paradigm == "future-perfect")], True


def _row(text: str, code: str, lemma: str, weight: str) -> Row:
    word = normalize("NFC", text.replace(MACRON, ""))
    word = word if len(word) == len(bare(word)) else bare(word)
    return word, " ".join(
        [code, lemma, weight, *([text] if normalize("NFD", word) != text else [])]
    )


def _ending_rows(paradigms: Codes) -> Iterable[Row]:
    cells: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for name, number in paradigms.items():
        for tag, ending, attic in paradigm(name):
            if " " not in ending:
                cell = f"{ending},{tag},{'' if attic else 'x'}"
                cells[key_of(ending)].setdefault(number, []).append(cell)
    for key, own in cells.items():
        yield key, " ".join(f"{number} {';'.join(listed)}" for number, listed in own.items())


def index_tables(vocabulary: Vocabulary) -> dict[str, list[Row]]:
    paradigms, classes, rows = Codes(), Codes(), []
    for lemma, stems, is_verb in _stems(vocabulary):
        count = vocabulary.counts.get(lemma)
        weight = "" if count is None else str(round(frequency_score(count)))
        groups: defaultdict[tuple[str, str], dict[str, bool]] = defaultdict(dict)
        for stem in stems:
            members, number = groups[stem.text, stem.voices * is_verb], paradigms[stem.paradigm]
            members[number] = stem.attic or members.get(number, False)
        for (text, voices), members in groups.items():
            listed = (number + ("" if attic else "x") for number, attic in members.items())
            code = classes[",".join(["|" * text.startswith("|"), voices, *listed])]
            rows.append(_row(text.lstrip("|"), code, lemma, weight))
    return {
        "stems": rows,
        "classes": [(code, description) for description, code in classes.items()],
        "endings": list(_ending_rows(paradigms)),
    }
