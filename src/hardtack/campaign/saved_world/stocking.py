"""What a campaign gives to the writers of its key."""

from hardtack.campaign.creatures import creatures_of
from hardtack.campaign.play_records import RULES
from hardtack.campaign.records import Campaign
from hardtack.campaign.world_records import ENCOUNTER_TABLES, WORD_FILES, load_levels
from hardtack.content.hex_key_words import hex_key_words, tag_words
from hardtack.rules.ruleset import Ruleset
from hardtack.world.creatures_and_encounters import Creature
from hardtack.world.land import Land
from hardtack.world.stocking.fights import FightSizer
from hardtack.world.stocking.judged_levels import judged_levels
from hardtack.world.stocking.word_tables import WordTables


def key_sources(campaign: Campaign, land: Land) -> tuple[dict[str, Creature], WordTables, Ruleset]:
    """The creatures, words and rules from which more of the campaign's key is written."""
    words = hex_key_words(land.cultures, land.tone, list(campaign.all(WORD_FILES).values()))
    return creatures_of(campaign), words, campaign.read(RULES)


def levels_of(campaign: Campaign, land: Land) -> list[int]:
    """The level of each hex: as it was keyed, or else as its encounter table suggests."""
    if levels := load_levels(campaign, land.grid):
        return levels
    sizer = FightSizer(campaign.read(RULES).difficulty, tag_words())
    return judged_levels(land, campaign.all(ENCOUNTER_TABLES), creatures_of(campaign), sizer)
