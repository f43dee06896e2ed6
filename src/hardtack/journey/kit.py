"""The starting kit, and gear by name."""

import math

from hardtack.journey.crew import daily_share
from hardtack.journey.party import Item, Party, Recruit
from hardtack.rules.provisions import PORTIONS, portions
from hardtack.rules.ruleset import Ruleset

COPPER = 100
"""In a gold piece."""


def gear_name(typed: str, rules: Ruleset) -> str:
    """The rules' own name for it, if it is only a capital or a plural away."""
    return next((name for name in (typed.lower(), typed.lower().removesuffix("s")) if name in rules.gear), typed)


def stow(party: Party, name: str, count: int, rules: Ruleset, pounds: float | None = None) -> None:
    """Add gear. What the rules know by name gets its weight and its use."""
    if count <= 0:
        return
    item = next((item for item in party.gear if item.name.casefold() == name.casefold()), None)
    if item is None:
        known = rules.gear.get(name)
        item = Item(name, 0, known.pounds, known.holds, known.use) if known else Item(name, 0)
        party.gear.append(item)
    item.count += count
    item.pounds = item.pounds if pounds is None else pounds


def contain(party: Party, rules: Ruleset, vessel: str = "waterskin") -> int:
    """Add as many of a vessel as the party's water needs, and say how many."""
    count = max(math.ceil((party.water - portions(party.gallons)) / max(portions(rules.gear[vessel].holds), 1)), 0)
    stow(party, vessel, count, rules)
    return count


def outfit(party: Party, recruit: Recruit, rules: Ruleset, mean_c: float) -> None:
    """Add a recruit's kit to the party's. Mounts bring only their water."""
    member, kit = recruit.member, rules.kit
    rations = kit.rations * member.is_person * daily_share(member, member.eats, rules) / PORTIONS
    water = kit.water_days * daily_share(member, member.drinks, rules) / PORTIONS
    party.iron += portions(rations if recruit.rations is None else recruit.rations)
    party.water += portions(water if recruit.water is None else recruit.water)
    party.purse += round(COPPER * (kit.gold * (member.role == "character") if recruit.gold is None else recruit.gold))
    contain(party, rules, "waterskin" if member.is_person else "water keg")
    if member.is_person:
        stow(party, "cold-weather clothes" if mean_c < kit.cold_c else "travelling clothes", 1, rules)
        people = sum(each.is_person for each in party.members)
        stow(party, "tent", min(math.ceil(people / max(kit.tent_sleeps, 1)) - party.has("shelter"), 1), rules)


def coins(copper: int) -> str:
    gold, rest = divmod(copper, COPPER)
    parts = [f"{count:,} {coin}" for count, coin in ((gold, "gp"), (rest // 10, "sp"), (rest % 10, "cp")) if count]
    return " ".join(parts) or "0 gp"
