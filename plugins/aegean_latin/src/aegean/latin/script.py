from aegean.latin.tokenizer import split_sentences, tokenize
from aegean.script import Script

LATIN = Script("latin", "Latin", tokenize, split_sentences=split_sentences)
