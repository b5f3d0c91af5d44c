"""The records here are made up, in the shape of each source."""

import pytest

from aegean.greek.lexica import Entry, Sense
from aegean.greek.lexica.readers import dodson, lsj, middle_liddell, shortdefs


def node(label, definition, *children):
    return {"label": label, "definition": definition, "children": list(children)}


def test_lsj_keeps_the_tree_and_drops_its_wrappers():
    door = node(
        "", "<i>door,</i> Il. 1.1", node(None, "", node("2", "<i>lid</i> &lt;of&gt; a box"))
    )
    senses = [node(None, "", door, node("II", "<i>way in</i> or <i>out,</i> Od. 2.2"))]
    entry = lsj.parse({"headword": "θύρα(", "definition": "θύρα, ἡ,", "senses": senses})
    assert (entry.headword, entry.short, entry.lead) == ("θύρα", "door; way in or out", "θύρα, ἡ,")
    assert entry.senses == (
        Sense("", 1, "door, Il. 1.1"),
        Sense("2", 2, "lid <of> a box"),
        Sense("II", 1, "way in or out, Od. 2.2"),
    )


def test_the_translation_of_an_example_is_no_gloss():
    senses = [node("", "<i>door</i>"), node("II", "θ. κόπτειν <i>to knock</i>")]
    assert lsj.parse({"headword": "θύρα", "definition": "", "senses": senses}).short == "door"


@pytest.mark.parametrize("lead", ["θύρη, v. θύρα.", "θύρη, Ion. for θύρα.", "θύρη, ἡ, = θύρα"])
def test_lsj_cross_references(lead):
    assert lsj.parse({"headword": "θύρη", "definition": lead, "senses": []}).see == "θύρα"


@pytest.mark.parametrize(
    ("lines", "short", "see"),
    [
        ("θύρα, ἡ,\n from θύω\n a door, gate, Hom., etc.\n a lid, Hdt.", "a door, gate", ""),
        ("fut. σω\n c. gen. to knock at, τινός Xen.", "to knock at", ""),
        ("Dep. to go out of doors, Plut.", "to go out of doors", ""),
        ("Ionic for θύρα.", "", "θύρα"),
        ("adverb of θυραῖος, Eur.", "", "θυραῖος"),
    ],
)
def test_middle_liddell_finds_the_definition(lines, short, see):
    entry = middle_liddell.parse({"headword": "θύρη2", "data": {"content": f"θύρη\n {lines}"}})
    assert (entry.headword, entry.short, entry.see) == ("θύρη", short, see)


def test_short_definitions():
    lines = [
        "θύρα\tdoor ",
        "θύρα2\t[lid]",
        "θύρη\t[> θύρα]",
        "θυρίς\t[lexical cite]",
        "θύω\tsee it",
    ]
    entries = list(shortdefs.parse(lines, lines[:3]))
    assert [(e.headword, e.homograph, e.short, e.see, e.rare) for e in entries] == [
        ("θύρα", 0, "door", "", False),
        ("θύρα", 2, "[lid]", "", True),
        ("θύρη", 0, "", "θύρα", True),
        ("θυρίς", 0, "", "", True),
        ("θύω", 0, "see it", "", True),
    ]


def test_an_amended_gloss_keeps_the_original():
    [entry] = shortdefs.parse(["πόλεμος\tstrife"], [])
    assert (entry.short, entry.lead) == ("war", "Logeion has: strife")


def test_dodson():
    source = """<TEI xmlns="urn:x"><entry n="θύρα | 0012"><orth>θύρα, ας, ἡ</orth>
        <def role="brief">door</def><def role="full">a door,
        a gate.</def></entry></TEI>"""
    assert list(dodson.parse(source.encode())) == [
        Entry("θύρα", "door", "θύρα, ας, ἡ", (Sense("", 1, "a door, a gate."),), strongs=12)
    ]
