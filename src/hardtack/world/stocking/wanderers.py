"""A dungeon's own table of wanderers."""

from hardtack.world.creatures_and_encounters import EncounterRow, EncounterTable
from hardtack.world.sites import Site
from hardtack.world.stocking.entry_writer import creature_tags
from hardtack.world.stocking.fights import EASY, MEDIUM, TRIVIAL, number_of
from hardtack.world.stocking.stocking_context import StockingContext

_STRAYS = {4: TRIVIAL, 5: EASY, 6: MEDIUM}
"""How hard a fight each face brings. The lower faces are the dungeon's holders."""
_OF_THE_HOLDERS = "They are taken from those in the rooms."


def wanderers_of(context: StockingContext, site: Site, tags: str) -> EncounterTable:
    writer, level, listed = context.writer_at(site.hex), context.level(site.hex), {site.monster}
    doing = writer.entry(tags, creature_tags(context.habitats.creatures[site.monster]))["doing_below"]
    # The holders have no number, since that depends on how many are left in other rooms.
    rows = [EncounterRow(1, min(_STRAYS) - 1, site.monster, "", doing, _OF_THE_HOLDERS, site.hex)]
    for face, rank in _STRAYS.items():
        natives = [each.creature for each in context.habitats.candidates("dungeon", level, rank)]
        creature = context.rng.pick([each for each in natives if each.name not in listed] or natives)
        listed.add(creature.name)
        number = context.sizer.dice_for(creature, level, rank, number_of(creature.in_dungeon or creature.number).most)
        doing = writer.entry(tags, creature_tags(creature))["doing_below"]
        rows.append(EncounterRow(face, face, creature.name, number.dice, doing))
    return EncounterTable("Wanderers", "1d6", rows)
