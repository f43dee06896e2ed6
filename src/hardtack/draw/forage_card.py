"""The printable card of a party's foraging dice."""

from pathlib import Path
from typing import Any

from msgspec import Struct, json, structs

from hardtack.draw.files import PAPERS, SUFFIXES, Picture
from hardtack.draw.forage_chart import COLOURS, methods_chart
from hardtack.draw.lettering import FONTS, foreign, tidy
from hardtack.draw.style import Style
from hardtack.errors import HardtackError, unknown
from hardtack.rules.fast_forage.methods import Methods

_TEMPLATE = Path(__file__).with_suffix(".typ")


class Column(Struct):
    dc: int
    food: Methods
    water: Methods


class Listed(Struct):
    name: str
    wis: int
    survival: int
    traits: list[str]
    numbers: list[int]
    """The classic number for food, in each column."""


def card(columns: list[Column], roster: list[Listed], terrain: str, suffix: str, paper: str = "a4") -> Picture:
    """Everything reaches the template as JSON, so that no name is ever read as typst's markup."""
    import typst

    kind: Any = suffix.lower().lstrip(".")
    if kind not in SUFFIXES:
        raise HardtackError("The card can be saved as .pdf, .svg or .png. End the file's name with one of those.")
    if paper not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    roster = [structs.replace(each, name=tidy(each.name)) for each in roster]
    given = {
        "columns": columns,
        "charts": [methods_chart(column.food, 300, 150) for column in columns],
        "roster": roster,
        "terrain": terrain,
        "paper": PAPERS[paper] if kind == "pdf" else None,
        "colours": Style().colours | COLOURS,
    }
    borrowed = foreign("".join(each.name for each in roster))
    data = typst.compile(
        _TEMPLATE,
        root=_TEMPLATE.parent,
        font_paths=[FONTS],
        ignore_system_fonts=not borrowed,
        format=kind,
        ppi=200,
        sys_inputs={"card": json.encode(given).decode()},
    )
    return Picture(data, "Some names have letters that the card's fonts lack. Check them." * borrowed)
