"""Playing an errand at the table: a batch of one, with a diary, a map, and a GM to stop for."""

from collections import Counter
from typing import Final

from msgspec import Struct, structs

from hardtack.actions import chores, hardship, hunt, interruptions
from hardtack.actions.diary import Diary
from hardtack.actions.scene import Scene
from hardtack.campaign.journal import Entry
from hardtack.campaign.play import Pause
from hardtack.campaign.world import MARKERS
from hardtack.dice.batch import NO
from hardtack.dice.keyed import RollsWanted, TableDice
from hardtack.grid.routes import THERE
from hardtack.journey.day import BEGINS, Clock, advance, ready
from hardtack.journey.expeditions import Expeditions, Report
from hardtack.journey.gathering import send_out_bands
from hardtack.journey.meal import can_cook
from hardtack.journey.muster import party_of, position_of
from hardtack.journey.position import DAY, WATCHES, Position
from hardtack.journey.setting import Setting
from hardtack.journey.telling import amount, listed
from hardtack.rules.provisions import PORTIONS

ENDINGS = ("arrived", "edge", "days", "hours", "searched", "done", "dead")
_LEDGER: Final = ("food_gained", "food_eaten", "food_spoiled", "food_left", "water_gained", "water_drunk", "water_left")


class Played(Struct):
    pause: Pause
    days: int
    entries: list[Entry]
    ledger: dict[str, float]
    """Rations and gallons."""


