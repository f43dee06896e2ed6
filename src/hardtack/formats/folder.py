"""Writing exports to the disk without harming what the GM has there.

A folder keeps a fingerprint of each file that was exported into it. Only a file that still matches is ever replaced.
"""

import hashlib
import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from hardtack.campaign.drafts import write_whole
from hardtack.campaign.file import SUFFIX
from hardtack.errors import HardtackError

LEDGER = ".hardtack-exports"


class _Ledger(msgspec.Struct):
    files: dict[str, str] = {}
    """Those that were exported one by one."""
    notes: dict[str, str] = {}
    """Those of an export that is the whole folder."""
    holds: str = ""
    """What that export was of, and for whom."""


def zipped(files: Mapping[str, bytes]) -> bytes:
    """It holds no dates, so the same files give the same bytes."""
    import zipfile

    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def write_file(path: Path, data: bytes) -> None:
    with _writing(path):
        if path.is_dir():
            raise HardtackError(f"{path} is a folder. Give the name of a file to write.")
        ledger = _ledger(path.parent)
        if not _is_free(path, ledger.files.get(path.name), _fingerprint(data)):
            raise HardtackError(
                f"{path} is one of your own files, or you have changed it since it was exported. "
                "Give another name, or delete it first."
            )
        write_whole(path, data)
        ledger.files[path.name] = _fingerprint(data)
        write_whole(path.parent / LEDGER, msgspec.json.encode(ledger))


def write_folder(folder: Path, files: Mapping[str, bytes], holds: str) -> list[str]:
    """Bring an earlier export up to date. Gives the files that were left alone, since the GM has written in them."""
    with _writing(folder):
        if folder.exists() and not folder.is_dir():
            raise HardtackError(f"{folder} is a file, and this export is a folder. Give another name.")
        folder.mkdir(exist_ok=True)
        ledger = _ledger(folder)
        if ledger.holds not in ("", holds):
            raise HardtackError(f"{folder} holds {ledger.holds}. Give another folder for {holds}.")
        ledger.holds, kept = holds, []
        try:
            for name in ledger.notes.keys() - files.keys():
                if _inside(folder, name) and _is_free(folder / name, ledger.notes.pop(name)):
                    (folder / name).unlink(missing_ok=True)
            for name, data in files.items():
                path, new = folder / name, _fingerprint(data)
                if _inside(folder, name) and _is_free(path, ledger.notes.get(name), new):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    write_whole(path, data)
                    ledger.notes[name] = new
                else:
                    kept.append(name)
        finally:
            write_whole(folder / LEDGER, msgspec.json.encode(ledger))
        return kept


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        if path.suffix.lower() == SUFFIX:
            said = f"{path} is a campaign" if path.exists() else f"Only campaigns end in {SUFFIX}"
            raise HardtackError(f"{said}. Give another name to write to.")
        yield
    except OSError as error:
        raise HardtackError(f"Cannot write {path}: {error.strerror}.") from None


def _fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _ledger(folder: Path) -> _Ledger:
    """Without one that can be read, every file counts as the GM's."""
    try:
        return msgspec.json.decode((folder / LEDGER).read_bytes(), type=_Ledger)
    except (FileNotFoundError, msgspec.DecodeError):
        return _Ledger()


def _inside(folder: Path, name: str) -> bool:
    return "\0" not in name and Path(os.path.realpath(folder / name)).is_relative_to(os.path.realpath(folder))


def _is_free(path: Path, *fingerprints: str | None) -> bool:
    if path.is_symlink() or not path.is_file():
        return not os.path.lexists(path)
    return _fingerprint(path.read_bytes()) in (*fingerprints, _fingerprint(b""))
