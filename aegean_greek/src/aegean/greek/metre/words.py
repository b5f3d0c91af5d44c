"""Words whose history or use changes how they scan. The patterns match bare letters, with h for a
rough breathing and σ for ς."""

import re

from aegean.greek.text.characters import word_set


def _any_of(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


# These began with ϝ, which in epic may still make position and prevent hiatus.
DIGAMMA = _any_of(
    """
    ανα(ξ|κτ|σσ) αστ(υ|ε[οιαω]) αρν(α|εσ|οσ|ων|ε$) αγ(η$|εν$|νυ) αλ(εισ|εν|ην)
    h?αλ(ισ$|ω[νσ]|ου|οντ) hανδαν hαδ(ε|οι) εαρ εθ(ν|ειρ) h?ε?εδν ε?εικοσ ειπ ειδ εικ ειλ ειρ(ω|υ)
    hειμ(α|εν) εισ[κ] hεκ(αστ|ατ|ηβ|αεργ|ασ$|αθεν|ων|οντ|ηλ|ηπ|ητι|υρ) ε?ελ[πδ] hελι[κσξ] hελ(ωρ)
    εοικ εολπ εοργ επ(οσ|ε[αιεσω]|η$)(σ|σσ?ι?ν?|ν)?$ ερ[γδξ] ερ(υ[σοεω]|ε[ωε]|ρ) hεσ(περ|σ|το)
    εσθ(ητ|ησ) ετ(οσ|ε[ασ]|η[σν]?$) hε(ο|θεν|ξ|οσ|ον|ην|η|ω|ου|οι|οισι?ν?)?$ hοι$ hευ$ hηδ[υε] ηθε
    ηχ ηνο[πψ] ιαχ ιδ[εοωηυρμν] h?ικελ ιλι[οω] ιρι[σν] ισ(ο|η|α|ον|τ|θι|κ|μεν|$) ιφι ιν(εσ|α$)
    ι(ον|ο[δεν]|ου)$ ιτ(υ|ε) hιε(μεν|το|ται|ντ) οι[κν] οι(δα|δε|σθα) οπ[ιαο]σ?$ hο(ν|σ|ισι?ν?|υσ)$
    hη(ν|σ|σι|σιν)?$ hων?$ ουλαμ
    """
)
# And these with δϝ.
DOUBLE_DELTA = _any_of("δει[νσμλδ] δε(οσ|ουσ)$ δη(ν$|ρον|θα) δι(ε|ον)$")
INNER_DOUBLE_DELTA = re.compile("(?:^ε|^υπ[οε]|^περι|^α)(?=δει[σ]|δε[εη]σ|δεισ)")
# Names that would not fit a hexameter if their first sound made position.
NO_POSITION = _any_of("σκαμανδρ σκεπαρν ζακυνθ ζελει σμαραγδ")

USUAL_SYNIZESIS = re.compile(
    "ε(?=ω[νσ]?$|ωσι|ωμεν|ωτ|ωντ)|(?<=^θ)ε(?=.{1,3}$)|(?<=^hημ|^hυμ)ε|(?<=^σφ)ε|(?<=^χρυσ)ε"
)
# The last vowel of these may run into the next word: μὴ οὐ, δὴ αὖτε, ἐπεὶ οὐ.
RUN_ON = word_set("μη δη η επει εγω χρη ω")
# Their diphthong is often short before the next vowel.
SHORTENED = _any_of("ποι[εηωοα] τοι[οα] h?οι[οα] hυι δειλαι γεραι ικεται ηρω hηρω χαμαι εμπαι δηι")

# Written as they are accented, since a line does not break after the first or before the second.
PREPOSITIVES = word_set(
    """
    ὁ ἡ οἱ αἱ τό τά τόν τήν τοῦ τῆς τῷ τῇ τῶν τοῖς ταῖς τούς τάς καί ἀλλά οὐ οὐκ οὐχ μή εἰ ὡς ἤ
    ἐν ἐνί εἰς ἐς ἐκ ἐξ σύν ξύν πρός πρό ἀπό ἐπί κατά μετά παρά περί ὑπό διά ἀνά ὦ
    """
)
POSTPOSITIVES = word_set(
    """
    δέ γάρ μέν τε γε κε κεν ἄν περ ῥα τοι μοι σοι με σε μου σου μιν νιν σφι σφιν σφε τις τι τινα
    ποτε που πω πως νυ νυν
    """
)
