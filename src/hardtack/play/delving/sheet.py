"""What the GM and the players are shown of the site that the party is inside."""

from msgspec import Struct

from hardtack.campaign import fog
from hardtack.campaign.creatures import creature_of
from hardtack.campaign.difficulty import Difficulty, difficulty_of, fighting_levels
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.present_key import PresentKey
from hardtack.campaign.world_records import SITES, markers_at
from hardtack.draw.seen_plans import seen_plan_svg
from hardtack.engine.encounter import name_with_number, stat_line
from hardtack.play.delving.inside import Inside, inside_of
from hardtack.play.delving.light import LightNow, light_choices, light_now
from hardtack.play.scene import Scene
from hardtack.wording.english import capital
from hardtack.world.room_contents import Trap, hoard_room, number_written, traps_in
from hardtack.world.room_ways import direction_to, entrances, is_hidden, is_locked, ways_from
from hardtack.world.sites import WILD, Marker, Room
from hardtack.world.thread_sheets import ThreadNote


class Exit(Struct):
    room: int
    direction: str
    name: str
    seen: bool
    locked: bool
    hidden: bool
    """Whether it is a secret door that the party has not found."""


class RoomOnPlan(Struct):
    room: Room
    seen: bool
    reachable: bool
    occupants: int
    hoard: bool


class RoomAtHand(Struct):
    """In a site with no plan this is the whole site, and its number is 0."""

    number: int
    name: str
    text: str
    exits: list[Exit]
    traps: list[Trap]
    occupants: int
    foes: str
    figures: str
    difficulty: Difficulty | None
    changed: str
    """How its occupants differ from those in its words."""
    hoard: str
    searched: str
    way_out: bool
    thread_notes: list[ThreadNote]


class DelveSheet(Struct):
    site: int
    name: str
    monster: str
    number: int
    hoard_taken: int
    turns: int
    turn_minutes: int
    light: LightNow
    light_chosen: str
    light_choices: dict[str, str]
    rooms: list[RoomOnPlan]
    here: RoomAtHand | None
    """There is none until the party is through the door."""


class WayIn(Struct):
    """A site that the party stands before."""

    id: int
    name: str
    kind: str
    back_way: bool


class PlayersPlan(Struct):
    name: str
    svg: str
    light: LightNow | None
    """There is none while the party is outside."""


def sites_to_enter(campaign: Campaign) -> list[Marker]:
    """The lairs, dungeons and ruins that the party has found in its hex."""
    at = campaign.party.position.read().at
    here = [each for each in markers_at(campaign, at) if each.kind in WILD]
    return [each for each in here if fog.knowledge_of(campaign, each.id) == fog.EXPLORED]


def ways_in(campaign: Campaign) -> list[WayIn]:
    sites = (campaign.read(SITES, marker.id) for marker in sites_to_enter(campaign))
    return [WayIn(site.id, site.name, site.kind, bool(entrances(site)[1:])) for site in sites]


def _inside(campaign: Campaign) -> Inside | None:
    return inside_of(Scene(campaign)) if campaign.party.situation.read().delve else None


def delve_sheet(campaign: Campaign) -> DelveSheet | None:
    with campaign.snapshot():
        if not (inside := _inside(campaign)):
            return None
        site, seen, rules = inside.site, inside.explored.seen, inside.rules
        ways = ways_from(site, inside.delve.room, seen, inside.explored.opened)
        hoard = hoard_room(site) if site.hoard and not site.hoard_taken else 0
        rooms = [
            RoomOnPlan(room, n in seen, n in ways or n in seen, inside.occupants.get(n, 0), n == hoard)
            for room in site.rooms
            for n in [room.number]
        ]
        return DelveSheet(
            site=site.id,
            name=capital(site.title),
            monster=site.monster,
            number=site.number,
            hoard_taken=site.hoard_taken,
            turns=inside.delve.minutes // rules.turn_minutes,
            turn_minutes=rules.turn_minutes,
            light=light_now(inside),
            light_chosen=inside.explored.light,
            light_choices=light_choices(inside.scene),
            rooms=rooms,
            here=_room_at_hand(inside) if inside.room or not site.rooms else None,
        )


def _room_at_hand(inside: Inside) -> RoomAtHand:
    site, creature, campaign = inside.site, inside.creature, inside.scene.campaign
    room = inside.room or Room(0, site.title, f"{site.now} {site.secret or site.seen}".strip(), [], 0, 0, 0, 0)
    count, rules = inside.occupants.get(room.number, 0), inside.scene.rules
    searched = {
        None: "",
        True: "It succeeded: they find anything hidden here.",
        False: "It failed: anything hidden stays so.",
    }
    return RoomAtHand(
        number=room.number,
        name=capital(room.name),
        text=room.text,
        exits=[_exit(inside, room, other) for other in site.rooms if other.number in room.exits],
        traps=traps_in(room),
        occupants=count,
        foes=name_with_number(count, site.monster, creature) if count else "",
        figures=stat_line(creature, rules.encounters.morale) if creature and count else "",
        difficulty=difficulty_of(campaign, rules, fighting_levels(inside.scene.party, rules), creature, count),
        changed=_changed(inside, room, count),
        hoard=site.hoard if room.number == hoard_room(site) else "",
        searched=searched[inside.explored.searched.get(room.number)],
        way_out=room.number in entrances(site),
        thread_notes=[note for note in PresentKey(campaign).thread_notes(site) if note.room == room.number],
    )


def _exit(inside: Inside, room: Room, other: Room) -> Exit:
    number, explored = other.number, inside.explored
    shut = is_locked(room, number, explored.opened), is_hidden(room, number, explored.opened)
    return Exit(number, direction_to(room, other), other.name, number in explored.seen, *shut)


def _changed(inside: Inside, room: Room, count: int) -> str:
    """A room's words are never rewritten, so this says where they are out of date."""
    campaign, site = inside.scene.campaign, inside.site
    for name in site.ousted:
        if name != site.monster and (old := creature_of(campaign, name)) and number_written(room, old):
            return f"No {old.plural} are here now."
    written = number_written(room, inside.creature) if inside.creature else 0
    if inside.creature and written > count:
        return f"Their number here is down to {count}." if count else f"No {inside.creature.plural} are here now."
    return ""


def players_plan(campaign: Campaign) -> PlayersPlan | None:
    """The plan of the site that the party is inside; or else of one in its hex that it has been into."""
    if inside := _inside(campaign):
        svg = seen_plan_svg(inside.site, inside.explored.seen, inside.explored.opened, inside.delve.room)
        return PlayersPlan(capital(inside.name), svg, light_now(inside))
    for marker in sites_to_enter(campaign) if campaign.party.explored.keys() else []:
        if (explored := campaign.party.explored.get(marker.id)) and explored.seen:
            svg = seen_plan_svg(campaign.read(SITES, marker.id), explored.seen, explored.opened)
            return PlayersPlan(capital(marker.name) or "The place", svg, None)
    return None
