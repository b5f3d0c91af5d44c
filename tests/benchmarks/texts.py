"""Real Greek for the benchmarks, from the editions in the mirror."""

import os
from functools import cache
from pathlib import Path

import aegean
from aegean import greek


@cache
def distinct_sentences(words):
    """About so many words from every edition in turn, with no sentence twice."""
    editions = Path(os.environ["AEGEAN_MIRROR"]).glob(
        "PerseusDL/canonical-greekLit/*/data/*/*/*grc*.xml"
    )
    texts = [" ".join(document.text for document in aegean.read(path)) for path in sorted(editions)]
    by_edition = [greek.sentences(" ".join(text.split()[: words // 4])) for text in texts]
    chosen, size = {}, 0
    for place in range(max(map(len, by_edition))):
        for sentence in (each[place] for each in by_edition if place < len(each)):
            size += len(sentence.split()) * (sentence not in chosen)
            chosen[sentence] = None
            if size >= words:
                return ".\n".join(chosen) + "."
    raise ValueError(f"the mirror has only {size} words")
