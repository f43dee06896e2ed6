"""The journal as the players may read it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from hardtack.campaign import journal
from hardtack.campaign.records import Campaign

_QUIET_KINDS = ("day", "camp")
_FEWEST_TO_FOLD = 3


class PlayersLine(Struct):
    day: int
    kind: str
    text: str


def players_journal(campaign: Campaign, first_day: int = 1) -> list[PlayersLine]:
    return [
        PlayersLine(entry.day, entry.kind, entry.public) for entry in journal.since(campaign, first_day) if entry.public
    ]


def quiet_runs(lines: Sequence[PlayersLine]) -> Iterator[list[int]]:
    """Each run of several days that had nothing but weather and camp."""
    busy = {line.day for line in lines if line.kind not in _QUIET_KINDS}
    days = sorted({line.day for line in lines if line.kind == "camp"} - busy)
    for _, run in groupby(enumerate(days), lambda pair: pair[1] - pair[0]):
        if len(in_a_row := [day for _, day in run]) >= _FEWEST_TO_FOLD:
            yield in_a_row


def folded(lines: Sequence[PlayersLine]) -> list[PlayersLine]:
    """With one line for each run of quiet days. The last day of a run is kept, since it says how the stores stand."""
    folds = {day: run for run in quiet_runs(lines) for day in run[:-1]}
    kept: list[PlayersLine] = []
    for day, of_day in groupby(lines, lambda line: line.day):
        if day not in folds:
            kept += of_day
        elif day == (run := folds[day])[0]:
            kept.append(PlayersLine(day, "quiet", f"Days {day} to {run[-2]} pass quietly."))
    return kept


def journal_before(campaign: Campaign, before: int | None = None) -> list[PlayersLine]:
    """The journal as it is shown, with quiet days folded. It can end before a day."""
    return folded([line for line in players_journal(campaign) if before is None or line.day < before])
