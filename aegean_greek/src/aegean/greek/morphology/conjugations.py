"""The endings of verbs (Smyth §§383–422, 462–470, 717–799).

A row is named by mood (`i`ndicative, `s`ubjunctive, `o`ptative, i`m`perative, i`n`finitive,
`p`articiple, and `x` for the augmented indicative) and voice (`a`ctive, `m`iddle). It lists the
singular, the dual's second and third persons, and the plural. Cells are as in `declensions`, and
an ending is recessive unless `spelling` says otherwise; `_` stands for a space. A participle in
the active lists its masculine and neuter nominatives, its stem, and the feminine's stem.
"""

Rows = dict[str, str]


def _after(vowel: str, row: str, **cells: str) -> str:
    """The row with a vowel before each ending. Cells named `c1` to `c8` are given whole."""
    marked = (
        cell if cell == "-" else vowel + cell.replace("/", f"/{vowel}").replace("~", f"~{vowel}")
        for cell in row.split()
    )
    return " ".join(cells.get(f"c{place}", cell) for place, cell in enumerate(marked, 1))


_PRIMARY = "μαι σαι ται σθον σθον μεθα~μεσθα σθε νται"
_SECONDARY = "μην~μᾱν σο το σθον σθην μεθα~μεσθα σθε ντο"
_IMPERATIVE = "- σο σθω σθον σθων - σθε σθων/σθωσαν"
_OPTATIVE = "μην~μᾱν ο το σθον σθην μεθα~μεσθα σθε ντο~ατο"
_PAST = "ν ς - τον την μεν τε σαν"

_SUBJUNCTIVE = "ῶ~έω ῇς ῇ~ῇσι(ν) ῆτον ῆτον ῶμεν~έωμεν ῆτε ῶσι(ν)~έωσι(ν)"
_SUBJUNCTIVE_OF_O = "ῶ ῷς ῷ~ῷσι(ν) ῶτον ῶτον ῶμεν ῶτε ῶσι(ν)"


def _optative(vowel: str) -> str:
    forms = "ίην ίης ίη ῖτον/{0}ίητον ίτην/{0}ιήτην ῖμεν/{0}ίημεν ῖτε/{0}ίητε ῖεν/{0}ίησαν"
    return " ".join(vowel + cell for cell in forms.format(vowel).split())


def _imperative(vowel: str, second: str, short: str = "") -> str:
    row = _after(vowel, "- - τω τον των - τε -")
    return f"- {second} {row[4:-2]} {short or vowel}ντων/{vowel}τωσαν"


def _middle(vowel: str) -> Rows:
    """The middle's rows that put the personal ending straight after a vowel."""
    return {
        "im": _after(vowel, _PRIMARY),
        "xm": _after(vowel, _SECONDARY),
        "mm": _after(vowel, _IMPERATIVE),
        "nm": f"{vowel}σθαι",
        "pm": f"{vowel}μεν",
    }


def _middle_moods(subjunctive: str, optative: str) -> Rows:
    """A subjunctive and an optative that are contracted, and keep their accent."""
    second = {"ῆ": "ῇ", "ῶ": "ῷ"}[subjunctive]
    return {
        "sm": _after(
            subjunctive, _PRIMARY, c1="ῶμαι", c2=second, c6="ώμεθα~ώμεσθα", c8="ῶνται"
        ),
        "om": _after(f"{optative}ῖ", _OPTATIVE, c1=f"{optative}ίμην", c5=f"{optative}ίσθην",
                     c6=f"{optative}ίμεθα"),
    }  # fmt: skip


THEMATIC: Rows = {
    "ia": "ω εις ει ετον ετον ομεν~ομες ετε ουσι(ν)~οντι/οισι(ν)",
    "xa": "ον ες ε(ν) ετον ετην ομεν ετε ον~οσαν",
    "sa": "ω~ωμι ῃς~ῃσθα ῃ~ῃσι(ν) ητον ητον ωμεν ητε ωσι(ν)~ωντι",
    "oa": "οιμι οις~οισθα οῑ οιτον οιτην οιμεν οιτε οιεν",
    "ma": _imperative("ε", "ε", "ο"),
    "na": "ειν~έμεν/εμεναι",
    "pa": "'ων 'ον 'οντ 'ουσ",
    "im": _after("ε", _PRIMARY, c1="ομαι", c2="ει/ῃ~εαι", c6="ομεθα~ομεσθα", c8="ονται"),
    "xm": _after("ε", _SECONDARY, c1="ομην~ομᾱν", c2="ου~εο/ευ", c6="ομεθα~ομεσθα", c8="οντο"),
    "sm": _after("η", _PRIMARY, c1="ωμαι", c2="ῃ~ηαι", c6="ωμεθα~ωμεσθα", c8="ωνται"),
    "om": _after("οι", _OPTATIVE),
    "mm": _after("ε", _IMPERATIVE, c2="ου~εο/ευ"),
    "nm": "εσθαι",
    "pm": "ομεν",
}

