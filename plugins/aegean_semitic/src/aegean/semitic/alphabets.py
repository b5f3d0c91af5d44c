"""The letters and points of Hebrew and Syriac, in Unicode and in the ETCBC transliteration."""

from collections.abc import Callable, Mapping

import attrs

from aegean.errors import unknown
from aegean.semitic.spelling import UNDOTTED_SHIN, Spelling


def _between(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


@attrs.frozen(eq=False)
class Alphabet:
    id: str
    letters: Mapping[str, str]
    """From Unicode to the transliteration."""
    points: Mapping[str, str]
    """Likewise, in the order in which the transliteration puts them after a letter."""
    silent: str
    """Marks that the model knows of and does not need, such as the accents."""
    typed_letters: Mapping[str, str]
    """The letters of transliterated text."""
    typed_silent: str
    dividers: str
    """Characters that divide words as a space does."""
    final: str
    """The kind of morpheme that `~` marks."""
    writings: Mapping[str, Callable[[Spelling], Spelling]]
    """The ways in which the language is written, each made from the fullest."""
    section_marks: str = ""
    """Letters that are no word when they stand alone."""


_HEBREW_LETTERS = dict(
    zip("אבגדהוזחטיךכלםמןנסעףפץצקרשת", ">BGDHWZXVJKKLMMNNS<PPYYQR#T", strict=True)
)
_SYRIAC_LETTERS = dict(zip("ܐܒܓܕܗܘܙܚܛܝܟܠܡܢܣܥܦܨܩܪܫܬ", ">BGDHWZXVJKLMNS<PYQRCT", strict=True))

SHIN_DOTS = {"\u05c1": "C", "\u05c2": "F"}
HOLEM = "\u05b9"

HEBREW = Alphabet(
    id="hebrew",
    letters=_HEBREW_LETTERS,
    points={
        "\u05bc": ".",  # dagesh
        "\u05b1": ":E",  # hateph segol
        "\u05b2": ":A",  # hateph patah
        "\u05b3": ":@",  # hateph qamets
        "\u05b8": "@",  # qamets
        "\u05c7": "@",  # qamets hatuph
        "\u05b7": "A",  # patah
        "\u05b5": ";",  # tsere
        "\u05b6": "E",  # segol
        HOLEM: "O",
        "\u05ba": "O",  # holem on a waw that is a consonant
        "\u05bb": "U",  # qibbuts
        "\u05b4": "I",  # hireq
        "\u05b0": ":",  # shewa
    },
    # Accents, metheg, raphe, the extraordinary dots and the joiner that orders marks.
    silent=_between(0x591, 0x5AF) + "\u05bd\u05bf\u05c4\u05c5\ufb1e\u034f" + "".join(SHIN_DOTS),
    typed_letters={
        **{letter: letter for letter in [*_HEBREW_LETTERS.values(), "C", "F", UNDOTTED_SHIN]},
        **{final: final.upper() for final in "kmnpy"},
    },
    # The mark of a ketib, raphe, the hyphen after a proclitic, and the numbers of the accents.
    typed_silent="*,-0123456789",
    dividers="\u05be&_",
    final="univalent final",
    writings={
        "vocalised": Spelling._make,
        "unvocalised": Spelling.unpointed,
        "unvocalised, no shin dots": Spelling.undotted,
    },
    section_marks="PS",
)

SYRIAC = Alphabet(
    id="syriac",
    # Final semkath, the Garshuni letters, and a rish that has seyame in place of its dot.
    letters=_SYRIAC_LETTERS | dict(zip("ܤܔܜܧܖ", "SGVPR", strict=True)),
    points={"\u0308": '"', "\u0323": "#", "\u0307": "^", "\u0740": "^"},
    # Vowels, the dots of hard and soft letters, the lines of silent ones, and the drawn-out join.
    silent=_between(0x730, 0x74A) + "\u0711\u0303\u0304\u030a\u0324\u0325\u032d\u032e\u0330\u0331ـ",
    typed_letters={letter: letter for letter in _SYRIAC_LETTERS.values()},
    typed_silent="",
    dividers="",
    final="emphatic marker",
    writings={"with dots": Spelling._make, "without dots": Spelling.unpointed},
)

ALPHABETS = {alphabet.id: alphabet for alphabet in (HEBREW, SYRIAC)}


def get_alphabet(language: str) -> Alphabet:
    if language not in ALPHABETS:
        raise unknown("language", language, ALPHABETS)
    return ALPHABETS[language]
