"""Whether records that came from outside are fit to play. Their types have been checked; this is what types miss."""

from collections.abc import Callable, Collection, Iterable
from itertools import pairwise, zip_longest
from typing import Any

from msgspec import Struct, structs, to_builtins

from hardtack.campaign import fog, play_records, seal_publishing, world_records
from hardtack.campaign.all_records import record_types
from hardtack.campaign.backdrop import BACKDROP, PICTURE
from hardtack.campaign.creatures import CREATURES, OWN_CREATURES
from hardtack.campaign.journal import JOURNAL
from hardtack.campaign.pins import PINS, REMOVED_PINS, Pin
from hardtack.campaign.random_tables import RANDOM_TABLES, TABLE_USES, TableUse, library_of
from hardtack.campaign.record_store import RecordType
from hardtack.campaign.records import Campaign
from hardtack.campaign.seal_log import SealLog
from hardtack.campaign.stashes import STASHES, Cache, Carcass, Traps
from hardtack.content.rule_checks import check_rules
from hardtack.content.validation_errors import errors_prefixed
from hardtack.dice.notation import bounds, parse
from hardtack.dice.random_tables import RandomTable
from hardtack.engine.day import PHASE_NUMBERS, Clock, advance, ready
from hardtack.errors import HardtackError, unknown
from hardtack.formats.upload import Upload
from hardtack.grid.hexes import COMPASS, Grid, Hex
from hardtack.party.orders import Errand, Orders
from hardtack.party.party import MAX_MEMBERS
from hardtack.play.event_validation import check_events
from hardtack.play.order_changes import changed_orders
from hardtack.play.scene import Scene
from hardtack.rules.day import DAY, WATCH
from hardtack.rules.weather import WORST
from hardtack.world.backdrop import LEAST_HEX, MOST_HEX, MOST_STRETCH, Backdrop
from hardtack.world.creatures_and_encounters import EncounterTable
from hardtack.world.cultures import CULTURES, TONES
from hardtack.world.land import Way
from hardtack.world.sites import SYMBOLS, Site
from hardtack.world.stocking.word_files import OwnWordFile
from hardtack.world.terrain import TERRAINS
from hardtack.world.threads import Thread

MOST_DAYS, MOST_PORTIONS, MOST_GEAR = 1_000_000, 10**8, 10**6
MOST_PLACES = 60
_MOST_STORED = 2**63 - 1
"""Play limits each gain of money or gear and not the total, so nothing else bounds those totals."""
_NUMBERED: tuple[RecordType[Any], ...] = (
    world_records.REGIONS,
    world_records.RIVERS,
    world_records.ROADS,
    world_records.LINES,
    play_records.OVERRIDES,
    STASHES,
    PINS,
    REMOVED_PINS,
)
_HIGHEST_WEATHER = {"wind": WORST, "precipitation": WORST, "blowing": WORST, "falling": WORST, "quarter": 7, "hour": 6}


def check_values(value: object, grid: Grid | None = None) -> None:
    """Refuse a number that the file cannot hold, or a hex that is off the map.

    A lost party's belief or a picture can run off the map. So can a pin, when the strip that it is in has been undone.
    """
    if isinstance(value, int | float):
        _within("A number", value, -_MOST_STORED, _MOST_STORED)
    elif isinstance(value, Hex) and grid:
        grid.index(value)
    elif isinstance(value, Struct) and not isinstance(value, Backdrop):
        for name in value.__struct_fields__:
            if not isinstance(part := getattr(value, name), str):
                check_values(part, None if name == "believed" or isinstance(value, Pin) else grid)
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            check_values(part, grid)


