"""How a verb's principal parts end, and what they are if it is regular (Smyth §§532–596)."""

# For each principal part: its endings, each with a conjugation, and `m` if it shows no active.
PART_ENDINGS = {
    "present": "άω:contract-α άομαι:contract-α:m έω:contract-ε έομαι:contract-ε:m όω:contract-ο"
    " όομαι:contract-ο:m ω:thematic ομαι:thematic:m ωμι:δίδωμι υμι:δείκνυμι υμαι:δείκνυμι:m"
    " ημι:ἵστημι αμαι:δύναμαι:m ειμαι:κεῖμαι:m ημαι:κάθημαι:m εμαι:τίθημι:m",
    "future": "ῶ:future-ε οῦμαι:future-ε:m άω:future-α ω:future ομαι:future:m",
    "aorist": "αμην:aorist1:m ομην:aorist2:m α:aorist1 ον:aorist2 ην:ἔβην ων:ἔγνων υν:ἔδυν"
    " αν:ἔδραν",
    "perfect": "α:perfect",
    "perfect middle": "μμαι:perfect-middle-π γμαι:perfect-middle-κ σμαι:perfect-middle-σ"
    " λμαι:perfect-middle-λ ρμαι:perfect-middle-ρ μαι:perfect-middle",
    "passive": "(?<=θ)ην:passive-θη ην:passive-η",
}

# The end of the present, in the active; then what takes its place in the other five parts. The
# first row that fits applies. `:` names a conjugation that the ending does not show.
REGULAR_PARTS = """
    (?<=[ειρ])αω  ᾱσω ᾱσα ᾱκα ᾱμαι ᾱθην
    αω    ησω ησα ηκα ημαι ηθην
    εω    ησω ησα ηκα ημαι ηθην
    οω    ωσω ωσα ωκα ωμαι ωθην
    ιζω   ιῶ/ισω ισα ικα ισμαι:perfect-middle-δ ισθην
    ννυω  σω σα κα σμαι σθην
    [κγ]νυω  ξω ξα χα γμαι χθην
    (?<=[αεο][ιυ])ω  σω σα κα μαι θην
    (?<=[ιυ])ω  \u0304σω \u0304σα κα μαι θην
    [ζδ]ω  σω σα κα σμαι:perfect-middle-δ σθην
    (?<!χ)θω  σω σα κα σμαι:perfect-middle-θ σθην
    (?<![πκτ])τω  σω σα κα σμαι σθην
    πτω   ψω ψα φα μμαι φθην
    μ[πβφ]ω  μψω μψα μφα μμαι:perfect-middle-μπ μφθην
    [πβφ]ω  ψω ψα φα μμαι φθην
    σκω   - - - - -
    γ[γχ]ω  γξω γξα - γμαι:perfect-middle-γκ γχθην
    (σσ|ττ|[κγχ])ω  ξω ξα χα γμαι χθην
    (?<=[ιρ])αινω  ανῶ ᾱνα αγκα ασμαι:perfect-middle-ν ανθην
    αινω  ανῶ ηνα/ᾱνα αγκα ασμαι:perfect-middle-ν ανθην
    εινω  ενῶ εινα - - -
    υνω   υνῶ ῡνα υγκα υσμαι:perfect-middle-ν υνθην
    ινω   ινῶ ῑνα ικα ιμαι ιθην
    αιρω  αρῶ ηρα/ᾱρα αρκα αρμαι αρθην
    ειρω  ερῶ ειρα αρκα αρμαι ερθην
    υρω   υρῶ ῡρα υρκα υρμαι υρθην
    ελλω  ελῶ ειλα ελκα ελμαι ελθην
    αλλω  αλῶ ηλα αλκα αλμαι αλθην
    ιλλω  ιλῶ ῑλα ιλκα ιλμαι ιλθην
    υλλω  υλῶ ῡλα υλκα υλμαι υλθην
"""
