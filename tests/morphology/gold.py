"""Reads the tables and treebank against which morphology is scored."""

import re
import zlib
from collections import defaultdict

from lxml import html

from aegean.greek.text.folding import fold

PERSONS = ["1s", "2s", "3s", "2d", "3d", "1p", "2p", "3p"]
TENSES = {
    "Present": "p", "Imperfect": "i", "Future": "f", "Aorist": "a", "Perfect": "r",
    "Pluperfect": "l", "Future perfect": "t",
}  # fmt: skip
VOICES = {"active": "a", "middle": "m", "passive": "p", "middle/passive": "e"}
MOODS = {"indicative": "i", "subjunctive": "s", "optative": "o", "imperative": "m"}
NOT_ATTIC = re.compile(
    "Uncontracted|Epic|Ionic|Doric|Aeolic|Koine|Byzantine|Homeric|Laconian|Boeot"
)
ARTICLE = re.compile(r"^(ὁ|ἡ|οἱ|αἱ|ὦ|τ\S{1,4}) ")


def is_held_out(lemma):
    """Half of the lemmas are for tuning. Errors on the others are never looked at."""
    return zlib.crc32(fold(lemma).encode()) % 2 == 1


def spellings(text):
    """A form with its optional letters, as in λύουσι(ν), and without."""
    for form in {re.sub(r"\(.*?\)", "", text), re.sub("[()]", "", text)}:
        yield " ".join(map(fold, form.split()))


def _wiktionary_cells(table, tense):
    voice, voices = None, []
    for row in table.iter("tr"):
        heads = ["".join(cell.text_content().split()) for cell in row.findall("th")]
        cells = row.findall("td")
        if not cells:
            voices = [VOICES[head] for head in heads if head in VOICES]
        elif heads[-1] in MOODS:
            voice = VOICES.get(heads[0], voice)
            for person, cell in zip(PERSONS, cells, strict=False):
                yield f"v{person}{tense}{MOODS[heads[-1]]}{voice}---", cell
        elif heads[-1] in ("infinitive", "m", "f", "n"):
            shape = "v--{}n{}---" if heads[-1] == "infinitive" else f"v-s{{}}p{{}}{heads[-1]}n-"
            yield from ((shape.format(tense, v), c) for v, c in zip(voices, cells, strict=False))


def wiktionary(mirror):
    """Every table that names no dialect but Attic."""
    for path in sorted(mirror.glob("Urdatorn/grc-wiktionary/*/wiktionary_htmls/*.html")):
        page = html.fromstring(path.read_text("utf-8"))
        for table in page.xpath("//table[contains(@class, 'grc-conj')]"):
            head = table.xpath("ancestor::div[@class='NavFrame'][1]/div[1]")[0].text_content()
            tense = TENSES.get(head.partition(":")[0].strip())
            if (
                tense is None
                or "Uncontracted" in head
                or (NOT_ATTIC.search(head) and "Attic" not in head)
            ):
                continue
            for tag, cell in _wiktionary_cells(table, tense):
                for line in cell.iter("br"):
                    line.tail = "," + (line.tail or "")
                for form in re.split("[,/]", re.sub(r"[\d*]", "", cell.text_content())):
                    if re.search("[α-ω]", form):
                        yield from ((path.stem, tag, each) for each in spellings(form))


def unimorph(mirror):
    for line in next(mirror.glob("unimorph/grc/*/grc")).read_text("utf-8").splitlines():
        if line:
            lemma, forms, features = line.split("\t")
            pos, case, number, *gender = features.lower().split(";")
            gender = gender[0][0] if gender else "m" if pos == "adj" else "-"
            tag = f"{pos[0]}-{number[0]}---{gender}{case[0]}-"
            for form in re.split(r"\s*[/,]\s*", forms):
                if re.search("[α-ω]", form):
                    yield from ((lemma, tag, e) for e in spellings(form.split()[-1]))


def _inflexion_tag(key, is_verb):
    if re.fullmatch("[NGDAV][SP][MFN]", key) and not is_verb:
        return f"x-{key[1]}---{key[2]}{key[0]}-".lower()
    tense, mood = {"X": "r", "Y": "l", "Z": "t"}.get(key[0], key[0]), key[2].replace("D", "m")
    voice = "e" if key[0] in "PIXYZ" and key[1] != "A" else key[1]
    if mood == "P":
        return f"v-{key[5]}{tense}p{voice}{key[6]}{key[4]}-".lower()
    return f"v{key[4:] or '--'}{tense}{mood}{voice}---".lower()


def greek_inflexion(mirror):
    for path in sorted(mirror.glob("jtauber/greek-inflexion/*/test_data/*.yaml")):
        is_verb = "noun" not in path.name
        for key, value in re.findall(
            r"(?m)^ +(lemma|[A-Z]{3}\S*): *([^#\n]*)", path.read_text("utf-8")
        ):
            if key == "lemma":
                lemma = re.sub(r"[^\w\u0300-\u036f]|[a-z\d]", "", value)
            else:
                for form in re.sub(r"\{.*?\}|[*\"]", "", value).split("/"):
                    yield from (
                        (lemma, _inflexion_tag(key, is_verb), e) for e in spellings(form) if e
                    )


def tables(source, mirror):
    """For each lemma, the variants that the source gives in each cell."""
    cells = defaultdict(lambda: defaultdict(set))
    for lemma, tag, form in source(mirror):
        cells[fold(lemma)][tag].add(form)
    return cells


def perseus_dev(mirror):
    """The form, lemma and tag of each word of UD Perseus dev."""
    path = next(mirror.glob("UniversalDependencies/UD_Ancient_Greek-Perseus/*/*-dev.conllu"))
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
    return [(row[1], fold(row[2]), row[4]) for row in rows if len(row) == 10 and row[3] != "PUNCT"]
