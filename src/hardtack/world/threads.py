"""Threads: mysteries that run through several sites."""

from msgspec import Struct


class ThreadStep(Struct):
    site: int
    room: int
    text: str
    """What is to be learnt there, for the GM. The last step's is the answer."""


class Clue(Struct, omit_defaults=True):
    site: int
    room: int
    """The number of its room or, in a settlement, of its place."""
    step: int
    """The step that it leads to, from 1."""
    text: str
    found: int = 0
    """The day on which the party found it, if it has."""


class Thread(Struct):
    name: str
    mystery: str
    """What is going on, as anyone can see."""
    faction: str
    """The faction that has a hand in it, with its hex."""
    steps: list[ThreadStep]
    clues: list[Clue]
    if_left: str = ""
    if_helped: str = ""
