"""Adding, changing, rerolling and removing sites."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from msgspec.structs import replace

from hardtack.actions.world.edit_checks import as_count, as_creature, as_flag, as_name, as_text, free_name, known_fields
from hardtack.actions.world.site_parts import edited_parts, is_about_a_part
from hardtack.campaign import fog
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world import knock_on_edits
from hardtack.campaign.saved_world.own_words import mark_as_own
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.world_records import MARKERS, SITES, load_atlas, load_land, load_markers, save_site
from hardtack.content.loader import checked
from hardtack.errors import HardtackError, choose
from hardtack.grid.hexes import Hex
from hardtack.party.typed_values import sum_of_money
from hardtack.play.moving_world.site_rulings import follow_number
from hardtack.play.moving_world.world import World
from hardtack.play.scene import Scene
from hardtack.play.stores import MAX_AMOUNT
from hardtack.wording.english import capital, mid_sentence
from hardtack.wording.money import coins
from hardtack.world.cultures import CULTURES
from hardtack.world.sites import SYMBOLS, Site, SiteKind, Ware
from hardtack.world.stocking.rerolling import new_site

KINDS: tuple[SiteKind, ...] = get_args(SiteKind)
MOST_WARES = 200
MOST_COPPER = 100_000_000
_PROSE = (
    "seen", "secret", "hoard", "prize", "tale", "half_tale", "tall_tale", "notable", "trouble", "now", "seen_now",
    "whereabouts", "if_left", "if_helped",
)  # fmt: skip
_FLAGS = ("hidden", "landmark", "natural")
_FIELDS = ("name", "kind", "hex", "symbol", *_PROSE, *_FLAGS, "monster", "number", "rooms", "wares", "hoard_taken")


def site_numbered(campaign: Campaign, id: int) -> Site:
    if not (site := campaign.get(SITES, id) if abs(id) < 2**63 else None):
        raise HardtackError(f"There is no site number {id}. It may have been removed.")
    return site


def add_site(campaign: Campaign, hex: str, kind: str, name: str = "", seen: str = "", secret: str = "") -> Site:
    """Add a site. With no text it is rolled in full, and keeps any name that is given."""
    site_kind, seen, secret = _kind_named(kind), as_text(seen), as_text(secret)
    with campaign.change(f"add a {site_kind}"):
        at, number = load_land(campaign).parse(hex), campaign.next_key(SITES)
        name = _site_name(campaign, name, number)
        if seen or secret:
            landmark = site_kind in ("town", "city", "castle")
            site = Site(number, at, site_kind, landmark=landmark, seen=seen, secret=secret)
            mark_as_own(campaign, seen, secret)
        else:
            site = _roll_site(campaign, at, site_kind, seed_from(campaign, number, at, site_kind))
        site.name = name or site.name
        mark_as_own(campaign, name)
        save_site(campaign, site)
        return site


def _roll_site(campaign: Campaign, at: Hex, kind: SiteKind, seed: str) -> Site:
    atlas = load_atlas(campaign)
    return new_site(atlas, at, kind, seed, *key_sources(campaign, atlas.land))


def edit_site(campaign: Campaign, id: int, fields: Mapping[str, object]) -> str | None:
    """Change some fields of a site, and return what else has changed, if anything has.

    `rooms` and `wares` take lists, with prices in copper. `room 3` and `room 3 name` change one room, and
    likewise `place`, `person` and `wanderer`.
    """
    with campaign.change("edit a site"):
        old, messages = site_numbered(campaign, id), list[str]()
        given = _checked_changes(campaign, old, fields)
        changes = {name: value for name, value in given.items() if value != getattr(old, name)}
        mark_as_own(campaign, *(changes[name] for name in ("name", *_PROSE) if name in changes))
        at, new = changes.pop("hex", old.hex), replace(old, **changes)
        mark_as_own(campaign, *set(new.texts).difference(old.texts))
        if new.monster != old.monster:
            new.number = (new.number or 1) if new.monster else 0
            knock_on_edits.monster_changed(campaign, old, new)
        if new.hidden and not old.hidden and fog.knowledge_of(campaign, id) == fog.SEEN:
            messages += knock_on_edits.forget_site(campaign, old)
        if new.name != old.name:
            save_site(campaign, replace(new, name=old.name))
            messages += knock_on_edits.site_renamed(campaign, old, new)
            new = replace(campaign.read(SITES, id), name=new.name)
        save_site(campaign, replace(new, hex=at))
        if at != old.hex:
            messages += knock_on_edits.site_moved(campaign, new, replace(new, hex=at))
        if (new.monster, new.number) != (old.monster, old.number):
            messages += follow_number(World(Scene(campaign)), old, campaign.read(SITES, id))
        if new.hoard != old.hoard and new.hoard_taken:
            messages.append("The hoard is still marked as taken.")
        return " ".join(messages) or None


def _checked_changes(campaign: Campaign, site: Site, fields: Mapping[str, object]) -> dict[str, Any]:
    given = known_fields({name: value for name, value in fields.items() if not is_about_a_part(name)}, "site", _FIELDS)
    readers: dict[str, Callable[[Any], object]] = {
        "name": lambda value: _site_name(campaign, value, site.id),
        "kind": lambda value: _kind_named(as_name(value, "kind")),
        "hex": lambda value: load_land(campaign).parse(as_name(value, "hex")),
        "symbol": lambda value: as_name(value, "symbol") and choose("symbol", str(value), (*SYMBOLS, *CULTURES)),
        "monster": lambda value: as_creature(campaign, value),
        "number": lambda value: as_count(value, "number", 100_000),
        "wares": _checked_wares,
        "hoard_taken": lambda value: _day_taken(campaign, site) if as_flag(value, "hoard_taken") else 0,
    }
    changes = edited_parts(campaign, site, fields)
    for name, value in given.items():
        read = as_flag if name in _FLAGS else as_text
        changes[name] = readers[name](value) if name in readers else read(value, name)
    return changes


def _day_taken(campaign: Campaign, site: Site) -> int:
    return site.hoard_taken or campaign.party.position.read().day


def _kind_named(given: str) -> SiteKind:
    return KINDS[KINDS.index(choose("kind of site", given, KINDS))]


def _site_name(campaign: Campaign, given: object, id: int) -> str:
    names = {marker.id: marker.name for marker in load_markers(campaign)}
    name = as_name(given)
    return name if name == names.pop(id, None) else free_name(name, "site", names.values())


def _checked_wares(value: object) -> list[Ware]:
    wares = checked(value, list[Ware], "The wares")
    if len(wares) > MOST_WARES:
        raise HardtackError(f"A site can have {MOST_WARES} wares at most, and that is {len(wares):,}.")
    for ware in wares:
        ware.name, ware.note = as_name(ware.name), as_text(ware.note, "note")
        if not ware.name or not 0 <= ware.price <= MOST_COPPER:
            raise HardtackError(f"Each ware needs a name, and a price from 0 to {coins(MOST_COPPER)}.")
        if ware.pounds is not None and not 0 <= ware.pounds <= MAX_AMOUNT:
            raise HardtackError(
                f"A ware can weigh from 0 to {MAX_AMOUNT:,} lb, and {ware.name} weighs {ware.pounds:g}."
            )
    return wares


def reroll_site(campaign: Campaign, id: int) -> str:
    """Roll another site of the same kind in the same hex. The party knows nothing of it."""
    with campaign.change("reroll a site"):
        old = site_numbered(campaign, id)
        new = replace(_roll_site(campaign, old.hex, old.kind, seed_from(campaign, old)), id=id)
        save_site(campaign, new)
        messages = knock_on_edits.site_replaced(campaign, old, new)
        return " ".join([f"{capital(new.title)} takes the place of {mid_sentence(old.title)}.", *messages])


def remove_site(campaign: Campaign, id: int) -> str:
    with campaign.change("remove a site"):
        old = site_numbered(campaign, id)
        campaign.put(SITES, None, id)
        campaign.put(MARKERS, None, id)
        return " ".join([f"{capital(old.title)} is gone.", *knock_on_edits.site_replaced(campaign, old, None)])


def show_site(campaign: Campaign, id: int, shown: bool, with_kind: bool = False) -> str:
    """Put a site and its hex on the players' map, or take the site off. `with_kind` tells them what it is."""
    with campaign.change(f"{'show' if shown else 'hide'} a site"):
        site = site_numbered(campaign, id)
        if shown:
            campaign.party.known_sites.put(campaign.party.known_sites.get(id) or fog.SEEN, id)
            fog.set_known(campaign, [(site.hex, fog.SEEN)])
        else:
            knock_on_edits.forget_site(campaign, site)
        if shown and with_kind:
            campaign.party.known_kinds.put(True, id)
            return f"{capital(site.title)} is on the players' map as a {site.kind}."
        in_sight = site.landmark and not site.hidden and not shown
        again = " It is a landmark, so they will see it when they are near." if in_sight else ""
        return f"{capital(site.title)} is {'on' if shown else 'off'} the players' map.{again}"


def put_on_sale(campaign: Campaign, site_id: int, name: str, price: str, **changes: Any) -> None:
    """Add a ware, or change the one of that name. `price` is as typed, and may be empty for a ware that has one."""
    with campaign.change("change the wares"):
        wares, typed = _wares_by_name(campaign, site_id), name.strip().casefold()
        if not (price or typed in wares):
            raise HardtackError(f'Give a price for "{name[:40]}", such as "2 gp".')
        old = wares.get(typed) or Ware("rations" if typed.endswith("rations") else "gear", name, 0)
        new = replace(old, price=sum_of_money(price) if price else old.price, **changes)
        wares[typed] = replace(new, daily=new.kind in ("guide", "hireling"))
        edit_site(campaign, site_id, {"wares": list(wares.values())})


def take_off_sale(campaign: Campaign, site_id: int, name: str) -> None:
    with campaign.change("change the wares"):
        wares = _wares_by_name(campaign, site_id)
        del wares[choose("ware", name.strip().casefold(), wares)]
        edit_site(campaign, site_id, {"wares": list(wares.values())})


def _wares_by_name(campaign: Campaign, site_id: int) -> dict[str, Ware]:
    return {ware.name.casefold(): ware for ware in site_numbered(campaign, site_id).wares}
