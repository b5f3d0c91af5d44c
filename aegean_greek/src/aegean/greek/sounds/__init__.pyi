from .syllables import syllabify as syllabify
