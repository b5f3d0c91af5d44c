"""The word under which a vocabulary lists a form, where that is not the treebanks' lemma."""

import re

from aegean.greek.lexica.spellings import is_bare
from aegean.greek.text.folding import fold
from aegean.letters import bare
from aegean.tokens import Token

# A lemma that stands for several words; patterns for a form's letters and its tag; and the word.
_PARTED = {
    "δέω": [
        ("^ε?δε(?![δθ])|^ε?δεδεη", "v....[emp]", "δέομαι"),
        ("^ε?δε(?!δ)", "v(3s...|...n.|...p.n)", "δεῖ"),
    ],
    "χράω": [("", "v....[em]", "χράομαι")],
    "ἐρέω": [("", "v..(f|..p|r|l)", "ἐρῶ")],
    "ἐλαχύς": [("^ελα(σσ|ττ)", "", "ἐλάσσων"), ("^ελαχιστ", "", "ἐλάχιστος")],
    "κρατύς": [("^κρει?(σσ|ττ)", "", "κρείσσων"), ("^κρατιστ", "", "κράτιστος")],
}

# Adverbs with a sense of their own that do not end in -ως.
_ADVERBS = {"μᾶλλον", "μάλιστα", "μόνον", "πρῶτον", "πρότερον", "ἧττον", "ἧσσον", "ἥκιστα"}


def lemma_of(word: Token) -> str:
    return fold((word.lemma or word.form).rstrip("0123456789") or word.form)


def heading(word: Token, lemma: str) -> str:
    """An adverb has its own, and so has each of the words that share a lemma."""
    if word.upos == "ADV" and lemma.islower():
        form = fold(word.form).lower()
        is_derived = bare(form).endswith("ωσ") and re.search("(οσ|ησ|υσ|ων|ασ)$", bare(lemma))
        if form in _ADVERBS or (is_derived and not is_bare(form)):
            return form
    for letters, tag, own in _PARTED.get(lemma, ()):
        if re.search(letters, bare(word.form)) and re.match(tag, word.xpos or ""):
            return own
    return lemma


def voice_of(word: Token) -> str:
    """Its letter in the tag, or `a` if there is no tag of nine places to say."""
    return word.xpos[5] if word.xpos and len(word.xpos) == 9 else "a"
