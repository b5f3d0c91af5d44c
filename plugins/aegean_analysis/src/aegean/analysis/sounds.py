"""Facts about sounds, for weighing one against another."""

VOWELS = {
    "i": ("close", "front"), "u": ("close", "back"), "e": ("mid", "front"), "o": ("mid", "back"),
    "a": ("open", "central"),
}  # fmt: skip

# Place and manner. Linear B's q is a labiovelar, and its z an affricate.
CONSONANTS = {
    "p": ("lips", "stop"), "b": ("lips", "stop"), "f": ("lips", "fricative"),
    "v": ("lips", "fricative"), "m": ("lips", "nasal"), "w": ("lips", "glide"),
    "t": ("teeth", "stop"), "d": ("teeth", "stop"), "s": ("teeth", "fricative"),
    "z": ("teeth", "fricative"), "n": ("teeth", "nasal"), "l": ("teeth", "liquid"),
    "r": ("teeth", "liquid"), "j": ("palate", "glide"), "k": ("velum", "stop"),
    "g": ("velum", "stop"), "q": ("velum", "stop"), "h": ("glottis", "fricative"),
}  # fmt: skip

SEMIVOWELS = ({"i", "j"}, {"u", "w"})

# The syllabaries write neither length nor aspiration. In their day, υ was u.
SIMPLER = str.maketrans("ɡɛɔcy", "geoku", "ːʰ") | {ord("x"): "ks"}
