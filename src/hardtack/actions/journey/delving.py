"""Inside a lair or dungeon: going from room to room, searching, resting, light, traps, and coming out."""

from msgspec import Struct

from hardtack.actions.fight.start_and_end import start_fight
from hardtack.actions.party.members import wound
from hardtack.actions.world.sites import site_numbered
from hardtack.campaign import fog
from hardtack.campaign.fights import refuse_during_a_fight
from hardtack.campaign.play_records import Delve
from hardtack.campaign.records import Campaign
from hardtack.engine.fight import MOST_FOES
from hardtack.errors import HardtackError, choose
from hardtack.party.orders import DelveStep, Errand
from hardtack.play import unfinished_work
from hardtack.play.delving.inside import Inside, inside_of
from hardtack.play.delving.light import light_choices, light_now, minutes_of
from hardtack.play.delving.sheet import delve_sheet, sites_to_enter
from hardtack.play.narration.narrator import Narrator
from hardtack.play.replay import play_errand
from hardtack.play.runner import Played
from hardtack.play.scene import Scene, changing
from hardtack.rules.delving import minutes_to_walk
from hardtack.wording.english import alternatives, capital
from hardtack.world.room_ways import (
    WAY_IN,
    Door,
    door_between,
    entrances,
    is_hidden,
    is_locked,
    room_numbered,
    way_out,
    ways_from,
)
from hardtack.world.sites import WILD, Site

MOST_TURNS = 144


class PlanToClick(Struct):
    svg: str
    box: tuple[float, float, float, float]
    """The left, top, width and height of the drawing, in squares."""


def not_inside() -> HardtackError:
    return HardtackError("The party is not inside a lair or dungeon.", command_line="Go in with: hardtack delve enter")


def _inside(scene: Scene) -> Inside:
    if not (inside := inside_of(scene)):
        raise not_inside()
    return inside


def _check_room(site: Site, number: int) -> None:
    if not room_numbered(site, number):
        has = f"rooms 1 to {len(site.rooms)}" if site.rooms else "no plan"
        raise HardtackError(f"{capital(site.title)} has {has}, so there is no room {number}.").about(number)


def _play(scene: Scene, step: DelveStep) -> Played:
    return play_errand(scene, Errand("delve", scene.orders, until=scene.position.now + step.minutes, step=step))


def _site_at_hand(campaign: Campaign) -> int:
    if not (sites := sites_to_enter(campaign)):
        raise HardtackError("The party has found no lair, dungeon or ruin in this hex.")
    if sites[1:]:
        raise HardtackError(f"Say which to enter: {alternatives(each.title for each in sites)}.")
    return sites[0].id


def enter_site(campaign: Campaign, id: int | None = None, back_way: bool = False) -> Played:
    """Go into a site in this hex, as far as its first room. A party that was on a journey is still bound there."""
    with changing(campaign, "go in") as scene:
        refuse_during_a_fight(campaign)
        site = site_numbered(campaign, _site_at_hand(campaign) if id is None else id)
        if site.hex != scene.position.at:
            raise HardtackError(f"{capital(site.title)} is in {scene.grid.label(site.hex)}, and the party is not.")
        if site.kind not in WILD and not site.rooms:
            raise HardtackError(f"{capital(site.title)} is not a lair, a dungeon or a ruin.")
        if inside := inside_of(scene):
            raise HardtackError(f"The party is inside {inside.name} already.")
        if back_way and not entrances(site)[1:]:
            raise HardtackError(f"{capital(site.title)} has no second way in.")
        for text in unfinished_work.give_up(scene, lambda work: work.kind != "travel"):
            scene.note(text)
        unfinished_work.forget(scene, lambda _: True)
        scene.map.note(site.hex, fog.EXPLORED, site.id)
        scene.situation.delve = Delve(site.id, site.hex)
        scene.save()
        return go_to_room(campaign, entrances(site)[-1 if back_way else 0] if site.rooms else None)


def go_to_room(campaign: Campaign, room: int | None = None) -> Played:
    """Go to a room by the shortest known way. In a site with no plan, give no room, and the party explores a turn."""
    with changing(campaign, f"go to room {room}" if room else "explore") as scene:
        inside = _inside(scene)
        site, seen, rules = inside.site, inside.explored.seen, inside.rules
        if room is None and not site.rooms:
            return _play(scene, DelveStep("go", 0, rules.turn_minutes))
        if room is None:
            raise HardtackError("Give the number of the room to go to.")
        _check_room(site, room)
        if room == inside.delve.room:
            raise HardtackError(f"The party is in room {room} already.")
        way = ways_from(site, inside.delve.room, seen, inside.explored.opened).get(room)
        if way is None and room not in seen:
            if _shut_doors(inside, room):
                raise HardtackError(
                    f"The way to room {room} is locked or hidden. Open it first, if they have found a means.",
                    command_line=f"Use: hardtack delve open {room}",
                )
            raise HardtackError(f"No way that the party knows leads to room {room}. To allow it, tick it as seen.")
        known = sum(number in seen for number in way or [])
        return _play(scene, DelveStep("go", room, minutes_to_walk(known, not way or room not in seen, rules)))


