"""The grammarian's words for the codes of Universal Dependencies and the Perseus treebanks."""

PARTS_OF_SPEECH = {
    "ADJ": "adjective", "ADP": "preposition", "ADV": "adverb", "AUX": "auxiliary",
    "CCONJ": "conjunction", "DET": "determiner", "INTJ": "interjection", "NOUN": "noun",
    "NUM": "numeral", "PART": "particle", "PRON": "pronoun", "PROPN": "name",
    "PUNCT": "punctuation", "SCONJ": "subordinator", "SYM": "symbol", "VERB": "verb", "X": "other",
}  # fmt: skip

# In the order in which a parse is said aloud.
FEATURES = {
    "tense": {
        "Pres": "present", "Imp": "imperfect", "Fut": "future", "Aor": "aorist", "Past": "past",
        "Perf": "perfect", "Pqp": "pluperfect", "FutPerf": "future perfect",
    },
    "voice": {"Act": "active", "Mid": "middle", "Pass": "passive"},
    "mood": {
        "Ind": "indicative", "Sub": "subjunctive", "Opt": "optative", "Imp": "imperative",
        "Inf": "infinitive", "Part": "participle", "Ger": "gerund", "Gdv": "gerundive",
        "Sup": "supine",
    },
    "degree": {"Cmp": "comparative", "Sup": "superlative"},
    "person": {"1": "1st person", "2": "2nd person", "3": "3rd person"},
    "gender": {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter"},
    "case": {
        "Nom": "nominative", "Gen": "genitive", "Dat": "dative", "Acc": "accusative",
        "Voc": "vocative", "Abl": "ablative", "Loc": "locative",
    },
    "number": {"Sing": "singular", "Dual": "dual", "Plur": "plural"},
}  # fmt: skip

OTHER_SPELLINGS = {"sg": "sing", "pl": "plur", "first": "1", "second": "2", "third": "3"}

# UD treebanks of Greek disagree on how to write the aorist and the perfect, so the treebank's own
# tag decides where there is one: the fourth of Perseus's nine letters, or the letter after `V-`
# in the New Testament's codes.
PERSEUS_TENSES = dict(
    zip("pifarlt", ["Pres", "Imp", "Fut", "Aor", "Perf", "Pqp", "FutPerf"], strict=True)
)
NEW_TESTAMENT_TENSES = dict(zip("PIFARL", PERSEUS_TENSES.values(), strict=False))

RELATIONS = {
    "acl": "clause describing a noun", "advcl": "adverbial clause", "advmod": "adverbial",
    "amod": "adjective", "appos": "apposition", "aux": "auxiliary", "case": "preposition",
    "cc": "conjunction", "ccomp": "object clause", "conj": "coordinated", "cop": "copula",
    "csubj": "subject clause", "det": "determiner", "discourse": "particle",
    "iobj": "indirect object", "mark": "subordinator", "nmod": "noun modifier",
    "nsubj": "subject", "nummod": "number", "obj": "object", "obl": "oblique",
    "parataxis": "parenthesis", "punct": "punctuation", "root": "main word",
    "vocative": "address", "xcomp": "complement",
    "adv": "adverbial", "apos": "apposition", "atr": "attribute", "atv": "complement",
    "auxc": "subordinator", "auxp": "preposition", "auxy": "particle", "auxz": "emphasis",
    "coord": "conjunction", "ocomp": "object complement", "pnom": "predicate nominal",
    "auxv": "auxiliary", "auxg": "punctuation", "auxk": "punctuation", "auxx": "punctuation",
    "atvv": "complement", "exd": "outside the clause", "pred": "main word", "sbj": "subject",
}  # fmt: skip