# What contract verbs contract. Their optative singular prefers -οίην.
BEFORE_CONTRACTION = THEMATIC | {
    "oa": "οιην/οιμι οιης/οις οιη/οῑ οιτον/οιητον οιτην/οιητην οιμεν/οιημεν οιτε/οιητε οιεν/οιησαν",
    "xa": THEMATIC["xa"].replace("ε(ν)", "ε~εν"),
    "na": "εεν",  # The ει of -ειν is itself a contraction, and has no ι to give.
}

# What each stem vowel makes with the sounds that an ending can start with (Smyth §59).
CONTRACTIONS = {
    "α": "εε:ᾱ ει:ᾳ ε:ᾱ ῃ:ᾳ η:ᾱ ου:ω οι:ῳ ο:ω ω:ω",
    "η": "εε:η ει:ῃ ε:η ῃ:ῃ η:η ου:ω οι:ῳ ο:ω ω:ω",
    "ε": "εε:ει ει:ει ε:ει ῃ:ῃ η:η ου:ου οι:οι ο:ου ω:ω",
    "ο": "εε:ου ει:οι ε:ου ῃ:οι η:ω ου:ου οι:οι ο:ου ω:ω",
    "ἑ": "εε:ει ει:ει ε:ει",  # Stems of one syllable, like πλέω, contract only to ει.
}

SECOND_AORIST = {row: cells for row, cells in THEMATIC.items() if row[0] != "i"} | {
    "na": "εῖν~έειν/έμεν/εμεναι",
    "pa": "ών όν όντ οῦσ",
    "mm": THEMATIC["mm"].replace("ου~", "οῦ~"),
    "nm": "έσθαι",
}

_ALPHA = _middle("α")
FIRST_AORIST: Rows = {
    "xa": "α ας ε(ν) ατον ατην αμεν ατε αν",
    "sa": THEMATIC["sa"],
    "oa": "αιμι ειας/αις ειε(ν)/αῑ αιτον αιτην αιμεν αιτε ειαν/αιεν",
    "ma": _imperative("α", "ον"),
    "na": "'αι",
    "pa": "'ᾱς 'αν 'αντ 'ᾱσ",
    "xm": _after("α", _SECONDARY, c2="ω~αο"),
    "sm": THEMATIC["sm"],
    "om": _after("αι", _OPTATIVE),
    "mm": _after("α", _IMPERATIVE, c2="αι"),
    "nm": _ALPHA["nm"],
    "pm": _ALPHA["pm"],
}

# Also the active of such verbs as ἐχάρην and ἑάλων. After θ, -θι becomes -τι.
AORIST_IN_ETA: Rows = {
    "xa": _after("η", _PAST, c3="η", c8="ησαν~εν"),
    "sa": _SUBJUNCTIVE,
    "oa": _optative("ε"),
    "ma": _imperative("η", "ηθι", "ε"),
    "na": "ῆναι~ημεναι",
    "pa": "είς έν έντ εῖσ",
}
AORIST_IN_THETA = AORIST_IN_ETA | {"ma": _imperative("η", "ητι", "ε")}

PERFECT: Rows = {
    "ia": "α ας ε(ν) ατον ατον αμεν ατε ᾱσι(ν)~αν",
    "xa": "η/ειν~εα ης/εις ει(ν)~εε ετον~ειτον ετην~ειτην εμεν/ειμεν ετε/ειτε εσαν/εισαν",
    "sa": THEMATIC["sa"],
    "oa": "οιμι/οιην οις/οιης οῑ/οιη οιτον οιτην οιμεν οιτε οιεν",
    "ma": THEMATIC["ma"],
    "na": "έναι",
    "pa": "ώς ός ότ υῖ",
}


