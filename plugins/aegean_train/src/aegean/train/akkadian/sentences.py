"""The training sentences: letters and inscriptions with trees, and Oracc's lemmatized texts."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from pathlib import Path

from aegean.akkadian import evaluation
from aegean.akkadian.spelling import fold, is_broken
from aegean.akkadian.treebanks import sentences, texts, transliterated
from aegean.errors import DataError
from aegean.eval.overlap import OverlapAudit
from aegean.tokens import Token, TokenKind
from aegean.train.akkadian.tags import Oracc, Tags, of_oracc
from aegean.train.examples import Arc, Example, Word

READS = (TokenKind.WORD, TokenKind.NUMERAL)

_ONG = "DigitalPasts/Akkadian-language-models/*/"
_LETTERS = _ONG + "riao_saa_combined_conllu/Renumbered/*/[PB]*.conllu"
_SPELLINGS = _ONG + "*/lookups/attribute_dictionary_transliteration.json"
_MCONG = "UniversalDependencies/UD_Akkadian-MCONG/*/*.conllu"
_LENGTHS = str.maketrans("āâēêīîūû", "aaeeiiuu")
_DETERMINATIVES = {"PN": "{m}", "RN": "{m}", "DN": "{d}", "SN": "{uru}", "GN": "{kur}"}


def _paths(mirror: Path, pattern: str) -> list[Path]:
    if paths := sorted(mirror.glob(pattern)):
        return paths
    raise DataError(f"{mirror} has no {pattern}")


def letters(mirror: Path, dev: bool = False) -> list[list[Token]]:
    """Each text once, less the test letters. One in twenty of Ong's is kept for tuning."""
    found: dict[str, str] = {}
    for path in _paths(mirror, _MCONG):
        found |= texts(path.read_text("utf-8"))
    own = {
        path.name[:7] if path.name[0] == "P" else path.name: path.read_text("utf-8")
        for path in _paths(mirror, _LETTERS)
    }
    for file in evaluation.LETTERS.files:
        for each in (found, own):
            each.pop(Path(file.path).name[:7], None)
    held_out = set(sorted(name for name in own if name[0] == "P")[::20])
    chosen = (text for name, text in (found | own).items() if (name in held_out) == dev)
    return [sentence for text in chosen for sentence in sentences(text)]


def _lemma(token: Token) -> str | None:
    """Without the numeral of a king, and with the capital that many names in the letters lack."""
    if not token.lemma or "|" in token.lemma or "&&" in token.lemma:
        return None
    lemma = re.sub(r"_[IVX]+$", "", token.lemma)
    if token.upos != "PROPN" or is_broken(lemma) or not token.form[0].isupper():
        return lemma
    return token.form if token.form.lower() == lemma else lemma[0].upper() + lemma[1:]


def _words(tokens: Sequence[Token], tags: Iterable[Tags], has_tree: bool) -> list[Word]:
    kept = [pair for pair in zip(tokens, tags, strict=True) if pair[0].kind in READS]
    ids = {old: new for new, old in enumerate([0, *(token.index for token, _ in kept)])}

    def arc(token: Token) -> Arc | None:
        is_kept = has_tree and token.head in ids and token.head != token.index
        is_sound = (token.head == 0) == (token.relation == "root")
        return Arc(ids[token.head or 0], token.relation) if is_kept and is_sound else None

    return [Word(fold(token.form), _lemma(token), *each, (arc(token),)) for token, each in kept]


def _lemmatized(tokens: Sequence[Token]) -> list[Word]:
    before = [None, *(token.xpos for token in tokens)]
    tags = map(of_oracc, tokens, (tag in ("PRP", "DET") for tag in before))
    return _words(tokens, tags, has_tree=False)


def _signs(mirror: Path) -> dict[str, list[str]]:
    """How the letters write each normalised word."""
    found = defaultdict(list)
    for entry in json.loads(_paths(mirror, _SPELLINGS)[0].read_text("utf-8")):
        found[entry["attrs"]["NORM"]].append(fold(entry["patterns"][0][0]["ORTH"]))
    return found


def _in_signs(word: Word, signs: dict[str, list[str]]) -> Word:
    if word.form in signs:
        return word._replace(form=random.choice(signs[word.form]))
    form = word.form.translate(_LENGTHS)
    if word.upos == "PROPN" and not is_broken(form):
        form = _DETERMINATIVES.get(word.xpos or "", "{m}") + form.lower().replace("-", "")
    return word._replace(form=form)


def _joined(first: Sequence[Word], second: Sequence[Word]) -> list[Word]:
    """Two sentences as one, since a tablet does not show where they end."""
    roots = [id for id, word in enumerate(first, 1) if word.arcs[0] == (0, "root")]

    def moved(arc: Arc | None) -> Arc | None:
        if arc and arc.head:
            return Arc(arc.head + len(first), arc.relation)
        return Arc(roots[0], "parataxis") if arc and roots else None

    return [*first, *(word._replace(arcs=(moved(word.arcs[0]),)) for word in second)]


class Sources:
    def __init__(self, mirror: Path, seed: int) -> None:
        random.seed(seed)
        inscriptions = evaluation.inscriptions(held_out=False)
        audit = OverlapAudit(
            [fold(token.form) for token in transliterated(each)]
            for each in evaluation.inscriptions()
        )
        lemmatized = evaluation.babylemmatizer("train")
        oracc = Oracc(chain(*lemmatized, *inscriptions))

        def parsed(found: Iterable[Sequence[Token]]) -> list[list[Word]]:
            return [_words(each, map(oracc.tags, each), has_tree=True) for each in found]

        self._letters = parsed(letters(mirror))
        self._inscriptions = parsed(inscriptions)
        self._oracc = [
            words
            for words in map(_lemmatized, lemmatized)
            if not audit.overlaps([word.form for word in words])
        ]
        signs = _signs(mirror)
        self._letters_in_signs = [[_in_signs(w, signs) for w in each] for each in self._letters]
        self._inscriptions_in_signs = parsed(map(transliterated, inscriptions))

    def examples(self) -> list[Example]:
        """A word that is folded alike in both spellings must count once in the lexicon."""
        pairs = zip(
            self._letters + self._inscriptions,
            self._letters_in_signs + self._inscriptions_in_signs,
            strict=True,
        )
        spellings = [
            [word._replace(arcs=(None,)) for word in second if word.form not in forms]
            for first, second in pairs
            for forms in [{word.form for word in first}]
        ]
        return [
            *_of("letters", self._letters),
            *_of("inscriptions", self._inscriptions),
            *_of("oracc", self._oracc),
            *_of("spellings", spellings),
        ]

    def variants(self) -> list[Example]:
        """The model follows the letters, so some texts of other kinds pass as letters too."""
        both = [self._letters, self._letters_in_signs]
        joined = [_joined(*pair) for each in both for pair in list(pairwise(each))[::8]]
        others = random.sample(self._oracc, 1500) + random.sample(self._inscriptions, 200)
        return [
            *_of("letters", self._letters_in_signs + joined + others),
            *_of("inscriptions", self._inscriptions_in_signs),
        ]


def _of(source: str, found: Iterable[list[Word]]) -> Iterator[Example]:
    return (Example(source, words) for words in found if words)
