"""A vocabulary list as flash cards, and as a page."""

import csv
import io
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aegean.greek.lexica.wordlist import Vocabulary

# Anki 2.1.54 and later read these. With html:false it shows every field as plain text.
_ANKI_HEADERS = "#separator:Tab\n#html:false\n#columns:Front\tBack\tTags\n#tags column:3\n"


def anki(vocabulary: "Vocabulary") -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    for item in vocabulary:
        tags = [item.pos.lower(), "guess" * item.guess, "unglossed" * (not item.gloss)]
        writer.writerow([item.dictionary_form, item.gloss, " ".join(filter(None, tags))])
    return _ANKI_HEADERS + out.getvalue()


def page(vocabulary: "Vocabulary") -> str:
    return _render(vocabulary, whole_page=True)


def fragment(vocabulary: "Vocabulary") -> str:
    return _render(vocabulary, whole_page=False)


def _render(vocabulary: "Vocabulary", whole_page: bool) -> str:
    import jinja2

    source = Path(__file__).with_name("vocabulary.html").read_text("utf-8")
    template = jinja2.Template(source, autoescape=True, trim_blocks=True)
    return str(template.render(vocabulary=vocabulary, whole_page=whole_page)) + "\n"
