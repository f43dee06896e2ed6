"""The key's deadlines, which get a date when the party learns of them, and an outcome if nobody steps in."""

from collections.abc import Iterable

from hardtack.campaign import fog
from hardtack.campaign.saved_world.own_words import is_own
from hardtack.campaign.world_events import DEADLINES
from hardtack.campaign.world_records import RUMOURS
from hardtack.content.hex_key_words import deadline_stories
from hardtack.play.moving_world import prices
from hardtack.play.moving_world.own_events import come_round_again
from hardtack.play.moving_world.site_states import set_state
from hardtack.play.moving_world.world import World
from hardtack.rules.recurrence import Recurrence
from hardtack.wording.english import capital
from hardtack.world.deadlines import Deadline, Story, days_left, deadlines_in, story_of
from hardtack.world.events import Event
from hardtack.world.factions_and_rumours import Rumour
from hardtack.world.sites import Marker, Site

KIND = "deadline"
_FORESEEN = "If nobody steps in: "
_DAYS_WITH_NO_MOON = 14
_TOWN_HEXES = 6
_FEWEST_DAYS_TO_END, _MORE_DAYS_TO_END = 60, 120


def date_known_deadlines(world: World) -> None:
    """Date those that the party knew of before the world began to move, or has come to know in any other way."""
    visited = [site for site, known in world.campaign.party.known_sites.all().items() if known == fog.EXPLORED]
    date_deadlines(world, visited)
    for rumour in world.campaign.all(RUMOURS).values():
        date_heard_deadlines(world, rumour)


def date_heard_deadlines(world: World, rumour: Rumour) -> None:
    """A rumour starts a site's deadlines if it has told the party that site's story."""
    if rumour.told and not rumour.event:
        sites = [world.site(each.id) for each in world.scene.sites_at.get(rumour.hex, [])]
        date_deadlines(world, [site.id for site in sites if site.tale and site.tale in rumour.text])


def date_deadlines(world: World, sites: Iterable[int]) -> None:
    """Each site's are dated once, counting from today. A still world dates none."""
    campaign = world.campaign
    for number in sites if world.rate else ():
        if number in world.markers and campaign.get(DEADLINES, number) is None:
            site = world.site(number)
            own_words = not site.tale or is_own(campaign, site.secret, site.notable, site.trouble)
            found = list(deadlines_in(site, deadline_stories(), own_words))
            if site.if_left and not any(each.sentence in site.secret for each in found):
                found += _end_of_story(world, site)
            campaign.put(DEADLINES, [world.expect(_event_for(world, site, each)).id for each in found], number)


def _end_of_story(world: World, site: Site) -> list[Deadline]:
    """A story that gives no time of its own comes to a head in some months. One that the GM has rewritten does not."""
    if is_own(world.campaign, site.secret) and not is_own(world.campaign, site.if_left):
        return []
    days = days_left(site) or _FEWEST_DAYS_TO_END + world.dice("story's end", site.id).die(_MORE_DAYS_TO_END)
    return [Deadline(site.secret, days, story_of(site))]


def _event_for(world: World, site: Site, deadline: Deadline) -> Event:
    story, event = deadline.story, Event(kind=KIND, day=_day_of(world, deadline), text="", hex=site.hex, site=site.id)
    event.because, event.topic = f"The key says: “{deadline.sentence}”", story.cue if story else ""
    if not story:
        event.text = f"The time is up at {world.named(site)}."
        return event
    event.text = _FORESEEN + _filled(world, site, story.outcome)
    event.needs = site.monster if "foes" in story.effect.split() else ""
    if story.weight == "grave":
        event.warning_day = max(event.day - world.scene.rules.world.warning_days, world.today + 1)
    if story.weight == "monthly" and world.scene.rules.calendar.moons:
        event.text, event.recurs = event.text.removeprefix(_FORESEEN), Recurrence(1, "new moon")
    return event


def _day_of(world: World, deadline: Deadline) -> int:
    """Where the key speaks of the moon, the calendar's moon decides."""
    phase = "new" if deadline.days is None else "full" if "moon is full" in deadline.sentence else None
    by_the_moon = world.scene.rules.calendar.next_moon("new" if phase == "new" else "full", world.today + 1)
    return (phase and by_the_moon) or world.today + (deadline.days or _DAYS_WITH_NO_MOON)


def _town_of(world: World, site: Site) -> Marker | None:
    """The settlement that a site's story names, or else the nearest."""
    named = (each for each in world.markers.values() if each.is_settled and f"{each.name} (" in site.secret)
    return site if site.is_settled else next(named, None) or world.distances.nearest_settlement(site.hex, _TOWN_HEXES)


def _filled(world: World, site: Site, words: str, for_players: bool = False) -> str:
    """What players may hear has no hex numbers, and no hidden site's name."""
    name = world.spoken_of if for_players else world.named
    town = _town_of(world, site)
    words = words.replace("{place}", name(site)).replace("{town}", name(town) if town else "the nearest village")
    return "" if words == "-" else capital(words)


def fall_due(world: World, event: Event) -> bool:
    if event.site is None:
        return False
    site = world.site(event.site)
    story = next((each for each in (*deadline_stories(), story_of(site)) if each.cue == event.topic != ""), None)
    if not story:
        return True
    come_round_again(world, event)
    event.text, event.sign = _filled(world, site, story.outcome), _filled(world, site, story.sign, for_players=True)
    event.news = "" if event.recurs else _filled(world, site, story.news, for_players=True)
    event.text = f"{event.text} {_take_effect(world, event, site, story)}".strip()
    return True


def _take_effect(world: World, event: Event, site: Site, story: Story) -> str:
    effects, town = story.effect.split(), _town_of(world, site)
    if "leave" in effects:
        set_state(world, event, site.id, "abandoned", seen_now=event.sign)
    if "loot" in effects and site.hoard and not site.hoard_taken:
        set_state(world, event, site.id, "looted", seen_now=event.sign)
    if "dearth" in effects and town and not town.pinned:
        return prices.raise_prices(world, event, town)
    return ""


def stepped_in(world: World, event: Event) -> None:
    """A site's own story ends as its entry says it does when the party helps."""
    site = world.site(event.site) if event.site in world.markers else None
    if site and site.if_helped and (event.topic == site.if_left or (event.topic and event.topic in site.secret)):
        event.text, event.reworded = site.if_helped, True
