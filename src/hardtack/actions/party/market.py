"""Buying and hiring."""

from msgspec import Struct
from msgspec.structs import replace

from hardtack.actions.party.roster import add_mount, enlist
from hardtack.actions.party.stores import MOST, copper, gain, list_price, pay
from hardtack.actions.scene import Scene
from hardtack.actions.trail import hardship
from hardtack.campaign.records import Campaign
from hardtack.content.mounts import kind_named, kinds
from hardtack.errors import HardtackError
from hardtack.journey.kit import coins, gear_name
from hardtack.journey.party import Member, Recruit, Role
from hardtack.world.sites import SETTLEMENTS, Ware, WareKind

GUIDE_SURVIVAL = 4


class Offer(Struct):
    name: str
    kind: str
    price: str
    daily: bool = False
    note: str = ""


class Market(Struct):
    here: list[Offer]
    listed: list[Offer]
    """At the rules' own prices."""
    settled: bool
    """Whether the party is in a settlement."""


def market(campaign: Campaign) -> Market:
    with campaign.snapshot():
        scene = Scene(campaign)
        here = [Offer(each.name, each.kind, coins(each.price), each.daily, each.note) for each in scene.wares]
        settled = any(
            each.kind in SETTLEMENTS and not each.hidden for each in scene.sites_at.get(scene.position.at, [])
        )
    sorts = {"iron rations": "rations"} | dict.fromkeys(scene.rules.gear, "gear") | dict.fromkeys(kinds(), "mount")
    prices = {name: list_price(scene, name) for name in sorts}
    listed = [Offer(name, sorts[name], coins(price)) for name, price in prices.items() if price is not None]
    return Market(here, listed, settled)


def _hired(scene: Scene) -> list[tuple[Member, WareKind]]:
    """Those on a wage, who can be paid anywhere."""
    return [(each, "guide" if each.role == "guide" else "hireling") for each in scene.party.members if each.wage]


def _hire(scene: Scene, ware: Ware, days: int) -> str:
    """Pay for days from today; or for one who is on a wage already, from the last that was paid for."""
    member = next((each for each in scene.party.members if each.name == ware.name), None)
    if member is None:
        job: Role = "guide" if ware.kind == "guide" else "hireling"
        member = Member(name=ware.name, role=job, skills={"survival": GUIDE_SURVIVAL} if job == "guide" else {})
        enlist(scene, Recruit(member, rations=0), 20)
    deed = f"pays {member.name}" if member.wage else f"hires {member.name}, {ware.kind},"
    member.paid_to = (member.paid_to if member.wage else scene.position.day - 1) + days
    member.wage = ware.price
    return f"{deed} until the end of {scene.rules.calendar.date(member.paid_to)}"


def _ware(scene: Scene, name: str, price: str) -> Ware:
    """The local ware that `name` means; or failing that, anything at the GM's price or the list price."""
    typed = gear_name(name.strip(), scene.rules).casefold()
    local = [Ware(job, each.name, each.wage, True) for each, job in _hired(scene)] + scene.wares
    matches = [ware for ware in local if ware.name.casefold() == typed]
    matches += [ware for ware in scene.wares if ware.kind in (typed, typed + "s")]
    matches += [ware for ware in local if typed and ware.name.casefold().startswith(typed)]
    ware = next(iter(matches), None)
    cost = copper(price) if price else ware.price if ware else list_price(scene, name)
    if cost is None or cost < 0:
        on_sale = f" On sale here: {', '.join(each.name for each in scene.wares)}." if scene.wares else ""
        raise HardtackError(f'Give a price for "{name[:40]}", such as 2 gp.{on_sale}')
    if ware:
        return replace(ware, price=cost)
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
    if not 1 <= count <= MOST:
        raise HardtackError(f"Give a count of 1 or more, up to {MOST:,}, not {count}.")
    with campaign.change(f"buy {item}"):
        scene = Scene(campaign)
        ware = _ware(scene, item, price)
        pay(scene.party, cost := ware.price * count)
        if ware.kind == "guide" or ware.kind == "hireling":
            deed = _hire(scene, ware, count)
        elif ware.kind == "mount":
            deed = f"buys {ware.name}{f' × {count}' * (count > 1)}"
        else:
            deed = f"buys {gain(scene, ware.name, count, ware.pounds if pounds is None else pounds, weight)}"
        hardship.reconsider(scene)
        scene.save()
        told = scene.note(f"The party {deed}, for {coins(cost)}. The purse holds {coins(scene.party.purse)}.")
        if ware.kind == "mount":
            add_mount(campaign, ware.name, count=count, kit=kit)
        return told
