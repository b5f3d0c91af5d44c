"""A dictionary's entries in SQLite, by spelling, by Strong's number and by English word."""

import json
import re
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from aegean.errors import DataError
from aegean.files import replacing
from aegean.greek.lexica.entries import Entry, Sense
from aegean.greek.text.folding import fold
from aegean.letters import bare

FORMAT_VERSION = 1
"""Raise it when the tables, or the keys that `fold` and `bare` give, change."""

_FIELDS = "headword, short, lead, senses, see, homograph, rare, strongs"

_TABLES = f"""
PRAGMA journal_mode = OFF;
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE entries (id INTEGER PRIMARY KEY, key, bare, headword, short, see, homograph, rare,
                      strongs, lead, senses);
"""

_INDEXES = """
CREATE INDEX by_key ON entries (key);
CREATE INDEX by_bare ON entries (bare);
CREATE INDEX by_strongs ON entries (strongs) WHERE strongs > 0;
UPDATE entries AS own
    SET homograph = (SELECT count(*) FROM entries WHERE key = own.key AND id <= own.id)
    WHERE homograph = 0 AND key IN (SELECT key FROM entries GROUP BY key HAVING count(*) > 1);
CREATE VIRTUAL TABLE english USING fts5(short, content='', tokenize='porter unicode61');
INSERT INTO english (rowid, short) SELECT id, short FROM entries WHERE short != '';
"""


def build(path: Path, entries: Iterable[Entry]) -> None:
    """Writes an index, which appears under its name only when it is complete."""
    try:
        with replacing(path) as part, closing(sqlite3.connect(part)) as database:
            database.executescript(_TABLES)
            insert = f"INSERT INTO entries (key, bare, {_FIELDS}) VALUES (?,?,?,?,?,?,?,?,?,?)"
            database.executemany(insert, map(_row, entries))
            database.executescript(_INDEXES)
    except sqlite3.Error as error:
        raise DataError(f"cannot write {path}: {error}") from error


def _row(entry: Entry) -> tuple[object, ...]:
    key = fold(entry.headword)
    senses = json.dumps([(s.marker, s.level, s.text) for s in entry.senses], ensure_ascii=False)
    texts = (entry.headword, entry.short, entry.lead, senses, entry.see)
    return (key, bare(key), *texts, entry.homograph, entry.rare, entry.strongs)


class Index:
    """An open index, which threads can share."""

    def __init__(self, path: Path, dictionary: str) -> None:
        self.path = path
        self.dictionary = dictionary
        self._lock = threading.Lock()
        address = f"{path.resolve().as_uri()}?immutable=1"
        self._database = sqlite3.connect(address, uri=True, check_same_thread=False)

    def close(self) -> None:
        self._database.close()

    def is_sound(self) -> bool:
        """Whether the file is a whole database in the current format."""
        try:
            return self._rows("PRAGMA user_version") == [(FORMAT_VERSION,)] and bool(
                self._rows("SELECT max(id) FROM entries")
            )
        except DataError:
            return False

    def __len__(self) -> int:
        return int(self._rows("SELECT count(*) FROM entries")[0][0])

    def entries(self, headword: str) -> list[Entry]:
        """The homographs with this spelling, in the dictionary's order."""
        return self._entries("key = ?", fold(headword))

    def numbered(self, strongs: int) -> list[Entry]:
        return self._entries("strongs > 0 AND strongs = ?", strongs)

    def spelt_like(self, word: str) -> list[str]:
        """The headwords with these letters, whatever their capitals and diacritics."""
        rows = self._rows("SELECT DISTINCT key FROM entries WHERE bare = ?", bare(word))
        return [key for (key,) in rows]

    def meaning(self, english: str) -> list[tuple[str, int, str]]:
        """The headword, homograph number and gloss of each entry glossed with all these words."""
        # In quotes, no word is an operator of the query language.
        query = " ".join(f'"{word}"' for word in re.findall(r"\w+", english))
        matching = "SELECT rowid FROM english WHERE english MATCH ?"
        select = f"SELECT headword, homograph, short FROM entries WHERE id IN ({matching})"
        return self._rows(select, query) if query else []

    def _entries(self, condition: str, value: str | int) -> list[Entry]:
        rows = self._rows(f"SELECT {_FIELDS} FROM entries WHERE {condition} ORDER BY id", value)
        return [
            Entry(word, short, lead, _senses(senses), see, nth, bool(rare), number, self.dictionary)
            for word, short, lead, senses, see, nth, rare, number in rows
        ]

    def _rows(self, query: str, *values: str | int) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(query, values).fetchall()
        except UnicodeEncodeError:  # A lone surrogate, which no headword has.
            return []
        except sqlite3.DatabaseError as error:
            raise DataError(f"{self.path} is damaged ({error}); delete it to rebuild it") from error


def _senses(stored: str) -> tuple[Sense, ...]:
    return tuple(Sense(*fields) for fields in json.loads(stored))
