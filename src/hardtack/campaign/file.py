"""A campaign is one SQLite file of JSON records. Each change keeps the records that it replaced, for undo."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar
from urllib.parse import quote

import msgspec

from hardtack.campaign.drafts import draft_in, sweep
from hardtack.campaign.troubles import Stale, damaged, explained, not_a_campaign
from hardtack.errors import HardtackError

SUFFIX = ".hardtack"
APPLICATION_ID = int.from_bytes(b"HTAK")
FORMAT = 1

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE campaign (dice_key BLOB NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE records (kind TEXT NOT NULL, key NOT NULL, value BLOB NOT NULL, UNIQUE (kind, key));
CREATE TABLE actions (id INTEGER PRIMARY KEY, label TEXT NOT NULL, undone INTEGER NOT NULL, replay BLOB);
CREATE INDEX undone_actions ON actions (undone, id);
CREATE TABLE changes (action INTEGER NOT NULL, kind TEXT NOT NULL, key NOT NULL, other BLOB,
                      UNIQUE (action, kind, key));
"""

V = TypeVar("V")
Key = int | str


class Shelf(Generic[V]):
    """A kind of record. One that a campaign has only one of goes under the empty key."""

    def __init__(self, kind: str, holds: type[V]) -> None:
        self.kind, self.holds = kind, holds

    def decode(self, data: bytes) -> V:
        return msgspec.json.decode(data, type=self.holds)


