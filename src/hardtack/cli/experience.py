"""The commands for members' experience points, levels and conditions."""

import click

from hardtack.actions.party import advancement as advancing
from hardtack.actions.party import experience
from hardtack.campaign.records import Campaign
from hardtack.cli.arguments import split
from hardtack.cli.print_answer import Answer, reports
from hardtack.cli.status import done


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("points", type=int)
@click.option("--to", multiple=True, callback=split, metavar="NAMES", help="Share it among these members only.")
@reports
def xp(campaign: Campaign, points: int, to: list[str]) -> Answer:
    """Share XP among the characters. A negative number takes it away."""
    return done(campaign, experience.award_xp(campaign, points, to))


@click.command()
@click.option(
    "--by", multiple=True, callback=split, metavar="SOURCES", help="fights, treasure, discovery; or milestone."
)
@reports
def advancement(campaign: Campaign, by: list[str]) -> Answer:
    """Show who has earned a level, or choose what earns XP."""
    if by:
        advancing.choose_xp_sources(campaign, by)
    now = advancing.advancement(campaign)
    return now, [advancing.sources_in_words(now.sources), *map(_progress_line, now.characters)]


def _progress_line(one: advancing.LevelProgress) -> str:
    goal = f" of {one.next_at:,}" if one.next_at else ""
    earned = f" Level {one.level + 1} is earned." if one.earned else ""
    return f"{one.name}, level {one.level}: {one.xp:,}{goal} XP.{earned}"


@click.command()
@click.argument("name")
@click.option("--hp", type=int, help="The hit points that it adds. Without this, you are told what to roll.")
@click.option("--class", "in_class", default="", metavar="NAME", help="Which one, for a character with several.")
@reports
def level(campaign: Campaign, name: str, hp: int | None, in_class: str) -> Answer:
    """Raise a character by one level."""
    return done(campaign, advancing.raise_level(campaign, name, hp, in_class))


@click.command()
@click.argument("name")
@click.argument("words", metavar="CONDITION")
@click.option("--off", is_flag=True, help="Take it off.")
@reports
def condition(campaign: Campaign, name: str, words: str, off: bool) -> Answer:
    """Give a member a condition, such as poisoned."""
    return done(campaign, experience.set_condition(campaign, name, words, not off))
