"""A whole world: the land and its key."""

from msgspec import Struct

from hardtack.world.creatures_and_encounters import EncounterTable
from hardtack.world.cultures import People
from hardtack.world.factions_and_rumours import Faction, Opening, Rumour
from hardtack.world.land import Land
from hardtack.world.sites import Site
from hardtack.world.thread_sheets import ThreadSheet
from hardtack.world.threads import Thread


class Atlas(Struct):
    land: Land
    sites: list[Site] = []
    scenery: list[str] = []
    """A line for each hex, by `grid.index`, safe to read aloud. Empty on a map that has not been stocked."""
    factions: list[Faction] = []
    rumours: list[Rumour] = []
    tables: dict[str, EncounterTable] = {}
    """The encounter tables, by a terrain's name or by `region_table_key`."""
    opening: Opening | None = None
    levels: list[int] = []
    """The level of each hex, by `grid.index`. Empty on a map that was keyed without levels."""
    threads: dict[int, Thread] = {}
    """By their numbers, which count from 1."""
    faction_affairs: dict[str, dict[str, str]] = {}
    """How each faction stands now, by its name and then by heading. Only an atlas for printing has them."""
    thread_sheets: list[ThreadSheet] = []
    peoples: list[People] = []
    """These two are only for printing as well."""
