from aegean.akkadian.tokenizer import split_sentences, tokenize
from aegean.script import Script

AKKADIAN = Script("akkadian", "Akkadian", tokenize, split_sentences=split_sentences)
