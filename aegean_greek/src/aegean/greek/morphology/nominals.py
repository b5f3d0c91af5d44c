"""The stems of nouns, adjectives and pronouns."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from aegean.greek.morphology import declensions as facts
from aegean.greek.morphology.paradigms import declined
from aegean.greek.morphology.spelling import (
    NUCLEUS,
    accent_place,
    is_accented,
    is_long,
    join,
    nfd,
    shared_start,
    syllables,
    unaccented,
    with_lengths,
    without_last,
    written,
)
from aegean.greek.morphology.stems import Stem
from aegean.greek.text.folding import ACUTE, CIRCUMFLEX, MACRON
from aegean.letters import bare

IRREGULAR = "irregular"
INDECLINABLE = "ἄκλιτον"
_CONSONANT_MODELS = ("φύλαξ", "σῶμα")

# The suffixes -ίτης, -ιάτης and -εάτης have a long vowel.
_LONG_SUFFIX = re.compile(f"((?<![αεο])(?<!κρ)ι|(?<=[ιε])α)(?={ACUTE}της$)")

# The end of a stem, and what it makes with the σ of the dative plural (Smyth §§97–100, 250).
_BEFORE_SIGMA = [
    ("ου?ντ$", "ουσ"), (f"α{MACRON}?ντ$", f"α{MACRON}σ"), ("ωντ$", "ωσ"), ("εντ$", "εσ"),
    ("(κτ|[κγχ])$", "ξ"), ("[πβφ]$", "ψ"), ("(ν[τθ]|[τδθν])?$", "σ"),
]  # fmt: skip


class Nominal(NamedTuple):
    pos: str
    """The first letter of its tags."""
    model: str
    """A key of `DECLENSIONS` if it has genders of its own, and else of `ADJECTIVES`."""
    genders: str
    nominative: str
    """In NFD, with its long vowels marked."""
    stem: str = ""
    """Of a noun that ends in a consonant; without an accent."""
    attic: bool = True
    known: bool = True
    """Whether a dictionary or the texts show its genders and declension, not its ending alone."""

    def stems(self) -> list[Stem]:
        if self.model == IRREGULAR:
            stems = list(_irregular(written(self.nominative)))
        elif self.genders:
            stems = [stem for gender in self.genders for stem in _noun(self, gender)]
        else:
            stems = [*_adjective(self, "-"), *_degrees(self)]
        return stems if self.attic else [stem._replace(attic=False) for stem in stems]

    def respelt(self, old: str, new: str) -> "Nominal":
        nominative, stem = self.nominative.replace(old, new), self.stem.replace(old, new)
        return self._replace(nominative=nominative, stem=stem)


def _template(pos: str, gender: str, degree: str = "-") -> str:
    return f"{pos}-{{}}---{gender}{{}}{degree}"


def _whole(word: str, template: str, *places: str) -> Stem:
    return Stem(word, "=" + ",".join(template.format(*place) for place in places))


def _accented_like(stem: str, word: str) -> str:
    """The stem with an accent on the syllable where the word has it, or else its last."""
    nuclei = list(NUCLEUS.finditer(stem.lower()))
    end = nuclei[min(accent_place(word) or 0, len(nuclei) - 1)].end() if nuclei else 0
    return stem[:end] + ACUTE + stem[end:] if end else stem


def _vowel_stem(stem: str, model: str, template: str) -> Stem:
    return Stem(stem, f"{model},{'stem' if is_accented(stem) else 'end'},{template}")


def _consonant_stems(nominative: str, stem: str, model: str, template: str) -> Iterator[Stem]:
    # Stems of one syllable accent the endings of the genitive and dative (Smyth §252).
    accent = "end" if syllables(stem) == 1 else "stem"
    accented = _accented_like(stem, nominative)
    yield Stem(accented, f"{model},{accent},{template}")
    pattern, sigma = next(rule for rule in _BEFORE_SIGMA if re.search(rule[0], stem))
    dative = _accented_like(re.sub(pattern, sigma, stem, count=1), nominative)
    yield Stem(dative, f"σι,{accent},{template}")
    if model == "σῶμα":
        yield _whole(nominative, template, "sn", "sa", "sv")
        return
    yield _whole(nominative, template, "sn")
    is_barytone = (accent_place(nominative) or 0) < syllables(nominative) - 1
    in_iota = re.search("(?<![αεο])[ιυ]σ$", bare(nominative)) and stem[-1] in "δτθ"
    if in_iota and is_barytone:  # Smyth §247
        yield _whole(nominative[:-1] + "ν", template, "sa")
    yield _whole(join(accented, "α"), template, "sa")._replace(attic=not (in_iota and is_barytone))
    if in_iota:  # Smyth §249
        yield _whole(nominative[:-1], template, "sv")
    elif is_barytone and re.search("[νρ]τ?$", stem):
        short = accented.removesuffix("τ")
        yield _whole(join(without_last(short, 1), short[-1]), template, "sv")
        return
    yield _whole(nominative, template, "sv")


@cache
def _nominative_letters(model: str) -> int:
    return len(bare(next(declined(facts.DECLENSIONS[model], "")).ending.strip("*<")))


def _noun(noun: Nominal, gender: str) -> Iterator[Stem]:
    template = _template(noun.pos, gender)
    if noun.model == INDECLINABLE:
        yield Stem(noun.nominative, f"{INDECLINABLE},stem,{template}")
    elif noun.model in _CONSONANT_MODELS:
        yield from _consonant_stems(noun.nominative, noun.stem, noun.model, template)
    else:
        stem = without_last(noun.nominative, _nominative_letters(noun.model))
        lemma = written(noun.nominative)
        yield _vowel_stem(stem, lemma if lemma in facts.OWN_VOCATIVE else noun.model, template)


def _adjective(adjective: Nominal, degree: str) -> Iterator[Stem]:
    ending, *genders = nfd(facts.ADJECTIVES[adjective.model]).split()
    root = without_last(adjective.nominative, len(ending))
    for gender, recipe in zip("mfn", genders, strict=True):
        suffix, model, *neuter = recipe.split(":")
        model, template = written(model), _template(adjective.pos, gender, degree)
        stem = unaccented(root + suffix)
        if model in _CONSONANT_MODELS:
            own = adjective.nominative
            if neuter:
                last = neuter[0] if is_accented(root) else _accented_like(neuter[0].lstrip("<"), "")
                own = join(root, last)
            stems = _consonant_stems(own, stem, model, template)
            yield from (_recessive_vocative(each, adjective.model) for each in stems)
        else:
            like = _accented_like(stem, adjective.nominative) if suffix else root
            yield _vowel_stem(like, model, template)


def _recessive_vocative(stem: Stem, model: str) -> Stem:
    is_vocative = stem.paradigm.startswith("=") and stem.paradigm[8] == "v"
    if is_vocative and model == "εὐδαίμων" and bare(stem.text).endswith("ον"):
        return stem._replace(text=join(without_last(stem.text, 2), "<ον"))
    return stem


def _degrees(adjective: Nominal) -> Iterator[Stem]:
    """The adverb, the comparative and the superlative."""
    lemma, model = written(adjective.nominative), adjective.model
    root = without_last(adjective.nominative, 2)
    kind = facts.ADJECTIVES[model].split()[0]
    if adjective.pos != "a" or model == "βελτίων" or not syllables(root):
        return
    if kind in ("ος", "ης"):
        yield Stem(root, "-ως" if is_accented(root) else "-ῶς")
    elif model in ("ἡδύς", "εὐδαίμων"):
        yield Stem(root, "-έως" if model == "ἡδύς" else "-όνως")
    if lemma in facts.IRREGULAR_COMPARISON:
        yield from _irregular_degrees(lemma)
    elif kind == "ος" and not _is_compared(lemma):
        # After a short syllable the ο is lengthened (Smyth §314).
        *_, last = NUCLEUS.finditer(root.lower())
        after = root[last.end() :]
        is_heavy = is_long(last[0]) or len(after) > 1 or after in ("ζ", "ξ", "ψ")
        yield Stem(root, "-ότ" if is_heavy else "-ώτ")
    elif kind == "ης" or model in ("ἡδύς", "εὐδαίμων"):
        yield Stem(root, {"ἡδύς": "-ύτ", "εὐδαίμων": "-ονέστ"}.get(model, "-έστ"))


def _is_compared(lemma: str) -> bool:
    listed = " ".join(facts.IRREGULAR_COMPARISON.values())
    return lemma.endswith(("τερος", "τατος")) or (lemma.endswith("ιστος") and lemma in listed)


def _irregular_degrees(lemma: str) -> Iterator[Stem]:
    for degree, words in zip("cs", facts.IRREGULAR_COMPARISON.get(lemma, "").split(), strict=False):
        for word in words.split("/"):
            model = "βελτίων" if word.endswith("ων") else "ἄξιος" if degree == "c" else "σοφός"
            yield from _adjective(Nominal("a", model, "", with_lengths(nfd(word))), degree)


def _listed(row: str, template: str) -> Iterator[Stem]:
    return (Stem(word, f"={tag}", attic) for tag, word, attic in declined(row, template))


def is_irregular(lemma: str) -> bool:
    tables = (facts.IRREGULAR_NOUNS, facts.IRREGULAR_ADJECTIVES, facts.PERSONAL_PRONOUNS)
    return any(lemma in table for table in (*tables, facts.PRONOMINAL, facts.OBLIQUE_ONLY))


def _irregular(lemma: str) -> Iterator[Stem]:
    if lemma in facts.IRREGULAR_NOUNS:
        genders, _, row = facts.IRREGULAR_NOUNS[lemma].partition(" ")
        for gender in genders:
            yield from _listed(row, _template("n", gender))
        yield from _irregular_degrees(lemma)
    elif lemma in facts.PERSONAL_PRONOUNS:
        person = "1" if lemma == "ἐγώ" else "2"
        yield from _listed(facts.PERSONAL_PRONOUNS[lemma], f"p{person}{{}}----{{}}-")
    elif lemma in facts.IRREGULAR_ADJECTIVES:
        pos, *rows = facts.IRREGULAR_ADJECTIVES[lemma]
        for gender, row in zip("mfn", [rows[0], *rows[-2:]], strict=True):
            yield from _listed(row, _template(pos, gender))
        yield from _irregular_degrees(lemma)
    else:
        yield from _pronoun(lemma)


def _pronoun(lemma: str) -> Iterator[Stem]:
    root = without_last(with_lengths(nfd(lemma)), 2)
    ending = "ος" if is_accented(root) else f"ο{ACUTE}ς"
    if lemma == "ἀλλήλων":
        absent = "v.$|n.$|^..s"
    else:
        absent = "v.$" if lemma in facts.PRONOMINAL else "[nv].$"
    for stem in _adjective(Nominal("p", "σοφός", "", root + ending), "-"):
        for tag, text, attic in stem.forms():
            if not re.search(absent, tag):
                word = text[:-1] if re.match("p-s---n[na]", tag) else text
                yield Stem(nfd(word), f"={tag}", attic)


@cache
def _noun_rules() -> list[tuple[re.Pattern[str], str, str, str]]:
    rules = re.findall(r"(\S+) ([mfn]+) (\S+)(?: (?!\S+ [mfn]+ )(\S+))?", facts.NOUN_ENDINGS)
    return [(re.compile(end.replace("ς", "σ") + "$"), g, m, s) for end, g, m, s in rules]


def _accent_allows(model: str, word: str) -> bool:
    """Whether the accent agrees with the length and contraction of the model's last syllable."""
    from_end = syllables(word) - 1 - (accent_place(word) or 0)
    is_contracted = from_end == 0 and CIRCUMFLEX in word
    ends_short = from_end == 2 or (from_end == 1 and CIRCUMFLEX in word)
    if model in ("συκῆ", "μνᾶ", "Ἑρμῆς", "Βορρᾶς", "χρυσοῦς", "ἀργυροῦς", "Περικλῆς"):
        return is_contracted
    if model in ("ἰχθύς", "σῦς"):
        return (model == "σῦς") == (is_contracted and syllables(word) == 1)
    if model in ("χώρα", "τιμή", "νεανίας", "πολίτης", "Ἀτρείδης", "Σωκράτης"):
        return not (ends_short or is_contracted)
    if model in ("δόξα", "μοῖρα", "πόλις", "πῆχυς", "συνήθης", "γένος"):
        return from_end > 0 and (model != "δόξα" or bare(word)[-2:-1] not in "ειρ")
    return from_end == 0 or model not in ("πειθώ", "αἰδώς")


