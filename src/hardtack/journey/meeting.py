"""An encounter, rolled out for the table: who, how many, how far, and in what mood."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from hardtack.dice.batch import NO, YES, Mask, Skill
from hardtack.dice.keyed import TableDice
from hardtack.journey.expeditions import Expeditions
from hardtack.journey.setting import Setting
from hardtack.rules.encounters import reaction
from hardtack.rules.forage import group_modifier
from hardtack.world.creatures import Creature, EncounterRow, EncounterTable

EDGE_ON_PASSIVE = 5


class Meeting(Struct):
    who: str
    """As in "3 wolves"."""
    number: int
    doing: str
    note: str
    distance: int
    unit: str
    party_surprised: bool
    foe_surprised: bool
    reaction: str
    creature: Creature | None
    figures: str
    """Hit Dice, armour class and the like."""

    @property
    def surprise(self) -> str:
        return {
            (False, False): "No surprise",
            (True, False): "The party is surprised",
            (False, True): "The party has surprise",
            (True, True): "Both sides are surprised",
        }[self.party_surprised, self.foe_surprised]

    def __str__(self) -> str:
        seen = f"{self.who}, {self.doing}" if self.doing else self.who
        parts = [f"{seen}, {self.distance} {self.unit} off", self.surprise, f"Reaction: {self.reaction}"]
        return " ".join(f"{part.rstrip('.')}." for part in (*parts, self.note, self.figures) if part)


def meet(
    table: EncounterTable | None,
    bestiary: Callable[[str], Creature | None],
    remaining: Callable[[Creature], int | None],
    group: Mask,
    trip: Expeditions,
    setting: Setting,
    dice: TableDice,
) -> Meeting:
    """`remaining` says how many of a creature are left to meet, and `group` who is there to meet them."""
    rules, row = setting.rules.encounters, _row(table, dice)
    creature, number = bestiary(row.creature), max(dice.total("number met", row.number), 1)
    if creature and (left := remaining(creature)) is not None:
        number = min(number, left)
        if not left:
            row, creature, number = (
                EncounterRow(0, 0, f"the old spoor of {creature.plural}, which are no more"),
                None,
                1,
            )
    if rules.surprise == "die":
        party, foe = (
            dice.roll(purpose, YES, 1, rules.surprise_die, dc=rules.surprised_on + 1).item() <= rules.surprised_on
            for purpose in ("party surprise", "foe surprise")
        )
    else:
        party, foe = _by_stealth(creature, group, trip, setting, dice)
    if rules.distance == "dice":
        unit, distance = "yards", rules.surprised_distance_dice if party or foe else rules.distance_dice
    else:
        at = setting.country.grid.hex(trip.at.item())
        unit, distance = "ft", f"({setting.country.terrain(at).distance})*10"
    return Meeting(
        who=_counted(number, row.creature, creature),
        number=number,
        doing=row.doing,
        note=row.note,
        distance=dice.total("distance", distance),
        unit=unit,
        party_surprised=party,
        foe_surprised=foe,
        reaction=reaction(dice.total("reaction", rules.reaction_dice), rules),
        creature=creature,
        figures=figures(creature, rules.morale) if creature else "",
    )


def figures(creature: Creature, morale: bool) -> str:
    challenge = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}.get(creature.cr, f"{creature.cr:g}")
    last = f"morale {creature.morale}" if morale else f"CR {challenge}"
    return f"HD {creature.hit_dice} ({creature.hp} hp), AC {creature.ac}, {last}"


def _row(table: EncounterTable | None, dice: TableDice) -> EncounterRow:
    if table is None or not table.rows:
        return EncounterRow(1, 1, "something of the GM's choosing")
    total = dice.total("encounter table", table.dice)
    return min(table.rows, key=lambda row: max(row.low - total, total - row.high, 0))


def _counted(number: int, name: str, creature: Creature | None) -> str:
    if creature is None:
        return name if number == 1 else f"{name} ({number})"
    return f"1 {creature.name}" if number == 1 else f"{number} {creature.plural}"


def _by_stealth(
    creature: Creature | None, able: Mask, trip: Expeditions, setting: Setting, dice: TableDice
) -> tuple[bool, bool]:
    """The foe's Stealth against the best passive Perception; and the party's, if it is creeping, against the foe's."""
    crew = setting.crew
    marching = setting.errand.kind == "travel" and trip.marched.item() > 0 and not trip.fed.any()
    pace = setting.rules.movement.pace(setting.orders.pace if marching else "normal")
    hindered = np.array([pace.edge < 0]) if marching else NO
    watch = crew.check(crew.skill("perception"), crew.rows, trip.exhaustion, np.array([pace.edge > 0]), hindered)
    passive = int((able * (10 + watch.modifier + EDGE_ON_PASSIVE * watch.edge + pace.perception)).max())
    stealth, keenness = (creature.stealth, creature.passive_perception) if creature else (0, 10)
    party = dice.check("foe stealth", YES, Skill(np.array([stealth])), passive + 1).item() > passive
    if not pace.stealth:
        return party, False
    creeping = Skill(group_modifier(able, crew.skill("stealth")))
    return party, dice.check("party stealth", YES, creeping, keenness + 1).item() > keenness
