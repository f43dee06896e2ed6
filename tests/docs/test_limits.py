"""Every figure in the tables of docs/limits.md is the constant that the code enforces."""

import re
from pkgutil import resolve_name

from manual import DOCS

# A row's first cell, and the figures in its second, as paths under hardtack.
ROWS = {
    "A map": "grid.hexes:MAX_SIDE",
    "A name": "actions.world.edit_checks:MAX_NAME",
    "Any other text": "actions.world.edit_checks:MAX_TEXT",
    "Hexes painted at once": "actions.world.land_edits:MOST_HEXES",
    "Rows in an encounter table": "actions.world.encounter_tables:MOST_ROWS",
    "Wares at one site": "actions.world.sites:MOST_WARES",
    "People in a settlement": "actions.world.site_parts:MOST_PEOPLE",
    "Threads": "actions.world.threads:MOST_THREADS",
    "A file of word tables": "formats.word_files:MOST_BYTES",
    "Slots within slots": "world.stocking.word_checks:DEEPEST",
    "Letters in a line, with its longest fillings": "world.stocking.word_checks:LONGEST",
    "The top of a range": "world.stocking.word_checks:HIGHEST",
    "Members of the party, with mounts": "party.party:MAX_MEMBERS",
    "Rations, gallons, or pieces of one kind of gear": "play.stores:MAX_AMOUNT",
    "Days in one command": "party.orders:MAX_DAYS",
    "Waypoints": "party.orders:MAX_WAYPOINTS",
    "Trials in a plan": "engine.planner:MAX_TRIALS",
    "Foes in a fight": "engine.fight:MOST_FOES",
    "A foe's hit points": "engine.fight:MOST_HIT_POINTS",
    "Conditions on one member or foe": "party.party:MAX_CONDITIONS",
    "Members on one side of an ambush": "engine.ambush_sides:MOST_ON_A_SIDE",
    "Pins and notes in a campaign": "actions.players.pins:MOST_PINS",
    "Characters in a pin or note": "actions.players.pins:MOST_CHARACTERS",
    "Changes from one device": "web.players:EDITS_A_MINUTE",
    "Trials in a player's plan": "web.planning:PLAYERS_TRIALS",
    "Distance of a player's plan": "web.planning:PLAYERS_MARCH web.planning:PLAYERS_DAYS",
    "Plans asked for by one device": "web.players:PLANS_A_MINUTE",
    "Days of weather": "planning.almanac:MOST_DAYS",
    "Days in a weather chart": "planning.almanac:MOST_DRAWN",
    "Days in a Fast Forage trip": "planning.foraging_odds:MOST_DAYS",
    "An expression": "dice.notation:MAX_LENGTH dice.notation:MAX_DEPTH",
    "Dice in a roll": "dice.notation:MAX_DICE",
    "Sides": "dice.notation:MAX_SIDES dice.modifiers:MAX_MARKED_SIDES",
    "A total": "dice.notation:MAX_TOTAL",
    "Different totals in the odds": "dice.odds:MAX_TOTALS",
    "A file to import or verify": "formats.upload:MAX_BYTES",
    "A campaign as JSON": "formats.campaign_json:MOST_BYTES",
    "Files at once": "actions.imports.importing:MOST_FILES",
    "A workbook, unzipped": "formats.workbook:MAX_UNZIPPED",
    "A workbook's cells, counting the empty ones between values": "formats.workbook:MAX_CELLS",
    "A Worldographer file, unzipped": "formats.upload:MAX_BYTES formats.worldographer.file:MAX_TAGS",
    "Its roads and rivers": "formats.worldographer.shapes:MAX_HEXES",
    "A Text Mapper file": "formats.textmapper.lines:MAX_LINES formats.textmapper.reading:MAX_STACK",
    "Its paths": "formats.textmapper.paths:MAX_STEPS",
    "A picture": "formats.picture:MOST_PIXELS formats.picture:LONGEST_SIDE",
    "A hex key": "formats.hex_keys.entries:MAX_ENTRIES formats.hex_keys.reading:MAX_LINES",
    "A party's CSV or TOML file": "formats.party.reading:MAX_CHARACTERS formats.party.member_rows:MAX_ROWS",
    "A member's name": "party.typed_values:MAX_NAME",
    "Creatures of your own in a campaign": "actions.world.own_creatures:MOST_OWN_CREATURES",
    "Creatures in one file": "formats.creatures.reading:MOST_IN_A_FILE",
    "A file of creatures as text, CSV or TOML": "formats.creatures.reading:MOST_CHARACTERS"
    " formats.creatures.reading:MOST_LINES",
    "A creature's traits, or its actions of one sort": "formats.creatures.fifth_edition:MOST_FEATURES"
    " formats.creatures.sheet:MOST_IN_A_SECTION",
    "Any other field of a creature": "formats.creatures.sheet:MOST_IN_A_LINE",
    "A creature's hit points": "formats.creatures.body:MOST_HP",
    "Items on a Foundry NPC": "formats.creatures.foundry_npc:MOST_ITEMS",
    "A note or text file": "formats.random_tables.reading:MOST_TEXT",
    "Tables in a file": "formats.random_tables.found_tables:MOST_TABLES",
    "Tables in a campaign": "actions.imports.table_import:MOST_KEPT",
    "Rows in a table": "formats.random_tables.found_tables:MOST_ROWS actions.world.encounter_tables:MOST_ROWS"
    " engine.weather_from_table:MOST_ROWS",
    "Columns": "formats.random_tables.columns:MOST_COLUMNS",
    "Characters in a row": "formats.random_tables.found_tables:LONGEST_ROW",
    "Tables within tables": "dice.table_rolling:MOST_NESTED",
    "Results and dice in one roll": "dice.table_rolling:MOST_DRAWS",
    "Rerolls for a gap in a table": "dice.random_tables:MOST_REROLLS",
    "A file of rules": "content.rulesets:MOST_CHARACTERS",
    "Storms": "content.rule_checks:MOST_STORMS",
    "Entries in any other table": "content.rule_checks:MOST_ENTRIES",
    "The highest total of its dice": "content.rule_checks:MOST_ROLLED",
    "A calendar's months and festivals; and likewise its seasons, its eras and its moons": (
        "rules.calendar_parts:MOST_MONTHS"
    ),
    "Days in a month": "rules.calendar_parts:LONGEST_MONTH",
    "Feasts": "rules.calendar_parts:MOST_FEASTS",
    "A year's number": "rules.calendar_parts:MOST_YEARS",
    "A map in full detail": "draw.map.whole_map:MOST_FINE_HEXES",
    "A map as PNG or PDF": "draw.map.files:MOST_HEXES",
    "A PNG with `--grid`": "draw.map.files:MOST_PIXELS draw.map.files:LONGEST_SIDE",
    "Any other PNG": "draw.map.files:_PNG_PIXELS",
    "A book": "draw.book.print_options:MOST_HEXES draw.book.page_setting:MOST_LETTERS",
}


def figures(cell):
    return [int(n.replace(",", "")) * (2**20 if mb else 1) for n, mb in re.findall(r"(\d[\d,]*)( MB)?", cell)]


def test_the_limits_are_those_of_the_code():
    rows = re.findall(r"(?m)^\| (?!What )(.+?) \| (.+?) \|", (DOCS / "limits.md").read_text("utf-8"))
    enforced = {what: [resolve_name(f"hardtack.{path}") for path in paths.split()] for what, paths in ROWS.items()}
    assert {what: figures(most) for what, most in rows} == enforced