class Expedition:
    def __init__(self, scene: Scene, setting: Setting) -> None:
        self.scene, self.errand, self.diary = scene, setting.errand, Diary(scene, setting.orders.pace)
        self.clock = Clock(scene.position.day, scene.position.phase)
        self.ledger: Counter[str] = Counter()
        self.finished = False
        self._known = set(scene.map.sites)
        self._muster(setting)

    def _muster(self, setting: Setting | None = None) -> None:
        """At the start, and again when the party loses a member or gear."""
        self.setting, self.trip = setting or self.scene.setting(self.errand), self.scene.muster()
        self.trip = ready(self.trip, self.clock, self.setting)

    def play(self) -> Played:
        scene, began = self.scene, self.scene.position.now
        scene.situation.pause = None
        try:
            pause = self._run()
        except RollsWanted as wanted:
            pause = Pause("rolls", "The players are to roll.", wanted=wanted.throws)
        self.diary.close()
        scene.situation.pause = pause
        scene.situation.errand = None if self.finished or pause.reason in ENDINGS else self.errand
        if pause.reason in ("arrived", "edge"):
            scene.situation.goals, scene.situation.direction = [], ""
        scene.save()
        now = scene.position.now
        days = -(-now // DAY) - began // DAY if now > began else 0
        return Played(pause, days, self.diary.entries, {name: self.ledger[name] / PORTIONS for name in _LEDGER})

    def _run(self) -> Pause:
        pauses: list[Pause] = []
        while True:
            if self.trip.arrived.item():
                return self._arrive(pauses)
            if not (self.setting.crew.alive(self.trip) & self.setting.crew.person).any():
                return Pause("dead", "Nobody in the party is left alive.")
            over = self.scene.position.now >= self.errand.until and self.clock.phase in ("dawn", *WATCHES)
            if self.clock.phase in WATCHES and not over and (self.errand.no_stop or not pauses):
                pauses += self._warnings()
            if pauses and not self.errand.no_stop:
                return _together(pauses)
            if over:
                return self._time_up()
            pauses = self._advance()

    def _warnings(self) -> list[Pause]:
        setting_out = self.errand.kind == "travel" and self.clock.phase in WATCHES[:2]
        load = interruptions.overload(self.scene, self.trip, self.setting) if setting_out else []
        return load + hardship.warning(self.scene, self.diary, self.trip, self.setting, self.clock)

    def _advance(self) -> list[Pause]:
        scene, before, phase = self.scene, self.trip, self.clock.phase
        dice = scene.dice(self.errand.orders.own_dice)
        after, clock, report = advance(before, self.clock, self.setting, dice)
        meetings = hunt.band_meetings(scene, after, self.setting, report, dice) if "bands" in report else []
        if "bands" not in report and report.get("encounter", NO).item():
            meetings = [interruptions.roll_meeting(scene, after, self.setting, dice)]

        was = scene.position
        self.diary.rolled(dice)
        if phase == "sunrise":
            self.diary.flush()
        self._keep(after, clock, report)

        pauses = (
            self._on_the_march(before, was, report, dice) if phase in WATCHES else self._at_rest(phase, before, report)
        )
        if "bands" in report:
            self._bands_return(report, dice)
        pauses[:0] = [interruptions.encounter(scene, self.diary, meeting) for meeting in meetings]
        if "mishap" in report and report["mishap"].item():
            water = scene.party.water
            pauses += interruptions.mishap(scene, self.diary, dice)
            self.ledger["water_left"] += water - scene.party.water
            self._muster()
        self.diary.rolled(dice)
        scene.position.tally = dice.tally if clock.phase == phase else {}
        return pauses

    def _bands_return(self, report: Report, dice: TableDice) -> None:
        """A band whose standing order is traps visits those that it has here, as well as setting more."""
        if any("traps" in each for each in report["bands"]):
            dice.owned = ()
            for text in hunt.visit_traps(self.scene, dice):
                self.diary.rolled(dice)
                self.diary.add("camp", text, text)
            self._muster(self.setting)
        hunt.bands_return(self.scene, self.diary, self.setting, report)

    def _keep(self, trip: Expeditions, clock: Clock, report: Report) -> None:
        scene = self.scene
        if trip is not self.trip:
            scene.party = party_of(trip, scene.party)
            scene.position = position_of(trip, scene.position, scene.party, scene.land.grid)
        self.trip, self.clock = trip, clock
        scene.position.day, scene.position.phase = clock
        scene.position.minute = BEGINS[clock.phase] + trip.minutes.item()
        self.ledger.update({name: report[name].item() for name in _LEDGER if name in report})

    def _at_rest(self, phase: str, before: Expeditions, report: Report) -> list[Pause]:
        scene, diary, trip = self.scene, self.diary, self.trip
        if phase == "dawn":
            diary.daybreak()
            scene.survey()
            self._learn_places()
            warnings = interruptions.dawn_warnings(scene, diary, trip, self.setting)
            return [each for each in warnings if each.reason != "shortage" or self.errand.kind != "gather"]
        if phase.startswith("before ") and trip.falling < before.falling:
            scene.survey()
            self._learn_places()
        if phase == "water search" and before.seeking.item():
            text = f"The afternoon goes in looking for water, {'and it is found' if trip.watered else 'in vain'}."
            diary.add("camp", text, text)
        if phase == "supper":
            diary.supper(before, trip, report, can_cook(before, self.setting).item())
        if phase == "sleep" and report["food_spoiled"].item():
            text = f"Overnight, fresh food spoils: {amount(report['food_spoiled'].item(), 'ration')}."
            diary.add("camp", text, text)
        if weathered := phase.startswith(("before ", "after ")):
            hardship.account(scene, diary, before, trip, self.setting, report)
        if trip.exhaustion is before.exhaustion:
            return []
        cause = "Going short tells" if phase == "supper" else f"The {'weather' if weathered else 'forced march'} tells"
        pauses = interruptions.exhaustion(scene, diary, before, trip, cause)
        alive = self.setting.crew.alive(trip)
        if (alive != self.setting.crew.alive(before)).any() and (alive & self.setting.crew.person).any():
            self._muster()
        return pauses

    def _on_the_march(self, before: Expeditions, was: Position, report: Report, dice: TableDice) -> list[Pause]:
        scene, diary, grid = self.scene, self.diary, self.scene.land.grid
        flags = {name for name, value in report.items() if value}
        if "food_left" in flags or "water_left" in flags:
            left = [
                (report["food_left"].item(), "ration"),
                (report["water_left"].item(), scene.rules.provisions.water_unit),
            ]
            text = f"Too heavy to carry, and left behind: {listed(amount(*each) for each in left if each[0])}."
            diary.add("camp", text, text)
        if "kept_in" in flags:
            diary.shelters(self.trip.storm.item())
        if "strayed" in flags:
            diary.add("lost", "The party loses its way, and does not know it.")
        believed = was.believed
        if "entered" in flags:
            believed = grid.layout.neighbours(was.believed)[before.heading.item()]
            diary.stepped(was, believed, "forded" in flags)
        if "found" in flags:
            scene.map.mend()
            diary.found(believed)
        if flags & {"entered", "found"}:
            scene.survey()
        pauses = self._in_a_new_hex(dice) if "entered" in flags else []
        self._learn_places()
        return pauses

    def _learn_places(self) -> None:
        """A site that is rightly on the party's map is a place where it can find itself."""
        for site in self.scene.map.sites.keys() - self._known:
            self.setting.familiar[self.scene.land.grid.index(self.scene.campaign.read(MARKERS, site).hex)] = True
            self._known.add(site)

    def _in_a_new_hex(self, dice: TableDice) -> list[Pause]:
        scene, label, pauses = self.scene, self.scene.land.grid.label, []
        if found := scene.discover(dice):
            text = self.diary.sites(found)
            if self.errand.orders.sites == "stop" or self.trip.arrived.item():
                pauses.append(Pause("site", text, sites=[marker.id for marker in found]))
        if self.trip.lost.item() and self.trip.heading.item() == THERE:
            at, believed = label(scene.position.at), label(scene.position.believed)
            text = (
                f"The party believes that it has reached {believed}, but it is in {at}. It will cast about for the way."
            )
            self.diary.add("astray", text)
            pauses.append(Pause("astray", text))
        return pauses

    def _arrive(self, pauses: list[Pause]) -> Pause:
        scene = self.scene
        if scene.position.lost:  # it strayed, but onto its goal
            scene.position.state.pop("veer")
            scene.map.mend()
        here, sites = scene.land.grid.label(scene.position.at), [site for each in pauses for site in each.sites]
        if self.errand.direction:
            pause = Pause("edge", f"The party can go no further {self.errand.direction} than {here}.", sites=sites)
        else:
            pause = Pause("arrived", f"The party has arrived at {here}.", sites=sites)
        self.diary.add(pause.reason, pause.text)
        return pause

    def _time_up(self) -> Pause:
        scene, kind = self.scene, self.errand.kind
        if kind in ("travel", "camp", "wait"):
            return Pause("hours" if kind == "wait" else "days")
        dice = scene.dice(self.errand.orders.own_dice)
        if kind == "gather":
            trip, report = send_out_bands(self.trip, self.setting, dice)
            meetings = hunt.band_meetings(scene, trip, self.setting, report, dice)
            self._keep(trip, self.clock, report)
            self.diary.rolled(dice)
            hunt.bands_return(scene, self.diary, self.setting, report)
            pause = _together(
                [interruptions.encounter(scene, self.diary, each) for each in meetings] or [Pause("done")]
            )
        else:
            pause = chores.finish(scene, self.diary, self.trip, self.setting, dice)
        self.finished, scene.position.tally = True, dice.tally
        return pause


def _together(pauses: list[Pause]) -> Pause:
    return structs.replace(pauses[0], text=" ".join(pause.text for pause in pauses))
