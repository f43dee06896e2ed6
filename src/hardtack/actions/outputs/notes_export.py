"""Exporting the hex key and the journal as Markdown notes, and the hex key as CSV."""

from hardtack.actions.outputs.exports import Folder
from hardtack.actions.world.map_data import chart_to_draw
from hardtack.campaign import journal
from hardtack.campaign.creatures import creatures_of
from hardtack.campaign.creatures_in_key import creatures_in_key
from hardtack.campaign.pins import PINS
from hardtack.campaign.play_records import RULES
from hardtack.campaign.players_journal import journal_before
from hardtack.campaign.players_view import KnownWorld, known_world
from hardtack.campaign.random_tables import library_of
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.present_key import present_atlas, what_is_so
from hardtack.content.block_credits import block_credits
from hardtack.formats.hex_keys.writing import key_csv
from hardtack.formats.obsidian.vault import Notebook, Vault
from hardtack.formats.random_tables.encounters import as_random_table
from hardtack.world.atlas import Atlas
from hardtack.world.sites import Site


def _known_atlas(known: KnownWorld) -> Atlas:
    sites = [
        Site(number, each.hex, each.kind, each.name, state=each.state, seen=each.text)
        for number, each in enumerate(known.sites, 1)
    ]
    for site in sites:
        site.now = what_is_so(site)
    return Atlas(known.chart.land, sites)


def as_csv(campaign: Campaign, players: bool = False) -> bytes:
    return key_csv(_known_atlas(known_world(campaign)) if players else present_atlas(campaign), players)


def as_notes(campaign: Campaign, players: bool = False) -> Folder:
    from hardtack.draw.map.files import map_file
    from hardtack.draw.style import Style

    chart = chart_to_draw(campaign, players)
    make_notebook = _players_notebook if players else _gm_notebook
    notebook = make_notebook(campaign, chart.title, map_file(chart, Style(), "svg").data)
    notebook.pins = list(campaign.all(PINS).values())
    return Vault(notebook).files()


def _players_notebook(campaign: Campaign, title: str, map_svg: bytes) -> Notebook:
    known = known_world(campaign)
    return Notebook(
        title,
        _known_atlas(known),
        [*known.factions],
        [*known.rumours],
        [(line.day, line.text) for line in journal_before(campaign)],
        map_svg,
    )


def _gm_notebook(campaign: Campaign, title: str, map_svg: bytes) -> Notebook:
    from hardtack.draw.floor_plans import floor_plan_svg
    from hardtack.draw.thread_diagram import thread_diagram_svg
    from hardtack.draw.town_plans.drawing import town_plan_svg

    atlas, creatures = present_atlas(campaign), creatures_of(campaign)
    plans = {site.id: floor_plan_svg(site) for site in atlas.sites if site.rooms and not site.outdoors}
    plans |= {site.id: town_plan_svg(site, atlas.land) for site in atlas.sites if site.places}
    for sheet in atlas.thread_sheets:
        sheet.svg = thread_diagram_svg(sheet)
    return Notebook(
        title,
        atlas,
        [*atlas.factions],
        [*atlas.rumours],
        [(entry.day, entry.text) for entry in journal.paragraphs(journal.since(campaign, 1))],
        map_svg,
        library_of(campaign).tables,
        {site: svg.encode() for site, svg in plans.items()},
        creatures=creatures_in_key(campaign, atlas),
        credits=block_credits(campaign.read(RULES)),
        encounters=[
            (as_random_table(each, creatures), [row.creature for row in each.rows]) for each in atlas.tables.values()
        ],
    )
