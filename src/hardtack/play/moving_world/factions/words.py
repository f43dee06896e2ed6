"""The words for what a faction does, which suit its goal."""

from functools import cache

from hardtack.content.hex_key_words import world_words
from hardtack.play.moving_world.event_words import EventWords
from hardtack.play.moving_world.world import World
from hardtack.wording.english import mid_sentence
from hardtack.world.factions_and_rumours import Faction, leader_called
from hardtack.world.sites import Marker


@cache
def goal_and_temper(goal: str) -> tuple[str, str]:
    """The tags of a faction's lines. A goal that the GM wrote has a temper, by its words, and no lines of its own."""
    words = f" {goal.lower()}"
    for tag, temper, phrases in world_words().rows("goal_tag"):
        if any(f" {phrase}" in words for phrase in phrases.split(", ")):
            return tag, temper
    return "own", "guile"


def leader_name(leader: str) -> str:
    """What a faction's news calls its leader."""
    name = leader_called(leader)
    return f"their {name.partition(' ')[2]}" if name.startswith(("A ", "An ")) else name or "their leader"


def faction_words(world: World, faction: Faction, site: Marker, *tags: str, **facts: str) -> EventWords:
    goal, temper = goal_and_temper(faction.goal)
    known = {"faction": mid_sentence(faction.name), "chief_name": leader_name(faction.leader)}
    return EventWords(world, site, *tags, goal, temper, preferred=goal, **known | facts)
