"""Speakers' names in drama and dialogue, which are not part of what is said."""

import re
from collections import Counter

from aegean.greek.text.characters import CAPITALS, COMBINING, LOWER_CASE, SENTENCE_ENDS, word_set
from aegean.greek.text.folding import ACUTE, CIRCUMFLEX, GRAVE, fold
from aegean.greek.text.normalization import normalize, strip_diacritics

# One-word answers that end as a name might.
ANSWERS = word_set(
    """
    μαλιστα αναγκη αληθη εοικα οιδα αληθεστατα καλλιστα ηκιστα αριστα σφοδρα ταυτα ταχα ιθι
    εικος αληθες ουδεις τις ουτος αυτος λεγεις ορας εα εια ουκουν αλλα ειτα επειτα
    """
)

_UPPER, _LOWER = f"[{CAPITALS}{COMBINING}]", f"[{LOWER_CASE}{COMBINING}]"
_CANDIDATE = re.compile(
    f"[{CAPITALS}](?<![^\\s{{\\[\ufeff].)(?:"
    f"(?P<capitals>{_UPPER}++(?: {_UPPER}++[ʹ\u0374]?){{0,2}}+)(?P<stop>[.:]?+)"
    f"|(?:(?<![^\\n\\r\\t\\d\ufeff].)|(?<=[ \\d.;\u037e] .))"
    f"{_LOWER}++(?P<end>[.:]|(?=[ ]*+[\\t\\r\\n]))"
    f")(?=[}}\\]]?\\s++[^\\w\\n]{{0,4}}(?:\\d++\\s++)?(?:{_UPPER}++ ?)?[{LOWER_CASE}])"
)
_LINE_START = re.compile(r"(?:\A|[\r\n])[\s\d.\ufeff{\[]*\Z")
_AFTER_SENTENCE = re.compile(f"(?:\\A|[{SENTENCE_ENDS}—])[\\s\\d\ufeff’”»)\\]{{\\[]*\\Z")
_BEFORE_FIGURE = re.compile(r"\b(?:ἡ|ὁ|αἱ|τ[ὸὰῷῇ]|τ[ὴὸῶ]ν|τ[ῆὰ]ς|τοῦ|τ[αο]ῖς|ὑπὸ|[Α-Ω]+,)\s*\Z")
_SET_APART = re.compile(r"[ ]*[\t\r\n]|  ")
_SPEECH = re.compile(r"\s+\S+[ ]+\S|\s+\S+[.;\u037e]")
_NAME_ENDING = re.compile("(?:[^ω]ς|ων|ην|ηρ|ωρ|[ηαξψ])$")
_ACCENT = re.compile(f"[{ACUTE}{GRAVE}{CIRCUMFLEX}]")
_LOOK_BACK = 40


def find_speakers(text: str) -> dict[int, int]:
    """The end of each label, such as `ΣΩ.` or `Χορός:`, by its start."""
    if not _CANDIDATE.search(text):
        return {}
    candidates = list(_CANDIDATE.finditer(text))
    uses = Counter(found[0] for found in candidates)
    return dict(found.span() for found in candidates if _is_label(found, uses[found[0]] > 1))


def _is_label(found: re.Match[str], recurs: bool) -> bool:
    text, (start, end) = found.string, found.span()
    before = normalize(text[max(start - _LOOK_BACK, 0) : start])
    starts_line, follows_stop = _LINE_START.search(before), _AFTER_SENTENCE.search(before)
    bare = strip_diacritics(fold(found[0].rstrip(".:"))).lower()
    ends_as_name = bare not in ANSWERS and bool(_NAME_ENDING.search(bare))
    if found["capitals"]:
        if found["stop"]:
            # In geometry, capitals that end a sentence name a line.
            is_abbreviation = starts_line and not _BEFORE_FIGURE.search(before)
            return bool(follows_stop or is_abbreviation)
        # Many editions print the first words of a book or paragraph in capitals.
        is_name = " " not in bare and ends_as_name and (recurs or bare == "χορος")
        return bool(starts_line and (is_name or _SET_APART.match(text, end)))
    if found["end"] == "." and not _ACCENT.search(normalize(found[0], "NFD")):
        # An abbreviation has no accent, though the text has.
        accented = _ACCENT.search(normalize(text[end : end + _LOOK_BACK], "NFD"))
        return bool(accented and (starts_line or follows_stop))
    is_name = ends_as_name or (recurs and not found["end"] and bare not in ANSWERS)
    is_marked = found["end"] != "." or recurs
    return bool(starts_line and follows_stop and is_name and is_marked and _SPEECH.match(text, end))
