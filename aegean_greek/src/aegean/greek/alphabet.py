"""Greek as a script."""

import unicodedata

from aegean.greek.text.tokenizer import split_sentences, tokenize
from aegean.script import Script
from aegean.tokens import Sign

_SOUNDS = "a b ɡ d e zd ɛː tʰ i k l m n ks o p r s t y pʰ kʰ ps ɔː w"

GREEK = Script(
    "greek",
    "Ancient Greek",
    tokenize,
    signs=tuple(
        Sign(
            unicodedata.name(letter).split()[-1].lower().replace("md", "mbd"),
            letter,
            "letter",
            value=sound,
        )
        for letter, sound in zip("αβγδεζηθικλμνξοπρστυφχψωϝ", _SOUNDS.split(), strict=True)
    ),
    split_sentences=split_sentences,
    absent={"load_model": "install aegean-onnx"},
)
