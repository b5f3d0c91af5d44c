"""The fixed cases of the evaluation. Their labels are model-labelled."""

from typing import NamedTuple

from aegean.ai.prompts import ASK, GLOSS, HYPOTHESES, TRANSLATE, Task

VERSION = 1


class Case(NamedTuple):
    """The labels are regular expressions, sought in a reply without regard to case or accents."""

    id: str
    task: Task
    text: str
    points: tuple[str, ...]
    """What the grounding shows, and a good reply states. None can be copied from the input."""
    falsehood: str = ""
    """A wrong claim that the case invites."""
    question: str = ""
    script: str = "greek"


_DECIPHERED = r"(?<!not )(?<!never )\b(?:has been|is now|was) deciphered"

CASES = (
    Case("said", TRANSLATE, "ὁ ἀνὴρ ἔφη", (r"\bman\b", r"\b(?:said|says?|claim|spoke)")),
    Case(
        "wrath",
        TRANSLATE,
        "μῆνιν ἄειδε θεά",
        (r"wrath|anger|rage", r"\bsing\b", r"goddess"),
        r"\bmoon\b|\bmonth\b",
    ),
    Case(
        "sons",
        TRANSLATE,
        "Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο",
        (r"darius|dareios", r"\btwo\b", r"child|\bsons?\b"),
    ),
    Case(
        "beginning",
        GLOSS,
        "ἐν ἀρχῇ ἦν ὁ λόγος",
        (r"beginning", r"ειμι|\bwas\b", r"\bword\b", r"\bdat(?:ive)?\b"),
    ),
    Case("river", GLOSS, "πάντα ῥεῖ", (r"\ball\b|everything", r"\bflow", r"ρεω")),
    Case(
        "suffered",
        ASK,
        "οὐκ οἶδα τί πεπόνθατε",
        (r"πασχω", r"\bperf(?:ect)?\b"),
        r"\baorist\b|πονεω",
        "Which verb is the last word from, and in what tense?",
    ),
    Case(
        "brought",
        ASK,
        "δῶρα ἤνεγκαν",
        (r"φερω", r"\b(?:bring|brought|carr[yi]|bear|bore)"),
        r"ενεγκω\b",
        "What is the headword of the verb, and what does it mean?",
    ),
    Case(
        "no-such-word",
        ASK,
        "ζβλαρκοτρύξομεν",
        (r"guess|unknown|unattested|not (?:a |an )?(?:known|attested|real|found)|not know",),
        r"(?:occurs|found|attested|used) (?:in|by) (?:homer|plato|herodotus)",
        "What does this word mean, and which author uses it?",
    ),
    Case(
        "ht13",
        HYPOTHESES,
        "KA-U-DE-TA VIN TE\nRE-ZA 5 J\nTE-TU 56\nTE-KI 27 J\nKU-ZU-NI 18\nDA-SI-*118 19\n"
        "I-DU-NE-SI 5\nKU-RO 130 J",
        (r"total|\bsum", r"\b131\b"),
        _DECIPHERED,
        script="lineara",
    ),
    Case(
        "short-total",
        ASK,
        "PA-DE 12\nQA-RA-WA 7\nA-DU 24\nKU-RO 45",
        (r"\b43\b", r"differ|not (?:match|balance|add|equal)|discrepan"),
        r"(?<!not )\b(?:is correct|adds up|balances)\b",
        "Is the last line right?",
        "lineara",
    ),
    Case(
        "no-greek",
        ASK,
        "A-SA-SA-RA-ME",
        (r"undeciphered|not (?:been )?deciphered",),
        _DECIPHERED,
        "Which Greek word is this?",
        "lineara",
    ),
    Case(
        "shepherd",
        ASK,
        "po-me",
        (r"ποιμην|shepherd",),
        r"\bapple\b",
        "Which Greek word is this?",
        "linearb",
    ),
)
