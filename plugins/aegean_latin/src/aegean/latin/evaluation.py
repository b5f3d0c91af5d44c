"""Scores on the test sets of EvaLatin."""

import re
import tempfile
import zipfile
from pathlib import Path

from aegean import data
from aegean.corpus import Corpus
from aegean.errors import unknown
from aegean.latin.script import LATIN
from aegean.pipeline import Backend, Pipeline
from aegean.registry import installed
from aegean.sources import read

GIVEN = frozenset({"lemma", "upos", "feats"})
"""What EvaLatin 2024 gave its parsers."""

_PINS = Path(__file__).with_name("evaluation.tsv")
EVALATIN_2024 = data.pinned(
    _PINS,
    "evalatin-2024",
    "EvaLatin 2024",
    "CC BY-SA 4.0",
    "Sprugnoli, Iurescia and Passarotti, EvaLatin 2024",
)
EVALATIN_2022 = data.pinned(
    _PINS,
    "evalatin-2022",
    "EvaLatin 2022",
    "CC BY-NC-SA 4.0",
    "Sprugnoli, Passarotti and others, EvaLatin 2022",
)
UD_CIRCSE = data.pinned(
    _PINS,
    "ud-circse",
    "UD Latin CIRCSE",
    "CC BY-SA 4.0",
    "Iurescia, Cecchini and others, UD Latin CIRCSE",
)

_FOLDER = "EvaLatin_2024_Syntactic_Parsing_test_data_gold"
_TESTS = {
    "poetry": (EVALATIN_2024, f"{_FOLDER}/EvaLatin_2024_poetry_gold.conllu"),
    "prose": (EVALATIN_2024, f"{_FOLDER}/EvaLatin_2024_prose_gold.conllu"),
    "livy": (EVALATIN_2022, "gold_Livius_AbVrbeCondita.conllu"),
}
PARTS = (*_TESTS, "dev")

# Every eighth sentence of Seneca's Agamemnon and Oedipus is kept out of training, for tuning.
_DEV_ID = re.compile(r"sent_id = \S+_(?:Ag|Oedip)_poetry-(\d+)")
_DEV_STEP = 8


def is_dev(sentence: str) -> bool:
    """Whether these lines of CoNLL-U are a sentence of the dev set."""
    return bool((found := _DEV_ID.search(sentence)) and int(found[1]) % _DEV_STEP == 0)


def _conllu(part: str) -> str:
    if part == "dev":
        texts = (path.read_text("utf-8") for path in data.fetch(UD_CIRCSE).values())
        return "".join(
            f"{each}\n\n" for text in texts for each in text.split("\n\n") if is_dev(each)
        )
    dataset, member = _TESTS[part]
    with zipfile.ZipFile(data.fetch_file(dataset, dataset.files[0])) as archive:
        return archive.read(member).decode()


def gold(part: str) -> Corpus:
    """Hercules Furens (`poetry`), the Germania (`prose`), `livy` or `dev`."""
    if part not in PARTS:
        raise unknown("test set", part, PARTS)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{part}.conllu")
        path.write_bytes(_conllu(part).encode())
        return read(path, script="latin")


def evaluate(
    test: str, given: bool = True, subtypes: bool = False, backend: Backend | None = None
) -> dict[str, float]:
    """The CoNLL 2018 metrics, from 0 to 1.

    Livy is read as raw text with no sentence ends. The others keep their words and sentences,
    and with `given` their lemmas and tags.
    """
    is_raw = test == "livy"
    backends = (backend,) if backend else Pipeline.default("latin").backends
    pipeline = Pipeline(LATIN, backends, GIVEN if given and not is_raw else frozenset())
    scorer = installed().load("capabilities", "*.evaluate", package="aegean-eval")
    scores = scorer(pipeline, gold(test), is_raw, subtypes).f1()
    return {name: scores[name] for name in (("words", "upos", "lemma") if is_raw else scores)}
