"""The Cypriot syllabary: signs, texts and Greek readings."""