def check_campaign(campaign: Campaign, show_pages: Callable[[Campaign], None]) -> None:
    """`show_pages` reads the campaign as the GM's and the players' pages would."""
    _check_keys_and_values(campaign)
    scene = Scene(campaign)
    with errors_prefixed("records, rules"):
        check_rules(scene.rules)
    checks = {
        "sheet": _check_map_settings,
        "sheet and region": _check_cultures,
        "party": _check_party,
        "position": _check_position,
        "situation": _check_situation,
    }
    for kind, check in checks.items():
        with errors_prefixed(f"records, {kind}"):
            check(scene)
    check_events(scene)
    each_record: dict[RecordType[Any], Callable[[Scene, Any, Any], object]] = {
        **dict.fromkeys((world_records.RIVERS, world_records.ROADS, world_records.LINES), _check_way),
        **dict.fromkeys((world_records.ENCOUNTER_TABLES, world_records.IDLE_ENCOUNTER_TABLES), _check_encounter_table),
        world_records.SITES: _check_site,
        world_records.THREADS: _check_thread,
        world_records.WORD_FILES: _check_word_file,
        world_records.REGIONS: lambda scene, _, region: _among("climate", [region.climate], ["", *scene.rules.climate]),
        CREATURES: lambda _, __, creature: parse(creature.number),
        OWN_CREATURES: lambda _, __, own: parse(own.creature.number),
        campaign.party.orders.record_type: lambda scene, _, given: _check_orders(scene, given),
        play_records.OVERRIDES: lambda _, __, override: _check_weather(structs.asdict(override)),
        campaign.party.known_hexes.record_type: _check_known_hexes,
        campaign.party.known_sites.record_type: lambda scene, site, _: _check_site_exists(scene, site),
        seal_publishing.CHOSEN_KINDS: lambda _, __, kinds: _among("kind of seal", kinds, seal_publishing.SEAL_KINDS),
        STASHES: _check_stash,
        RANDOM_TABLES: _check_random_table,
        TABLE_USES: _check_table_use,
        BACKDROP: _check_backdrop,
        JOURNAL: lambda scene, _, entry: _within("The day", entry.day, 1, scene.position.day),
    }
    for record_type, check_one in each_record.items():
        for key, record in campaign.all(record_type).items():
            with errors_prefixed(f"{record_type.kind} {key}".rstrip()):
                check_one(scene, key, record)
    try:
        _rehearse(scene, show_pages)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise HardtackError(f'Something in "records" or "side_tables" has been damaged ({error}).') from None


def _rehearse(scene: Scene, show_pages: Callable[[Campaign], None]) -> None:
    """As a last check, show the campaign as each page would, and camp until dawn, keeping nothing."""
    campaign, position = scene.campaign, scene.position
    library_of(campaign).check()
    show_pages(campaign)
    SealLog(campaign).published()
    SealLog(campaign).closed()
    if any(each.is_person and each.exhaustion < scene.rules.exhaustion.death for each in scene.party.present):
        context = scene.context(Errand("camp", scene.orders, until=position.day * DAY))
        clock, dice = Clock.of(position), scene.dice()
        trip = ready(scene.load_trip(), clock, context)
        while clock.day == position.day:
            trip, clock, _ = advance(trip, clock, context, dice)


def _check_keys_and_values(campaign: Campaign) -> None:
    grid, party = campaign.read(world_records.MAP_SETTINGS).grid, campaign.party
    single: list[RecordType[Any]] = [world_records.ABOUT, world_records.MAP_SETTINGS, play_records.RULES]
    single += [each.record_type for each in (party.roster, party.position, party.orders, party.situation, party.trail)]
    for record_type in single:
        if campaign.all(record_type).keys() != {""}:
            raise HardtackError(f'records: There must be one "{record_type.kind}", under the key "".')
    numbered = (*_NUMBERED, party.known_hexes.record_type)
    for record_type in record_types().values():
        if record_type in (world_records.LAND_ROWS, world_records.SCENERY):
            continue
        for key, record in campaign.all(record_type).items():
            with errors_prefixed(f"{record_type.kind} {key}"[:80].rstrip()):
                check_values(record, grid)
                if record_type in numbered and not isinstance(key, int):
                    raise HardtackError("Its key must be a number.")
    if list(regions := campaign.all(world_records.REGIONS)) != list(range(len(regions))):
        raise HardtackError("records, region: Their keys must count up from 0.")


