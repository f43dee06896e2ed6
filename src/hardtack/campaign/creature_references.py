"""Whatever in a campaign names a creature: its sites, factions, encounter tables and the scene at hand."""

from collections.abc import Iterator

from msgspec import structs

from hardtack.campaign.random_tables import RANDOM_TABLES, TABLE_USES
from hardtack.campaign.records import Campaign
from hardtack.campaign.stashes import MYTHIC
from hardtack.campaign.world_events import COMING_EVENTS
from hardtack.campaign.world_records import ENCOUNTER_TABLES, FACTIONS, IDLE_ENCOUNTER_TABLES, SITES
from hardtack.wording.english import how_many, title
from hardtack.world.creature_matching import match_creature, with_other_creature
from hardtack.world.creatures_and_encounters import Creature, EncounterRow


def _rows_to_edit(campaign: Campaign) -> Iterator[EncounterRow]:
    """Every encounter row, in use or not. A table that has changed is saved after the last of its rows."""
    for record_type in (ENCOUNTER_TABLES, IDLE_ENCOUNTER_TABLES):
        for key, table in campaign.all(record_type).items():
            before = repr(table)
            yield from table.rows
            if repr(table) != before:
                campaign.put(record_type, table, key)
    for key, use in campaign.all(TABLE_USES).items():
        if use.encounters:
            yield from use.encounters.rows
            campaign.put(TABLE_USES, use, key)


def rename_creature(campaign: Campaign, old: Creature, new: Creature, others: list[Creature]) -> None:
    """Have the key and the GM's tables name `new`. `others` are the creatures that a row might mean instead."""

    def reworded(words: str) -> str:
        if words.lower() == old.name:
            return new.name
        return with_other_creature(words, old, new) if _means(words, old, others) else words

    for key, site in campaign.all(SITES).items():
        site.monster = reworded(site.monster)
        for row in site.wanderers.rows if site.wanderers else []:
            row.creature = reworded(row.creature)
        campaign.put(SITES, site, key)
    for key, faction in campaign.all(FACTIONS).items():
        faction.members = reworded(faction.members)
        campaign.put(FACTIONS, faction, key)
    for key, event in campaign.all(COMING_EVENTS).items():
        event.needs = reworded(event.needs)
        campaign.put(COMING_EVENTS, event, key)
    for row in _rows_to_edit(campaign):
        row.creature = reworded(row.creature)
    for key, table in campaign.all(RANDOM_TABLES).items():
        texts = [reworded(row.text) if row.text.lower() != old.name else title(new.name) for row in table.rows]
        if texts != [row.text for row in table.rows]:
            table.rows = [structs.replace(row, text=text) for row, text in zip(table.rows, texts, strict=True)]
            campaign.put(RANDOM_TABLES, table, key)
    campaign.put(MYTHIC, campaign.get(MYTHIC, old.name), new.name)
    campaign.put(MYTHIC, None, old.name)


def uses_of(campaign: Campaign, creature: Creature, others: list[Creature]) -> list[str]:
    """What names the creature, as in "2 sites" and "1 encounter row"."""
    rows = [row.creature for table in campaign.all(ENCOUNTER_TABLES).values() for row in table.rows]
    sites = campaign.all(SITES).values()
    rows += [row.creature for site in sites if site.wanderers for row in site.wanderers.rows if not row.home]
    names = {
        "site": [site.monster for site in sites],
        "faction": [faction.members for faction in campaign.all(FACTIONS).values()],
        "encounter row": rows,
    }
    counts = {what: sum(_means(words, creature, others) for words in each) for what, each in names.items()}
    return [how_many(count, what) for what, count in counts.items() if count]


def _means(words: str, creature: Creature, others: list[Creature]) -> bool:
    """Most words are ruled out by the creature alone, which is quick."""
    return all(match_creature(words, known).creature is creature for known in ([creature], [*others, creature]))
