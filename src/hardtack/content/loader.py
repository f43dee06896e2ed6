"""Reading TOML into checked types."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from hardtack.errors import HardtackError

T = TypeVar("T")

FOLDER = Path(__file__).parent


def parse_toml(text: str, source: str) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise HardtackError(f"{source} is not valid TOML: {error}.") from None
    except RecursionError:
        raise HardtackError(f"{source} is nested too deeply to read.") from None


def packaged_toml(name: str) -> dict[str, Any]:
    """Read one of Hardtack's own files, by its path in this folder. rtoml is faster, but explains a fault less well."""
    import rtoml

    return rtoml.load(FOLDER / name)


def checked(data: object, kind: type[T], source: str) -> T:
    """`data` as a `kind`, or an error that names the file, the key and what is allowed there."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        from hardtack.content.validation_errors import first_fault

        fault = first_fault(data, kind, error)
        raise fault.as_error(f"{source}{', ' if fault.keys else ''}{'.'.join(fault.keys)}: {fault.words}") from None


def load(name: str, kind: type[T]) -> T:
    return checked(packaged_toml(name), kind, name)
