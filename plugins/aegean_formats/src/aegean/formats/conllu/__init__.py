"""CoNLL-U, as Universal Dependencies defines it."""

from aegean.formats.conllu.reader import read
from aegean.formats.conllu.writer import write
from aegean.sources import Format

CONLLU = Format(read, write)
