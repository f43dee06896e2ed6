"""Printing the GM's book, or the players' handout."""

from hardtack.actions.world.map_data import chart_to_draw
from hardtack.actions.world.picture_map import with_picture
from hardtack.campaign.creatures_in_key import creatures_in_key
from hardtack.campaign.play_records import RULES
from hardtack.campaign.players_journal import journal_before
from hardtack.campaign.players_view import known_world
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.present_key import present_atlas
from hardtack.campaign.units import units_of
from hardtack.campaign.world_records import MAP_SETTINGS
from hardtack.draw.book.gm_book import gm_book
from hardtack.draw.book.handout import handout
from hardtack.draw.book.print_options import PrintOptions, part_of
from hardtack.draw.style import Style
from hardtack.draw.typesetting import DrawnFile
from hardtack.play.handout_text import printed_journal, printed_party
from hardtack.play.status import shared_status


def book(
    campaign: Campaign, players: bool = False, paper: str = "a4", theme: str = "colour", hexes: str = ""
) -> DrawnFile:
    """Make a PDF. `hexes` names two opposite corners of a part to print, as in 0101-2020."""
    # The typesetting waits until the snapshot has ended, so that it holds up no one who is playing.
    with campaign.snapshot():
        part = part_of(campaign.read(MAP_SETTINGS).grid, hexes)
        options = PrintOptions(part, paper, Style(theme), units_of(campaign))
        rules = campaign.read(RULES)
        if players:
            known, party = known_world(campaign), printed_party(shared_status(campaign))
            journal = printed_journal(journal_before(campaign))
            known.chart = with_picture(campaign, known.chart)
        else:
            atlas, chart = present_atlas(campaign), chart_to_draw(campaign)
            creatures = creatures_in_key(campaign, atlas)
    if players:
        return handout(known, party, journal, rules, options)
    return gm_book(atlas, chart, creatures, rules, options)
