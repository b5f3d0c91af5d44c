"""Our full neural pipeline, against pyaegean's rule-only one."""

from tests.benchmarks.harness import Case
from tests.benchmarks.texts import distinct_sentences

WARM = "from aegean import greek; greek.pipeline('λόγος')"


def words(text):
    return len(text.split())


def one_long_sentence(size):
    return " ".join(
        word for word in distinct_sentences(80_000).split()[: 2 * size] if word.isalpha()
    )


CASES = [
    Case(
        "`pipeline`, 80,000 words",
        "greek.pipeline(data)",
        lambda: distinct_sentences(80_000),
        WARM,
        words,
    ),
    Case(
        "`pipeline`, one sentence from a cold start",
        "from aegean import greek; greek.pipeline('ἐν ἀρχῇ ἦν ὁ λόγος.')",
        setup="",
    ),
    Case(
        "`pipeline`, one unpunctuated sentence",
        "greek.pipeline(data)",
        lambda: one_long_sentence(6000),
        WARM,
        words,
    ),
    Case("`import aegean`", "import aegean", setup=""),
]
