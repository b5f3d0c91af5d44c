"""Tells uirum-que from itaque, and uides-ne from homine.

To divide a real word does more harm than to miss an enclitic, so after a vowel, where -ne and -ue
are usually endings, they are divided only from hosts that allow no other reading.
"""

import re

from aegean.latin.spelling import fold

_QUIS = "qu(?:is|i|ae|a|od|id|ic|em|am|o|os|as|orum|arum|ibus)|cui(?:us)?"
_OWN_QUE = (
    r"(?:at|ne|ita|nam|deni|undi|ubi|uti|quando|abs|simulat|quin|sesquiquin)"
    r"|(?:quo|ad|ab|hu[cn]|eo)?us(?:quequa)?"
    r"|(?:un[a-z]{1,4})?(?:quis|quid|quic|quem|cui|cuius)|quo|un[a-z]{1,4}(?:qu[a-z]{1,2})"
    r"|ut(?:er|r(?:a|ae|am|as|i|is|ius|o|os|um|orum|arum|im|in|obi|ubi))"
    r"|pler(?:us|a|ae|am|as|i|is|o|os|um|orum|arum)"
    r"|(?:qu[a-z]+|cui|cuius|ubi|ut|unde|uter)cu[mn]"
    r"|(?:per)?ae|ini|obli|anti|longin|propin|(?:re|de|dere)?lin|(?:con|de|ex|in|re)?(?:tor|co)"
)
_OWN_NE = (
    r"om|am|mediam|dam|condem|(?:in)?som|(?:con)?tem|soll?em|(?:au|uer|cli)tum|alum|colum|hym"
    r"|nec|utrum|[a-z]*(?:er|car|ur)(?<!tur)|(?:sa|taci|noc|iu|diu)tur|ariad|euad|cyd|proc|aet|cyc"
)
_OWN_UE = (
    r"[a-z]*(?:ser|cer|ter|ner|fer|par|cur|or|stit|stat|met|perpet|fat|mut|mort|mant)"
    r"|[a-z]*(?:ten|tin|min|gen|ian|ren|[abdn]n|sid|uid|ard|ind|isc|asc|uac|noc|pic|[^aeiou]r|er|ir)"
    r"|(?:ob|sub|cor|pro)r|ios|[a-z]*(?:gra|sua|pra|cla|gna|aga|fla|cta|eca|sae|lae|mo|fo)|(?:de|re|in)[nu]o"
)
_WITH_NE = (
    "ego|tu|me|mihi|tibi|nihil|ita|an|non|eo|ea|ei|ille|illa|iste|ipse|tant(?:a|ae|o)|adeo|ideo"
    "|uide|sati|nemo|n?ull[ai]|(?:audi|uidi|ueni|no|noui|memini|sensi|feci|dixi)sti"
)

_DIVISIONS = re.compile(
    rf"(?!(?:{_OWN_QUE})que$).{{2,}}(?P<que>que)"
    rf"|(?:(?!(?:{_OWN_NE})ne$).+[cdmrst]|{_WITH_NE})(?P<ne>ne)"
    rf"|(?!(?:{_OWN_UE})ue$)(?:.+[cdmnrst]|.{{2,}}(?:a|ae|ii|o))(?P<ue>ue)"
    r"|(?:me|te|se|nobis|uobis|qu[oai]|quibus)(?P<cum>cum)"
    rf"|(?:{_QUIS})(?P<nam>nam)"
    r"|(?:et|etiam)(?P<si>si)"
    r"|num(?P<quid>quid)"
)
_LONGEST = 40


def split_enclitics(word: str) -> list[str]:
    """The word as written, divided as the treebanks divide it: `mēcumque` is mē, cum and que."""
    found = len(word) <= _LONGEST and _DIVISIONS.fullmatch(fold(word).lower())
    if not found:
        return [word]
    cuts = range(len(word) - 1, 0, -1)
    cut = next((cut for cut in cuts if fold(word[cut:]).lower() == found.lastgroup), None)
    if cut is None:
        return [word]
    hosts = split_enclitics(word[:cut]) if found.lastgroup == "que" else [word[:cut]]
    return [*hosts, word[cut:]]
