"""Every call that a page can make, by HTTP, on a small and a large campaign."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

from benchmarks.bench import Bench, seconds
from benchmarks.game import place
from benchmarks.server import Raw, Server, serving
from benchmarks.situations import Situations
from benchmarks.sweep import Timings, sweep

Body = object | Callable[[Server], object]
"""None for a GET. A function makes the body, and whatever else the call needs, just before it."""
_QUICK = 1
_numbers = count(1)


def _travel(s: Situations) -> dict[str, Body]:
    return {
        "act/travel": {"to": s.far, "days": 1, "no_stop": True},
        "act/camp": {"no_stop": True},
        "act/wait": {"hours": 2},
        "act/search": {},
        "act/climb": {},
        "act/undo": {},
        "act/give_orders": {"changes": {"pace": "slow"}},
        "act/move": {"to": s.wild},
        "act/set_lost": {"veer": "left"},
        "act/reveal": {"hexes": [s.far]},
        "act/encounter_now": {},
        "act/note": {"text": "Rain"},
        "act/set_weather": {"wind": "gale"},
        "act/set_units": {"changes": {"distance": "km"}},
        "act/use_rules": {"given": "osr"},
        "ask/route": {"to": s.far},
        "act/set_date": {"date": "3 March 1492"},
        "ask/calendar_month": {},
        "ask/forecast": {},
        "ask/look": {},
        "ask/stat_block": {"name": "lich"},
        "ask/creature_form": {"name": "lich"},
        "ask/pasted_creature": {"text": (s.folder / "hound.txt").read_text("utf-8")},
        "ask/preview_creature": {"fields": {"name": "Imp", "ac": "12", "hp": "9", "cr": "1"}, "old_school": False},
        "act/add_creature": {"fields": {"name": "Ashwolf"}, "source": "wolf"},
        "act/edit_creature": {"name": "fenwolf", "fields": {"name": "Mirewolf"}},
        "act/remove_creature": {"name": "fenwolf"},
        "ask/creatures": {},
        "ask/diary": {"first_day": 1},
        "ask/mapped_hexes": {},
        "ask/level_bands": {},
        "ask/rulebook": {},
        "ask/evening": {},
        "act/close_evening": {},
        "download/route_picture": {},
        "plan/plan": {"to": s.far},
        "plan/compare": {"to": s.far},
    }


def _party(s: Situations) -> dict[str, Body]:
    return {
        "act/add_member": {"name": "Wren"},
        "act/add_mount": {"kind": "mule"},
        "act/save_member": {"name": s.member, "fields": {"exhaustion": 1}, "points": 1},
        "act/edit_member": {"name": s.member, "fields": {"exhaustion": 1}},
        "act/remove_member": {"name": s.member},
        "act/wound": {"name": s.member, "points": 1},
        "act/die": {"name": s.member},
        "ask/advancement": {},
        "act/choose_xp_sources": {"sources": []},
        "act/raise_level": {"name": s.member, "hp": 5},
        "act/award_xp": {"points": 100},
        "act/set_condition": {"name": s.member, "condition": "poisoned"},
        "act/start_fight": {"foes": "5 bandits"},
        "act/supply": {"food": 50},
        "act/loot": {"item": "idol"},
        "act/set_purse": {"money": "20 gp"},
        "act/drop": {"item": "tent"},
        "act/describe_boat": {"name": "raft", "people": 2},
        "act/buy": {"item": "rations"},
        "act/buy_packing": {"items": {"rations": 5}},
        "ask/market": {},
        "ask/member_sheet": {"name": s.member},
    }


def _world(s: Situations) -> dict[str, Body]:
    first = {"number": 1}
    return {
        "act/paint": {"hexes": [s.wild], "terrain": "swamp"},
        "act/edit_hex": {"hex": s.wild, "terrain": "swamp", "scenery": "Gorse"},
        "act/set_scenery": {"hex": s.wild, "text": "Gorse"},
        "act/reroll_hex": {"hex": s.wild},
        "act/draw_way": {"kind": "road", "through": [s.wild, s.next]},
        "act/erase_way": {"kind": "river", "hexes": [s.river]},
        "act/rename": {"what": "region", "hex": s.wild, "name": "Weald"},
        "act/set_region_climate": {"hex": s.wild, "climate": "desert"},
        "act/extend_map": {"side": "east", "by": 5},
        "act/add_site": {"hex": s.wild, "kind": "ruin"},
        "act/edit_site": {"id": s.site, "fields": {"name": "Deep"}},
        "act/mark_site": {"id": s.site, "state": "cleared"},
        "act/reroll_site": {"id": s.site},
        "act/remove_site": {"id": s.site},
        "act/show_site": {"id": s.site, "shown": True},
        "act/add_faction": {},
        "act/edit_faction": first | {"fields": {"goal": "Peace"}},
        "act/lose_leader": first,
        "act/pin_site": {"id": s.site},
        "act/add_event": {"text": "Fair", "days": 3},
        "act/set_world_pace": {"pace": "lively"},
        "ask/timeline": {"everywhere": False, "limit": 25},
        "ask/plan_to_click": {"id": s.site},
        "act/reroll_faction": first,
        "act/remove_faction": first,
        "act/show_faction": first | {"shown": True},
        "ask/threads": {},
        "act/add_thread": {},
        "act/edit_thread": first | {"fields": {"name": "Bells"}},
        "act/find_clue": first | {"clue": 1},
        "act/reroll_thread": first,
        "act/remove_thread": first,
        "ask/voice": {},
        "act/add_rumour": {},
        "act/edit_rumour": first | {"fields": {"truth": "false"}},
        "act/reroll_rumour": first,
        "act/remove_rumour": first,
        "act/tell_rumours": {},
        "act/edit_table": {"key": s.table, "dice": "d2", "rows": [{"low": 1, "high": 2, "creature": "wolf"}]},
        "act/reroll_table": {"key": s.table},
        "act/switch_table": {"key": s.table, "on": False},
        "act/edit_opening": {"text": "It is raining."},
        "ask/find": {"text": "wolf"},
        "ask/lore": {},
        "ask/tables": {},
        "ask/site_plan": {"id": s.site},
        "ask/range_oddities": {"dice": "d6", "spans": [[1, 2], [4, 6]]},
    }


def _files(s: Situations) -> dict[str, Body]:
    parcel = {"file": s.upload("key.csv")}
    return {
        "act/import_files": {"parcels": [parcel]},
        "ask/preview_import": {"parcel": parcel},
        "ask/import_kinds": {},
        "ask/tables_in": {"file": s.upload("omens.txt")},
        "ask/weather_in": {"file": s.upload("sky.txt")},
        "ask/random_tables": {},
        "ask/weather_steps": {"name": "Sky"},
        "act/roll_table": {"name": "omens"},
        "act/remove_table": {"name": "omens"},
        "act/use_table": {"name": "sky", "use": "weather"},
        "act/stop_use": {"key": "rumours:Omens"},
        "ask/export_kinds": {},
        "download/export_file": {"kind": "json"},
        "download/map_file": {"kind": "svg", "style": {}},
        "download/book": {"hexes": "0101-1012"},
        "download/rules_file": {},
    }


def _backed_up(server: Server) -> dict[str, object]:
    played = {"file": "played.hardtack"}
    return played | {"backup": server.call("backups", played | {"now": True})["result"]["copies"][0]["file"]}


def _lobby(s: Situations) -> dict[str, Body]:
    founding = {"width": s.width, "height": s.height, "seed": 1}
    return {
        "campaigns": {},
        "open": {"file": "played.hardtack"},
        "new": lambda _: {"name": f"new {next(_numbers)}", "founding": founding},
        "restore": lambda _: Raw(
            (s.folder / "world.json").read_bytes(), {"name": next(_numbers), "file": "world.json"}
        ),
        "backups": {"file": "played.hardtack", "now": True},
        "go-back": _backed_up,
        "ask/founding_choices": {},
        "ask/preview_land": {"founding": founding},
        "ask/preview_party": {"party": [s.upload("five.csv")]},
        "ask/climates": {},
        "share": {"shared": False},  # a benchmark does not open the table to the network
        "codes": {},
    }


def _calculators(s: Situations) -> dict[str, Body]:
    return {
        "calculators": None,
        "calculate/choices": {},
        "calculate/forage": {"days": 30},
        "calculate/card": {},
        "calculate/butcher": {"animal": "deer"},
        "calculate/almanac": {"enquiry": {"seed": 1}},
        "calculate/year": {"enquiry": {"seed": 1}},
        "ask/game_names": {},
        "ask/roll_dice": {"dice": "4d6dl1"},
        "ask/dice_odds": {"dice": "8d6kh3+2d10"},
    }


def _players(s: Situations) -> dict[str, Body]:
    return {
        "players/ask/prospect": {"hex": s.wild},
        "players/ask/known_sites": {},
        "players/ask/town_plan": {"hex": place(s.home), "name": s.home_name},
        "players/ask/players_journal": {},
        "players/ask/players_month": {},
        "players/ask/players_seals": {},
        "players/act/add_pin": {"text": "There"},
        "players/act/edit_pin": {"id": 1, "was": {"text": "Here"}, "now": {"text": "There"}},
        "players/act/remove_pins": {"ids": [1]},
        "players/act/restore_pins": {"ids": [1]},
        "players/ask/removed_pins": {},
        "players/plan/our_odds": {"to": s.far},
        "players/plan/our_packing": {"to": s.far},
        "act/remove_pins": {"ids": [1]},
        "act/restore_pins": {"ids": [1]},
        "ask/removed_pins": {},
        "ask/sealed": {},
        "act/choose_sealed": {"kinds": ["weather"]},
        "act/roll_sealed": {"dice": "1d20", "purpose": "listening"},
        "act/open_seal": {"number": 1},
        "act/open_navigation": {},
    }


def _views(s: Situations) -> dict[str, Body]:
    """Each follows a change, so that it is made anew and not remembered."""

    def changed(server: Server) -> None:
        s["town"].copy("played").do(f"region rename {s.home} 'Weald {next(_numbers)}'")

    views = ("", "events", "state", "map/EDITION/labels", "map/EDITION/TILE.svg")
    paths = (*views, *(f"players/{view}" for view in (*views, "seals/events", "seals/state")))
    return dict.fromkeys(paths, changed)


def _town(s: Situations) -> dict[str, Body]:
    groups = (_travel, _party, _world, _files, _calculators, _players, _views, _lobby)
    return {path: body for group in groups for path, body in group(s).items()}


def cases(s: Situations) -> dict[str, dict[str, Body]]:
    """By the situation that each needs."""
    lying_in_wait = {"terms": {"by": "party"}}
    return {
        "town": _town(s),
        "undone": {"act/redo": {}},
        "on the road": {
            "act/resume": {},
            "act/meet_weather": {"storms": "press on"},
            "act/overrule": {"roll": s.roll, "total": 1},
            "act/seal_roll": {"roll": s.roll},
        },
        "astray": {"act/regain_way": {}},
        "encounter": {
            "act/name_foes": {"name": "a pedlar"},
            "act/win_fight": {"count": 2},
            "act/settle": {},
            "act/end_encounter": {"outcome": "evades"},
            "ask/ambush_odds": lying_in_wait,
            "act/begin_ambush": lying_in_wait,
        },
        "hoard": {"act/take_hoard": {"id": s.site}},
        "door": {"act/enter_site": {"id": s.site}},
        "inside": {
            "act/go_to_room": {"room": 2},
            "act/search_room": {},
            "act/rest_inside": {},
            "act/leave_site": {},
            "act/tick_room": {"room": 2},
            "act/choose_light": {"light": "none"},
            "act/fight_in_room": {},
            "act/spring_trap": {"name": s.member},
        },
        "locked door": {"act/open_door": {"room": s.locked}},
        "own words": {"act/remove_words": {"name": "words"}},
        "event": {
            "act/reword_event": {"id": s.event, "text": "Feast"},
            "act/move_event": {"id": s.event, "days": 9},
            "act/resolve_event": {"id": s.event},
            "act/veto_event": {"id": s.event},
            "act/remove_event": {"id": s.event},
            "ask/veto_warning": {"id": s.event},
        },
        "signs": {"act/respond_to_signs": {"response": "sneak"}},
        "fight": {
            "act/next_turn": {},
            "act/set_initiative": {"who": 1, "total": 9},
            "act/join_fight": {"name": s.member, "away": True},
            "act/hurt": {"who": 1, "points": 3},
            "act/set_fight_condition": {"who": 1, "condition": "prone"},
            "act/foe_attack": {},
            "act/foe_save": {"who": 1, "save": "dex"},
            "act/check_morale": {},
            "act/add_foes": {"foes": "an ogre"},
            "act/remove_foe": {"who": 1},
            "act/describe_foes": {"hidden": True},
            "act/set_foe_state": {"who": 1, "state": "fled"},
            "ask/flight_prospects": {},
            "act/flee": {},
            "act/end_fight": {},
        },
        "ambush": {"act/come_closer": {}, "act/spring_ambush": {}},
        "ambush by hand": {"act/ambush_rolls": {"totals": [10]}},
        "carcass": {
            "ask/prospects": {},
            "ask/left_behind": {},
            "ask/wilds": {"hex": s.wild},
            "act/gather": {"groups": [{"method": "foraging"}], "no_stop": True},
            "act/kill": {"animal": "boar"},
            "act/butcher": {},
            "act/carve": {},
            "act/abandon": {"number": 1},
            "act/harvest": {"plant": "tubers", "gathered": 5},
            "act/set_population": {"creature": "griffon", "count": 3},
            "act/set_untamed": {"hex": s.wild},
        },
        "meat": {"ask/pantry": {}, "act/preserve": {"way": "smoke"}, "act/cache": {"rations": 5}},
        "cache": {"act/collect": {}},
        "traps": {"act/check_traps": {}},
        "picture": {
            "ask/picture_proof": {},
            "ask/preview_picture": lambda _: {"picture": s.upload("own.jpg")},
            "act/tint_picture": {"shown": True},
            "act/align_picture": {"alignment": {"size": 40, "x": 25, "y": 21}},
        },
        "unstocked": {"act/stock_map": {}},
        "leaked link": {"replace-link": {}},  # It comes last, since the players' link is no good afterwards.
    }


def readied(server: Server, s: Situations, situation: str, path: str, body: Body) -> Callable[[], object]:
    """Puts the campaign in its situation, and gives the call that is to be timed."""
    s[situation].copy("played")
    state = server.call("open", {"file": "played.hardtack"})["state"]
    body = body(server) if callable(body) else body
    if path.startswith("act/"):
        body = {"file": state["file"], "revision": state["revision"], "arguments": body}
    if "EDITION" in path:
        edition = server.call(path.partition("map/")[0] + "state")["map"]["edition"]
        path = path.replace("EDITION", edition).replace("TILE", s.tile)
    return partial(server.call, path, body)


def _timings(bench: Bench, situations: Situations) -> Timings:
    def timed(unit: float, *case: Any) -> float:
        return seconds(readied(server, situations, *case)) / unit

    with serving(situations["town"].copy("played").path) as server:
        for situation, calls in cases(situations).items():
            unit = bench.y()
            for path, body in calls.items():
                yield path or "/", partial(timed, unit, situation, path, body)


def part(bench: Bench) -> Iterator[str]:
    return sweep(bench, "Call", _timings, _QUICK, {"act/travel": "100 ms on screen"})
