"""An empty lair or dungeon finds new tenants."""

from hardtack.campaign.creatures import creatures_of
from hardtack.campaign.world_events import PAST_EVENTS, fields_changed, past_events_changing
from hardtack.play.moving_world.event_words import EventWords
from hardtack.play.moving_world.site_states import set_state
from hardtack.play.moving_world.world import World
from hardtack.wording.english import capital
from hardtack.world.creatures_and_encounters import counted, uncounted
from hardtack.world.events import Event
from hardtack.world.sites import Marker, Site
from hardtack.world.stocking.entry_writer import creature_tags, number_tag

KIND = "new tenants"
_LIVED_IN = ("lair", "dungeon")


def plan_tenants(world: World) -> None:
    for site in world.markers.values():
        if site.state != "untouched" and not site.pinned and _is_vacant(world, site):
            _expect_tenants(world, site)


def _is_vacant(world: World, site: Marker) -> bool:
    if site.kind not in _LIVED_IN or site.holder is not None:
        return False
    if site.state != "looted":
        return site.is_empty
    looted = world.site(site.id)
    return bool(looted.monster) and not looted.number


def _expect_tenants(world: World, site: Marker) -> None:
    if world.coming_at(site.id, KIND):
        return
    changes = past_events_changing(world.campaign, site.id)
    emptying = [each for each in changes if "number" in fields_changed(each, site.id)] or changes
    day = world.day_within(world.scene.rules.world.lairs.tenant_days, KIND, site.id)
    event = Event(kind=KIND, day=day, text=f"Something will move into {world.named(site)}.", hex=site.hex, site=site.id)
    event.follows = emptying[-1].id if emptying else None
    event.because = f"It has stood empty since day {emptying[-1].day if emptying else site.changed or 1}."
    world.expect(event)


def move_in(world: World, event: Event) -> bool:
    """Nothing moves in under the party's nose. Those who come bring no hoard."""
    if event.site is None or not _is_vacant(world, site := world.markers[event.site]):
        return False
    if site.hex == world.scene.position.at:
        return False
    tenants = _roll_tenants(world, world.site(site.id))
    creature = creatures_of(world.campaign)[tenants.monster]
    foes = {"foes": counted(creature, tenants.number), "some": uncounted(creature, tenants.number)}
    words = EventWords(world, site, "tenants", creature_tags(creature), number_tag(tenants.number), **foes)
    words.tell(event)
    cause = world.campaign.get(PAST_EVENTS, event.follows or 0)
    trace = capital(words.say("trace")) if cause and cause.kind == "deed" else ""
    event.sign = f"{event.sign} {trace}".strip()
    now = f"{capital(foes['foes'])} {words.say('settling')}"
    monster, number = tenants.monster, tenants.number
    set_state(world, event, site.id, "retaken", now=now, seen_now=event.sign, monster=monster, number=number)
    return True


def _roll_tenants(world: World, site: Site) -> Site:
    """The key's writers are slow to load, and most days do not need them."""
    from hardtack.campaign.saved_world.stocking import key_sources, levels_of
    from hardtack.world.atlas import Atlas
    from hardtack.world.stocking.stocking_context import StockingContext
    from hardtack.world.stocking.wild_sites import with_new_tenants

    land = world.scene.land
    atlas = Atlas(land, [site], levels=levels_of(world.campaign, land))
    return with_new_tenants(StockingContext(atlas, world.dice(KIND, site.id), *key_sources(world.campaign, land)), site)
