"""`hardtack thread`: the mysteries that run across the map."""

from collections.abc import Iterator

import click

from hardtack.actions.world import threads
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.threads import thread_sheets
from hardtack.cli.arguments import fields_of
from hardtack.cli.edit_helpers import Verbs, answers, fields_help, with_remark
from hardtack.cli.print_answer import Answer
from hardtack.wording.english import listed, mid_sentence, plural
from hardtack.world.thread_sheets import ThreadSheet

_FIELDS = {
    "name": "what you call it",
    "mystery": "what anyone can see is wrong",
    "faction": "who has a hand in it",
    "step2": "what is learnt at step 2, and so for any step",
    "clue3": "the words of clue 3, which the players are told when they find it",
    "if_left": "how it ends if nobody steps in",
    "if_helped": "how it ends if the party does",
}
number_argument = click.argument("number", type=int)


def _summary(sheet: ThreadSheet) -> Iterator[str]:
    found = sum(clue.found for clue in sheet.clues)
    yield f"Thread {sheet.number}: {sheet.name} ({found} of {len(sheet.clues)} clues found)"
    yield f"  {sheet.mystery}"
    yield "  " + " > ".join(f"[{'x' if step.found else ' '}] {step.name} ({step.hex})" for step in sheet.steps)


def _in_full(sheet: ThreadSheet) -> Iterator[str]:
    yield from _summary(sheet)
    yield f"  Faction: {sheet.faction}."
    if sheet.rumours:
        yield f"  {plural(len(sheet.rumours), 'Rumour')}: {listed(map(str, sheet.rumours))}."
    for step in sheet.steps:
        yield ""
        for clue in (each for each in sheet.clues if each.step == step.number):
            yield f"  [{'x' if clue.found else ' '}] Clue {clue.number}, at {mid_sentence(clue.where)}: {clue.text}"
        title = "The answer" if step is sheet.steps[-1] else f"Step {step.number}"
        yield f"  {title}, at {mid_sentence(step.where)}: {step.text}"
    yield from ("", f"  If nobody steps in: {sheet.if_left}", f"  If the party does: {sheet.if_helped}")


def _entry(campaign: Campaign, number: int, remark: str | None = None) -> Answer:
    threads.thread_numbered(campaign, number)
    sheet = next(each for each in thread_sheets(campaign) if each.number == number)
    return with_remark((sheet, _in_full(sheet)), remark)


@click.group(cls=Verbs)
def thread() -> None:
    """List, follow, add, change, reroll or remove mysteries."""


@thread.command("list")
@answers
def list_(campaign: Campaign) -> Answer:
    """Show each thread, with the sites that the party has been to."""
    sheets = thread_sheets(campaign)
    lines = [line for sheet in sheets for line in ("", *_summary(sheet))]
    return sheets, lines[1:] or ["There are no threads. To roll one: hardtack thread add"]


@thread.command()
@number_argument
@answers
def show(campaign: Campaign, number: int) -> Answer:
    """Show a thread's steps and clues."""
    return _entry(campaign, number)


@thread.command()
@number_argument
@click.argument("clue", type=int)
@click.option("--no", is_flag=True, help="They have not found it after all.")
@answers
def found(campaign: Campaign, number: int, clue: int, no: bool) -> str:
    """Say that the party has found a clue, as in: thread found 1 3."""
    return threads.find_clue(campaign, number, clue, not no)


@thread.command()
@answers
def add(campaign: Campaign) -> Answer:
    """Roll another thread."""
    return _entry(campaign, threads.add_thread(campaign))


@thread.command(epilog=fields_help(_FIELDS))
@number_argument
@click.argument("pairs", nargs=-1, required=True, metavar="FIELD=VALUE...")
@answers
def edit(campaign: Campaign, number: int, pairs: tuple[str, ...]) -> Answer:
    """Change a thread's words."""
    threads.edit_thread(campaign, number, fields_of(pairs))
    return _entry(campaign, number)


@thread.command()
@number_argument
@answers
def reroll(campaign: Campaign, number: int) -> Answer:
    """Roll another thread in its place."""
    return _entry(campaign, number, threads.reroll_thread(campaign, number))


@thread.command()
@number_argument
@answers
def remove(campaign: Campaign, number: int) -> str:
    """Remove a thread."""
    return threads.remove_thread(campaign, number)