def _periphrastic(row: str) -> str:
    """The participle with forms of εἰμί."""
    participles = ["μένος_"] * 3 + ["μένω_"] * 2 + ["μένοι_"] * 3
    return " ".join(map(_after, participles, row.split()))


_BE_SUBJUNCTIVE = "ὦ ᾖς ᾖ ἦτον ἦτον ὦμεν ἦτε ὦσι(ν)"
_BE_OPTATIVE = "εἴην εἴης εἴη εἶτον/εἴητον εἴτην/εἰήτην εἶμεν/εἴημεν εἶτε/εἴητε εἶεν/εἴησαν"

PERFECT_MIDDLE: Rows = _middle("") | {
    "sm": _periphrastic(_BE_SUBJUNCTIVE),
    "om": _periphrastic(_BE_OPTATIVE),
    "nm": "'σθαι",
    "pm": "μέν",
}

# What a stem's last consonant makes with μ, σ, τ and σθ, and is before Ionic -αται (Smyth §409).
# A σ that is no dental, as in τετέλεσμαι, has no such form.
PERFECT_CONSONANTS = {
    "π": "μμ ψ πτ φθ φ",
    "μπ": "μμ μψ μπτ μφθ μφ",
    "κ": "γμ ξ κτ χθ χ",
    "γκ": "γμ γξ γκτ γχθ γχ",
    "σ": "σμ σ στ σθ -",
    "δ": "σμ σ στ σθ δ",
    "θ": "σμ σ στ σθ θ",
    "ν": "σμ νσ ντ νθ -",
    "μν": "μμ νσ ντ νθ -",
    "λ": "λμ λσ λτ λθ λ",
    "ρ": "ρμ ρσ ρτ ρθ ρ",
}

_DIDOMI = _middle("ο") | _middle_moods("ῶ", "ο") | {"sa": _SUBJUNCTIVE_OF_O, "oa": _optative("ο")}
_TITHEMI = _middle("ε") | _middle_moods("ῆ", "ε") | {"sa": _SUBJUNCTIVE, "oa": _optative("ε")}
_TITHEMI["om"] = " ".join(
    f"{cell.partition('~')[0]}/ο{cell[1:]}" for cell in _TITHEMI["om"].split()
)
_HISTEMI = {"sa": _SUBJUNCTIVE, "oa": _optative("α"), "pa": "ᾱ́ς άν άντ ᾶσ"}

# Each takes the stem without its vowel: διδ-, τιθ-, ἱστ-, δεικν-.
ATHEMATIC_PRESENTS: dict[str, Rows] = {
    "δίδωμι": _DIDOMI
    | {
        "ia": "ωμι ως~οῖς ωσι(ν)~οῖ οτον οτον ομεν οτε οᾱσι(ν)~οῦσι(ν)",
        "xa": _after("ο", _PAST, c1="ουν", c2="ους", c3="ου"),
        "ma": _imperative("ο", "ου"),
        "na": "όναι~όμεν",
        "pa": "ούς όν όντ οῦσ",
    },
    "τίθημι": _TITHEMI
    | {
        "ia": "ημι ης/εῖς ησι(ν)~εῖ ετον ετον εμεν ετε εᾱσι(ν)~εῖσι(ν)",
        "xa": _after("ε", _PAST, c1="ην", c2="εις", c3="ει"),
        "ma": _imperative("ε", "ει"),
        "na": "έναι~έμεν",
        "pa": AORIST_IN_ETA["pa"],
    },
    "ἵστημι": _ALPHA
    | _middle_moods("ῆ", "α")
    | _HISTEMI
    | {
        "ia": "ημι ης ησι(ν) ατον ατον αμεν ατε ᾶσι(ν)",
        "xa": _after("α", _PAST, c1="ην", c2="ης", c3="η"),
        "ma": _imperative("α", "η"),
        "na": "άναι",
    },
    "δύναμαι": _ALPHA
    | {row: FIRST_AORIST[row] for row in ("sm", "om")}
    | {"xm": _after("α", _SECONDARY, c2="ω/ασο"), "mm": _after("α", _IMPERATIVE, c2="ασο/ω")},
    "δείκνυμι": _middle("υ")
    | {row: _after("υ", THEMATIC[row]) for row in ("sa", "oa", "sm", "om")}
    | {
        "ia": "ῡμι ῡς ῡσι(ν) υτον υτον υμεν υτε υᾱσι(ν)~ῦσι(ν)",
        "xa": _after("υ", _PAST, c1="ῡν", c2="ῡς", c3="ῡ"),
        "ma": _imperative("υ", "ῡ"),
        "na": "ύναι",
        "pa": "ῡ́ς ύν ύντ ῦσ",
    },
    "κεῖμαι": _middle("ει")
    | {row: _after("ε", THEMATIC[row]) for row in ("sm", "om")}
    | {"nm": "εῖσθαι"},
    "κάθημαι": _middle("η") | _middle_moods("ῆ", "ο") | {"nm": "ῆσθαι"},
    "φημί": _HISTEMI
    | {
        "ia": "°ημί ῄς °ησί(ν) °ατόν °ατόν °αμέν °ατέ °ᾱσί(ν)",
        "xa": _after("α", _PAST, c1="ην", c2="ησθα/ης", c3="η", c8="ασαν~αν"),
        "ma": _imperative("α", "°αθί/αθι"),
        "na": "άναι",
    }
    | {row: _ALPHA[row] for row in ("xm", "mm", "nm", "pm")},
}
ATHEMATIC_PRESENTS["ἵημι"] = ATHEMATIC_PRESENTS["τίθημι"] | {
    "ia": "ημι ης/εῖς ησι(ν) ετον ετον εμεν ετε ᾶσι(ν)~εῖσι(ν)",
    "xa": _after("ε", _PAST, c1="ην/ειν", c2="εις", c3="ει"),
}


