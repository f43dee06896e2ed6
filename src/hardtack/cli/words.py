"""`hardtack cultures` and `hardtack words`: the peoples, and the word tables that a key is written from."""

import click

from hardtack.actions.world import own_word_tables
from hardtack.campaign.records import Campaign
from hardtack.cli.edit_helpers import Verbs, answers
from hardtack.cli.print_answer import Answer
from hardtack.cli.terminal import json_option, report, wrapped
from hardtack.errors import choose
from hardtack.wording.english import capital, listed
from hardtack.world.cultures import TONES, USUAL_CULTURE, USUAL_TONE, People, cultures_named


def _people_lines(peoples: list[People]) -> list[str]:
    return [line for each in peoples for line in (f"{each.culture}: {capital(each.name)}", wrapped(each.about), "")]


@click.command()
@json_option
def cultures(as_json: bool) -> None:
    """Describe the peoples that a new land can have."""
    peoples = own_word_tables.all_peoples()
    report(peoples, as_json, lambda: [*_people_lines(peoples), f"The tones are {listed(TONES)}."])


@click.group(cls=Verbs)
def words() -> None:
    """See the word tables, and remove your own. To add some, use import."""


@words.command("list")
@answers
def list_(campaign: Campaign) -> Answer:
    """Show this campaign's peoples, its tone and your own files."""
    voice = own_word_tables.voice_of(campaign)
    own = f"Your word tables: {listed(voice.word_files)}." if voice.word_files else "It has no word tables of yours."
    return voice, [*_people_lines(voice.peoples), f"The tone is {voice.tone}. {own}"]


@words.command()
@click.argument("table", default="")
@click.option("--culture", default=USUAL_CULTURE, show_default=True, metavar="NAME", help="Whose lines to show.")
@click.option("--tone", default=USUAL_TONE, show_default=True, metavar="NAME", help="In which tone.")
@json_option
def show(table: str, culture: str, tone: str, as_json: bool) -> None:
    """Print one of Hardtack's tables as a file to copy, or list their headings."""
    tables = own_word_tables.packaged_tables(
        (cultures_named(culture) or [USUAL_CULTURE])[0], choose("tone", tone, TONES)
    )
    if not table:
        report(sorted(tables), as_json, lambda: sorted(tables))
        return
    headings = {column: heading for heading in tables for column in heading.split()}
    heading = headings[choose("table", (table.split() or [table])[0], headings)]
    report({heading: tables[heading]}, as_json, lambda: [f"\"{heading}\" = '''", *tables[heading], "'''"])


@words.command()
@click.argument("name")
@answers
def remove(campaign: Campaign, name: str) -> str:
    """Stop using one of your files."""
    return own_word_tables.remove_words(campaign, name)