def _shut_doors(inside: Inside, number: int) -> list[Door]:
    """The doors to a room that are still shut: from the party's room, or else from any that it has seen."""
    opened, seen = inside.explored.opened, inside.explored.seen
    doors = [
        door_between(room.number, number)
        for room in inside.site.rooms
        if room.number in seen and (is_locked(room, number, opened) or is_hidden(room, number, opened))
    ]
    return [door for door in doors if inside.delve.room in door] or doors


def open_door(campaign: Campaign, room: int) -> str:
    """Unlock the door to a room, or show a secret one, with no time passing. How they managed it is for the GM."""
    with changing(campaign, "open a door") as scene:
        inside = _inside(scene)
        _check_room(inside.site, room)
        if not (doors := _shut_doors(inside, room)):
            raise HardtackError(f"No room that the party has seen has a locked or secret door to room {room}.")
        inside.explored.opened = [*inside.explored.opened, doors[0]]
        inside.save()
        return "The way between rooms {} and {} is open.".format(*doors[0])


def search_room(campaign: Campaign) -> Played:
    with changing(campaign, "search the room") as scene:
        inside = _inside(scene)
        return _play(scene, DelveStep("search", inside.delve.room, inside.rules.turn_minutes))


def rest_inside(campaign: Campaign, turns: int = 1) -> Played:
    if not 1 <= turns <= MOST_TURNS:
        raise HardtackError(f"Give from 1 to {MOST_TURNS} turns, not {turns:,}.").about(turns)
    with changing(campaign, "rest") as scene:
        inside = _inside(scene)
        return _play(scene, DelveStep("rest", inside.delve.room, turns * inside.rules.turn_minutes))


def leave_site(campaign: Campaign) -> Played:
    """Walk out by the shortest known way, or in a turn if none is known."""
    with changing(campaign, "come out") as scene:
        inside = _inside(scene)
        explored = inside.explored
        way = way_out(inside.site, inside.delve.room, explored.seen, explored.opened) if inside.room else []
        return _play(scene, DelveStep("leave", 0, minutes_to_walk(len(way or []) + 1, way is None, inside.rules)))


def tick_room(campaign: Campaign, room: int, seen: bool = True) -> str:
    """Put a room on the players' plan or take it off, with no time passing."""
    with changing(campaign, f"{'tick' if seen else 'un-tick'} room {room}") as scene:
        inside = _inside(scene)
        _check_room(inside.site, room)
        explored, delve = inside.explored, inside.delve
        first = next(iter(explored.seen), WAY_IN)
        if seen:
            explored.seen = [*dict.fromkeys([first, *explored.seen, room])]
        elif room == first:
            raise HardtackError(f"Room {first} is the way in, so it stays on their plan. Undo takes back going in.")
        else:
            way_back = ways_from(inside.site, room, explored.seen, explored.opened).get(first) or [first]
            delve.room = way_back[0] if delve.room == room else delve.room
            explored.seen = [number for number in explored.seen if number != room]
            explored.searched.pop(room, None)
            unfinished_work.forget(scene, lambda work: bool(work.step and work.step.room == room))
        inside.save()
        scene.save()
        return f"Room {room} is {'on' if seen else 'off'} the players' plan. The party is in room {delve.room}."


def choose_light(campaign: Campaign, light: str) -> str:
    """The choice is kept for this site."""
    with changing(campaign, "choose a light") as scene:
        inside = _inside(scene)
        inside.explored.light = name = choose("light", light, light_choices(scene))
        if (kind := inside.rules.light.get(name)) and not minutes_of(scene, name):
            wanted = " and ".join([*kind.needs[:1], kind.burns[0]])
            raise HardtackError(f"The party cannot light a {name}. Its gear must have: {wanted}.")
        inside.save()
        now = light_now(inside)
        return now.warning or f"{now.words}."


def fight_in_room(campaign: Campaign) -> str:
    with changing(campaign, "start a fight") as scene:
        inside = _inside(scene)
        if not (count := inside.occupants.get(inside.delve.room)):
            raise HardtackError("None of the site's creatures is in this room.")
        return start_fight(campaign, site=inside.site.id, count=min(count, MOST_FOES))


def spring_trap(campaign: Campaign, name: str, trap: int = 1) -> str:
    """Roll the damage of one of this room's traps for a member who has failed the save."""
    with changing(campaign, "spring a trap") as scene:
        if not (sheet := delve_sheet(campaign)):
            raise not_inside()
        traps = sheet.here.traps if sheet.here else []
        if not (1 <= trap <= len(traps) and traps[trap - 1].damage):
            raise HardtackError("This room has no such trap with damage to roll.")
        member, dice, narrator = scene.party.member(name), scene.dice(), Narrator(scene)
        points = max(dice.total("trap damage", traps[trap - 1].damage), 1)
        narrator.rolled(dice)
        narrator.add("room", f"{member.name} fails the save: {traps[trap - 1].terms}.")
        narrator.finish(dice)
        return wound(campaign, member.name, points)


def plan_to_click(campaign: Campaign, id: int) -> PlanToClick:
    from hardtack.draw.floor_plans import SQUARE, floor_plan_box, floor_plan_svg

    site = site_numbered(campaign, id)
    _check_room(site, WAY_IN)
    box = floor_plan_box(site)
    return PlanToClick(
        floor_plan_svg(site), (box.left / SQUARE, box.top / SQUARE, box.width / SQUARE, box.height / SQUARE)
    )
