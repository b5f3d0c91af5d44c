"""TEI: literary editions as Perseus encodes them, and inscriptions and papyri in EpiDoc."""

from functools import partial

from aegean.formats.tei.reader import read, recognises
from aegean.formats.tei.writer import write
from aegean.sources import Format

TEI = Format(read, recognises=recognises)
EPIDOC = Format(partial(read, epidoc=True), write, recognises)