def _in_kappa(vowel: str, long: str, middle_second: str) -> Rows:
    return {
        "xa": f"{long}κα {long}κας {long}κε(ν) {vowel}τον {vowel}την {vowel}μεν/{long}καμεν"
        f" {vowel}τε/{long}κατε {vowel}σαν/{long}καν",
        "xm": _after(vowel, _SECONDARY, c2=middle_second, c3=f"{vowel}το~{long}κατο"),
    }


def _short_aorist(present: Rows, vowel: str, long: str, infinitive: str) -> Rows:
    return (
        {row: cells for row, cells in present.items() if row[0] != "i"}
        | _in_kappa(vowel, long, "ου")
        | {"ma": _imperative(vowel, f"{vowel}ς"), "na": f"{infinitive}~{vowel}μεναι"}
        | {"mm": _after(vowel, _IMPERATIVE, c2="°οῦ"), "nm": f"{vowel}\u0301σθαι"}
    )


def _root_aorist(long: str, short: str, rows: Rows) -> Rows:
    return rows | {
        "xa": _after(long, _PAST, c3=long, c8=f"{long}σαν~{short}ν"),
        "ma": _imperative(long, f"{long}θι", short),
        "na": f"{long}\u0342ναι~{long}μεναι",
    }


_GNONAI = {"sa": _SUBJUNCTIVE_OF_O, "oa": _optative("ο"), "pa": "ούς όν όντ οῦσ"}
ATHEMATIC_AORISTS: dict[str, Rows] = {
    "ἔδωκα": _short_aorist(ATHEMATIC_PRESENTS["δίδωμι"], "ο", "ω", "οῦναι"),
    "ἔθηκα": _short_aorist(ATHEMATIC_PRESENTS["τίθημι"], "ε", "η", "εῖναι"),
    "ἔβην": _root_aorist("η", "α", _HISTEMI),
    "ἔδραν": _root_aorist("ᾱ", "α", _HISTEMI | {"sa": "ῶ ᾷς ᾷ ᾶτον ᾶτον ῶμεν ᾶτε ῶσι(ν)"}),
    "ἔγνων": _root_aorist("ω", "ο", _GNONAI),
    "ἔδυν": _root_aorist(
        "ῡ", "υ", {row: ATHEMATIC_PRESENTS["δείκνυμι"][row] for row in ("sa", "oa", "pa")}
    ),
    "ἐπριάμην": {row: cells for row, cells in FIRST_AORIST.items() if row[1] == "m"}
    | {"mm": _after("α", _IMPERATIVE, c2="ω/ασο")},
    # The stem of σχεῖν has no vowel, and its compounds draw the accent back.
    "ἔσχον": SECOND_AORIST
    | {
        "ma": _imperative("ε", "ες", "ο"),
        "oa": "°οίην/οιμι °οίης/οις °οίη/οῑ οιτον οιτην οιμεν οιτε οιεν",
        "mm": THEMATIC["mm"],
    },
    "ἦλθον": SECOND_AORIST | {"ma": _imperative("ε", "°έ", "ο")},  # Smyth §424b
}
ATHEMATIC_AORISTS["ἧκα"] = ATHEMATIC_AORISTS["ἔθηκα"] | _in_kappa("ει", "η", "εισο")

