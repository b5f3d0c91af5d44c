"""A few well-known texts of a script, which need no download."""

from importlib.resources import files

from aegean.corpus import Corpus, Metadata
from aegean.evidence import Provenance
from aegean.script import get_script
from aegean.syllabary.notation import Notation


def load_sample(id: str) -> Corpus:
    """The corpus `SCRIPT-sample`. In its file, a text is headed by `# id; site; support`."""
    notation: Notation = get_script(id.removesuffix("-sample")).notation
    documents = []
    file = files(f"aegean.{notation.script}") / "sample.txt"
    edition, *texts = file.read_text("utf-8").split("\n# ")
    for block in texts:
        heading, _, text = block.partition("\n")
        name, site, support = heading.split("; ")
        meta = Metadata(site=site, support=support)
        documents.append(notation.document(name, text.strip(), meta))
    note = "Transcribed by a model for demonstration; quote from the edition."
    provenance = Provenance(
        f"{notation.inventory.name} sample", citation=edition.strip(), notes=(note,)
    )
    return Corpus(id, tuple(documents), provenance)