def _within(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise HardtackError(f"{what} must be from {least:,} to {most:,}.")


def _among(what: str, names: Iterable[str], allowed: Collection[str]) -> None:
    for name in names:
        if name not in allowed:
            raise unknown(what, name, filter(None, allowed))


def _check_map_settings(scene: Scene) -> None:
    land = scene.land
    _within("miles", land.miles, 0.25, 200)
    _within("shoved", land.grid.layout.shoved, 0, 1)
    _within("The first column and row", max(abs(land.grid.left), abs(land.grid.top)), 0, 9999)
    _among("climate", [land.climate], scene.rules.climate)


def _check_picked(picked: list[int], fresh: list[int]) -> None:
    for part, lot in zip_longest(picked, fresh, fillvalue=0):
        _within("picked", part, 0, lot)


def _check_party(scene: Scene) -> None:
    party = scene.party
    _within("The number of members", len(party.members), 1, MAX_MEMBERS)
    if len({member.name.casefold() for member in party.members}) < len(party.members):
        raise HardtackError("Two members have the same name.")
    for name in ("iron", "foraged", "water"):
        _within(name, getattr(party, name), 0, MOST_PORTIONS)
    for portions in (*party.fresh, sum(party.fresh)):
        _within("fresh", portions, 0, MOST_PORTIONS)
    _check_picked(party.picked, party.fresh)
    _within("purse", party.purse, 0, _MOST_STORED)
    for item in party.gear:
        _within(f"The count of {item.name}", item.count, 0, _MOST_STORED)
        for name in ("pounds", "holds"):
            _within(f"The {name} of {item.name}", getattr(item, name), 0, MOST_GEAR)


def _check_position(scene: Scene) -> None:
    position, grid = scene.position, scene.grid
    grid.index(position.believed)
    if not scene.land.terrain_at(position.at):
        raise HardtackError(f'The party is in {grid.label(position.at)}, which is not among the "hexes".')
    _within("day", position.day, 1, MOST_DAYS)
    _among("phase", [position.phase], PHASE_NUMBERS)
    begins, state = Clock.of(position).minute, to_builtins(position.state)
    _within("minute", position.minute, begins, begins + WATCH)
    for numbers in (state, position.tally, *structs.astuple(position.marks)):
        for name, number in numbers.items():
            _within(name, number, -MOST_PORTIONS, MOST_PORTIONS)
    _check_weather(state)
    _within("tempest", position.state.storm_kind, 0, len(scene.rules.storm))
    _within("veer", position.state.veer, -6, 6)
    _within("The climate of its place", position.place[0], -len(scene.rules.climate), len(scene.rules.climate) - 1)
    _within("The terrain of its place", position.place[1], 0, len(scene.rules.terrain) - 1)
    trail = scene.campaign.party.trail.read()
    if trail.at[-1:] != [position.at] or len(trail.at) != len(trail.believed):
        raise HardtackError('It is not where its "trail" ends. Put it back, and move the party in Hardtack.')


def _check_weather(numbers: dict[str, Any]) -> None:
    for name, most in _HIGHEST_WEATHER.items():
        _within(name, numbers.get(name) or 0, 0, most)
    for name in ("high", "low"):
        _within(name, numbers.get(name) or 0, -30_000, 30_000)


def _check_situation(scene: Scene) -> None:
    situation = scene.situation
    _among("direction", [situation.direction], ["", *COMPASS])
    if situation.set_aside and not situation.errand:
        raise HardtackError("Work is set aside, but no errand was interrupted.")
    for errand in situation.unfinished:
        _check_orders(scene, errand.orders)


def _check_orders(scene: Scene, given: Orders) -> None:
    _among("magic", given.magic, scene.rules.magic)
    _among("method", [band.method for band in given.gathering], scene.rules.gathering.method)
    changed_orders(scene, given, {"own_dice": given.own_dice})


def _check_way(scene: Scene, _: int, way: Way) -> None:
    _within("The number of its hexes", len(way.hexes), 1, 4 * len(scene.grid))
    for start, end in pairwise(way.hexes):
        if scene.grid.layout.distance(start, end) != 1:
            raise HardtackError(f"Hexes {scene.grid.label(start)} and {scene.grid.label(end)} do not touch.")


def _check_encounter_table(scene: Scene, key: str, table: EncounterTable) -> None:
    region = str(key).removeprefix("region ")
    if not (region.isdecimal() and len(region) < 9 and int(region) < len(scene.land.regions)):
        _among("terrain or region", [str(key)], TERRAINS)
    _within("The number of its rows", len(table.rows), 1, MOST_GEAR)
    parse(table.dice)
    for number in {row.number or "1" for row in table.rows}:
        _within(f'What "{number[:40]}" can roll', bounds(parse(number))[1], 0, MOST_GEAR)


def _check_random_table(scene: Scene, _: str, random_table: RandomTable) -> None:
    parse(random_table.dice)
    _within("The number of its rows", len(random_table.rows), 1, MOST_GEAR)


def _check_table_use(scene: Scene, _: str, use: TableUse) -> None:
    _within("The number of its tables", len(use.tables), 1, MOST_GEAR)
    for wind, precipitation in use.steps.values():
        _check_weather({"wind": wind, "precipitation": precipitation})


def _check_backdrop(scene: Scene, _: str, backdrop: Backdrop) -> None:
    from hardtack.formats.picture import decode_picture

    picture = decode_picture(Upload("The picture", scene.campaign.get(PICTURE) or b""))
    if picture.size != (backdrop.width, backdrop.height):
        raise HardtackError("Its width and height are not those of the picture.")
    _within("size", backdrop.alignment.size, LEAST_HEX, MOST_HEX)
    _within("stretch", backdrop.alignment.stretch, 1 / MOST_STRETCH, MOST_STRETCH)


def _check_site(scene: Scene, _: int, site: Site) -> None:
    scene.land.parse(scene.grid.label(site.hex))
    _within("number", site.number, 0, MOST_GEAR)
    if site.is_empty and site.number:
        raise HardtackError(f'It is {site.state}, so its "number" must be 0.')
    numbers = {room.number for room in site.rooms}
    for room in site.rooms:
        if not numbers.issuperset(room.exits):
            raise HardtackError(f"Room {room.number} has an exit to a room that is not there.")
        for measure in (room.x, room.y, room.width - 1, room.height - 1):
            _within(f"Each measure of room {room.number}", measure, 0, 1000)
        if not set(room.exits).issuperset(room.locked + room.secret):
            raise HardtackError(f"Room {room.number} has a locked or secret door that is not among its exits.")
    _among("symbol", [site.symbol], ["", *SYMBOLS, *CULTURES])
    if [place.number for place in site.places] != list(range(1, len(site.places) + 1)):
        raise HardtackError("Its places must be numbered from 1, in order.")
    _within("The number of its places", len(site.places), 0, MOST_PLACES)
    for person in site.people:
        _within(f"The place of {person.name[:60]}", person.place, 1, len(site.places))
    if site.wanderers:
        _check_encounter_table(scene, TERRAINS[0], site.wanderers)
    for ware in site.wares:
        _within(f"The price of {ware.name}", ware.price, 0, 10**12)


def _check_thread(scene: Scene, _: int, thread: Thread) -> None:
    _within("The number of its steps", len(thread.steps), 1, 20)
    _within("The number of its clues", len(thread.clues), 0, 100)
    for clue in thread.clues:
        _within("The step of a clue", clue.step, 1, len(thread.steps))
    for site, room in [(step.site, step.room) for step in thread.steps] + [(c.site, c.room) for c in thread.clues]:
        _within("Each room", room, 0, 9999)
        if scene.campaign.get(world_records.MARKERS, site) is None:
            raise HardtackError(
                f'It runs through site {site}, but "sites" has no such id. Remove that site in Hardtack.'
            )


def _check_cultures(scene: Scene) -> None:
    _among("culture", scene.land.cultures, CULTURES)
    _among("tone", [scene.land.tone], TONES)


def _check_word_file(scene: Scene, name: str, file: OwnWordFile) -> None:
    from hardtack.content.hex_key_words import packaged_files
    from hardtack.formats.word_files import check_word_files, tidied

    packaged = packaged_files([scene.land.culture], scene.land.tone)
    if tidied(name, {**file.tables, "replace": file.replaces}, packaged) != file:
        raise HardtackError("It is not as Hardtack keeps word tables. Delete it, and import the file again.")
    check_word_files(list(scene.campaign.all(world_records.WORD_FILES).values()), packaged)


def _check_site_exists(scene: Scene, site: int) -> None:
    if not scene.campaign.get(world_records.MARKERS, site):
        raise HardtackError('The party knows this site, but "sites" has no such id. Remove a known site in Hardtack.')


def _check_known_hexes(scene: Scene, row: int, known: dict[int, int]) -> None:
    for col, how_well in known.items():
        scene.grid.index(Hex(col, row))
        _within("What is known of a hex", how_well, fog.SEEN, fog.EXPLORED)


def _check_stash(scene: Scene, _: int, stash: Carcass | Cache | Traps) -> None:
    _within("day", stash.day, 1, scene.position.day)
    if isinstance(stash, Traps):
        _among("method", [stash.method], scene.rules.gathering.method)
        _within("count", stash.count, 0, 10_000)
        _within("die", stash.die, 1, 1000)
    else:
        if isinstance(stash, Cache):
            _check_picked(stash.picked, stash.fresh)
        for amount in (stash.keeps, *stash.fresh) if isinstance(stash, Cache) else (stash.portions, stash.hours):
            _within("Each amount", amount, 0, MOST_PORTIONS if isinstance(stash, Cache) else 10**12)
