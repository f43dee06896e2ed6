"""What follows when the party finds sites."""

from hardtack.play.experience import reward_discovery
from hardtack.play.narration.narrator import Narrator
from hardtack.play.scene import Scene
from hardtack.world.sites import Marker


def record_finds(scene: Scene, narrator: Narrator, found: list[Marker]) -> str:
    """Tell of some sites and give any XP for them. The result is the GM's words for the sites."""
    text = narrator.sites(found)
    if reward := reward_discovery(scene, len(found)):
        narrator.tell("note", reward)
    return text
