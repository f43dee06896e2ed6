"""Searching the key."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, structs

from hardtack.actions.atlas.authoring import LIKE_A_HEX
from hardtack.campaign.records import Campaign
from hardtack.campaign.world import (
    FACTIONS,
    RUMOURS,
    SITES,
    load_land,
)
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Hex
from hardtack.world.stocking.english import capital

_EXCERPT = 160


class Hit(Struct):
    kind: Literal["hex", "site", "room", "faction", "rumour", "region", "river", "road"]
    name: str
    hex: str
    text: str
    number: int = 0
    """The id of a site or of a room's site, or the number of a faction or rumour."""


def find(campaign: Campaign, text: str, limit: int = 50) -> list[Hit]:
    """Whatever has all of these words, in any case. Those that have them in their names come first."""
    if len(text) > 200 or limit < 1:
        raise HardtackError("Search for up to 200 characters, and for at least one result.")
    words = _folded(text).split()
    with campaign.snapshot():
        hits = _in_hex(campaign, text.strip()) if LIKE_A_HEX.fullmatch(text.strip()) else []
        named: list[Hit] = []
        others: list[Hit] = []
        for hit in _everything(campaign) if words else ():
            head = "" if hit.kind == "room" else f"{_folded(hit.name)} {hit.hex}"
            whole = f"{head} {_folded(hit.text)}"
            if all(word in whole for word in words):
                (named if all(word in head for word in words) else others).append(hit)
    return [structs.replace(hit, text=_excerpt(hit.text, words)) for hit in (hits + named + others)[:limit]]


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


def _in_hex(campaign: Campaign, text: str) -> list[Hit]:
    land = load_land(campaign)
    try:
        at = land.parse(text)
    except HardtackError:  # only a number, then
        return []
    region = land.region_at(at)
    return [Hit("hex", capital(land.terrain_at(at)), land.grid.label(at), capital(region.name) if region else "")]


def _everything(campaign: Campaign) -> Iterator[Hit]:
    """A hit for each thing in the key, with all of its words."""
    land = load_land(campaign)
    label, sites = land.grid.label, sorted(campaign.all(SITES).values(), key=lambda site: site.hex)
    for site in sites:
        wares = ", ".join(ware.name for ware in site.wares)
        texts = [f"{capital(site.kind)}.", site.seen, site.secret, site.notable, site.trouble, site.hoard]
        texts += (site.monster and f"Monster: {site.monster}.", wares and f"On offer: {wares}.")
        yield Hit("site", capital(site.title), label(site.hex), " ".join(filter(None, texts)), site.id)
    for number, each in campaign.all(FACTIONS).items():
        said = ". ".join(filter(None, (each.leader, each.goal, each.resource)))
        yield Hit("faction", each.name, label(each.hex), f"{said}.", number)
    members: dict[int, list[Hex]] = {}
    for at, number in zip(land.grid, land.region, strict=True):
        members.setdefault(number, []).append(at)
    for number, region in enumerate(land.regions):
        if hexes := members.get(number):
            yield Hit("region", capital(region.name), label(hexes[len(hexes) // 2]), f"{capital(region.terrain)}.")
    for way in (way for way in (*land.rivers, *land.roads) if way.name):
        course = f"{capital(way.kind)} from {label(way.hexes[0])} to {label(way.hexes[-1])}."
        middle = label(way.hexes[(len(way.hexes) - 1) // 2])
        yield Hit("river" if way.kind == "river" else "road", capital(way.name), middle, course)
    for number, rumour in campaign.all(RUMOURS).items():
        yield Hit("rumour", f"Rumour {number}", label(rumour.hex), f"{rumour.text} {rumour.fact}", number)
    for site in sites:
        for room in site.rooms:
            name = f"{capital(site.title)}, room {room.number}"
            yield Hit("room", name, label(site.hex), f"{room.name}. {room.text}", site.id)


def _excerpt(text: str, words: list[str]) -> str:
    """From the start of the sentence that has the first of the words."""
    place = max(_folded(text).find(words[0]), 0)
    stop = text.rfind(". ", 0, place)
    start = stop + 2 if stop >= 0 and place > _EXCERPT // 2 else 0
    if place - start > _EXCERPT - 30:
        start = text.rfind(" ", 0, place - 40) + 1
    rest = "…" * (start > 0) + text[start:]
    return rest if len(rest) <= _EXCERPT else rest[:_EXCERPT].rsplit(" ", 1)[0].rstrip(".,;") + "…"
