"""Finding the key at fault in data that msgspec has refused, since its own message hides the keys of tables."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args, get_origin

import msgspec

from hardtack.errors import unknown


def first_fault(data: object, kind: Any) -> tuple[list[str], str]:
    """The keys that lead to it, and what is wrong; or no keys and no words."""
    try:
        msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        fault = str(error).partition(" - at ")[0]
    else:
        return [], ""
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if get_origin(kind) is Literal:
        return [], f'"{str(data)[:40]}" is not allowed. Choose from: {", ".join(map(str, get_args(kind)))}.'
    if isinstance(data, dict) and "unknown field" in fault and hasattr(kind, "__struct_fields__"):
        for key in (key for key in data if key not in kind.__struct_fields__):
            return [], str(unknown("key", str(key), kind.__struct_fields__))
    for key, part, part_kind in _parts(data, kind):
        keys, words = first_fault(part, part_kind)
        if words:
            return [key, *keys], words
    return [], f"{fault[0].lower()}{fault[1:]}."


def _parts(data: object, kind: Any) -> Iterator[tuple[str, object, Any]]:
    if isinstance(data, dict) and get_origin(kind) is dict:
        yield from ((str(key), value, get_args(kind)[1]) for key, value in data.items())
    elif isinstance(data, dict) and hasattr(kind, "__struct_fields__"):
        yield from ((f.name, data[f.name], f.type) for f in msgspec.structs.fields(kind) if f.name in data)
    elif isinstance(data, list) and get_origin(kind) is list:
        yield from ((str(number), value, get_args(kind)[0]) for number, value in enumerate(data, 1))
