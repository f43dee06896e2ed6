"""The one error that users are meant to read, and the lists of names in such messages."""

from collections.abc import Iterable, Sequence


class HardtackError(Exception):
    """Bad input or an impossible request. The message names the cause, the place and the fix."""


def some(items: Sequence[str], most: int = 6) -> str:
    """The first few, and how many more there are."""
    shown = ", ".join(item[:60] for item in items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


def unknown(what: str, given: str, allowed: Iterable[str]) -> HardtackError:
    """The error for a name that is not one of `allowed`: it lists them, or the nearest if they are many."""
    from difflib import get_close_matches

    names = list(allowed)
    message = f'There is no {what} called "{given[:60]}".'
    if 0 < len(names) <= 20:
        return HardtackError(f"{message} Choose from: {', '.join(names)}.")
    by_lower = {name.lower(): name for name in names}
    near = [by_lower[name] for name in get_close_matches(given[:60].lower(), by_lower)]
    return HardtackError(f"{message} Did you mean {' or '.join(near)}?" if near else message)


def choose(what: str, given: str, allowed: Iterable[str]) -> str:
    """The one of `allowed` that a person means by `given`: any case, or an unmistakable beginning."""
    names = list(allowed)
    if given in names:
        return given
    typed = " ".join(given.casefold().split())
    matches = [name for name in names if name.casefold() == typed]
    matches = matches or [name for name in names if typed and name.casefold().startswith(typed)]
    if len(matches) > 1:
        raise HardtackError(f'"{given}" could be {" or ".join(matches[:6])}. Give more of the {what}\'s name.')
    if not matches:
        raise unknown(what, given, names)
    return matches[0]
