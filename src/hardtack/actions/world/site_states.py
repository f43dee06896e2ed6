"""Saying what has become of a site, and taking its hoard."""

from typing import get_args

from msgspec.structs import replace

from hardtack.actions.world.edit_checks import as_count, as_creature, as_text
from hardtack.actions.world.sites import site_numbered
from hardtack.campaign import fog
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.own_words import mark_as_own
from hardtack.campaign.saved_world.present_key import PresentKey
from hardtack.campaign.saved_world.references import reference
from hardtack.campaign.world_records import SITES
from hardtack.errors import HardtackError, choose
from hardtack.party.typed_values import sum_of_money
from hardtack.play.experience import reward_treasure
from hardtack.play.hoards import coin_in
from hardtack.play.moving_world import site_rulings
from hardtack.play.moving_world.world import World
from hardtack.play.scene import changing
from hardtack.play.stores import pay
from hardtack.wording.english import capital, mid_sentence
from hardtack.wording.money import coins
from hardtack.world.sites import SiteState

STATES: tuple[SiteState, ...] = get_args(SiteState)


def mark_site(
    campaign: Campaign,
    id: int,
    state: str,
    monster: str = "",
    number: int | None = None,
    now: str = "",
    seen: str = "",
    unseen: bool = False,
) -> str:
    """Give a site a state. `unseen` says that the party did not do it, and has yet to find out."""
    chosen = STATES[STATES.index(choose("state", state, STATES))]
    if chosen != "retaken" and (monster or number is not None):
        raise HardtackError(f"Only a site that is retaken has a new monster or number, and not one that is {chosen}.")
    with changing(campaign, f"mark a site {chosen}") as scene:
        world, site = World(scene), site_numbered(campaign, id)
        if chosen == "untouched":
            return site_rulings.make_untouched(world, site)
        now, seen = as_text(now, "now"), as_text(seen, "seen")
        is_so = chosen == site.state and (chosen != "looted" or site.hoard_taken)
        if is_so and not (monster or number or now or seen):
            return f"{capital(site.title)} is {chosen} already."
        mark_as_own(campaign, now, seen)
        monster = as_creature(campaign, monster) if monster else site.monster if chosen == "retaken" else ""
        if number is not None and not (as_count(number, "number", 100_000) and monster):
            raise HardtackError("A site is retaken by at least one of some creature. Give both.")
        of_factions = site_rulings.rule_state(world, site, chosen, monster, number or 0, now, seen, unseen)
        site, key = world.site(id), PresentKey(campaign)
        held = f" It is {'still ' if chosen == 'looted' else ''}held by {key.foes(site)}." if site.number else ""
        hoard = " Its hoard is still there." if site.hoard and not site.hoard_taken else ""
        return f"{capital(site.title)} is {chosen}.{held}{hoard} {of_factions}".rstrip()


def take_hoard(campaign: Campaign, id: int, money: str | None = None) -> str:
    """Put a hoard's coin in the purse, and mark its site looted. `money` is the sum, if not as the hoard has it."""
    with changing(campaign, "take a hoard") as scene:
        world, site = World(scene), site_numbered(campaign, id)
        if site.hoard_taken:
            raise HardtackError(f"The hoard of {mid_sentence(site.title)} was taken on day {site.hoard_taken}.")
        if not site.hoard:
            raise HardtackError(f"{capital(site.title)} has no hoard.")
        if site.hex != scene.position.at:
            raise HardtackError(f"The party is not at {reference(campaign, site.title, site.hex)}.")
        copper = coin_in(site.hoard) if money is None else sum_of_money(money) if money.strip() else 0
        if copper < 0:
            raise HardtackError("A hoard cannot hold less than nothing.")
        # The purse keeps the coin if the event is vetoed, so the taking is no part of the event.
        world.store(SITES, id, replace(site, hoard_taken=world.today))
        scene.map.note(site.hex, fog.EXPLORED, id)
        scene.save()
        site_rulings.rule_state(world, site, "looted")
        pay(scene.party, -copper)
        where, gain = mid_sentence(site.name) or "this place", f", with {coins(copper)} in coin" if copper else ""
        purse = f"The purse holds {coins(scene.party.purse)}."
        earned = reward_treasure(scene, copper)
        return scene.save_and_note(f"The party takes the hoard of {where}{gain}. {purse} {earned}".rstrip())
