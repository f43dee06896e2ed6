"""A lost leader, the successor or the break-up that follows, and the new faction that fills the gap."""

from functools import partial

from hardtack.campaign.creatures import creature_of
from hardtack.campaign.saved_world.own_words import is_own
from hardtack.campaign.saved_world.references import reference
from hardtack.campaign.world_events import past_events_changing
from hardtack.campaign.world_records import FACTIONS, SITES, load_atlas
from hardtack.content.hex_key_words import tag_words
from hardtack.grid.hexes import Hex
from hardtack.play.moving_world.factions import holdings
from hardtack.play.moving_world.factions.holdings import seat_of
from hardtack.play.moving_world.factions.words import faction_words, leader_name
from hardtack.play.moving_world.world import World
from hardtack.wording.english import capital, mid_sentence
from hardtack.world.events import Event
from hardtack.world.factions_and_rumours import Faction
from hardtack.world.sites import EMPTY_STATES, PEOPLED, Marker

SUCCESSION, ARISING, LOSS = "succession", "faction arises", "leader lost"
_WEEK = 7


def lose_leader(world: World, event: Event, number: int) -> None:
    """On behalf of an event that has its id. The faction does nothing until it is settled who follows."""
    faction = world.factions[number]
    world.change_faction(event, number, leaderless=world.today, project=None, patrol=None, patrol_until=0)
    call_off_plans(world, number)
    _expect_succession(world, number, f"{capital(faction.name)} have lost {leader_name(faction.leader)}.", event.id)


def _expect_succession(world: World, number: int, because: str, cause: int | None) -> None:
    faction = world.factions[number]
    day = world.day_within(world.scene.rules.world.factions.succession_days, SUCCESSION, number)
    text = f"{capital(faction.name)} will find a new leader, or break up."
    world.expect(
        Event(kind=SUCCESSION, day=day, text=text, hex=faction.hex, faction=number, because=because, follows=cause)
    )


def call_off_plans(world: World, number: int) -> None:
    for event in [each for each in world.coming.values() if each.faction == number and not each.own]:
        world.call_off(event)


def record_loss(world: World, number: int, because: str, cause: int | None = None) -> Event:
    faction = world.factions[number]
    text = f"{capital(faction.name)} have lost their leader{_named(faction)}."
    event = Event(
        kind=LOSS, day=world.today, text=text, hex=faction.hex, faction=number, because=because, follows=cause
    )
    if seat := seat_of(world, faction):
        faction_words(world, faction, seat, "loss").spread(event)
    lose_leader(world, world.expect(event), number)
    return world.record(event)


def _named(faction: Faction) -> str:
    return "" if (name := leader_name(faction.leader)).startswith("their ") else f", {name}"


def look_to_seats(world: World) -> list[Event]:
    """A leader falls with a seat that has just been emptied, by whatever cause. Give the events of those who do."""
    losses = []
    for number, faction in list(world.factions.items()):
        if faction.leaderless and not faction.broken:
            if not any((each.kind, each.faction) == (SUCCESSION, number) for each in world.coming.values()):
                _expect_succession(world, number, "They have no leader.", None)
        elif not faction.broken and (seat := seat_of(world, faction)) and _has_just_fallen(world, faction, seat):
            cause = [each.id for each in past_events_changing(world.campaign, seat.id)][-1:]
            losses.append(record_loss(world, number, f"Their seat, {world.named(seat)}, is {seat.state}.", *cause))
    return losses


def _has_just_fallen(world: World, faction: Faction, seat: Marker) -> bool:
    return seat.is_empty and world.today - seat.changed <= _WEEK and seat.changed > faction.led_since


def settle_succession(world: World, event: Event) -> bool:
    faction = None if event.faction is None else world.factions.get(event.faction)
    if event.faction is None or not faction or faction.broken or not faction.leaderless:
        return False
    number, old_seat = event.faction, seat_of(world, faction)
    seat = _seat_for_successor(world, number, old_seat)
    # The chance in the rules is for a faction of middling strength that still has its seat.
    chance = world.scene.rules.world.factions.breaks_up * (6 - faction.strength) / 3
    if seat and (seat.hex != faction.hex or seat.state in EMPTY_STATES):
        chance *= 2
    if seat and world.dice(SUCCESSION, number).random() >= chance:
        _succeed(world, event, number, seat)
    elif old_seat:
        _break_up(world, event, number, old_seat)
    return bool(seat or old_seat)


def _seat_for_successor(world: World, number: int, seat: Marker | None) -> Marker | None:
    """The old seat if it is still theirs, or else a site that they hold, or else the old seat if it stands empty."""
    faction = world.factions[number]
    is_lost = not seat or seat.state in EMPTY_STATES or (seat.changed > faction.leaderless and seat.holder != number)
    if not is_lost:
        return seat
    if held := holdings.holdings_of(world, number):
        return held[0]
    can_return = seat and seat.state in EMPTY_STATES and not seat.pinned and seat.hex != world.scene.position.at
    return seat if can_return else None


