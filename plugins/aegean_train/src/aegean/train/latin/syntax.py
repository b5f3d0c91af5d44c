"""Rewrites other treebanks' trees where they differ by rule from CIRCSE's."""

from collections.abc import Iterable
from itertools import pairwise

from aegean.train.latin.nodes import Node, Tree, dependents, without


def _lemmas(names: str) -> frozenset[str]:
    return frozenset(names.split())


# Pairs that some treebanks divide and editions do not, with the lemma and class of the whole.
_ONE_WORD = {
    ("ne", "que"): ("neque", "CCONJ"),
    ("ne", "c"): ("neque", "CCONJ"),
    ("qua", "re"): ("quare", "ADV"),
    ("quo", "modo"): ("quomodo", "ADV"),
    ("me", "hercule"): ("mehercule", "INTJ"),
}
_NOUNS = {"NOUN", "PROPN", "PRON"}
_NOMINALS = {*_NOUNS, "ADJ", "DET", "NUM"}
_MODIFIERS = {"ADJ": "amod", "DET": "det", "PRON": "det", "NUM": "nummod"}
_CLAUSE_ROLES = {"nsubj": "csubj", "obj": "ccomp"}
_RELATIVE_ADVERBS = _lemmas("ubi quo qua unde cum quasi tamquam uelut sicut ut quando")
_CORRELATIVES = _lemmas("ita sic adeo tam eo tantum ideo idcirco propterea tum totiens")
_IMPERSONAL = _lemmas(
    "licet libet decet oportet iuuo placeo pudet piget paenitet taedet constat conuenio "
    "expedio prosum accido contingo interest refert praesto sufficio"
)
_LINKING = _lemmas(
    "fio facio efficio uideo uideor habeo dico uoco appello nomino puto existimo credo iudico "
    "duco arbitror reddo creo praebeo praesto maneo appareo euado exsisto reor censeo possum "
    "debeo soleo coepi uolo incipio"
)
_PARTICLES = {
    **dict.fromkeys(["non", "haud"], "advmod:neg"),
    **dict.fromkeys(["quoque", "etiam"], "advmod:emph"),
    **dict.fromkeys(["tum", "tunc", "nunc", "iam"], "advmod:tmod"),
    **dict.fromkeys(["tamen", "certe", "sic", "immo"], "advmod"),
    **dict.fromkeys(["enim", "nam", "namque", "quidem", "equidem", "quippe"], "discourse"),
}


def join_words(tree: Tree) -> Tree:
    absorbed = set()
    for first, second in pairwise(tree):
        entry = _ONE_WORD.get((first.form.lower(), second.form))
        if entry and (second.role == "fixed" or (entry[0] == "neque" and first.upos == "ADV")):
            first.form += second.form
            (first.lemma, first.upos), first.features = entry, {}
            if second.role == "cc" and second.head is not first:
                first.head, first.relation = second.head, second.relation
            absorbed.add(second)
    return without(tree, absorbed.__contains__)


def _demote_copula(node: Node, tree: Tree) -> None:
    """Even where it means "there is", sum heads nothing."""
    if node.lemma != "sum" or node.role in ("cop", "aux", ""):
        return
    for role in ("xcomp", "obl", "advmod", "nsubj"):
        found = [each for each in dependents(tree, node, role) if each.lemma not in _PARTICLES]
        if found:
            predicate = found[0]
            for each in dependents(tree, node):
                each.head = predicate
            predicate.head, predicate.relation = node.head, node.relation
            node.head, node.relation = predicate, "cop"
            return


def _auxiliary(node: Node, head: Node, tree: Tree) -> None:
    if node.role == "cop" and head.upos == "VERB" and head.verb_form != "Inf" and head.case:
        if head.features.get("Voice") == "Pass":
            node.relation = "aux:pass"
        elif head.features.get("Aspect") == "Prosp":
            node.relation = "aux"


def _function_word(node: Node, head: Node, tree: Tree) -> None:
    if node.role not in ("advmod", "discourse", "cc", "mark"):
        return
    if node.lemma in _RELATIVE_ADVERBS and node.upos != "ADP" and head.role in ("advcl", "acl"):
        node.upos = "SCONJ"
    if node.lemma in _PARTICLES:
        node.relation = _PARTICLES[node.lemma]
    elif node.upos == "CCONJ" and (node.role == "discourse" or node.lemma == "neque"):
        node.relation = "cc"
    elif node.upos == "CCONJ" and node.role == "advmod":
        node.relation = "advmod:emph"
    elif node.upos == "SCONJ" and node.role == "advmod":
        node.relation = "mark"
    elif node.upos == "ADV" and node.role == "mark":
        node.relation = "advmod"