def consonant_stem(nominative: str, letters: str) -> str:
    """A stem from its bare letters, with the nominative's marks on those that they share."""
    key = bare(nominative)
    shared = shared_start(key, letters)
    return unaccented(without_last(nominative, len(key) - shared)) + letters[shared:]


def possible_nouns(nominative: str, genders: str = "") -> Iterator[Nominal]:
    """The ways in which a noun with this ending may decline, the likeliest first."""
    key = bare(nominative)
    nominative = _LONG_SUFFIX.sub(rf"\g<0>{MACRON}", nominative)
    for ending, usual, model, suffix in _noun_rules():
        found = ending.search(key)
        fits = found and (not genders or genders[0] in usual) and _accent_allows(model, nominative)
        if found and fits:
            stem = consonant_stem(nominative, key[: found.start()] + bare(suffix)) if suffix else ""
            yield Nominal("n", model, genders or usual[0], nominative, stem)


def possible_adjectives(nominative: str) -> Iterator[Nominal]:
    rules = iter(facts.ADJECTIVE_ENDINGS.split())
    for ending, model in zip(rules, rules, strict=True):
        fits = re.search(ending.replace("ς", "σ") + "$", bare(nominative))
        if fits and _accent_allows(model, nominative):
            yield Nominal("a", model, "", nominative)
