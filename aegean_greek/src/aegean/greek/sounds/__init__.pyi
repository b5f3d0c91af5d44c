from .accents import AccentInfo as AccentInfo
from .accents import accentuation as accentuation
from .accents import scan as scan
from .accents import syllable_quantities as syllable_quantities
from .syllables import syllabify as syllabify
from .transcription import romanize as romanize
from .transcription import to_ipa as to_ipa
