"""Pieces of the campaign that a screen fetches only when they are wanted. Nothing here changes it."""

from hardtack.actions.world.key_lookup import SiteEntry, site_entries
from hardtack.actions.world.map_data import chart
from hardtack.actions.world.sites import site_numbered
from hardtack.campaign.journal import JournalEntry, paragraphs, since
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.stocking import levels_of
from hardtack.campaign.world_records import SITES, load_land
from hardtack.draw.floor_plans import floor_plan_svg
from hardtack.draw.land.level_bands import LevelBand, level_bands
from hardtack.draw.town_plans.drawing import town_plan_svg
from hardtack.grid.hexes import Hex
from hardtack.world.terrain import BLANK


def journal_since(campaign: Campaign, first_day: int) -> list[JournalEntry]:
    return paragraphs(since(campaign, first_day))


def site_pages(campaign: Campaign, ids: list[int]) -> list[SiteEntry]:
    """The entries in the hex key for those of these sites that still exist."""
    with campaign.snapshot():
        return site_entries(campaign, [site for each in ids if (site := campaign.get(SITES, each))])


def site_plan(campaign: Campaign, id: int) -> str:
    """A settlement's plan, or else a floor plan."""
    with campaign.snapshot():
        site = site_numbered(campaign, id)
        return town_plan_svg(site, load_land(campaign)) if site.places else floor_plan_svg(site)


def bands_of_levels(campaign: Campaign) -> list[LevelBand]:
    with campaign.snapshot():
        land = load_land(campaign)
        return level_bands(land, levels_of(campaign, land))


def mapped_hexes(campaign: Campaign) -> list[Hex]:
    """The hexes that are not blank on the players' map."""
    land = chart(campaign, players=True).land
    return [at for at, terrain in zip(land.grid, land.terrain, strict=True) if terrain != BLANK]
