"""A file of sorted tables in small compressed blocks, so that a look-up unpacks only one.

The file is a line with its format and version, a line with the header's length, the header
(compressed JSON), and the blocks. A row is a word, a tab and a value. Rows are sorted by the
word's bare letters, and each character is one byte, by its table's alphabet in the header.
"""

import codecs
import json
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any

from aegean.errors import DataError
from aegean.files import replacing
from aegean.letters import bare

FORMAT = b"aegean-lexicon 1"
BLOCK_CHARACTERS = 3000

Row = tuple[str, str]


class Table:
    def __init__(self, data: memoryview, index: Mapping[str, Any]) -> None:
        self._data = data
        alphabet = index["alphabet"]
        self._alphabets = alphabet, "".join(bare(letter) or letter for letter in alphabet)
        self._firsts: list[str] = index["firsts"]
        self._offsets = list(accumulate(index["sizes"], initial=index["start"]))
        self._blocks: list[tuple[str, str] | None] = [None] * len(self._offsets)
        self.length: int = index["length"]

    def _unpack(self, number: int) -> tuple[str, str]:
        """A block as it is written, and letter for letter without diacritics."""
        try:
            raw = zlib.decompress(self._data[self._offsets[number - 1] : self._offsets[number]])
        except zlib.error as error:
            raise DataError("the Greek lexicon is damaged; reinstall aegean-greek") from error
        written, plain = self._alphabets
        block = self._blocks[number] = (
            codecs.charmap_decode(raw, "strict", written)[0],
            codecs.charmap_decode(raw, "strict", plain)[0],
        )
        return block

    def get(self, word: str) -> str | None:
        """The value of the first row for exactly this word."""
        number = bisect_right(self._firsts, bare(word))
        text = (self._blocks[number] or self._unpack(number))[0]
        start = text.find(f"\n{word}\t")
        return text[start + len(word) + 2 : text.index("\n", start + 1)] if start >= 0 else None

    def like(self, key: str) -> list[list[str]]:
        """The word and value of each row whose bare letters are `key`."""
        number = bisect_right(self._firsts, key)
        text, plain = self._blocks[number] or self._unpack(number)
        needle = f"\n{key}\t"
        start = plain.find(needle)
        rows = []
        while start >= 0 and plain.startswith(needle, start):
            end = text.index("\n", start + 1)
            rows.append(text[start + 1 : end].split("\t"))
            start = end
        return rows

    def __iter__(self) -> Iterator[list[str]]:
        for number in range(1, len(self._offsets)):
            text = (self._blocks[number] or self._unpack(number))[0]
            yield from (row.split("\t") for row in text.strip("\n").split("\n") if row)


def read_store(path: Path) -> tuple[dict[str, Table], dict[str, Any]]:
    """The tables of a file by name, and the notes that were stored with them."""
    with path.open("rb") as file:
        if file.readline().strip() != FORMAT:
            raise DataError(
                f"{path} is not in the format {FORMAT.decode()}; reinstall aegean-greek"
            )
        header = json.loads(zlib.decompress(file.read(int(file.readline()))))
        data = memoryview(file.read())
    tables = header["tables"].items()
    return {name: Table(data, index) for name, index in tables}, header["notes"]


def _blocks(rows: Iterable[Row]) -> dict[str, str]:
    """Each block by its first key. Rows with one key stay together, and in their given order."""
    blocks = {(first := ""): "\n"}
    keyed = sorted(((bare(word), f"{word}\t{value}\n") for word, value in rows), key=lambda r: r[0])
    for key, group in groupby(keyed, key=lambda row: row[0]):
        if len(blocks[first]) > BLOCK_CHARACTERS:
            blocks[first := key] = "\n"
        blocks[first] += "".join(line for _, line in group)
    return blocks


def write_store(path: Path, tables: Mapping[str, Iterable[Row]], notes: Mapping[str, Any]) -> None:
    data, indexes = bytearray(), {}
    for name, rows in tables.items():
        blocks = _blocks(rows)
        alphabet = "".join(sorted(set().union(*blocks.values())))
        encoding = {ord(letter): byte for byte, letter in enumerate(alphabet)}
        raw = (codecs.charmap_encode(text, "strict", encoding)[0] for text in blocks.values())
        packed = [zlib.compress(block, 9) for block in raw]
        indexes[name] = {
            "alphabet": alphabet,
            "start": len(data),
            "firsts": list(blocks),
            "sizes": list(map(len, packed)),
            "length": sum(text.count("\n") - 1 for text in blocks.values()),
        }
        data += b"".join(packed)
    contents = {"tables": indexes, "notes": notes}
    header = zlib.compress(json.dumps(contents, ensure_ascii=False).encode(), 9)
    with replacing(path) as part:
        part.write_bytes(b"%b\n%d\n%b%b" % (FORMAT, len(header), header, bytes(data)))
