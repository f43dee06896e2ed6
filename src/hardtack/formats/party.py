"""Reading a party from CSV or TOML."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePath

from hardtack.content.mounts import kind_named, mount
from hardtack.errors import HardtackError
from hardtack.formats.roster import Line, sheet_lines, toml_lines
from hardtack.formats.upload import Fit, Upload
from hardtack.journey import entries
from hardtack.journey.enlist import FEATURES, GALLONS, RATIONS, BadField, amend, field_named, is_score, squeezed
from hardtack.journey.party import ABILITIES, MAX_MEMBERS, Member, Recruit

MAX_CHARACTERS = 1_000_000
DOUBTFUL_SCORE = 5
"""A score this low may be a modifier that lost its plus sign."""

_COINS = {"gp": 1, "gold": 1, "pp": 10, "platinum": 10, "ep": 0.5, "sp": 0.1, "silver": 0.1, "cp": 0.01, "copper": 0.01}
# Heading -> what it adds to, and what a bare number under it is worth.
_BELONGINGS: dict[str, tuple[str, float]] = {
    **dict.fromkeys(("rations", "ration", "ironrations", "food"), ("rations", 1)),
    **dict.fromkeys(("water", "gallons"), ("water", 1)),
    **dict.fromkeys(("waterskins", "waterskin"), ("water", 0.5)),
    **dict.fromkeys(("money", "coin", "coins", "purse", "goldpieces"), ("gold", 1)),
    **{coin: ("gold", worth) for coin, worth in _COINS.items()},
}
_MEASURES: dict[str, tuple[int, Mapping[str, float]]] = {
    "rations": (10_000, RATIONS),
    "water": (10_000, GALLONS),
    "gold": (10**9, _COINS),
}
_MOUNT = "mount"
_READERS = {".csv": sheet_lines, ".tsv": sheet_lines, ".txt": sheet_lines, "": sheet_lines, ".toml": toml_lines}


def read_party(file: Upload, warn: Callable[[str], None]) -> list[Recruit]:
    """The members in a file."""
    source = file.name
    lines = _lines(file.text, source, warn)
    headings = list(dict.fromkeys(heading for line in lines for heading in line.cells))
    if ignored := [each for each in headings if not _is_used(each) and any(line.cells.get(each) for line in lines)]:
        more = f" and {len(ignored) - 12} more" if len(ignored) > 12 else ""
        warn(f"{source}: Hardtack has no use for {', '.join(each[:30] for each in ignored[:12])}{more}.")
    scores = {
        field
        for line in lines
        for heading, value in line.cells.items()
        if (field := field_named(heading)) in ABILITIES
        and isinstance(value, str | int | float)
        and is_score(str(value))
    }
    recruits: list[Recruit] = []
    places: dict[str, str] = {}
    for line in lines:
        for recruit in _recruits(line, scores, f"{source}, {line.place}", warn):
            name = recruit.member.name
            if name.casefold() in places:
                raise HardtackError(
                    f'{source}, {line.place}: the name "{name}" is already taken in {places[name.casefold()]}. '
                    "Give each member their own."
                )
            if len(recruits) == MAX_MEMBERS:
                raise HardtackError(f"{source}, {line.place}: a party can have at most {MAX_MEMBERS} members.")
            places[name.casefold()] = line.place
            recruits.append(recruit)
    return recruits


def fits_party(file: Upload) -> Fit:
    headings = {heading for line in _lines(file.text, file.name, lambda _: None) for heading in line.cells}
    fields = {field_named(heading) for heading in headings} - {None, "name", "role", "class", "features"}
    return Fit.LIKELY if fields else Fit.MAYBE


def _lines(text: str, source: str, warn: Callable[[str], None]) -> list[Line]:
    read = _READERS.get(PurePath(source).suffix.lower())
    if read is None:
        raise HardtackError(f"{source} is not a CSV or TOML file. In a spreadsheet, choose Save As, then CSV.")
    if len(text) > MAX_CHARACTERS:
        raise HardtackError(
            f"{source} is over {MAX_CHARACTERS:,} characters, too long for a party. Is it the right file?"
        )
    lines = read(text, source, warn)
    if not lines:
        shape = "a [[member]] table with a name" if read is toml_lines else 'a row, under a heading "name"'
        raise HardtackError(f"{source} has no members in it. Give each one {shape}.")
    return lines


def _is_used(heading: str) -> bool:
    return bool(field_named(heading)) or squeezed(heading) in (*_BELONGINGS, _MOUNT)


def _recruits(line: Line, scores: set[str], place: str, warn: Callable[[str], None]) -> list[Recruit]:
    """A member, and then any mount named beside them."""
    try:
        cells = {
            heading: value for heading, value in line.cells.items() if _is_used(heading) and _filled(heading, value)
        }
        fields = {heading: value for heading, value in cells.items() if field_named(heading)}
        if not any(field_named(heading) == "name" for heading in fields):
            raise HardtackError(f"{place}: this member has no name. Give them one.")
        steed = next((entries.written(cells[heading]) for heading in cells if squeezed(heading) == _MOUNT), "no")
        role = _MOUNT if entries.plain(steed) in entries.YES else line.role
        member = _member(fields, role, scores, lambda note: warn(f"{place}: {note}"))
        recruits = [Recruit(member, **_belongings(cells))]
        if entries.plain(steed) not in entries.YES | entries.NO:
            recruits.append(Recruit(_steed(steed, member)))
    except BadField as error:
        raise HardtackError(f'{place}, "{error.field[:40]}": {error.fault}') from None
    return recruits


def _filled(heading: str, value: object) -> bool:
    try:
        text = entries.written(value)
    except HardtackError as error:
        raise BadField(heading, str(error)) from None
    return bool(text) if field_named(heading) == "name" else entries.plain(text) not in entries.BLANKS


def _member(fields: dict[str, object], role: str, scores: set[str], warn: Callable[[str], None]) -> Member:
    fields = dict(_with_low_scores(fields, scores, warn))
    fields |= {each: _known_features(fields[each], warn) for each in fields if field_named(each) == "features"}
    kinds = {field_named(heading): kind for heading, value in fields.items() if (kind := kind_named(str(value)))}
    if kind := kinds.get("role") or kinds.get("class"):
        spent = kinds.keys() & {"role", "class"}
        return amend(mount(kind, kind), {each: fields[each] for each in fields if field_named(each) not in spent})
    member = amend(amend(Member(name="?"), {"role": role}), fields)
    if member.is_person:
        return member
    if kind := kinds.get("name"):
        return amend(mount(kind, kind), fields)
    warn(f"{member.name} is no kind of mount that Hardtack knows, so has only the figures given.")
    return member


def _with_low_scores(
    fields: dict[str, object], scores: set[str], warn: Callable[[str], None]
) -> Iterator[tuple[str, object]]:
    """The fields, with a low number marked as a score where its column holds scores."""
    for heading, value in fields.items():
        text = entries.plain(entries.written(value))
        low = field_named(heading) in scores and re.fullmatch(r"([1-7])(?:[.,]0+)?", text)
        if low and int(low[1]) <= DOUBTFUL_SCORE:
            warn(f'read {heading} {text} as a score, like the others. For a modifier, write "+{text}".')
        yield (f"{heading} score" if low else heading), value


def _known_features(value: object, warn: Callable[[str], None]) -> list[str]:
    """A character sheet lists many features that have nothing to do with travel."""
    items = entries.listed(entries.written(value))
    if others := [item for item in items if field_named(item) not in FEATURES]:
        warn(f"Hardtack has no use for the features {', '.join(others)[:200]}. It knows {', '.join(FEATURES)}.")
    return [item for item in items if item not in others]


def _steed(kind: str, rider: Member) -> Member:
    try:
        beast = mount(kind, kind)
        return amend(beast, {"name": f"{rider.name[:60]}'s {beast.profession}"})
    except HardtackError as error:
        raise BadField(_MOUNT, str(error)) from None


def _belongings(cells: dict[str, object]) -> dict[str, float]:
    totals: dict[str, float] = {}
    for heading, value in cells.items():
        if squeezed(heading) in _BELONGINGS:
            what, worth = _BELONGINGS[squeezed(heading)]
            most, units = _MEASURES[what]
            text = entries.written(value)
            try:
                number = 0 if entries.plain(text) in entries.NO else entries.amount(text, most, {**units, "": worth})
            except HardtackError as error:
                raise BadField(heading, str(error)) from None
            totals[what] = min(most, round(totals.get(what, 0) + number, 4))
    return totals
