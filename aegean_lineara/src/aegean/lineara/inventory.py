"""The signs of Linear A: Unicode's glyphs and GORILA's numbers, with the labels of editions.

No sound value is established. By convention, a sign is called after its twin in Linear B.
"""

import re
from collections.abc import Iterator

from aegean.syllabary.inventory import Inventory, Kind, named_in_unicode
from aegean.syllabary.numerals import CHECK_MARK, NUMERALS, dividers
from aegean.tokens import Sign

# Place names that both scripts spell alike: pa-i-to, su-ki-ri-ta, se-to-i-ja.
CORROBORATED = frozenset({"PA", "I", "TO", "SU", "KI", "RI", "TA", "SE", "JA"})
# The values of these are not agreed even for Linear B.
PROPOSED = {"56": "PA3", "65": "JU", "79": "ZU"}

LOGOGRAMS = {
    "21f": "OVISf", "21m": "OVISm", "22f": "CAPf", "22m": "CAPm", "23m": "BOSm", "100": "VIR",
    "120": "GRA", "120b": "GRAb", "122": "OLIV", "131a": "VIN", "131b": "VINb", "131c": "VINc",
    "191": "GAL", "302": "OLE", "303": "CYP",
}  # fmt: skip

# A ligature that is broken, disputed or a second shape of another goes by its number.
LIGATURES = {
    501: "DA+RO", 502: "DA+RE+SE", 503: "DA+*301", 504: "RO+RO", 505: "TE+RO", 506: "DI+QE",
    512: "QI+SI", 513: "CAPm+KU", 515: "RE+SE", 520: "I+*301", 521: "SA+MU+KU", 523: "TI+A",
    524: "TI+*412VAS", 526: "E+KA", 527: "WI+ZE", 529: "SI+SE", 530: "SI+ME", 535: "TELA+KU",
    536: "TELA+*312", 537: "PA3+QE", 538: "JA+RU", 540: "SU+MI", 542: "JU+*317+QE", 545: "KI+MU",
    547: "TU+RO", 548: "MI+JA", 550: "MI+JA+RU", 551: "MI+JA+I", 552: "MI+JA+KA", 553: "MI+*301",
    555: "QE+GRA+PA", 566: "*86+*188", 568: "VIR+KA", 569: "VIR+*307", 570: "VIR+*313a",
    571: "VIR+*313b", 572: "VIR+*313c", 573: "GRA+DA", 574: "GRA+PA", 575: "GRA+OVISf",
    576: "GRA+BOSm", 578: "GRA+QE", 579: "GRA+KU", 580: "GRA+B", 581: "GRA+E", 582: "GRA+F",
    583: "GRA+H", 584: "GRA+K+L", 585: "GRA+L2", 587: "OLIV+TU", 588: "VIN+TE", 589: "VIN+SA",
    591: "VIN+WA", 594: "VIN+RA", 596: "VIN+KA", 598: "VINb+WI", 600: "*180+SA+B",
    601: "*180+SA+L", 602: "*180+B", 603: "*180+L", 604: "*188+KU", 606: "*301+*311",
    608: "OLE+DI", 609: "OLE+A", 610: "OLE+U", 611: "OLE+OVISf", 612: "OLE+NE", 613: "OLE+E",
    614: "OLE+RI", 615: "OLE+TA", 616: "OLE+RA", 618: "OLE+KI", 619: "OLE+KI+U",
    620: "OLE+KI+ME", 621: "OLE+TU", 622: "OLE+MI", 623: "OLE+QE+DI", 624: "CYP+D", 626: "CYP+E",
    627: "CYP+K", 629: "*304+PA", 634: "*306+MI", 640: "*316+KI", 643: "*330+DA", 644: "*330+SA",
    645: "*337+*188", 646: "*341+PI", 651: "*401VAS+RU", 653: "*401VAS+*304", 654: "*402VAS+A",
    656: "*406VAS+KE", 658: "*412VAS+E", 660: "*413VAS+SU",
}  # fmt: skip

# Signs of the corpora that Unicode lacks, with the code points that lineara.xyz gives them.
UNENCODED = {
    "*43": "𐁁", "*800n": "", "*809": "\U0001076c", "*810": "\U0001076d", "*811": "\U0001076e",
    "*U1076F": "\U0001076f", "*UFD1EB": "\U000fd1eb",
}  # fmt: skip

# Numbers of GORILA and SigLA that have no glyph anywhere.
GLYPHLESS = {
    Kind.UNCLASSIFIED: (72, 130, 1000, 1001),
    Kind.FRACTION: (718,),
    Kind.LIGATURE: (
        507, 514, 517, 518, 519, 522, 533, 543, 546, 558, 560, 561, 562, 567, 590, 593, 597, 599,
        605, 607, 625, 630, 631, 632, 633, 635, 636, 639, 641, 647, 650, 684,
    ),
}  # fmt: skip

_LINEAR_B_VALUES = {
    name[3][2:]: name[4] for _, name in named_in_unicode(0x10000, 0x1004D) if name[2] == "SYLLABLE"
}


def _syllabogram(code: str, glyph: str) -> Sign:
    label = PROPOSED.get(code) or _LINEAR_B_VALUES.get(code)
    if label is None:
        return Sign(f"*{code}", glyph, Kind.SYLLABOGRAM, f"*{code}")
    confidence = "corroborated" if label in CORROBORATED else "conventional"
    confidence = "proposed" if code in PROPOSED else confidence
    return Sign(label, glyph, Kind.SYLLABOGRAM, f"*{code}", label.lower(), confidence)


def _signs() -> Iterator[Sign]:
    for glyph, name in named_in_unicode(0x10600, 0x10767):
        code = re.sub(r"^AB?0?|-102|-VAS", "", name[3]).lower()
        series, number = int(code[:3].rstrip("bfm")), f"*{code}"
        if code in LOGOGRAMS or 400 <= series < 500:
            yield Sign(LOGOGRAMS.get(code, f"{number}VAS"), glyph, Kind.LOGOGRAM, number)
        elif series < 100:
            yield _syllabogram(code, glyph)
        elif 500 <= series < 700:
            yield Sign(LIGATURES.get(series, number), glyph, Kind.LIGATURE, number)
        elif 700 <= series < 800:
            label = name[4].replace("OMEGA", "Ω")
            yield Sign(label, glyph, Kind.FRACTION, number.replace("-", ""))
        else:
            yield Sign(number, glyph, Kind.UNCLASSIFIED, number)
    yield from (*NUMERALS, *dividers("•"), Sign("×", CHECK_MARK, Kind.MARK))


def _extras() -> Iterator[Sign]:
    yield from (Sign(label, glyph, Kind.UNCLASSIFIED, label) for label, glyph in UNENCODED.items())
    for kind, numbers in GLYPHLESS.items():
        yield from (Sign(f"*{number}", "", kind, f"*{number}") for number in numbers)


INVENTORY = Inventory(
    "Linear A",
    _signs(),
    _extras(),
    aliases={
        "OVIS": "QI", "CAP": "*22", "BOS": "MU", "SUS": "AU", "FIC": "NI", "TELA": "WA",
        "AROM": "*123", "HIDE": "*180", "VINa": "VIN", "*131": "VIN", "*102": "VIR",
        "*309": "*309a", "QIf": "OVISf", "QA2": "QA", "OMEGA": "Ω",
    },
)  # fmt: skip
