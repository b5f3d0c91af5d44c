"""A file of sorted tables in small compressed blocks, so that a look-up unpacks only one.

The file is a line with its format and version, a line with the header's length, the header
(compressed JSON), and the blocks. A row is a word, a tab and a value. Rows are sorted by the
word's bare letters, and each character is one byte, by its table's alphabet in the header.
A table may repeat the rows of its commonest words uncompressed, in buckets by the word's checksum.
"""

import json
import zlib
from bisect import bisect_right
from codecs import charmap_decode, charmap_encode
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any

from aegean.errors import DataError
from aegean.files import replacing
from aegean.letters import bare

FORMAT = b"aegean-lexicon 2"
BLOCK_CHARACTERS = 1200
BUCKET_ROWS = 6

Row = tuple[str, str]


def _bucket(word: str, buckets: int) -> int:
    return zlib.crc32(word.encode("utf-8", "ignore")) % buckets


class Table:
    """Blocks stay as bytes, which take a quarter of the memory; only what is found is decoded."""

    def __init__(self, data: memoryview, index: Mapping[str, Any]) -> None:
        self._data = data
        self._alphabet: str = index["alphabet"]
        self._bytes = {ord(letter): byte for byte, letter in enumerate(self._alphabet)}
        plain = [ord(bare(letter) or letter) for letter in self._alphabet]
        self._bare_bytes = {letter: byte for byte, letter in enumerate(plain)}
        self._to_bare = bytes(map(self._bare_bytes.__getitem__, plain)).ljust(256)
        self._line_end = self._alphabet.index("\n")
        self._firsts: list[str] = index["firsts"]
        self._offsets = list(accumulate(index["sizes"], initial=index["start"]))
        self._blocks = [b""] * len(self._offsets)
        self._buckets = list(accumulate(index["buckets"], initial=self._offsets[-1]))
        self.length: int = index["length"]

    def _unpack(self, number: int) -> bytes:
        packed = self._data[self._offsets[number - 1] : self._offsets[number]]
        try:
            block = self._blocks[number] = zlib.decompress(packed, bufsize=2 * BLOCK_CHARACTERS)
        except zlib.error as error:
            raise DataError("the Greek lexicon is damaged; reinstall aegean-greek") from error
        return block

    def common(self, word: str) -> str:
        """As `get`, but much quicker. It is empty for any word but the commonest."""
        bounds = self._buckets
        number = _bucket(word, len(bounds) - 1)
        raw = self._data[bounds[number] : bounds[number + 1]]
        text = charmap_decode(raw, "strict", self._alphabet)[0]
        return text.partition(f"\n{word}\t")[2].partition("\n")[0]

    def get(self, word: str) -> str | None:
        """The value of the first row for exactly this word."""
        number = bisect_right(self._firsts, bare(word))
        block = self._blocks[number] or self._unpack(number)
        needle, length = charmap_encode(f"\n{word}\t", "ignore", self._bytes)
        if len(needle) < length or (start := block.find(needle)) < 0:
            return None
        value = block[start + length : block.index(self._line_end, start + 1)]
        return charmap_decode(value, "strict", self._alphabet)[0]

    def like(self, key: str) -> list[list[str]]:
        """The word and value of each row whose bare letters are `key`."""
        number = bisect_right(self._firsts, key)
        block = self._blocks[number] or self._unpack(number)
        plain = block.translate(self._to_bare)
        needle, length = charmap_encode(f"\n{key}\t", "ignore", self._bare_bytes)
        if len(needle) < length or (start := plain.find(needle)) < 0:
            return []
        return self._rows(block[start + 1 : block.index(self._line_end, plain.rfind(needle) + 1)])

    def _rows(self, raw: bytes) -> list[list[str]]:
        text = charmap_decode(raw, "strict", self._alphabet)[0]
        return [row.split("\t") for row in text.split("\n") if row]

    def __iter__(self) -> Iterator[list[str]]:
        for number in range(1, len(self._offsets)):
            yield from self._rows(self._blocks[number] or self._unpack(number))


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


def _buckets(rows: Collection[Row]) -> list[str]:
    buckets = [""] * (len(rows) // BUCKET_ROWS + 1)
    for word, value in rows:
        buckets[_bucket(word, len(buckets))] += f"\n{word}\t{value}"
    return buckets


def write_store(
    path: Path,
    tables: Mapping[str, Collection[Row]],
    notes: Mapping[str, Any],
    common: Mapping[str, Collection[str]] | None = None,
) -> None:
    """`common` has the commonest words of some of the tables."""
    data, indexes = bytearray(), {}
    for name, rows in tables.items():
        words = set((common or {}).get(name, ()))
        blocks, buckets = _blocks(rows), _buckets([row for row in rows if row[0] in words])
        alphabet = "".join(sorted(set().union(*blocks.values())))
        encoding = {ord(letter): byte for byte, letter in enumerate(alphabet)}
        raw = (charmap_encode(text, "strict", encoding)[0] for text in blocks.values())
        packed = [zlib.compress(block, 9) for block in raw]
        indexes[name] = {
            "alphabet": alphabet,
            "start": len(data),
            "firsts": list(blocks),
            "sizes": list(map(len, packed)),
            "buckets": list(map(len, buckets)),
            "length": len(rows),
        }
        data += b"".join(packed) + charmap_encode("".join(buckets), "strict", encoding)[0]
    contents = {"tables": indexes, "notes": notes}
    header = zlib.compress(json.dumps(contents, ensure_ascii=False).encode(), 9)
    with replacing(path) as part:
        part.write_bytes(b"%b\n%d\n%b%b" % (FORMAT, len(header), header, bytes(data)))
