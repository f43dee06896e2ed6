"""`hardtack journal`, `undo` and `redo`: reading what has happened, and taking it back."""

from collections.abc import Callable, Iterator

import click

from hardtack.campaign import history
from hardtack.campaign.journal import JournalEntry, paragraphs, since
from hardtack.campaign.players_journal import folded, players_journal
from hardtack.campaign.records import Campaign
from hardtack.cli.print_answer import Answer, reports
from hardtack.cli.status import place_line
from hardtack.cli.terminal import wrapped
from hardtack.play.status import status

verbose_option = click.option("-v", "--verbose", is_flag=True, help="Show every roll, with its number.")


def journal_lines(entries: list[JournalEntry], verbose: bool) -> Iterator[str]:
    for entry in paragraphs(entries):
        if entry.text:
            yield wrapped(entry.text, "" if entry.kind in ("day", "quiet", "opening") else "  ")
        if verbose:
            yield from (f"      {roll}" for roll in entry.rolls)


@click.command()
@click.option("--days", type=click.IntRange(1), help="Only the last so many days.")
@click.option("--players", is_flag=True, help="The players' own journal.")
@verbose_option
@reports
def journal(campaign: Campaign, days: int | None, players: bool, verbose: bool) -> Answer:
    """Read the travel diary."""
    position = campaign.party.position.read()
    last_day = position.day if position.minute > 0 else position.day - 1
    first_day = last_day - days + 1 if days else 1
    if players:
        lines = players_journal(campaign, first_day)
        entries = [JournalEntry(each.day, 0, each.kind, each.text) for each in folded(lines)]
        return lines, journal_lines(entries, verbose=False)
    entries = since(campaign, first_day)
    return entries, [*journal_lines(entries, verbose)] or ["Nothing has happened yet."]


def _undo_or_redo(campaign: Campaign, step: Callable[[Campaign], str], verb: str) -> Answer:
    label, now = step(campaign), status(campaign)
    return {"action": label, "status": now}, [f"{verb}: {label}.", place_line(now)]


@click.command()
@reports
def undo(campaign: Campaign) -> Answer:
    """Take back the last command. The same command again gets the same dice."""
    return _undo_or_redo(campaign, history.undo, "Undone")


@click.command()
@reports
def redo(campaign: Campaign) -> Answer:
    """Put back what was undone."""
    return _undo_or_redo(campaign, history.redo, "Redone")
