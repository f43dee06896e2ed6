"""Reading and writing the JSON records in a campaign's file. A write keeps the record that it replaced, for undo."""

import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from hardtack.campaign.file_errors import damaged

V = TypeVar("V")
Key = int | str


class RecordType(Generic[V]):
    """A kind of record. A record that is the only one of its kind is stored under the empty key."""

    def __init__(self, kind: str, holds: type[V]) -> None:
        self.kind, self.holds = kind, holds

    def decode(self, data: bytes) -> V:
        return msgspec.json.decode(data, type=self.holds)

    def up_to_date(self, value: object) -> object:
        """A record's plain JSON value, as this release would have stored it."""
        return value


class RecordStore:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        self.action: int | None = None
        """The id of the action that is under way."""

    def get(self, record_type: RecordType[V], key: Key = "") -> V | None:
        data = self.fetch(record_type.kind, key)
        return None if data is None else record_type.decode(data)

    def read(self, record_type: RecordType[V], key: Key = "") -> V:
        if (value := self.get(record_type, key)) is None:
            raise damaged(self.path.name, f"its {record_type.kind} is missing")
        return value

    def all(self, record_type: RecordType[V]) -> dict[Any, V]:
        """Every record of a kind, in the order of their keys."""
        rows = self.db.execute("SELECT key, value FROM records WHERE kind = ? ORDER BY key", (record_type.kind,))
        return {key: record_type.decode(data) for key, data in rows}

    def latest(self, record_type: RecordType[V]) -> Iterator[V]:
        """The records of a kind from the highest key down, read only as far as they are wanted."""
        query = "SELECT key, value FROM records WHERE kind = ? AND key < ? ORDER BY key DESC LIMIT 64"
        below = self.next_key(record_type)
        while rows := self.db.execute(query, (record_type.kind, below)).fetchall():
            yield from (record_type.decode(data) for _, data in rows)
            below = rows[-1][0]

    def next_key(self, record_type: RecordType[V]) -> int:
        (highest,) = self.db.execute("SELECT max(key) FROM records WHERE kind = ?", (record_type.kind,)).fetchone()
        return int(highest or 0) + 1

    def put(self, record_type: RecordType[V], value: V | None, key: Key = "") -> None:
        """Write a record, or with None remove it."""
        self.replace(record_type.kind, key, None if value is None else msgspec.json.encode(value))

    def put_all(self, record_type: RecordType[V], items: Iterable[tuple[Key, V]]) -> None:
        """Make these the only records of their kind."""
        if self.action is None:  # a new campaign: there is nothing to keep for undo
            rows = ((record_type.kind, key, msgspec.json.encode(value)) for key, value in items)
            self.db.executemany("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", rows)
            return
        keys = self.db.execute("SELECT key FROM records WHERE kind = ?", (record_type.kind,))
        records: dict[Key, V | None] = dict.fromkeys(key for (key,) in keys)
        for key, value in (records | dict(items)).items():
            self.put(record_type, value, key)

    def fetch(self, kind: str, key: Key) -> bytes | None:
        row = self.db.execute("SELECT value FROM records WHERE kind = ? AND key = ?", (kind, key)).fetchone()
        return None if row is None else bytes(row[0])

    def replace(self, kind: str, key: Key, data: bytes | None) -> None:
        before = self.fetch(kind, key)
        if before == data:
            return
        if self.action is not None:
            self.db.execute("INSERT OR IGNORE INTO changes VALUES (?, ?, ?, ?)", (self.action, kind, key, before))
        if data is None:
            self.db.execute("DELETE FROM records WHERE kind = ? AND key = ?", (kind, key))
        else:
            self.db.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", (kind, key, data))


class StoredRecords(Generic[V]):
    """The records of one kind in one store. Leave out the key where there is only one record."""

    def __init__(self, store: RecordStore, record_type: RecordType[V]) -> None:
        self._store, self.record_type = store, record_type

    def get(self, key: Key = "") -> V | None:
        return self._store.get(self.record_type, key)

    def read(self, key: Key = "") -> V:
        return self._store.read(self.record_type, key)

    def put(self, value: V | None, key: Key = "") -> None:
        self._store.put(self.record_type, value, key)

    def all(self) -> dict[Any, V]:
        return self._store.all(self.record_type)

    def latest(self) -> Iterator[V]:
        return self._store.latest(self.record_type)

    def next_key(self) -> int:
        return self._store.next_key(self.record_type)

    def keys(self) -> set[Any]:
        """The keys are read from the index alone, which stays quick when there are thousands."""
        rows = self._store.db.execute("SELECT key FROM records WHERE kind = ?", (self.record_type.kind,))
        return {key for (key,) in rows}

    def versions(self) -> list[V]:
        """Each state of the one record, from as far back as undo reaches to the present."""
        query = """SELECT other FROM changes JOIN actions ON id = action
                   WHERE undone = 0 AND kind = ? AND other NOT NULL ORDER BY id"""
        earlier = self._store.db.execute(query, (self.record_type.kind,))
        return [*(self.record_type.decode(data) for (data,) in earlier), self.read()]
