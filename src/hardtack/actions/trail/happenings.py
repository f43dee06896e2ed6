"""What the table makes of one move of the engine: lines in the diary, marks on the map, and reasons to stop."""

from typing import NamedTuple

from hardtack.actions.scene import Scene
from hardtack.actions.telling.diary import Diary
from hardtack.actions.trail import hardship, interruptions
from hardtack.campaign.play import Pause
from hardtack.dice.batch import ZERO
from hardtack.dice.keyed import TableDice
from hardtack.grid.routes import THERE
from hardtack.journey.expeditions import Expeditions, Report
from hardtack.journey.kit import coins
from hardtack.journey.position import Position
from hardtack.journey.setting import Setting
from hardtack.journey.telling import amount, listed
from hardtack.rules.provisions import PORTIONS


class Move(NamedTuple):
    phase: str
    was: Position
    before: Expeditions
    after: Expeditions
    report: Report


def at_rest(scene: Scene, diary: Diary, setting: Setting, move: Move) -> list[Pause]:
    """A phase that takes no time."""
    phase, _, before, after, report = move
    _tell_purchase(diary, move)
    if phase == "dawn":
        diary.daybreak()
        scene.survey()
        warnings = interruptions.dawn_warnings(scene, diary, after, setting)
        return [each for each in warnings if each.reason != "shortage" or not setting.errand.for_food]
    if phase.startswith("before ") and after.falling < before.falling:
        scene.survey()
    if phase.endswith("water search") and before.seeking.item():
        when = "the first watch" if phase.startswith("night") else "the afternoon"
        diary.tell(
            "camp", f"The party spends {when} looking for water, and finds {'some' if after.watered else 'none'}."
        )
    if phase == "supper":
        diary.supper(before, after, report, setting)
    if phase == "sleep" and report["food_spoiled"].item():
        diary.tell("camp", f"The night spoils {amount(report['food_spoiled'].item(), 'ration')} of fresh food.")
    if weathered := phase.startswith(("before ", "after ")):
        hardship.account(scene, diary, before, after, setting, report)
    if after.exhaustion is before.exhaustion:
        return []
    cause = _want(report) if phase == "supper" else f"The {'weather' if weathered else 'forced march'} tells"
    return interruptions.exhaustion(scene, diary, before, after, cause)


def _want(report: Report) -> str:
    if report["hungry"] and report["thirsty"]:
        return "Hunger and thirst tell"
    return "Thirst tells" if report["thirsty"] else "Hunger tells"


def on_the_march(scene: Scene, diary: Diary, setting: Setting, move: Move, dice: TableDice) -> list[Pause]:
    """A watch, or one step of it."""
    report, believed = move.report, move.was.believed
    flags = {name for name, value in report.items() if value}
    if flags & {"food_left", "water_left"}:
        left = (report["food_left"].item(), "ration"), (report["water_left"].item(), scene.rules.provisions.water_unit)
        diary.tell("camp", f"Too heavy to carry, and left behind: {listed(amount(*each) for each in left if each[0])}.")
    if "kept_in" in flags:
        diary.shelters(move.after)
    if "strayed" in flags:
        diary.add("lost", "The party loses its way, and does not know it.")
    if "entered" in flags:
        believed = scene.grid.layout.neighbours(believed)[move.before.heading.item()]
        diary.stepped(move.was, believed, "forded" in flags)
    if "found" in flags:
        scene.map.mend()
        diary.found(believed)
    if flags & {"entered", "found"}:
        scene.survey()
    pauses = _in_a_new_hex(scene, diary, setting, move.after, dice) if "entered" in flags else []
    _tell_purchase(diary, move)
    return pauses


def _tell_purchase(diary: Diary, move: Move) -> None:
    if rations := move.report.get("bought", ZERO).item():
        price = coins((move.before.purse - move.after.purse).item())
        diary.tell("camp", f"The party buys {amount(rations * PORTIONS, 'ration')} for {price}.")


def _in_a_new_hex(scene: Scene, diary: Diary, setting: Setting, trip: Expeditions, dice: TableDice) -> list[Pause]:
    pauses = []
    if found := scene.discover(dice):
        text = diary.sites(found)
        if setting.orders.sites == "stop" or trip.arrived.item():
            pauses.append(Pause("site", text, sites=[marker.id for marker in found]))
    if trip.lost.item() and trip.heading.item() == THERE:
        at, believed = scene.grid.label(scene.position.at), scene.grid.label(scene.position.believed)
        text = f"The party believes that it has reached {believed}, but it is in {at}. It will cast about for the way."
        diary.add("astray", text)
        pauses.append(Pause("astray", text))
    return pauses
