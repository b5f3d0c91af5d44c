"""Readers and writers: text, CoNLL-U, treebank XML, TEI, EpiDoc, CSV and JSON."""
