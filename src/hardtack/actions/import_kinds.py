"""The kinds of file that can be imported, and their options. Both fronts are built from this table."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Literal, NamedTuple

from msgspec import Struct


class Option(Struct, frozen=True):
    """A keyword argument of an importer, which is also a flag of `hardtack import` and a field on the screen."""

    name: str
    label: str
    help: str = ""
    type: Literal["text", "number", "flag", "list"] = "text"
    """The importer gets a str, a float, True or a list of str; or nothing, if it was left empty."""
    choices: tuple[str, ...] = ()


class Kind(NamedTuple):
    label: str
    importer: str
    """`module.function` under `hardtack`: (campaign, upload, **options) -> Imported."""
    fits: str
    """Likewise: (upload) -> Fit. A HardtackError counts as NO."""
    options: tuple[Option, ...] = ()


def loaded(name: str) -> Callable[..., Any]:
    """A reader's libraries are imported only when it is used."""
    module, _, function = name.rpartition(".")
    found: Callable[..., Any] = getattr(import_module(f"hardtack.{module}"), function)
    return found


KINDS: dict[str, Kind] = {
    "map": Kind("A map", "actions.own_map.import_map", "actions.own_map.fits"),
    "rules": Kind("House rules", "actions.house_rules.import_rules", "actions.house_rules.fits_rules"),
    "party": Kind(
        "Characters",
        "actions.party_import.import_party",
        "formats.party.fits_party",
        (Option("dismiss_sample", "Send the sample party away", type="flag"),),
    ),
}
