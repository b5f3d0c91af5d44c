"""Metadata and provenance, from a TEI header and into one."""

import re
from collections.abc import Iterable
from functools import cache

from aegean.corpus import Document
from aegean.evidence import Provenance
from aegean.formats import xml
from aegean.formats.header import header_of, metadata, with_header

_OURS = "aegean"
_CREATIVE_COMMONS = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)")


@cache
def _in_file_description(path: str) -> str:
    steps = "".join(f"/{{*}}{step}" if step else "/" for step in path.split("/"))
    return f"{{*}}teiHeader/{{*}}fileDesc{steps}"


def _texts(root: xml.Element, path: str) -> list[str]:
    """The text of each element at a path in the file description."""
    found = root.iterfind(_in_file_description(path))
    return list(
        filter(None, (" ".join(" ".join(map(str, each.itertext())).split()) for each in found))
    )


def _first(root: xml.Element, *paths: str) -> str:
    return next((text for path in paths for text in _texts(root, path)), "")


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(f"{part.rstrip('.')}." for part in dict.fromkeys(parts) if part)


def _licence(root: xml.Element) -> str:
    for licence in root.iterfind("{*}teiHeader//{*}licence"):
        if found := _CREATIVE_COMMONS.search(licence.get("target", "")):
            return f"CC {found[1].upper()} {found[2]}"
    return _first(root, "publicationStmt//licence", "publicationStmt/availability").rstrip(".")


def _provenance(root: xml.Element, name: str) -> Provenance:
    author, title = _first(root, "titleStmt/author"), _first(root, "titleStmt/title") or name
    editors = _texts(root, "sourceDesc//monogr/editor") or _texts(root, "titleStmt/editor")
    imprint = (_first(root, f"sourceDesc//imprint/{part}") for part in ("publisher", "date"))
    doi = _first(root, "publicationStmt/idno[@type='DOI']")
    citation = [
        author,
        title,
        _first(root, "sourceDesc//monogr/title"),
        f"Edited by {', '.join(dict.fromkeys(editors))}" if editors else "",
        ", ".join(filter(None, imprint)),
        _first(root, "publicationStmt/authority", "publicationStmt/publisher"),
        doi and f"doi:{doi}",
    ]
    return Provenance(
        ", ".join(filter(None, [author, title])),
        _licence(root),
        citation=_sentences(citation),
        url=_first(root, "publicationStmt/idno[@type='URI']"),
    )


def described(root: xml.Element, name: str, script: str, language: str) -> Document:
    """A document with no text yet."""
    notes = root.iterfind(f"{{*}}teiHeader//{{*}}note[@type='{_OURS}']")
    if ours := [(note.get("n", ""), note.text or "") for note in notes]:
        return with_header(Document(dict(ours).get("id", name), (), script=script), ours)
    values = {
        "title": _first(root, "titleStmt/title"),
        "scribe": _first(root, "titleStmt/author"),
        "period": _first(root, "sourceDesc//origDate"),
        "site": _first(root, "sourceDesc//origPlace//placeName", "sourceDesc//origPlace"),
        "support": _first(root, "sourceDesc//objectType", "sourceDesc//material"),
        "language": language,
    }
    meta = metadata({key: value for key, value in values.items() if value})
    return Document(name, (), script=script, meta=meta, provenance=_provenance(root, name))


def tei_header(document: Document) -> str:
    """Says in TEI's own terms what other programs look for, and in notes all that we know."""
    origin = document.provenance or Provenance(document.id)
    notes = (
        f"        <note{xml.attributes([('type', _OURS), ('n', key)])}>{xml.escape(value)}</note>\n"
        for key, value in [("id", document.id), *header_of(document)]
    )
    licence = f"<availability><licence>{xml.escape(origin.licence)}</licence></availability>"
    return f"""  <teiHeader>
    <fileDesc>
      <titleStmt><title>{xml.escape(document.meta.title or document.id)}</title></titleStmt>
      <publicationStmt>
        <authority>{xml.escape(origin.source)}</authority>
        <idno type="filename">{xml.escape(document.id)}</idno>{licence if origin.licence else ""}
      </publicationStmt>
      <notesStmt>
{"".join(notes)}      </notesStmt>
      <sourceDesc><bibl>{xml.escape(origin.cite())}</bibl></sourceDesc>
    </fileDesc>
  </teiHeader>
"""
