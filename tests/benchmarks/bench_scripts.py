"""The Aegean scripts. Each corpus is in the store before the clock starts."""

import aegean
from tests.benchmarks.harness import Case

LOAD = "corpus = aegean.load('lineara')"
# pyaegean imports all of itself at once, so for the load alone our imports come first too.
IMPORTED = "import aegean, aegean.lineara.corpora; aegean.load; aegean.scripts()"


def stored(id):
    def prepare():
        aegean.load(id)

    return prepare


def linear_b_words():
    return [word.form for tablet in aegean.load("linearb") for word in tablet.words]


def greek_words():
    return list(aegean.get_script("greek").headwords())[::20]


CASES = [
    Case("import and load Linear A", f"import aegean; {LOAD}", stored("lineara"), setup=""),
    Case("load Linear A", LOAD, stored("lineara"), setup=IMPORTED, peer_setup="import aegean"),
    Case("load Linear B", "aegean.load('linearb')", stored("linearb"), setup=IMPORTED, peer=None),
    Case(
        "check the totals of Linear A",
        "balance(corpus)",
        stored("lineara"),
        setup=f"import aegean; from aegean.lineara import balance; {LOAD}",
        peer="[balance_check(tablet) for tablet in corpus]",
        peer_setup=f"import aegean; from aegean.analysis import balance_check; {LOAD}",
    ),
    Case(
        "tokenize Linear B",
        "script.tokenize(text)",
        linear_b_words,
        setup="import aegean; script = aegean.get_script('linearb'); text = ' '.join(data)",
    ),
    Case(
        "spell Greek in Linear B",
        "[spellings(word) for word in data if word.isalpha()]",
        greek_words,
        setup="from aegean.linearb import spellings",
        peer=None,
    ),
]
