"""The GM's word on where the party is, what it knows and what it meets."""

from collections.abc import Sequence
from typing import Literal

from hardtack.actions.world.edit_checks import as_text
from hardtack.campaign import fog
from hardtack.campaign.fights import refuse_during_a_fight
from hardtack.campaign.play_records import Pause
from hardtack.campaign.records import Campaign
from hardtack.errors import HardtackError
from hardtack.play import interruptions, unfinished_work
from hardtack.play.asking_first import also_asking
from hardtack.play.card_causes import CONDITIONS
from hardtack.play.coming_back import look_about
from hardtack.play.discovery import record_finds
from hardtack.play.moving_world.world import World
from hardtack.play.narration.narrator import Narrator
from hardtack.play.scene import changing
from hardtack.play.unsettled_encounters import unsettled_words

MOST_IN_A_NAME = 200
_NAMING_NOBODY = {"fights": "has a fight", "talks with": "stops to talk", "evades": "avoids a meeting"}


def move(campaign: Campaign, to: str) -> str:
    """Put the party in a hex, with no time passing. It knows where it is."""
    with changing(campaign, f"move to {to}") as scene:
        refuse_during_a_fight(campaign)
        narrator, dice = Narrator(scene), scene.dice()
        there, given_up = scene.land.parse(to), unfinished_work.give_up(scene, lambda work: work.kind != "travel")
        scene.put_party_in(there)
        narrator.tell("note", text := " ".join([*given_up, f"The party is now in {scene.land.grid.label(there)}."]))
        found = scene.discover(dice)
        narrator.rolled(dice)
        sites = record_finds(scene, narrator, found)
        news = [Pause("site", sites, sites=[marker.id for marker in found])] if found else []
        news += look_about(World(scene), narrator, found)
        meetings = [pause for pause in scene.situation.pauses if pause.meeting]
        scene.situation.stop_for(
            meetings + news + [each for each in scene.situation.pauses if each.reason in CONDITIONS]
        )
        narrator.finish(dice)
        return " ".join([text, *(pause.text for pause in news)])


def set_lost(campaign: Campaign, veer: Literal["left", "right", "found"]) -> str:
    with changing(campaign, "find the way" if veer == "found" else "lose the way") as scene:
        position, narrator = scene.position, Narrator(scene)
        position.state.navigated = 1
        if veer != "found":
            position.state.veer = -1 if veer == "left" else 1
            narrator.add("lost", f"The party loses its way, and will veer {veer}.")
        elif position.lost:
            position.state.veer = 0
            believed, position.believed = position.believed, position.at
            scene.map.mend()
            scene.survey()
            narrator.found_the_way(believed)
        else:
            raise HardtackError("The party is not lost.")
        narrator.close()
        scene.save()
        return narrator.entries[-1].text


def reveal(campaign: Campaign, hexes: Sequence[str], shown: bool = True, sites: bool = False) -> str:
    """Put hexes on the players' map, with their open `sites` if asked; or take hexes and their sites off it."""
    with changing(campaign, f"{'reveal' if shown else 'hide'} {' '.join(hexes[:3])}") as scene:
        chosen = {scene.land.parse(each) for each in hexes}
        fog.set_known(campaign, ((at, fog.SEEN if shown else 0) for at in chosen))
        for marker in (marker for at in chosen for marker in scene.sites_at.get(at, [])):
            if not shown:
                fog.forget_site(campaign, marker.id)
            elif sites and not marker.hidden:
                campaign.party.known_sites.put(campaign.party.known_sites.get(marker.id) or fog.SEEN, marker.id)
        if not shown:
            notes = campaign.party.astray.get() or []
            campaign.party.astray.put([note for note in notes if note.believed not in chosen] or None)
        labels = ", ".join(scene.land.grid.label(at) for at in sorted(chosen))
        return f"{'Now on' if shown else 'No longer on'} the players' map: {labels}."


def encounter_now(campaign: Campaign) -> Pause:
    with changing(campaign, "encounter") as scene, also_asking(unsettled_words(scene)):
        return interruptions.encounter_now(scene)


def name_foes(campaign: Campaign, name: str) -> None:
    """Give the words by which the players' journal will call what the party has met. With none, it names nobody."""
    with campaign.change("name the encounter"):
        situation = campaign.party.situation.read()
        if not (situation.pause and situation.pause.meeting):
            raise HardtackError("There is no encounter at hand to name.")
        situation.pause.meeting.known_as = " ".join(as_text(name, "name", MOST_IN_A_NAME).split()).rstrip(".")
        campaign.party.situation.put(situation)


def settle(campaign: Campaign, outcome: Literal["fights", "talks with", "evades", "ignored"] = "ignored") -> str:
    """Close what stopped the clock. The players' journal hears of an encounter only now, and only if it happened."""
    with changing(campaign, "settle") as scene:
        pauses = scene.situation.pauses
        meeting = pauses[0].meeting if pauses else None
        scene.situation.stop_for(pauses[1:] if meeting else [])
        if outcome != "ignored" and not meeting:
            raise HardtackError("There is no encounter to settle.")
        scene.save()
        if outcome == "ignored" or not meeting:
            return "It comes to nothing."
        seen = meeting.known_as and not (meeting.signs and outcome == "evades")
        deed = f"{outcome} {meeting.known_as}" if seen else _NAMING_NOBODY[outcome]
        return scene.note(f"{meeting.untold} The party {deed}.".lstrip())


def note(campaign: Campaign, text: str, public: bool = False) -> str:
    if not 0 < len(text.strip()) <= 10_000:
        raise HardtackError("A note can be from 1 to 10,000 characters long.")
    with changing(campaign, "note") as scene:
        return scene.note(text.strip(), public)
