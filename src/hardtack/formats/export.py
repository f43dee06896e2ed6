"""A world as plain JSON, with hexes by their numbers."""

from typing import Any

from hardtack.campaign.view import Known
from hardtack.grid.hexes import Hex
from hardtack.world.atlas import Atlas
from hardtack.world.land import Land, Way
from hardtack.world.sites import Site
from hardtack.world.terrain import WATERS

Json = dict[str, Any]


def to_the_mouth(land: Land) -> list[list[Hex]]:
    """Each river from its source, and on down any river that it joins."""
    below = {at: (river, place) for river in land.rivers for place, at in enumerate(river.hexes[:-1])}
    courses = []
    for river in land.rivers:
        course, joined = list(river.hexes), [river]
        while (join := below.get(course[-1])) and land.terrain_at(course[-1]) not in WATERS:
            if any(join[0] is each for each in joined):
                break
            joined.append(join[0])
            course += join[0].hexes[join[1] + 1 :]
        courses.append(course)
    return courses


def _land(land: Land) -> Json:
    label, hexes = land.grid.label, []
    for at, terrain, region in zip(land.grid, land.terrain, land.region, strict=True):
        if terrain:
            kind = {"terrain": "water", "water": terrain} if terrain in WATERS else {"terrain": terrain}
            hexes.append({"id": label(at), **kind} | ({"region": land.regions[region].name} if region >= 0 else {}))

    def labelled(ways: list[Way]) -> list[list[str]]:
        return [[label(at) for at in way.hexes] for way in ways]

    return {
        "grid": land.grid,
        "miles": land.miles,
        "hexes": hexes,
        "rivers": [[label(at) for at in course] for course in to_the_mouth(land)],
        "river_names": [river.name for river in land.rivers],
        "roads": labelled(land.roads),
    }


def _site(site: Site, land: Land) -> Json:
    fields = {name: value for name in site.__struct_fields__ if (value := getattr(site, name))}
    text = f"{site.seen} {site.secret}".strip()
    return fields | {"hex": land.grid.label(site.hex), "name": site.name, "text": text}


def atlas_json(atlas: Atlas) -> Json:
    land, label = atlas.land, atlas.land.grid.label

    def placed(record: Any) -> Json:
        return {name: getattr(record, name) for name in record.__struct_fields__} | {"hex": label(record.hex)}

    tables = [
        {
            "for": key,
            "name": table.name,
            "dice": table.dice,
            "rows": [
                {
                    "from": r.low,
                    "to": r.high,
                    "creature": r.creature,
                    "number": r.number,
                    "doing": r.doing,
                    "note": r.note,
                }
                for r in table.rows
            ],
        }
        for key, table in atlas.tables.items()
    ]
    whole = _land(land)
    lines = (line for line, terrain in zip(atlas.scenery, land.terrain, strict=False) if terrain)
    for entry, line in zip(whole["hexes"], lines, strict=False):
        entry["scenery"] = line
    return whole | {
        "sites": [_site(site, land) for site in atlas.sites],
        "factions": [placed(faction) for faction in atlas.factions],
        "rumours": [placed(rumour) for rumour in atlas.rumours],
        "tables": tables,
        "opening": atlas.opening and {"hex": label(atlas.opening.start), "text": atlas.opening.text},
    }


def known_json(known: Known) -> Json:
    land = known.chart.land
    label, whole = land.grid.label, _land(land)
    explored = {label(at) for at in known.chart.explored}
    for entry in whole["hexes"]:
        entry["explored"] = entry["id"] in explored
    return whole | {
        "sites": [{"hex": label(s.hex), "kind": s.kind, "name": s.name, "text": s.text} for s in known.sites],
        "factions": known.factions,
        "rumours": [{"text": r.text, "hex": r.hex and label(r.hex), "place": r.place} for r in known.rumours],
    }
