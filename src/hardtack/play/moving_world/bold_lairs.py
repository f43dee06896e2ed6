"""A lair that nobody troubles grows bolder: it thrives, prowls, raids, and at last goes too far."""

from hardtack.campaign.creatures import creature_of
from hardtack.content.hex_key_words import tag_words
from hardtack.play.moving_world import prices
from hardtack.play.moving_world.event_words import EventWords
from hardtack.play.moving_world.site_states import set_state
from hardtack.play.moving_world.world import World
from hardtack.rules.lairs import PROWLING, RAIDING, THRIVING, after_a_reckoning, thriving_number
from hardtack.wording.english import capital
from hardtack.world.creatures_and_encounters import Creature, uncounted
from hardtack.world.events import Event
from hardtack.world.sites import Marker, Site
from hardtack.world.stocking.entry_writer import creature_tags, number_tag

KIND = "bolder lair"
_FORESEEN = {
    0: "will thrive, if nobody troubles it",
    THRIVING: "will send its hunters further afield",
    PROWLING: "will become a danger to its neighbours",
    RAIDING: "will go too far",
}
"""What is expected of a lair, by how bold it is so far."""


def plan_boldness(world: World) -> None:
    """Some weeks, a lair in the party's part of the map begins to grow bolder."""
    rules, dice = world.scene.rules.world.lairs, world.dice(KIND)
    if dice.random() >= rules.stirs * world.rate:
        return
    distance, at = world.scene.grid.layout.distance, world.scene.position.at
    seats = {each.hex for each in world.factions.values() if not each.broken}
    lairs = [each for each in world.markers.values() if each.kind == "lair" and each.hex not in seats]
    near = [each for each in lairs if distance(at, each.hex) <= rules.within_hexes and not each.pinned]
    for marker in dice.shuffled(near):
        is_neglected = not marker.changed or world.today - marker.changed >= rules.neglected_days
        if is_neglected and not world.coming_at(marker.id, KIND) and _holders(world, site := world.site(marker.id)):
            _expect(world, site, None)
            return


def _holders(world: World, site: Site) -> Creature | None:
    """Those who could grow bolder. A faction's garrison is no lair."""
    can_roam = site.number and site.holder is None and not site.keeps_monsters_home
    creature = creature_of(world.campaign, site.monster) if can_roam else None
    return None if creature is None or "contented" in tag_words().tags(creature.kind) else creature


def _expect(world: World, site: Site, cause: Event | None) -> None:
    day = world.day_within(world.scene.rules.world.lairs.stage_days, KIND, site.id)
    event = Event(kind=KIND, day=day, text="", hex=site.hex, site=site.id, needs=site.monster)
    event.text = f"{capital(world.named(site))} {_FORESEEN[site.boldness]}."
    event.because = f"Nobody has troubled it since day {cause.day}." if cause else "It has been left alone."
    event.follows = cause.id if cause else None
    world.expect(event)


def grow_bolder(world: World, event: Event) -> bool:
    """A lair that has lost a fight since its last stage is cowed, and does nothing."""
    if event.site is None or not (creature := _holders(world, site := world.site(event.site))):
        return False
    if (event.follows and not site.boldness) or site.hex == world.scene.position.at:
        return False
    town = world.distances.nearest_settlement(site.hex, world.scene.rules.world.lairs.raid_hexes)
    if site.boldness == RAIDING:
        _go_too_far(world, event, site, creature, town)
        return True
    stage = site.boldness + 1
    tag = {THRIVING: "thriving", PROWLING: "prowling", RAIDING: "raiding"}[stage]
    words = _words(world, site, creature, town, tag)
    words.tell(event)
    number = thriving_number(site.number, world.scene.rules.world.lairs) if stage == THRIVING else site.number
    world.change_site(event, site.id, boldness=stage, number=number)
    if number > site.number:
        event.text += f" There are now {number}."
    if stage == RAIDING and town:
        event.text = f"{event.text} {prices.raise_prices(world, event, town)}".rstrip()
        event.hex, event.site = town.hex, town.id
    _expect(world, world.site(site.id), event)
    return True


def _go_too_far(world: World, event: Event, site: Site, creature: Creature, town: Marker | None) -> None:
    """It is cut back to size, or else its holders move on."""
    rules = world.scene.rules.world.lairs
    moves_on = world.dice(KIND, site.id).random() < rules.moves_on
    _words(world, site, creature, town, "moving_on" if moves_on else "humbled").tell(event)
    if moves_on:
        set_state(world, event, site.id, "abandoned", seen_now=event.sign)
        return
    world.change_site(event, site.id, boldness=0, number=(number := after_a_reckoning(site.number, rules)))
    if number < site.number:
        event.text += f" That leaves {number}."


def _words(world: World, site: Site, creature: Creature, town: Marker | None, stage: str) -> EventWords:
    facts = {"foes": f"the {creature.name if site.number == 1 else creature.plural}"}
    facts["some"] = uncounted(creature, site.number)
    if town:
        facts |= {"town": world.named(town), "town_named": world.spoken_of(town)}
    tags = (stage, creature_tags(creature), number_tag(site.number), "near_town" if town else "")
    return EventWords(world, site, *tags, **facts)