def _succeed(world: World, event: Event, number: int, seat: Marker) -> None:
    faction = world.factions[number]
    creature = creature_of(world.campaign, faction.members)
    is_monstrous = creature is not None and creature.kind != "traveller" and creature.kind not in ("outlaw", "cult")
    facts = {"foe": faction.members, "old": leader_name(faction.leader).replace("their ", "the ")}
    leader = capital(faction_words(world, faction, seat, "monstrous" if is_monstrous else "", **facts).say("successor"))
    faction_words(world, faction, seat, "succession", heir=leader_name(leader), **facts).tell(event)
    event.text += f" The new leader is {leader}."
    event.sign = ""
    if seat.hex != faction.hex:
        event.text += f" Their seat is now {world.named(seat)}."
    elif seat.state in EMPTY_STATES:
        event.text += f" They go back to {world.named(seat)}."
        holdings.occupy(world, event, number, seat)
    event.hex = seat.hex
    world.change_faction(
        event,
        number,
        leader=leader,
        hex=seat.hex,
        leaderless=0,
        led_since=world.today,
        former_leaders=[*faction.former_leaders, faction.leader],
        known_leader=faction.leader if faction.known_leader is None and faction.shown else faction.known_leader,
    )


def _break_up(world: World, event: Event, number: int, seat: Marker) -> None:
    faction = world.factions[number]
    faction_words(world, faction, seat, "break_up").tell(event)
    for site in [each for each in world.markers.values() if each.holder == number]:
        holdings.release(world, event, faction, site)
    event.site, event.hex, event.sign = None, faction.hex, ""
    for key, other in list(world.factions.items()):
        if ties := {tie: "" for tie in ("ally", "enemy") if getattr(other, tie) == faction.name}:
            world.change_faction(event, key, **ties)
    world.change_faction(event, number, broken=world.today, ally="", enemy="")
    day = world.day_within(world.scene.rules.world.factions.new_faction_days, ARISING, number)
    text, because = "A new faction will arise.", f"The end of {mid_sentence(faction.name)} has left room for one."
    world.expect(Event(kind=ARISING, day=day, text=text, hex=faction.hex, because=because, follows=event.id))


def arise(world: World, event: Event) -> bool:
    """The new faction is the enemy, and the ally, of the nearest factions that lack one."""
    from hardtack.campaign.saved_world.stocking import key_sources
    from hardtack.world.stocking.rerolling import new_faction
    from hardtack.world.stocking.seats import move_in

    if event.hex is None or not (seat := _vacant_seat(world, event.hex)):
        return False
    seed = int(world.dice(ARISING, event.id).random() * 2**48)
    faction = new_faction(load_atlas(world.campaign), seed, *key_sources(world.campaign, world.scene.land), seat.hex)
    faction.ally, faction.enemy, faction.strength, faction.led_since = "", "", 2, world.today
    distance = world.scene.grid.layout.distance
    others = sorted((distance(seat.hex, each.hex), key) for key, each in world.factions.items() if not each.broken)
    for tie in ("enemy", "ally"):
        free = [key for _, key in others if world.factions[key].name != faction.enemy]
        if lacking := [key for key in free if not getattr(world.factions[key], tie)]:
            world.change_faction(event, lacking[0], **{tie: faction.name})
        if chosen := lacking or free:
            setattr(faction, tie, world.factions[chosen[0]].name)
    event.faction, event.site, event.hex = world.campaign.next_key(FACTIONS), seat.id, seat.hex
    world.change(event, FACTIONS, event.faction, faction)
    site, named = world.site(seat.id), reference(world.campaign, faction.name, faction.hex)
    move_in(site, faction, named, partial(is_own, world.campaign))
    world.change(event, SITES, site.id, site)
    faction_words(world, faction, seat, "arising").tell(event)
    event.text += f" Their goal: {faction.goal[0].lower()}{faction.goal[1:]}."
    event.text += f" They fall out at once with {mid_sentence(faction.enemy)}." if faction.enemy else ""
    return True


def _vacant_seat(world: World, around: Hex) -> Marker | None:
    """Somewhere lived in, by people or by monsters that can plot, or failing that any site that is nobody's."""

    def can_plot(site: Marker) -> bool:
        creature = creature_of(world.campaign, world.site(site.id).monster)
        return "plotters" in tag_words().tags(creature.kind) if creature else site.kind in PEOPLED

    free = [each for each in holdings.in_reach(world, around) if each.holder is None and each.state not in EMPTY_STATES]
    free = [each for each in free if not holdings.is_seat(world, each)]
    return world.dice(ARISING).pick([each for each in free if can_plot(each)] or free) if free else None
