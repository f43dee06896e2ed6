"""Buying and hiring."""

from hardtack.actions.roster import add_mount, enlist
from hardtack.actions.scene import Scene
from hardtack.actions.stores import copper, gain, list_price, pay
from hardtack.campaign.file import Campaign
from hardtack.content.mounts import kind_named
from hardtack.errors import HardtackError
from hardtack.journey.kit import coins, gear_name
from hardtack.journey.party import Member, Recruit
from hardtack.world.sites import Ware

GUIDE_SURVIVAL = 4


def _ware(scene: Scene, name: str, price: str) -> Ware:
    """The local ware that `name` means; or failing that, anything at the GM's price or the list price."""
    typed = gear_name(name.strip(), scene.rules).casefold()
    local = scene.wares
    matches = [ware for ware in local if ware.name.casefold() == typed]
    matches += [ware for ware in local if ware.kind in (typed, typed + "s")]
    matches += [ware for ware in local if typed and ware.name.casefold().startswith(typed)]
    ware = next(iter(matches), None)
    cost = copper(price) if price else ware.price if ware else list_price(scene, name)
    if cost is None or cost < 0:
        on_sale = f" On sale here: {', '.join(each.name for each in local)}." if local else ""
        raise HardtackError(f'Give a price for "{name[:40]}", such as 2 gp.{on_sale}')
    if ware:
        return Ware(ware.kind, ware.name, cost, ware.daily)
    return Ware("mount" if kind_named(name) else "gear", name, cost)


def price_of(scene: Scene, name: str) -> int:
    return _ware(scene, name, "").price


def buy(
    campaign: Campaign,
    item: str,
    count: int = 1,
    price: str = "",
    pounds: float | None = None,
    weight: float | None = None,
    kit: bool = True,
) -> str:
    """`price` is for one. For someone on a daily wage, `count` is the days paid in advance."""
    if count < 1:
        raise HardtackError(f"Give a count of 1 or more, not {count}.")
    with campaign.change(f"buy {item}"):
        scene = Scene(campaign)
        ware = _ware(scene, item, price)
        pay(scene.party, cost := ware.price * count)
        if ware.kind == "guide" or ware.kind == "hireling":
            if all(member.name != ware.name for member in scene.party.members):
                skills = {"survival": GUIDE_SURVIVAL} if ware.kind == "guide" else {}
                enlist(scene, Recruit(Member(name=ware.name, role=ware.kind, skills=skills), rations=0), 20)
            until = scene.rules.calendar.date(scene.position.day + count - 1)
            deed = f"hires {ware.name}, {ware.kind}, until the end of {until}"
        elif ware.kind == "mount":
            deed = f"buys {ware.name}{f' × {count}' * (count > 1)}"
        else:
            deed = f"buys {gain(scene, ware.name, count, pounds, weight)}"
        scene.save()
        told = scene.note(f"The party {deed}, for {coins(cost)}. The purse holds {coins(scene.party.purse)}.")
        if ware.kind == "mount":
            add_mount(campaign, ware.name, count=count, kit=kit)
        return told
