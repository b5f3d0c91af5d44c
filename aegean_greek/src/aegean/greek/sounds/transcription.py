"""Reconstructed pronunciation, and romanisation."""

import re
import unicodedata
from functools import partial

from aegean.errors import unknown
from aegean.greek.sounds.syllables import NUCLEUS, has_vowel, read_vowel
from aegean.greek.text.characters import APOSTROPHES, COMBINING, GREEK, VOWELS
from aegean.greek.text.folding import DIAERESIS, LETTER_VARIANTS, MACRON, ROUGH
from aegean.greek.text.memo import Memo
from aegean.letters import bare


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in pairs.split())


_ATTIC = _table(
    "α:a ε:e η:ɛː ι:i ο:o υ:y ω:ɔː αι:ai̯ ει:eː οι:oi̯ υι:yi̯ αυ:au̯ ευ:eu̯ ηυ:ɛːu̯ ου:uː ωυ:ɔːu̯ "
    "β:b γ:ɡ δ:d ζ:zd θ:tʰ κ:k λ:l μ:m ν:n ξ:ks π:p ρ:r σ:s τ:t φ:pʰ χ:kʰ ψ:ps ϝ:w ϙ:k"
)
_KOINE = _ATTIC | _table(
    "η:i ω:o αι:e ει:i οι:y υι:y αυ:av ευ:ev ηυ:iv ου:u ωυ:ov β:v γ:ɣ δ:ð ζ:z θ:θ φ:f χ:x"
)
_ROMAN = _table(
    "α:a ε:e η:ē ι:i ο:o υ:y ω:ō αι:ai ει:ei οι:oi υι:ui αυ:au ευ:eu ηυ:ēu ου:ou ωυ:ōu "
    "β:b γ:g δ:d ζ:z θ:th κ:k λ:l μ:m ν:n ξ:x π:p ρ:r σ:s τ:t φ:ph χ:ch ψ:ps ϝ:w ϙ:q"
)
_PERIODS = {"attic": _ATTIC, "koine": _KOINE}
PERIODS = tuple(_PERIODS)

_PLAIN = str.maketrans(LETTER_VARIANTS)
# A run of vowels or of consonants is as far as one sound reaches to change another.
_PIECE = re.compile(f"([{VOWELS}][{VOWELS}{COMBINING}]*)")
_NUCLEI = re.compile(NUCLEUS).findall
_GREEK_WORD = re.compile(f"([{GREEK}{COMBINING}]+[{APOSTROPHES}]?)")
_VELAR_NASAL = re.compile("γ(?=[γκχξ])")
_VOICED_S = re.compile("s(?=[bdɡmvðɣ])")
_DEVOICED = re.compile("(?<=[aeio])\0(?=[ptksfθx])")


def _consonants(piece: str) -> tuple[str, bool]:
    """The bare letters, and whether a ρ among them has a rough breathing."""
    return bare(piece.translate(_PLAIN)), ROUGH in unicodedata.normalize("NFD", piece)


def _pronounce(period: str, piece: str) -> str:
    sounds, is_attic = _PERIODS[period], period == "attic"
    if not has_vowel(piece):
        letters, is_rough = _consonants(re.sub(f"[{APOSTROPHES}]", "", piece))
        spoken = "".join(sounds.get(c, c) for c in _VELAR_NASAL.sub("ŋ", letters))
        spoken = _VOICED_S.sub("z", spoken.replace("ŋɣ", "ŋɡ"))
        return "r̥".join(spoken.rsplit("r", 1)) if is_rough and is_attic else spoken
    if len(nuclei := _NUCLEI(piece)) > 1:
        return "".join(_pronounce(period, nucleus) for nucleus in nuclei)
    vowel = read_vowel(piece)
    sound = sounds[vowel.letters]
    if not is_attic:
        return sound.replace("v", "\0")  # The next sound decides between v and f.
    sound += "ː" * (vowel.length == "L" and len(sound) == 1) + "i̯" * vowel.has_iota
    return "h" * (vowel.breathing == ROUGH) + sound


_PRONOUNCED = {period: Memo(partial(_pronounce, period)).__getitem__ for period in _PERIODS}


def to_ipa(text: str, period: str = "attic") -> str:
    """A broad transcription, `attic` (about 400 BC) or `koine` (about AD 200), with no accents."""
    if period not in _PRONOUNCED:
        raise unknown("period", period, PERIODS)
    pronounce = _PRONOUNCED[period]
    if _GREEK_WORD.fullmatch(text):
        spoken = "".join(map(pronounce, _PIECE.split(text)))
    else:
        parts = _GREEK_WORD.split(text)
        parts[1::2] = ["".join(map(pronounce, _PIECE.split(word))) for word in parts[1::2]]
        spoken = "".join(parts)
    if "\0" in spoken:
        return _DEVOICED.sub("f", spoken).replace("\0", "v")
    return spoken.replace("ʰh", "ʰ")  # The breathing of χὡ is in the χ.


def _transliterate(piece: str) -> str:
    if not has_vowel(piece):
        letters, is_rough = _consonants(re.sub(f"[{APOSTROPHES}]", "’", piece))
        roman = "".join(_ROMAN.get(c, c) for c in _VELAR_NASAL.sub("n", letters))
        return re.sub("r+", r"\g<0>h", roman) if is_rough or "rr" in roman else roman
    if len(nuclei := _NUCLEI(piece)) > 1:
        return "".join(map(_transliterate, nuclei))
    vowel, marks = read_vowel(piece), unicodedata.normalize("NFD", piece)
    roman = _ROMAN[vowel.letters]
    if vowel.letters in ("α", "ι", "υ") and (vowel.has_iota or MACRON in marks):
        roman += MACRON
    roman += DIAERESIS * (DIAERESIS in marks) + "i" * vowel.has_iota
    return unicodedata.normalize("NFC", "h" * (vowel.breathing == ROUGH) + roman)


_TRANSLITERATED = Memo(_transliterate).__getitem__


def _romanize_word(word: str) -> str:
    first, *rest = pieces = _PIECE.split(word)
    roman = "".join(map(_TRANSLITERATED, pieces))
    if first and roman.startswith("h", len(_TRANSLITERATED(first))):  # A coronis is no breathing.
        roman = _TRANSLITERATED(first) + "".join(map(_TRANSLITERATED, rest))[1:]
    if word.isupper() and len(bare(word)) > 1:
        return roman.upper()
    return roman if word[0].islower() else roman.capitalize()


def romanize(text: str) -> str:
    """The usual scholarly spelling: ē and ō, h for a rough breathing, y for υ on its own."""
    parts = _GREEK_WORD.split(text)
    parts[::2] = [part.translate(_STOPS) for part in parts[::2]]
    parts[1::2] = map(_romanize_word, parts[1::2])
    return "".join(parts)


_STOPS = str.maketrans(";\u037e·\u0387", "??;;")