# Verbs whose stem is no more than a breathing, or whose forms are their own.
WHOLE_FORMS: dict[str, Rows] = {
    "εἰμί": {
        "ia": "°ειμί ει~°εσσί °εστί(ν)/°έστι(ν) °εστόν °εστόν °εσμέν~°ειμέν °εστέ °εισί(ν)~εᾱσι(ν)",
        "xa": "ῆν/ῆ~έα ῆσθα~ῆς ῆν~ῆεν/έην ῆστον/ῆτον ήστην/ήτην ῆμεν ῆτε/ῆστε ῆσαν~έσαν",
        "sa": _SUBJUNCTIVE,
        "oa": _optative("ε"),
        "ma": "- ισθι εστω~ητω εστον εστων - εστε εστων/εστωσαν/οντων",
        "na": "εῖναι~έμμεναι/έμεν/έμμεν",
        "pa": "ών όν όντ οῦσ",
    },
    "εἶμι": {
        "ia": "ειμι ει εισι(ν) ιτον ιτον ιμεν ιτε ιᾱσι(ν)",
        "xa": "ῇα/ῄειν~ήϊα ῄεισθα/ῄεις ῄει(ν)~ήϊε(ν) ῇτον ῄτην ῇμεν/ῄειμεν ῇτε/ῄειτε"
        " ῇσαν/ῄεσαν~ήϊσαν/ίσαν",
        "sa": _after("ι", THEMATIC["sa"]),
        "oa": _after("ι", THEMATIC["oa"], c1="ιοιμι/ιοιην"),
        "ma": _imperative("ι", "ιθι", "ιο"),
        "na": "ιέναι~ίμεν/ίμεναι",
        "pa": "ιών ιόν ιόντ ιοῦσ",
    },
    "οἶδα": {
        "ia": "οιδα οισθα~οιδας οιδε(ν) ιστον ιστον ισμεν~ιδμεν/οιδαμεν ιστε~οιδατε"
        " ισᾱσι(ν)~οιδᾱσι(ν)",
        "xa": "ῄδη/ῄδειν~ῄδεα ῄδησθα/ῄδεις/ῄδεισθα ῄδει(ν)~ῄδεε ῇστον ῄστην"
        " ῇσμεν/ῄδεμεν/ῄδειμεν ῇστε/ῄδετε/ῄδειτε ῇσαν/ῄδεσαν/ῄδεισαν",
        "sa": _after("ειδ", _SUBJUNCTIVE),
        "oa": _after("ειδ", _optative("ε")),
        "ma": "- ισθι ιστω ιστον ιστων - ιστε ιστων/ιστωσαν",
        "na": "ειδέναι~ίδμεναι",
        "pa": "ειδώς ειδός ειδότ ειδυῖ",
    },
    "χρή": {
        "ia": "- - ή - - - - -",
        "xa": "- - ῆν - - - - -",
        "sa": "- - ῇ - - - - -",
        "oa": "- - είη - - - - -",
        "na": "ῆναι",
    },
}

# Verbs that have only a third person singular, an infinitive and a neuter participle.
IMPERSONAL = {"δεῖ"}

FUTURE_OF_BE = THEMATIC | {"im": THEMATIC["im"].replace(" εται ", " 'ται~εται/σεται ")}

# The short forms of ἕστηκα, τέθνηκα and βέβηκα (Smyth §417).
SHORT_PERFECT: Rows = {
    "ia": "- - - ατον ατον αμεν ατε ᾶσι(ν)",
    "xa": "- - - ατον ατην αμεν ατε ασαν",
    "sa": _SUBJUNCTIVE,
    "oa": _optative("α"),
    "ma": _imperative("α", "αθι"),
    "na": "άναι",
    "pa": "ώς ός ῶτ ῶσ",
}
