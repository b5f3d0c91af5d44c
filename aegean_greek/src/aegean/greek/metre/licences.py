"""What each kind of verse pays for each liberty: roughly, the log of the odds against it."""

import attrs


@attrs.frozen(eq=False)
class Style:
    correption: float
    inner_correption: float
    hiatus: float
    """Of a long vowel. A short one pays `short_hiatus`."""
    short_hiatus: float
    mute_liquid_light: float
    mute_liquid_heavy: float
    initial_mute_liquid_light: float
    initial_mute_liquid_heavy: float
    digamma: float
    lengthening: float
    """Inside a word, or of a final vowel."""
    closed_lengthening: float
    """Of a last syllable that ends in a consonant."""
    liquid_lengthening: float
    """Before a word that begins with λ, μ, ν or σ."""
    synizesis: tuple[float, float, float]
    """Where it is usual, where it is possible, and where it is rare."""
    budget: float
    """A line that costs more is not verse."""


EPIC = Style(
    correption=0.2,
    inner_correption=5.0,
    hiatus=0.9,
    short_hiatus=1.5,
    mute_liquid_light=2.0,
    mute_liquid_heavy=0.0,
    initial_mute_liquid_light=1.0,
    initial_mute_liquid_heavy=0.3,
    digamma=0.3,
    lengthening=6.0,
    closed_lengthening=3.5,
    liquid_lengthening=2.5,
    synizesis=(1.0, 3.0, 6.0),
    budget=14.0,
)

TRAGIC = Style(
    correption=6.5,
    inner_correption=4.5,
    hiatus=3.0,
    short_hiatus=3.0,
    mute_liquid_light=0.0,
    mute_liquid_heavy=1.0,
    initial_mute_liquid_light=0.0,
    initial_mute_liquid_heavy=4.0,
    digamma=9.0,
    lengthening=9.0,
    closed_lengthening=8.0,
    liquid_lengthening=8.0,
    synizesis=(1.0, 3.0, 6.5),
    budget=13.0,
)

COMIC = attrs.evolve(TRAGIC, mute_liquid_heavy=3.0, initial_mute_liquid_heavy=6.0)
ANAPAESTIC = attrs.evolve(TRAGIC, correption=1.0)
LYRIC = attrs.evolve(
    EPIC, correption=2.5, hiatus=2.5, mute_liquid_light=0.7, digamma=2.0, budget=8.0
)