def _enclitic(node: Node, head: Node, tree: Tree) -> None:
    """It hangs on the conjunct that it introduces, and not on the word that carries it."""
    if node.lemma in ("que", "ue") and not dependents(tree, head, "conj"):
        while head.head and head.role != "conj":
            head = head.head
        node.head = head


def _modifier(node: Node, head: Node, tree: Tree) -> None:
    if node.role not in ("amod", "det", "nummod", "nmod") or dependents(tree, node, "case"):
        return
    agrees = node.case == head.case or not node.case or not head.case
    if node.upos == "ADV":
        node.relation = "advmod"
    elif node.upos == "VERB" and agrees:
        node.relation = "acl"
        if head.role == "nsubj" and head.upos in ("PRON", "PROPN", "DET") and head.case == "Nom":
            node.head, node.relation = head.head, "advcl:pred"
    elif head.verb_form == "Fin" and node.role == "amod":
        node.relation = "advcl:pred"
    elif node.role != "nmod" and node.upos in _MODIFIERS:
        node.relation = _MODIFIERS[node.upos] if agrees else "nmod"
    elif node.upos in _NOUNS and node.case == head.case in ("Nom", "Acc", "Voc"):
        node.relation = "appos"


def _complement(node: Node, head: Node, tree: Tree) -> None:
    if node.upos not in _NOMINALS or dependents(tree, node, "cop"):
        return
    is_oblique = node.case in ("Abl", "Dat", "Gen") or dependents(tree, node, "case")
    if node.role in ("obj", "xcomp") and is_oblique:
        node.relation = "obl:arg" if node.role == "obj" else "obl"
    elif node.role == "xcomp" and node.case == "Nom" and head.lemma not in _LINKING:
        node.relation = "advcl:pred"
    elif node.role == "advmod" and node.case and not dependents(tree, node, "fixed"):
        node.relation = "advcl:pred" if node.case == "Nom" else "obl"


def _clause(node: Node, head: Node, tree: Tree) -> None:
    if node.role not in ("nsubj", "obj", "xcomp", "ccomp"):
        return
    copulas = dependents(tree, node, "cop", "aux")
    forms = {each.verb_form for each in (node, *copulas)}
    if not forms & {"Fin", "Inf"}:
        return
    has_subject = bool(dependents(tree, node, "nsubj"))
    is_impersonal = head.lemma in _IMPERSONAL or (head.upos == "ADJ" and head.case != "Abl")
    if node.role in _CLAUSE_ROLES and "Fin" in forms:
        node.relation = f"{_CLAUSE_ROLES[node.role]}:relcl"
    elif node.role == "nsubj" or (is_impersonal and _lacks_subject(head, tree)):
        node.relation = "csubj"
    elif node.role == "obj" or has_subject:
        node.relation = "ccomp" if has_subject else "xcomp"


def _lacks_subject(head: Node, tree: Tree) -> bool:
    is_third_person = head.features.get("Person", "3") == "3"
    is_neuter = head.features.get("Gender", "Neut") == "Neut"
    return is_third_person and is_neuter and not dependents(tree, head, "nsubj", "csubj")


def _adverbial(node: Node, head: Node, tree: Tree) -> None:
    if node.role != "advcl":
        return
    if head.lemma in _CORRELATIVES and head.role == "advmod":
        node.head = head.head
    if node.relation == "advcl" and node.case and not dependents(tree, node, "mark", "cop", "aux"):
        if node.case == "Abl" and dependents(tree, node, "nsubj"):
            node.relation = "advcl:abs"
        elif node.case == "Nom":
            node.relation = "advcl:pred"


def _doubtful(node: Node, head: Node, tree: Tree) -> None:
    """CIRCSE has neither relation, and no rule tells what it would have instead."""
    if node.role in ("dislocated", "fixed"):
        node.head = node.relation = None


_RULES = (
    _auxiliary,
    _function_word,
    _enclitic,
    _modifier,
    _complement,
    _clause,
    _adverbial,
    _doubtful,
)


def harmonise_tree(tree: Tree) -> None:
    for node in tree:
        _demote_copula(node, tree)
    for rule in _RULES:
        for node in tree:
            if node.head and node.relation:
                rule(node, node.head, tree)


def keep_subtypes_of(model: Iterable[Tree], trees: Iterable[Tree]) -> None:
    """Takes away the subtypes that `model` does not use."""
    used = {node.relation for tree in model for node in tree} | {None}
    for tree in trees:
        for node in tree:
            if node.relation not in used:
                node.relation = node.role
