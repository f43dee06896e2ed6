"""The choices that a new campaign is made from, and the rules and world that they give."""

import os
from collections.abc import Callable
from typing import Literal

from msgspec import Struct, structs

from hardtack.campaign.difficulty import fighting_levels
from hardtack.content.creatures_by_rules import bestiary_under
from hardtack.content.hex_key_words import hex_key_words, packaged_files
from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError, choose
from hardtack.formats.house_rules import rules_from
from hardtack.formats.map_reading import Legend
from hardtack.formats.upload import Upload
from hardtack.grid.hexes import Grid, Hex
from hardtack.party.party import Party, Recruit
from hardtack.rules.ruleset import Ruleset
from hardtack.world.atlas import Atlas
from hardtack.world.backdrop import Alignment, Backdrop
from hardtack.world.cultures import TONES, USUAL_TONE, culture_of_climate, cultures_named
from hardtack.world.levels import LevelSpan, levels_from_home, party_span, read_span
from hardtack.world.sites import SETTLEMENTS
from hardtack.world.stocking.word_files import OwnWordFile
from hardtack.world.stocking.word_tables import WordFile, WordTables
from hardtack.world.terrain import is_land

Say = Callable[[str], None]


class Founding(Struct, forbid_unknown_fields=True):
    width: int = 10
    height: int = 12
    seed: int | None = None
    land: Literal["tables", "natural"] = "natural"
    climate: str = "temperate"
    miles: float | None = None
    """The width of a hex. The default is the map's own scale, or else 6."""
    rules: str | Upload = "5e"
    date: str = ""
    map: Upload | None = None
    terrains: dict[str, str] = {}
    """What words on the map stand for."""
    stock: bool = False
    alignment: Alignment | None = None
    span: tuple[int, int] | None = None
    """The hexes across and down a picture. The default is as many as fit."""
    party: list[Upload] = []
    start: str = ""
    title: str = ""
    """The default is the file's name."""
    levels: str = ""
    """Such as "5-10". The default is from the party's levels."""
    culture: str = ""
    """One culture, or several with commas between. The default suits the climate."""
    tone: str = USUAL_TONE
    words: list[Upload] = []
    """The GM's own word tables."""


def rules_of(founding: Founding) -> Ruleset:
    rules = rules_from(founding.rules)
    if founding.date:
        rules = structs.replace(rules, calendar=rules.calendar.starting(founding.date))
    return rules


def span_of(founding: Founding, rules: Ruleset, recruits: list[Recruit], warn: Say) -> LevelSpan:
    """The levels that the land is made for."""
    levels = fighting_levels(Party([recruit.member for recruit in recruits]), rules)
    span = read_span(founding.levels) or party_span(levels, rules.levels)
    if levels and max(*levels, 1) < span.low - 1:
        warn(f"The land starts at level {span.low}, and nobody in the party is above level {max(levels)}.")
    return span


class NewWorld(Struct):
    atlas: Atlas
    unknown: list[str] = []
    """The words on the GM's map that stand for no terrain."""
    own_words: list[str] = []
    picture: tuple[Backdrop, bytes] | None = None
    word_files: list[OwnWordFile] = []


def _world_from_file(file: Upload, founding: Founding, warn: Say) -> NewWorld:
    from hardtack.formats import map_files

    if not map_files.is_picture(file):
        if founding.alignment or founding.span:
            raise HardtackError(f"{file.name} is not a picture, so leave out the size and place of its hexes.")
        atlas = map_files.read_map(file, warn, legend := Legend(founding.terrains, founding.miles))
        own_words = [text for site in atlas.sites for text in (site.name, site.seen, site.secret)]
        return NewWorld(atlas, list(legend.unknown), own_words)
    if founding.stock or founding.terrains:
        raise HardtackError(
            "A picture has no terrain until you paint it, so it cannot be stocked yet.",
            command_line="Leave out --stock and --terrain.",
        )
    picture = map_files.read_picture(file, founding.alignment)
    atlas = map_files.unpainted_atlas(picture[0], founding.span)
    grid = atlas.land.grid
    warn(f"{file.name}: {grid.width}x{grid.height} hexes, all plains until you paint their terrain.")
    return NewWorld(atlas, picture=picture)


