"""Writing the hex key as CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator

from hardtack.grid.hexes import Hex
from hardtack.world.atlas import Atlas
from hardtack.world.sites import Site

HEADINGS = ["Hex", "Terrain", "Region", "Kind", "Name", "Read aloud"]
"""The players' file has only these headings, and the GM's begins with them."""
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|[\t\r]")
_SPOILT_AS_A_NUMBER = re.compile(r"00\d\d|\d+\.\d*0")
"""A spreadsheet makes 0508 into 508, which is still that hex. It makes 100.10 into 100.1, which is not."""


def key_csv(atlas: Atlas, players: bool) -> bytes:
    """UTF-8 with the mark that Excel needs, and a row for each site or empty hex."""
    headings = HEADINGS if players else [*HEADINGS, "Secret", "Hidden", "Landmark", "Scenery", "For reference"]
    writer = csv.writer(text := io.StringIO(newline=""), quoting=csv.QUOTE_ALL)
    writer.writerow(headings)
    writer.writerows([_as_text(cell) for cell in row[: len(headings)]] for row in _rows(atlas))
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) or _SPOILT_AS_A_NUMBER.fullmatch(cell) else cell


def _rows(atlas: Atlas) -> Iterator[list[str]]:
    land, sites = atlas.land, defaultdict[Hex, list[Site]](list)
    for site in atlas.sites:
        sites[site.hex].append(site)
    for at in sorted(at for at in land.grid if land.terrain_at(at) or at in sites):
        region, scenery = land.region_at(at), atlas.scenery[land.grid.index(at)] if atlas.scenery else ""
        ground = [land.grid.label(at), land.terrain_at(at), region.name if region else ""]
        for site in sites[at]:
            flags = ["yes" if flag else "no" for flag in (site.hidden, site.landmark)]
            yield [*ground, site.kind, site.name, site.seen, site.secret, *flags, scenery, _details(site)]
        if not sites[at]:
            yield [*ground, *[""] * 6, scenery, ""]


def _details(site: Site) -> str:
    held = f"{site.number or ''} {site.monster}".strip() if site.monster else ""
    parts = [("Now", site.now), ("Seen now", site.seen_now)]
    parts += [("Notable", site.notable), ("Trouble", site.trouble), ("Held by", held), ("Hoard", site.hoard)]
    parts += [("Where", site.whereabouts), ("If nobody steps in", site.if_left), ("If the party does", site.if_helped)]
    parts += [(f"Place {place.number}, {place.name}", site.words_of(place)) for place in site.places]
    parts += [(f"Room {room.number}, {room.name}", room.text) for room in site.rooms]
    return "\n".join(f"{title}: {text}" for title, text in parts if text)
