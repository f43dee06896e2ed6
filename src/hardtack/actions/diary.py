"""Turning the engine's reports into a travel diary, once for the GM and once for the players."""

import re
from collections.abc import Iterable
from itertools import compress, groupby
from typing import NamedTuple

from hardtack.actions.scene import Scene
from hardtack.campaign.journal import Entry, since, write
from hardtack.campaign.world import SITES
from hardtack.dice.keyed import TableDice
from hardtack.dice.throws import Throw
from hardtack.grid.hexes import Hex
from hardtack.journey.expeditions import Expeditions, Report
from hardtack.journey.meal import can_cook
from hardtack.journey.position import Position
from hardtack.journey.setting import Setting
from hardtack.journey.telling import ACROSS, amount, listed
from hardtack.journey.weather_words import weather_words
from hardtack.rules.exhaustion import speed
from hardtack.world.sites import Marker

_VERBS = {"slow": "picks its way", "normal": "travels", "fast": "hurries"}


class Step(NamedTuple):
    start: Hex
    end: Hex
    way: str
    ford: str


def _follows(river: str, ways: list[str]) -> bool:
    """A party that goes along a river has got into it, and there is no need to say so."""
    return f"along {river}" in ways or (river == "a river" and "along the river" in ways)


class Diary:
    def __init__(self, scene: Scene, pace: str = "normal") -> None:
        self._scene, self._verb = scene, _VERBS[pace]
        self.entries: list[Entry] = []
        self._rolls: list[Throw] = []
        self._steps: list[Step] = []
        self._believed: list[Hex] = []
        self._earlier = since(scene.campaign, scene.position.day)
        self._moved = any(entry.kind == "march" for entry in self._earlier)

    def rolled(self, dice: TableDice) -> None:
        """Number the dice's new rolls. They go with the next entry."""
        for throw in dice.log:
            self._scene.situation.rolls = throw.number = self._scene.situation.rolls + 1
            self._scene.situation.supplied.pop(throw.id, None)
        self._rolls += dice.log
        dice.log = []

    def add(self, kind: str, text: str, public: str = "") -> None:
        """Only what the players are told can break their account of the march."""
        self._tell_march(bool(public))
        self._enter(kind, text, public)

    def tell(self, kind: str, text: str) -> None:
        """The same words for the GM and the players."""
        self.add(kind, text, text)

    def flush(self) -> None:
        self._tell_march(True)
        if self._rolls:
            self._enter("camp", "", "")

    def close(self) -> None:
        self.flush()
        write(self._scene.campaign, *self.entries)

    def _enter(self, kind: str, text: str, public: str) -> None:
        position = self._scene.position
        rolls, self._rolls = (self._rolls, []) if text or not public else ([], self._rolls)
        self.entries.append(Entry(position.day, position.minute, kind, text, public, rolls))

    def daybreak(self) -> None:
        position, rules = self._scene.position, self._scene.rules
        weather = weather_words(position.state, rules, self._scene.units)
        words = f"Day {position.day}, {rules.calendar.date(position.day)}. {weather}"
        self.tell("day", words)

    def stepped(self, before: Position, believed: Hex, forded: bool) -> None:
        """`believed` is where the step seemed to lead."""
        land, start, end = self._scene.land, before.at, self._scene.position.at
        way, river = ACROSS[land.terrain_at(end)], ""
        if self._scene.country.road[land.grid.index(end)] or self._scene.country.river[land.grid.index(end)]:
            for each in (*land.rivers, *land.roads):
                if end in each.hexes:
                    name, place = each.name or f"the {each.kind}", each.hexes.index(end)
                    river = (each.name or "a river") if each.kind == "river" else river
                    way = f"along {name}" if start in each.hexes[max(place - 1, 0) : place + 2] else way
        self._steps.append(Step(start, end, way, river * forded))
        self._believed = [*(self._believed or [before.believed]), believed]
        self._moved = True

    def _tell_march(self, publicly: bool) -> None:
        land, text, public = self._scene.land, "", ""
        if steps := self._steps:
            ways = [way for way, _ in groupby(step.way for step in steps)]
            ways = ways if len(ways) < 3 else list(dict.fromkeys(ways))
            fords = listed(dict.fromkeys(step.ford for step in steps if step.ford and not _follows(step.ford, ways)))
            left, reached = land.region_at(steps[0].start), land.region_at(steps[-1].end)
            how = f" {listed(ways)}, fording {fords}," if fords else f" {listed(ways)}"
            text = self._march(steps[0].start, steps[-1].end, len(steps), how)
            text = f"{text[:-1]} in {reached.name}." if reached and reached is not left else text
        if publicly and self._believed:
            public = self._march(self._believed[0], self._believed[-1], len(self._believed) - 1)
            self._believed = []
        if text or public:
            self._steps = []
            self._enter("march", text, public)

    def _march(self, start: Hex, end: Hex, hexes: int, ways: str = "") -> str:
        land = self._scene.land
        bearing = f" {land.grid.layout.bearing(start, end)}" if start != end else ""
        distance = self._scene.units.way(hexes * land.miles)
        day = self._scene.position.day
        today = (each for each in (*self._earlier, *self.entries[-40:]) if each.day == day and each.kind == "march")
        opening = (
            "It goes on" if any(each.text if ways else each.public for each in today) else f"The party {self._verb}"
        )
        return f"{opening} {distance}{bearing}{ways} to {land.grid.label(end)}."

    def found(self, believed: Hex) -> None:
        """The players hear of it only if their map was wrong."""
        at, label = self._scene.position.at, self._scene.land.grid.label
        text = f"The party finds its bearings: it is in {label(at)}, and not in {label(believed)} as it thought."
        self.add("found", *((text, text) if at != believed else ("The party is back on course.",)))

    def shelters(self, storm: bool) -> None:
        if not self._sheltered():
            text = f"The party shelters from the {'storm' if storm else 'weather'}."
            self.tell("shelter", text)

    def _sheltered(self) -> bool:
        day = self._scene.position.day
        return any(entry.kind == "shelter" and entry.day == day for entry in (*self._earlier, *self.entries[-20:]))

    def supper(self, before: Expeditions, after: Expeditions, report: Report, setting: Setting) -> None:
        words = []
        if not (self._moved or before.gathered.item() or self._sheltered()):
            words.append(self._idle(before, setting))
        food, water = before.found_food.item(), before.found_water.item()
        unit, by_bands = self._scene.rules.provisions.water_unit, self._scene.rules.forage.procedure == "gather"
        if finds := listed(amount(*find) for find in ((food, "ration"), (water, unit)) if find[0]):
            words.append(f"{'The day' if by_bands else 'Foraging'} brings in {finds}.")
            if before.found_raw.item() and not can_cook(before, setting):
                words.append("The catch cannot be cooked, and half of it is wasted.")
        elif before.gathered.item() and not by_bands:
            words.append("Foraging brings in nothing.")
        if halved := setting.orders.rationing == "half" and after.food.item() > 0:
            words.append("Everyone is on half rations.")
        if short := listed(
            what for what, gone in (("food", report["hungry"] & (not halved)), ("water", report["thirsty"])) if gone
        ):
            words.append(f"There is not enough {short} to go round.")
        words.append(f"After supper: {amount(after.food.item(), 'ration')}, {amount(after.water.item(), unit)}.")
        self.tell("camp", " ".join(words))
        self._moved = False

    def _idle(self, trip: Expeditions, setting: Setting) -> str:
        crew = setting.crew
        if setting.errand.kind == "travel" and not crew.speed(trip).item():
            still = crew.alive(trip) & (speed(crew.feet, trip.exhaustion, setting.rules.exhaustion) == 0)
            names = listed(compress(crew.names, still[:, 0]))
            return f"The party cannot go on, as {f'{names} cannot' if names else 'nobody can'} walk."
        if trip.marched.item():
            return "The going is slow, and the party camps in the same hex."
        return "The party rests after its forced march." if trip.weary.item() else "The party stays where it is."

    def sites(self, markers: Iterable[Marker]) -> str:
        told = []
        for marker in markers:
            site = self._scene.campaign.read(SITES, marker.id)
            name = re.sub("^The ", "the ", site.title) + f" ({site.kind})" * bool(site.name and site.kind != "note")
            told.append(f"The party finds {name}. {site.seen}".rstrip())
            if not site.name and re.fullmatch(r"An? [\w -]+\.", site.seen):  # all that an imported map says of it
                told[-1] = f"The party finds {site.seen.lower()}"
            self.tell("site", told[-1])
        return " ".join(told)
