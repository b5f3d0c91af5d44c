"""The signs of Linear B: Unicode's glyphs and Bennett's numbers, with the labels of editions."""

from collections.abc import Iterator

from aegean.syllabary.inventory import Inventory, Kind, named_in_unicode
from aegean.syllabary.numerals import CHECK_MARK, NUMERALS, dividers
from aegean.tokens import Sign

# Editors print these signs by number, since their values are not agreed.
PROPOSED_VALUES = {"*22": "pi2", "*56": "pa3", "*64": "twi", "*65": "ju", "*82": "twa"}
SPECIAL_VALUES = {
    "a2": "ha", "a3": "ai", "pu2": "phu", "ra2": "rya", "ra3": "rai", "ro2": "ryo", "ta2": "tya",
}  # fmt: skip

LOGOGRAMS = {
    "100": "VIR", "102": "MUL", "104": "CERV", "105": "EQU", "105F": "EQU:f", "105M": "EQU:m",
    "106F": "OVIS:f", "106M": "OVIS:m", "107F": "CAP:f", "107M": "CAP:m", "108F": "SUS:f",
    "108M": "SUS:m", "109F": "BOS:f", "109M": "BOS:m", "120": "GRA", "121": "HORD", "122": "OLIV",
    "123": "AROM", "125": "CYP", "127": "KA±PO", "128": "KANAKO", "130": "OLE", "131": "VIN",
    "133": "A±RE±PA", "135": "ME±RI", "140": "AES", "141": "AUR", "145": "LANA", "151": "CORN",
    "156": "TU±RO2", "159": "TELA", "162": "TUN", "163": "ARM", "173": "LUNA", "176": "ARB",
    "191": "GAL", "225": "ALV", "230": "HAS", "231": "SAG", "233": "PUG", "236": "GUP",
    "240": "BIG", "241": "CUR", "242": "CAPS", "243": "ROTA", "247": "DI±PTE", "254": "JAC",
}  # fmt: skip

# Logograms that Unicode writes with the syllabogram of the same shape.
SHARED_SHAPES = {
    "qi": ("OVIS", "*106"), "*22": ("CAP", "*107"), "au": ("SUS", "*108"), "mu": ("BOS", "*109"),
    "*65": ("FAR", "*129"), "ra3": ("CROC", "*144"),
}  # fmt: skip

MEASURES = dict(zip("LMNPQTSVZ", (118, 117, 116, 115, 114, 112, 113, 111, 110), strict=True))


def _signs() -> Iterator[Sign]:
    for glyph, name in named_in_unicode(0x10000, 0x100FF):
        code = next(word[1:] for word in name[2:] if word[1:2].isdigit())
        number = f"*{code.lower().removeprefix('0')}"
        if name[2] == "SYMBOL" or number in PROPOSED_VALUES:
            value = PROPOSED_VALUES.get(number)
            yield Sign(number, glyph, Kind.SYLLABOGRAM, number, value, value and "proposed")
        elif name[2] == "SYLLABLE":
            label = name[-1].lower()
            value = SPECIAL_VALUES.get(label, label)
            yield Sign(label, glyph, Kind.SYLLABOGRAM, number, value, "established")
        else:
            label = LOGOGRAMS.get(code, f"{number}VAS" if "VESSEL" in name else number)
            yield Sign(label, glyph, Kind.LIGATURE if "MONOGRAM" in name else Kind.LOGOGRAM, number)
    for (label, bennett), point in zip(MEASURES.items(), range(0x10137, 0x10140), strict=True):
        yield Sign(label, chr(point), Kind.MEASURE, f"*{bennett}")
    yield from (*NUMERALS, *dividers(","), Sign("X", CHECK_MARK, Kind.MARK))


def _extras(signs: tuple[Sign, ...]) -> Iterator[Sign]:
    glyphs = {sign.label: sign.glyph for sign in signs}
    for shape, (label, number) in SHARED_SHAPES.items():
        yield Sign(label, glyphs[shape], Kind.LOGOGRAM, number)
    yield Sign("*35", glyphs["*34"], Kind.SYLLABOGRAM, "*35")
    yield Sign("PYC", glyphs["CYP"], Kind.LOGOGRAM, "*124")
    yield from (Sign(f"*208{x}VAS", glyphs["*208VAS"], Kind.LOGOGRAM) for x in "ab")
    yield Sign("*92", "", Kind.SYLLABOGRAM, "*92")
    yield from (Sign(number, "", Kind.LOGOGRAM, number) for number in ("*134", "*260"))
    # All that is left of an animal may be the strokes that give its sex.
    yield from (Sign(f":{sex}", "", Kind.LOGOGRAM) for sex in "fm")
    # Editors' marks: a blot, and the letter of a half line.
    yield from (Sign(label, "", Kind.MARK) for label in "●B")


_SIGNS = tuple(_signs())
INVENTORY = Inventory(
    "Linear B",
    _SIGNS,
    _extras(_SIGNS),
    aliases={"ju": "*65", "pa3": "*56", "ai": "a3", "FIC": "ni", "KA+NA+KO": "KANAKO"},
)
