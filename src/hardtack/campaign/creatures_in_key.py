"""The creatures that a campaign's key names, for the outputs that give each one's block once."""

from collections.abc import Iterator
from typing import NamedTuple

from hardtack.campaign.creatures import block_of, creatures_of
from hardtack.campaign.play_records import RULES
from hardtack.campaign.records import Campaign
from hardtack.content.worded_blocks import WordedBlock, with_other_forms
from hardtack.world.atlas import Atlas
from hardtack.world.creature_matching import match_creature
from hardtack.world.creatures_and_encounters import Creature


class KeyedCreature(NamedTuple):
    creature: Creature
    blocks: list[WordedBlock]
    """Its block, and then those of its other forms."""


def creatures_in_key(campaign: Campaign, atlas: Atlas) -> dict[str, KeyedCreature]:
    """Each creature, by the words that name it in a site, a faction or an encounter table.

    Those words can be the GM's own, such as "2d4 wolves, hunting".
    """
    creatures, rules = creatures_of(campaign), campaign.read(RULES)
    by_name: dict[str, KeyedCreature] = {}
    by_words = {}
    for words in dict.fromkeys(filter(None, _names(atlas))):
        if creature := creatures.get(words.lower()) or match_creature(words, creatures.values()).creature:
            if creature.name not in by_name:
                block = block_of(campaign, creature.name, rules)
                by_name[creature.name] = KeyedCreature(creature, with_other_forms(block) if block else [])
            by_words[words] = by_name[creature.name]
    return by_words


def _names(atlas: Atlas) -> Iterator[str]:
    yield from (site.monster for site in atlas.sites)
    yield from (row.creature for site in atlas.sites if site.wanderers for row in site.wanderers.rows)
    yield from (faction.members for faction in atlas.factions)
    yield from (row.creature for table in atlas.tables.values() for row in table.rows)