def _with_hex_key(atlas: Atlas, stock: bool, seed: int, words: WordTables, rules: Ruleset, progress: Say) -> Atlas:
    """An imported map always gains encounter tables, and the rest of a key if it is to be stocked."""
    from hardtack.world.stocking.encounters import terrain_tables
    from hardtack.world.stocking.stocking_context import StockingContext

    sources = bestiary_under(rules), words, rules
    atlas.tables = terrain_tables(StockingContext(atlas, SeededRandom(seed), *sources), atlas.land.terrain, seed)
    if not stock:
        return atlas
    from hardtack.world.generation.site_placing import PlacedSites
    from hardtack.world.stocking.stock import stock_hexes

    return stock_hexes(atlas, atlas.land.grid, PlacedSites([], None, None), seed, *sources, progress)


def make_world(founding: Founding, seed: int, rules: Ruleset, span: LevelSpan, warn: Say, progress: Say) -> NewWorld:
    climate = choose("climate", founding.climate, rules.climate)
    if founding.miles is not None and not 0.25 <= founding.miles <= 200:
        raise HardtackError(f"A hex can be from 0.25 to 200 miles across, not {founding.miles:g}.")
    cultures = cultures_named(founding.culture) or [culture_of_climate(climate)]
    tone = choose("tone", founding.tone or USUAL_TONE, TONES)
    word_files = _word_files(founding.words, packaged_files(cultures[:1], tone)) if founding.words else []
    words = hex_key_words(cultures, tone, word_files)
    if founding.map:
        if cultures[1:]:
            raise HardtackError("A map of your own starts with one culture. Land that you add later can have another.")
        world = _world_from_file(founding.map, founding, warn)
        land = world.atlas.land
        land.climate, land.miles, land.culture, land.tone = climate, founding.miles or land.miles, cultures[0], tone
        start = land.parse(founding.start) if founding.start else _usual_start(world.atlas)
        world.atlas.levels = levels_from_home(land.grid, start, start, span)
        atlas = _with_hex_key(world.atlas, founding.stock, seed, words, rules, progress)
        return structs.replace(world, atlas=atlas, word_files=word_files)
    if founding.terrains or founding.alignment:
        raise HardtackError(
            "Words for terrain, and the place of a picture's hexes, are for a map of your own.",
            command_line="Give it with --from.",
        )
    from hardtack.content.land_tables import land_tables
    from hardtack.world.generation.new_land import make_land
    from hardtack.world.generation.site_placing import place_sites
    from hardtack.world.stocking.stock import stock_hexes

    Grid(founding.width, founding.height)
    tables = land_tables(*cultures)
    land = make_land(founding.width, founding.height, seed, founding.land, climate, tables, progress)
    land.miles, land.tone = founding.miles or land.miles, tone
    places = place_sites(land, seed, tables)
    start = land.parse(founding.start) if founding.start else places.first_dungeon or _usual_start(Atlas(land))
    atlas = Atlas(land, levels=levels_from_home(land.grid, places.home or start, start, span))
    atlas = stock_hexes(atlas, land.grid, places, seed, bestiary_under(rules), words, rules, progress)
    return NewWorld(atlas, word_files=word_files)


def _word_files(uploads: list[Upload], packaged: list[WordFile]) -> list[OwnWordFile]:
    from hardtack.formats.word_files import check_word_files, read_word_file

    files = list({upload.name: read_word_file(upload, packaged) for upload in uploads}.values())
    check_word_files(files, packaged)
    return files


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4)) % 1_000_000


def starting_hex(atlas: Atlas, given: str) -> Hex:
    land = atlas.land
    if given:
        at = land.parse(given)
        if not is_land(land.terrain_at(at)):
            raise HardtackError(f"Hex {land.grid.label(at)} is {land.terrain_at(at)}. Start the party on land.")
        return at
    if not is_land(land.terrain_at(at := _usual_start(atlas))):
        raise HardtackError("This map is all water, so the party has nowhere to stand. Give it a hex of land.")
    return at


def _usual_start(atlas: Atlas) -> Hex:
    """The opening's hex, or else the settlement or dry land that is nearest to the middle of the map."""
    if atlas.opening:
        return atlas.opening.start
    land = atlas.land
    ashore = [at for at, terrain in zip(land.grid, land.terrain, strict=True) if is_land(terrain)]
    homes = [site.hex for site in atlas.sites if site.kind in SETTLEMENTS and not site.hidden]
    settled = [at for at in homes if is_land(land.terrain_at(at))]
    middle = Hex(land.grid.left + land.grid.width // 2, land.grid.top + land.grid.height // 2)
    return min(settled or ashore, key=lambda at: land.grid.layout.distance(at, middle), default=middle)
