import pytest

from aegean import Offer, Provenance, hookimpl, registry
from aegean.greek.lexica import Dictionary, Entry, Lexicon, Sense, lexicon

POCKET = [
    Entry("ἀνήρ", "a man", "ἀνήρ, ἀνδρός, ὁ", (Sense("I", 1, "man"), Sense("2", 2, "husband"))),
    Entry("βίος", "life"),
    Entry("βιός", "a bow"),
    Entry("δέω", "to bind"),
    Entry("δέω", "to lack", senses=(Sense("", 1, "lack, miss"),)),
    Entry("εἰμί", "to be"),
    Entry("ἔχω", "to have"),
    Entry("ἔχω", "to carry", rare=True),
    Entry("ἦν", "see!"),
    Entry("θάλασσα", "the sea"),
    Entry("ἱππικός", "of a horse"),
    Entry("ἵππος", "a horse, mare"),
    Entry("καὶ δή", "and what is more"),
    Entry("λόγος", "word", strongs=3056),
    Entry("λύκος", "a wolf"),
    Entry("ὁ", "the"),
    Entry("πόντος", see="θάλασσα", lead="v. θάλασσα"),
    Entry("συστρατεύω", "to join in a campaign"),
    Entry("φημί", "to say <b>&"),
    Entry("χίψ", see="ψίχ"),
    Entry("ψίχ", see="χίψ"),
]


@pytest.fixture
def offer(monkeypatch):
    """Installs dictionaries as a stranger's plugin would, and gives a lexicon of them."""

    def install(*dictionaries):
        class Plugin:
            @hookimpl
            def aegean_capabilities(self):
                return [Offer(f"greek.lexicon.{each.name}", each) for each in dictionaries]

        monkeypatch.setattr(lexicon, "installed", lambda: registry.Registry({"mine": Plugin}))
        return Lexicon()

    return install


@pytest.fixture
def pocket(offer):
    offer(Dictionary("pocket", Provenance("A pocket dictionary"), lambda: POCKET))
    return Lexicon(("pocket",))
