"""Hunting, trapping and gathering at the table: the quarries of a hex, and what each band meets and brings back."""

from msgspec import structs

from hardtack.campaign.creatures import creatures_of
from hardtack.campaign.stashes import STASHES, Traps
from hardtack.content.game_animals import game_animal
from hardtack.content.hex_key_words import tag_words
from hardtack.dice.engine_dice import NO, YES
from hardtack.dice.table_dice import TableDice
from hardtack.engine import gathering_bands
from hardtack.engine.encounter import Encounter, NoEncounter
from hardtack.engine.report import Report
from hardtack.engine.state import Trips
from hardtack.errors import HardtackError, choose
from hardtack.play import carcasses, interruptions, mythic_beasts
from hardtack.play.running_errand import Run
from hardtack.play.scene import Scene
from hardtack.play.stashes import leave_stash, stashes_here
from hardtack.rules.carcass import SIZES
from hardtack.rules.provisions import PORTIONS
from hardtack.rules.traps import visit_trap
from hardtack.wording.amounts import amount
from hardtack.wording.english import listed, plural
from hardtack.world.creatures_and_encounters import Creature, EncounterRow, EncounterTable
from hardtack.world.stocking.climate_ranges import out_of_range
from hardtack.world.terrain import parts

_GAME_KINDS = ("grazer", "hunter", "lurker")
_MISHAP_WORDS = {
    "escaped": "something was caught, and got away",
    "broken": "one is broken",
    "spoiled": "a catch has spoiled",
}


def quarries(scene: Scene) -> list[Creature]:
    """The big game of this hex: natural beasts, and in untamed country mythic ones too."""
    mythical = scene.rules.gathering.mythic_types if mythic_beasts.in_untamed_region(scene) else ()
    ground = set(parts(terrain := scene.land.terrain_at(scene.position.at)))
    absent = out_of_range(tag_words(), scene.land.climate, terrain)
    return [
        creature
        for creature in creatures_of(scene.campaign).values()
        if (creature.kind in _GAME_KINDS if creature.type == "beast" else creature.type in mythical)
        and SIZES.index(creature.size.lower()) >= SIZES.index("medium")
        and ground & set(creature.habitats)
        and creature.name not in absent
        and "unhunted" not in tag_words().tags(creature.kind)
    ]


def quarry_named(scene: Scene, typed: str) -> str:
    """The name of a creature that the party may set out to track."""
    creatures = creatures_of(scene.campaign)
    name = choose("creature", typed, creatures)
    if mythic_beasts.remaining(scene, creatures[name]) == 0:
        raise HardtackError(f"There are no {creatures[name].plural} left in the settled lands.")
    return name


def band_encounters(run: Run, trip: Trips, report: Report, dice: TableDice) -> list[Encounter | NoEncounter]:
    """Each band that rolled a 1, or hunts big game, meets something on its own."""
    scene, context, quarry = run.scene, run.context, run.errand.matter
    meetings = []
    for band, outcome in zip(gathering_bands.bands_of(context), report["bands"], strict=True):
        group, big_game = gathering_bands.members_of(band, trip, context), None
        if hunted := outcome.get("quarry", NO).item():
            named = [creatures_of(scene.campaign)[quarry]] if quarry else quarries(scene)
            rows = [EncounterRow(n, n, c.name, c.number, "at the end of a long trail") for n, c in enumerate(named, 1)]
            big_game = EncounterTable("big game", f"1d{len(rows)}", rows)
        if hunted or outcome.get("encounter", NO).item():
            meeting = interruptions.encounter_here(scene, trip, context, dice, big_game, group)
            if isinstance(meeting, Encounter) and (group != context.travellers.able(trip)).any():
                meeting.note = f"Met by {listed(context.travellers.names_of(group))} alone. {meeting.note}".rstrip()
            meetings.append(meeting)
    return meetings


def bands_return(run: Run, report: Report, dice: TableDice) -> str:
    """The bands visit the traps that the party has here, and come back. This gives an account of how they fared."""
    dice.owned = ()
    if told := visit_traps(run.scene, dice):
        run.narrator.rolled(dice)
        run.narrator.tell("camp", " ".join(told))
        run.reload()
    for band, outcome in zip(gathering_bands.bands_of(run.context), report["bands"], strict=True):
        name, who = band.method, f" ({listed(band.members)})" if band.members else ""
        if not outcome.get("able", YES).item():
            name = f"{gathering_bands.FALLBACK}, as {band.method} is not possible"
        told.append(f"{name.capitalize()}{who}: {_band_result(run.scene, band.method, outcome)}.")
        run.narrator.tell("camp", told[-1])
    return " ".join(told)


def _band_result(scene: Scene, method: str, outcome: Report) -> str:
    """Say what one band has brought back. Any traps that it set are left in the hex."""
    if "traps" in outcome and (count := outcome["traps"].item()):
        name = f"{count} {plural(count, 'noose' if scene.rules.gathering.method[method].kind == 'snare' else 'pit')}"
        leave_stash(scene, Traps, name, method=method, count=count, die=outcome["trap_die"].item())
        return f"{name} set"
    if "catch" in outcome and outcome["catch"].item():
        return amount(outcome["catch"].item(), "ration")
    if "quarry" in outcome:
        return "a trail to follow"
    return "water found" if outcome.get("found_spring", NO).item() else "no luck"


def visit_traps(scene: Scene, dice: TableDice) -> list[str]:
    """Visit the traps here that have stood for a day. Snared game waits for supper, and a pit gives a carcass."""
    told = []
    for number, traps in stashes_here(scene, Traps).items():
        if (days := scene.position.day - traps.day) < 1:
            continue
        finds, left = [], traps.count
        for _ in range(traps.count):
            if (outcome := visit_trap(days, dice)) != "empty":
                finds.append(_catch(scene, traps, dice) if outcome == "catch" else _MISHAP_WORDS[outcome])
            if outcome == "broken":
                left -= 1
        kept = structs.replace(traps, name=f"{left} {plural(left, traps.noun)}", count=left, day=scene.position.day)
        scene.campaign.put(STASHES, kept if left else None, number)
        told.append(f"The party visits its {traps.name}: {'; '.join(finds) or 'nothing'}.")
    return told


def _catch(scene: Scene, traps: Traps, dice: TableDice) -> str:
    beasts = quarries(scene) if scene.rules.gathering.method[traps.method].kind == "pit" else []
    if beasts := [beast for beast in beasts if beast.type == "beast"]:
        caught = beasts[dice.pick("pit catch", len(beasts))]
        beast = game_animal(caught.name, scene.rules.carcass, creatures_of(scene.campaign))
        return carcasses.leave_carcass(scene, beast, 1, dice)
    food, state = PORTIONS * dice.total("food found", f"1d{traps.die}"), scene.position.state
    state.found_food += food
    state.found_raw += food
    return f"a catch, of {amount(food, 'ration')}"
