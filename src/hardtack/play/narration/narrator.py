"""Turning the engine's reports into entries of the journal, once for the GM and once for the players."""

from collections.abc import Iterable

from msgspec import structs

from hardtack.campaign.journal import JournalEntry, since, write
from hardtack.campaign.world_records import SITES
from hardtack.content.journal_words import journal_words
from hardtack.dice.roll_record import RollRecord
from hardtack.dice.table_dice import TableDice
from hardtack.engine.context import Context
from hardtack.engine.marching_hours import out_by_night
from hardtack.engine.position import Position
from hardtack.engine.procedures.foraging import foraging_of
from hardtack.engine.report import Report
from hardtack.engine.state import Trips
from hardtack.grid.hexes import Hex
from hardtack.play.narration.day_heading import day_heading
from hardtack.play.narration.day_summary import closing_words, forage_words, idle_words, meal_words
from hardtack.play.narration.marches import MarchStep, march_words, step_of
from hardtack.play.scene import Scene
from hardtack.wording.english import mid_sentence
from hardtack.world.sites import PEOPLED, SETTLEMENTS, WILD, Marker, Site
from hardtack.world.terrain import parts


class Narrator:
    def __init__(self, scene: Scene, pace: str = "normal") -> None:
        self._scene, self._pace = scene, pace
        self.entries: list[JournalEntry] = []
        self._rolls: list[RollRecord] = []
        self._steps: list[MarchStep] = []
        self._seemed: list[MarchStep] = []
        """The steps that the players are yet to be told."""
        self._earlier = since(scene.campaign, scene.position.day)

    def rolled(self, dice: TableDice) -> None:
        """Number the dice's new rolls. They go with the next entry."""
        for throw in dice.log:
            self._scene.situation.rolls = throw.number = self._scene.situation.rolls + 1
            self._scene.situation.supplied.pop(throw.id, None)
            self._scene.situation.supplied.pop(throw.as_asked, None)
        self._rolls += dice.log
        dice.log = []

    def add(self, kind: str, text: str, public: str = "") -> None:
        """Add an entry. The players' account of the march is broken only by one that has `public` words."""
        self._tell_march(bool(public))
        self._enter(kind, text, public)

    def tell(self, kind: str, text: str) -> None:
        """Add an entry with the same words for the GM and the players."""
        self.add(kind, text, text)

    def flush(self) -> None:
        self._tell_march(True)
        if self._rolls:
            self._enter("camp", "", "")

    def close(self) -> None:
        self.flush()
        write(self._scene.campaign, *self.entries)

    def finish(self, dice: TableDice) -> None:
        """End an action that threw these dice: write its entries, and save the scene."""
        self._scene.position.tally = dice.tally
        self.close()
        self._scene.save()

    def _enter(self, kind: str, text: str, public: str) -> None:
        position = self._scene.position
        rolls, self._rolls = (self._rolls, []) if text or not public else ([], self._rolls)
        self.entries.append(JournalEntry(position.day, position.minute, kind, text, public, rolls))

    def daybreak(self) -> None:
        self.tell("day", day_heading(self._scene))

    def _today(self, kind: str) -> list[JournalEntry]:
        day = self._scene.position.day
        return [each for each in (*self._earlier, *self.entries[-40:]) if each.day == day and each.kind == kind]

    def stepped(self, before: Position, believed: Hex, forded: bool) -> None:
        """Note a step into a new hex. `believed` is where the step seemed to lead."""
        step, seemed = step_of(self._scene, before, believed, forded)
        self._steps.append(step)
        self._seemed.append(seemed)

    def _tell_march(self, publicly: bool) -> None:
        scene, text, public = self._scene, "", ""
        if steps := self._steps:
            text = march_words(scene, steps, self._pace, any(each.text for each in self._today("march")))
            left, reached = scene.land.region_at(steps[0].start), scene.land.region_at(steps[-1].end)
            text += f" in {reached.name}." if reached and reached is not left else "."
        if publicly and self._seemed:
            public = march_words(scene, self._seemed, self._pace, any(each.public for each in self._today("march")))
            public, self._seemed = f"{public}.", []
        if text or public:
            self._steps = []
            self._enter("march", text, public)

    def found_the_way(self, believed: Hex) -> None:
        """The players hear that the party has found its way only if their map was wrong."""
        at, label = self._scene.position.at, self._scene.land.grid.label
        text = f"The party finds its bearings: it is in {label(at)}, not {label(believed)}."
        if at == believed:
            self.add("found", "The party is back on course.")
        else:
            self.tell("found", text)

    def shelters(self, trip: Trips) -> None:
        if not self._today("shelter"):
            cause = "storm" if trip.air.storm.item() else "heat" if trip.exposure.too_hot.item() else "weather"
            self.tell("shelter", f"The party shelters from the {cause}.")

    def supper(self, before: Trips, after: Trips, report: Report, context: Context) -> None:
        moved = bool(self._steps or self._today("march"))
        worked = any(entry.text for kind in ("camp", "work", "search") for entry in self._today(kind))
        busy = moved or worked or before.time.gathered.item() or context.errand.outdoors or self._today("shelter")
        words = [] if busy else [idle_words(self._scene, before, context)]
        if not (worked and foraging_of(context.rules).in_bands):  # Bands tell their own catch.
            words += forage_words(before, context)
        words += meal_words(before, after, report, context)
        words.append(closing_words(self._scene, after, moved and not out_by_night(before, context).item()))
        self.tell("camp", " ".join(words))

    def sites(self, markers: Iterable[Marker]) -> str:
        """Only the GM is told that a place is a lair, a ruin or a dungeon."""
        told = []
        for marker in markers:
            site = self._scene.campaign.read(SITES, marker.id)
            coming, seen = self._finding(site)
            kind = f" ({site.kind})" if site.kind not in (*SETTLEMENTS, "note") and site.name else ""
            told.append(f"{coming}{kind}{seen}")
            as_seen = structs.replace(site, kind="note") if site.kind in WILD else site
            self.add("site", told[-1], "".join(self._finding(as_seen)))
        return " ".join(told)

    def _finding(self, site: Site) -> tuple[str, str]:
        """The words up to a site's name, and those after. A site with no description is given a setting."""
        name = mid_sentence(site.name) or site.map_word or site.title
        name = f"the {site.kind} of {name}" if site.name and site.kind in SETTLEMENTS else name
        coming = f"The party {'comes to' if site.kind in PEOPLED else 'finds'} {name}"
        if site.seen and not site.map_word:
            return coming, f". {site.read_aloud}"
        setting = journal_words("settings", parts(self._scene.land.terrain_at(site.hex))[-1], site.id)
        after_name = f", {site.map_word}" if site.map_word else ","
        greeting = "" if site.secret else journal_words("greetings", site.kind, site.id)
        ending = site.seen_now or (greeting and f"{greeting}.")
        return coming, f"{after_name if site.name else ''} {setting}. {ending}".rstrip()
