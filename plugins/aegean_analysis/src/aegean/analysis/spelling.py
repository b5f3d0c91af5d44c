"""When two words are the same, what their signs are, and what a wildcard pattern matches."""

import fnmatch
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from itertools import compress

from aegean.analysis.material import installed_script
from aegean.errors import InputError, unknown
from aegean.letters import bare
from aegean.script import Script

_LACKS_BREATHING = re.compile("[αεηιουω](?![αεηιουω]?[*?])[^\u0313\u0314]*")
# A star before a number is part of a sign's name, as in *301.
_WILDCARD = re.compile(r"(\*+(?!\d)|\?)")
_GLYPH = "[\U00010000-\U0010ffff]"
_BETWEEN_SIGNS = re.compile(f"[-‐‑–]|(?<={_GLYPH})(?={_GLYPH}|[*])|(?<=[*])(?={_GLYPH})")


def has_marks(word: str) -> bool:
    return any(map(unicodedata.combining, unicodedata.normalize("NFD", word)))


def has_wildcard(pattern: str) -> bool:
    return bool(_WILDCARD.search(pattern))


def glob(pattern: str) -> Callable[[str], object]:
    """A test of whole strings, in which only `*` and `?` are special."""
    return re.compile(fnmatch.translate(pattern.replace("[", "[[]"))).match


class Spelling:
    """Of an alphabet. `fold` gives a word its one spelling."""

    syllabic = False
    joiner = ""

    def __init__(self, fold: Callable[[str], str] | None = None) -> None:
        self.fold = fold or (lambda word: unicodedata.normalize("NFC", word))
        self.key = lru_cache(1 << 17)(self._key)
        self.bare = lru_cache(1 << 17)(self._bare)

    def _key(self, word: str) -> str:
        return self.fold(word).lower().replace("ς", "σ")

    def _bare(self, word: str) -> str:
        letters = bare(self.key(word))
        # Without its marks, an iota may look like an adscript, which folding takes away.
        return bare(self.key(letters)) if "ηι" in letters or "ωι" in letters else letters

    def signs(self, word: str) -> list[str]:
        return [letter for letter in bare(self.key(word)) if letter.isalpha()]

    def same(self, word: str, words: Collection[str]) -> set[str]:
        """Those of `words` that are this one, taken literally."""
        key = self._key_for(word)
        wanted = key(word)
        return {each for each in words if key(each) == wanted}

    def select(self, pattern: str, words: Collection[str]) -> set[str]:
        """Those of `words` that the pattern matches."""
        key = self._key_for(pattern)
        test = glob(key(pattern))
        return {word for word in words if test(key(word))}

    def _key_for(self, pattern: str) -> Callable[[str], str]:
        """Accents count only if they are typed, and by someone who can type breathings too."""
        is_monotonic = _LACKS_BREATHING.fullmatch(unicodedata.normalize("NFD", pattern.lower()))
        return self.key if has_marks(pattern) and not is_monotonic else self.bare


class SyllabicSpelling(Spelling):
    """Of a script that is transliterated sign by sign, with hyphens between."""

    syllabic = True
    joiner = "-"

    def __init__(self, script: Script) -> None:
        super().__init__()
        self.script = script

    def _key(self, word: str) -> str:
        return unicodedata.normalize("NFKC", word).casefold()

    def _bare(self, word: str) -> str:
        return self.key(word)

    def signs(self, word: str) -> list[str]:
        return [sign for sign in word.split("-") if sign]

    def same(self, word: str, words: Collection[str]) -> set[str]:
        tokens = self.script.tokenize(word)
        return super().same(tokens[0].form if len(tokens) == 1 else word, words)

    def select(self, pattern: str, words: Collection[str]) -> set[str]:
        # One long string is keyed far faster than thousands of short ones.
        together = self._key("-\0".join([*words, ""]))
        attested = set(together.replace("\0", "").split("-"))
        parts = _BETWEEN_SIGNS.split(pattern)
        if not all(parts):
            raise InputError(
                f"{pattern!r} lacks a sign in place {parts.index('') + 1}; "
                "write * for any one sign, or ** for any number"
            )
        expression = "".join(self._expression(part, attested, words) for part in parts)
        test = re.compile(re.sub(r"(\(\?:\[\^-\]\+-\)\*)+", r"\1", expression)).fullmatch
        return set(compress(words, map(test, together.split("\0"))))

    def _expression(self, part: str, attested: set[str], words: Iterable[str]) -> str:
        if not part.strip("*"):
            return "[^-]+-" if part == "*" else "(?:[^-]+-)*"
        sign = self.key(part)
        if has_wildcard(sign):
            pieces = _WILDCARD.split(sign)
            pieces[::2] = map(re.escape, pieces[::2])
            pieces[1::2] = ("[^-]" if piece == "?" else ".*" for piece in pieces[1::2])
            return "".join(pieces) + "-"
        if sign not in attested:
            # The script knows a sign by its glyph and its number too.
            tokens = self.script.tokenize(part)
            if len(tokens) != 1 or tokens[0].get("unknown"):
                raise self._unknown(part, words)
            sign = self.key(tokens[0].form)
        return re.escape(sign) + "-"

    def _unknown(self, sign: str, words: Iterable[str]) -> Exception:
        known = {each for word in words for each in self.signs(word)}
        known.update(each.label for each in self.script.signs)
        case = str.lower if sign.islower() else str.upper
        return unknown(f"{self.script.name} sign", sign, {case(each) for each in known})


@cache
def spelling_of(script_id: str) -> Spelling:
    """Plain Unicode comparison serves for a script that is not installed."""
    script = installed_script(script_id)
    if script is None:
        return Spelling()
    if script.signs and not any(sign.kind == "letter" for sign in script.signs):
        return SyllabicSpelling(script)
    return Spelling(getattr(script, "fold", None))
