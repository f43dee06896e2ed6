"""What comes of a search, a climb or work on food, once its time is up."""

from hardtack.campaign.fog import SEEN
from hardtack.campaign.play_records import Pause
from hardtack.campaign.stashes import STASHES, Cache, Carcass
from hardtack.dice.table_dice import TableDice
from hardtack.engine.sight import in_view, murky
from hardtack.play import carcasses, stashes
from hardtack.play.coming_back import look_about
from hardtack.play.discovery import record_finds
from hardtack.play.running_errand import Run
from hardtack.play.scene import Scene
from hardtack.rules.finding_sites import search_succeeds


def finish(run: Run, dice: TableDice) -> Pause:
    scene, errand = run.scene, run.errand
    if errand.kind == "search":
        return _search(run, dice)
    stash = scene.campaign.get(STASHES, errand.stash)
    if errand.kind == "climb":
        text = _look_out(scene)
    elif errand.kind == "cache":
        text = stashes.bury_cache(scene, min(errand.portions, scene.party.food))
    elif isinstance(stash, Cache):
        text = stashes.open_cache(scene, errand.stash, stash)
    elif isinstance(stash, Carcass):
        text = carcasses.butcher(scene, errand.stash, stash, errand.portions or stash.portions)
    else:
        text = "There is nothing left to work on."
    run.narrator.tell("work", text)
    return Pause("done", text)


def _search(run: Run, dice: TableDice) -> Pause:
    scene, narrator, trip, travellers = run.scene, run.narrator, run.trip, run.context.travellers
    who = travellers.best(travellers.ranked(lambda member: [member.skill("perception")]), trip)
    skill = travellers.checks.search(who, trip.health.exhaustion.take(who), scene.country.ground.take(trip.location.at))
    dc = scene.country.terrain(scene.position.at).search_dc
    succeeds = search_succeeds(who, skill, dc, scene.rules.search, dice).item()
    found = scene.discover(dice, searched=True) if succeeds else []
    narrator.rolled(dice)
    if found:
        text = record_finds(scene, narrator, found)
        look_about(run.world, narrator, found)
        return Pause("searched", text, sites=[marker.id for marker in found])
    narrator.tell("search", text := "The party searches for a watch, and finds nothing.")
    return Pause("searched", text)


def _look_out(scene: Scene) -> str:
    position = scene.position
    if murky(position.state.precipitation_now, position.minute):
        return "The party climbs for a view, but the weather closes in."
    scene.survey()
    for other in in_view(scene.land, scene.rules, position.at, False, scene.rules.search.climb_hexes):
        scene.map.note(other, SEEN)
    return "The party climbs for a view, and maps the country beyond."
