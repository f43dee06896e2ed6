"""What the table makes of one move of the engine: lines in the journal, marks on the map, and reasons to stop."""

from collections.abc import Callable

from hardtack.campaign.play_records import Pause
from hardtack.dice.engine_dice import ZERO
from hardtack.engine.phase import PhaseKind
from hardtack.play import carcasses, health_news, interruptions, standstills, weather_harm
from hardtack.play.coming_back import look_about
from hardtack.play.discovery import record_finds
from hardtack.play.narration.day_summary import food_and_water_words
from hardtack.play.running_errand import Move, Run
from hardtack.rules.day import DUSK
from hardtack.rules.provisions import PORTIONS
from hardtack.wording.amounts import amount
from hardtack.wording.english import listed, plural
from hardtack.wording.money import coins


def tell(run: Run, move: Move) -> list[Pause]:
    phase = move.clock.phase
    pauses = (_TELLERS[phase.kind](run, move) if phase.kind in _TELLERS else None) or []
    if move.after.health.damage is not move.before.health.damage:
        _came_round(run, move)
    before, after = move.before.health.exhaustion, move.after.health.exhaustion
    if after is not before and (after > before).any():
        members = zip(run.scene.party.present, before[:, 0].tolist(), after[:, 0].tolist(), strict=True)
        levels = {member.name: now for member, was, now in members if now > was}
        pauses.append(health_news.exhausted(phase.blame(move.report), levels, run.scene.rules.exhaustion.death))
        run.narrator.tell("exhaustion", pauses[-1].text)
    return pauses + _fallen(run, move)


def _fallen(run: Run, move: Move) -> list[Pause]:
    """The clock stops for anyone who has dropped to 0 hit points."""
    if move.after.health.damage is move.before.health.damage:
        return []
    travellers = run.context.travellers
    before, after = travellers.hit_points(move.before), travellers.hit_points(move.after)
    if not (names := travellers.names_of((before > 0) & (after == 0) & travellers.alive(move.after))):
        return []
    return [health_news.fallen(names)]


def _came_round(run: Run, move: Move) -> None:
    travellers = run.context.travellers
    woken = (travellers.hit_points(move.before) == 0) & (travellers.hit_points(move.after) == 1)
    if names := travellers.names_of(woken):
        run.narrator.tell("camp", f"{listed(names)} {plural(len(names), 'comes', 'come')} round, with 1 hit point.")


def _dawn(run: Run, move: Move) -> list[Pause]:
    run.narrator.daybreak()
    run.scene.survey()
    return look_about(run.world, run.narrator, [], stayed=True) + interruptions.storm_warning(run)


def _weather_turns(run: Run, move: Move) -> None:
    if move.after.air.precipitation_now < move.before.air.precipitation_now:  # The air may have cleared enough to see.
        run.scene.survey()
    weather_harm.tell_toll(run, move)


def _water_search(run: Run, move: Move) -> None:
    if move.before.foraging.seeking_water.item():
        when = "the first watch" if move.clock.minute > DUSK else "the afternoon"
        found = "some" if move.after.foraging.found_spring else "none"
        run.narrator.tell("camp", f"The party spends {when} looking for water, and finds {found}.")


def _market(run: Run, move: Move) -> None:
    """Take off each carcass what the engine has carved from it for supper."""
    if "carved" in move.report:
        carved = zip(run.scene.carcasses, move.report["carved"][:, 0].tolist(), strict=True)
        if told := [carcasses.carve(run.scene, number, meat) for number, meat in carved if meat]:
            run.narrator.tell("camp", " ".join(told))
    _purchase(run, move)


def _purchase(run: Run, move: Move) -> None:
    if rations := move.report.get("rations_bought", ZERO).item():
        price = coins((move.before.stores.purse - move.after.stores.purse).item())
        run.narrator.tell("camp", f"The party buys {amount(rations * PORTIONS, 'ration')} for {price}.")


def _supper(run: Run, move: Move) -> None:
    run.narrator.supper(move.before, move.after, move.report, run.context)


def _sleep(run: Run, move: Move) -> None:
    if spoiled := move.report["food_spoiled"].item():
        run.narrator.tell("camp", f"The night spoils {amount(spoiled, 'ration')} of fresh food.")


def _watch(run: Run, move: Move) -> list[Pause]:
    """Tell of a watch, or of one step of it."""
    scene, narrator, report, believed = run.scene, run.narrator, move.report, move.was.believed
    if report.get("food_left") or report.get("water_left"):
        left = food_and_water_words(report["food_left"].item(), report["water_left"].item(), run.context)
        narrator.tell("camp", f"Too heavy to carry, and left behind: {left}.")
    if report.get("kept_in"):
        narrator.shelters(move.after)
    if report.get("strayed"):
        narrator.add("lost", "The party loses its way, and does not know it.")
    if report.get("entered") and run.context.crossings.adrift[move.before.location.at.item()]:
        narrator.tell("camp", "With no boat that can carry it here, the party makes what way it can.")
    if entered := report.get("entered"):
        believed = scene.grid.layout.neighbours(believed)[move.before.location.heading.item()]
        narrator.stepped(move.was, believed, bool(report["forded"]))
    if found := report.get("found_the_way"):
        scene.map.mend()
        narrator.found_the_way(believed)
    if entered or found:
        scene.survey()
    pauses = _in_a_new_hex(run, move) if entered else []
    _purchase(run, move)
    if move.after.time.thin_air > move.before.time.thin_air == 0:
        times = scene.rules.altitude.hour_counts_as
        narrator.tell("camp", f"The air is thin up here, and each hour's march tires the party as {times} would.")
    weather_harm.tell_toll(run, move)
    return pauses


def _in_a_new_hex(run: Run, move: Move) -> list[Pause]:
    scene, here, pauses = run.scene, move.after.location, []
    if found := scene.discover(move.dice):
        text = record_finds(scene, run.narrator, found)
        if run.context.orders.sites == "stop" or here.arrived.item():
            pauses.append(Pause("site", text, sites=[marker.id for marker in found]))
    pauses += look_about(run.world, run.narrator, found)
    for pause in standstills.astray(run):
        run.narrator.add(pause.reason, pause.text)
        pauses.append(pause)
    return pauses


_TELLERS: dict[PhaseKind, Callable[[Run, Move], list[Pause] | None]] = {
    PhaseKind.DAWN: _dawn,
    PhaseKind.WEATHER_TURNS: _weather_turns,
    PhaseKind.WATCH: _watch,
    PhaseKind.WEATHER_TOLL: weather_harm.tell_toll,
    PhaseKind.WATER_SEARCH: _water_search,
    PhaseKind.MARKET: _market,
    PhaseKind.SUPPER: _supper,
    PhaseKind.SLEEP: _sleep,
}