class Campaign:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db
        self.action: int | None = None
        """The change that is under way."""
        self.expected: int | None = None
        """If set, the next change is refused unless the campaign is still at this revision."""

    @property
    def dice_key(self) -> bytes:
        return bytes(self.db.execute("SELECT dice_key FROM campaign").fetchone()[0])

    @property
    def revision(self) -> int:
        """Rises with every change, undo and redo."""
        return int(self.db.execute("SELECT revision FROM campaign").fetchone()[0])

    def get(self, shelf: Shelf[V], key: Key = "") -> V | None:
        data = self.fetch(shelf.kind, key)
        return None if data is None else shelf.decode(data)

    def read(self, shelf: Shelf[V], key: Key = "") -> V:
        if (value := self.get(shelf, key)) is None:
            raise damaged(self.path.name, f"its {shelf.kind} is missing")
        return value

    def all(self, shelf: Shelf[V]) -> dict[Any, V]:
        """By key, in order."""
        rows = self.db.execute("SELECT key, value FROM records WHERE kind = ? ORDER BY key", (shelf.kind,))
        return {key: shelf.decode(data) for key, data in rows}

    def latest(self, shelf: Shelf[V]) -> Iterator[V]:
        """From the highest key down, read only as far as they are wanted."""
        query = "SELECT key, value FROM records WHERE kind = ? AND key < ? ORDER BY key DESC LIMIT 64"
        below = self.next_key(shelf)
        while rows := self.db.execute(query, (shelf.kind, below)).fetchall():
            yield from (shelf.decode(data) for _, data in rows)
            below = rows[-1][0]

    def next_key(self, shelf: Shelf[V]) -> int:
        return int(self.db.execute("SELECT max(key) FROM records WHERE kind = ?", (shelf.kind,)).fetchone()[0] or 0) + 1

    def put(self, shelf: Shelf[V], value: V | None, key: Key = "") -> None:
        """Write a record, or with None remove it."""
        self.replace(shelf.kind, key, None if value is None else msgspec.json.encode(value))

    def put_all(self, shelf: Shelf[V], items: Iterable[tuple[Key, V]]) -> None:
        """Make these the only records of their kind."""
        if self.action is None:  # a new campaign: there is nothing to keep for undo
            rows = ((shelf.kind, key, msgspec.json.encode(value)) for key, value in items)
            self.db.executemany("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", rows)
            return
        keys = self.db.execute("SELECT key FROM records WHERE kind = ?", (shelf.kind,))
        records: dict[Key, V | None] = dict.fromkeys(key for (key,) in keys)
        for key, value in (records | dict(items)).items():
            self.put(shelf, value, key)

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

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Several reads that see one state."""
        if self.db.in_transaction:
            yield
            return
        self.db.execute("BEGIN")
        with self.db:
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            if self.expected not in (None, self.revision):
                raise Stale("The campaign has just changed, so that was not done. Look again, then try again.")
            self.expected = None
            self.db.execute("UPDATE campaign SET revision = revision + 1")
            yield

    @contextmanager
    def change(self, label: str) -> Iterator[None]:
        """One action: all of it happens or none, and one undo takes it back. Changes inside it are part of it."""
        if self.action is not None:
            yield
            return
        with self.writing():
            self.action = self.db.execute("INSERT INTO actions (label, undone) VALUES (?, 0)", (label,)).lastrowid
            try:
                yield
                self._keep_seals()
            finally:
                action, self.action = self.action, None
            if self.db.execute("SELECT 1 FROM changes WHERE action = ?", (action,)).fetchone():
                self.db.execute("DELETE FROM changes WHERE action IN (SELECT id FROM actions WHERE undone = 1)")
                self.db.execute("DELETE FROM actions WHERE undone = 1")
            else:
                self.db.execute("DELETE FROM actions WHERE id = ?", (action,))

    def check(self) -> None:
        """Read the whole file, and refuse it if any part is damaged."""
        if self.db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise damaged(self.path.name)

    def _keep_seals(self) -> None:
        from hardtack.campaign.sealing import keep_seals  # it reads shelves that are built on this module

        keep_seals(self, self.action or 0, "do")


@contextmanager
def connected(path: Path, name: str) -> Iterator[sqlite3.Connection]:
    """Errors speak of the file as `name`."""
    # With no host in it, which SQLite would refuse for a folder on a Windows network.
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=rw"
    try:
        with closing(sqlite3.connect(address, timeout=20, isolation_level=None, uri=True)) as db:
            yield db
    except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
        raise explained(error, name) from None


@contextmanager
def open_campaign(path: Path) -> Iterator[Campaign]:
    if not path.is_file():
        raise HardtackError(f"There is no campaign file {path}. Make one with: hardtack new NAME")
    with connected(path, path.name) as db:
        campaign = Campaign(path, db)
        with campaign.snapshot():
            _vet(campaign)
        db.execute("PRAGMA cache_spill = OFF")  # a long action leaves the file alone, and readable, until its end
        yield campaign


def _vet(campaign: Campaign) -> None:
    name, pragmas = campaign.path.name, ("page_count", "page_size", "application_id", "user_version")
    pages, page_bytes, application, version = (campaign.db.execute(f"PRAGMA {each}").fetchone()[0] for each in pragmas)
    if not pages:
        raise damaged(name, "it is empty")
    if application != APPLICATION_ID:
        raise not_a_campaign(name)
    if version > FORMAT:
        raise HardtackError(f"{name} is in format {version}, from a newer Hardtack. Upgrade to open it.")
    if campaign.path.stat().st_size < pages * page_bytes:
        raise damaged(name)


def refuse_if_taken(path: Path) -> None:
    if os.path.lexists(path):
        raise HardtackError(f"{path.name} already exists. Choose another name, or move that campaign away first.")


@contextmanager
def create_campaign(path: Path) -> Iterator[Campaign]:
    """The file appears only when it is whole, and never in place of another."""
    try:
        sweep(path.parent)
        with draft_in(path.parent) as draft:
            with connected(draft, path.name) as db:
                db.executescript(f"PRAGMA journal_mode = OFF; BEGIN; {_SCHEMA}")
                db.execute("INSERT INTO campaign VALUES (?, 0)", (os.urandom(32),))
                yield Campaign(path, db)
                db.commit()
            refuse_if_taken(path)
            path.touch(exist_ok=False)
            draft.replace(path)
    except OSError as error:
        raise HardtackError(f"Cannot write {path}: {error.strerror}.") from None
