"""The commands that read the world: `look`, `key` and `opening`."""

from collections.abc import Iterator
from itertools import chain

import click

from hardtack.actions.world import key_lookup
from hardtack.actions.world.look import Look, look
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.key_search import Hit
from hardtack.campaign.world_records import MAP_SETTINGS, SITES
from hardtack.cli.block_lines import lines_for_creature
from hardtack.cli.edit_helpers import TakesHexes, answers
from hardtack.cli.hex_key_lines import faction_lines, rumour_lines, site_lines, table_lines
from hardtack.cli.print_answer import Answer
from hardtack.wording.english import capital, listed, with_commas

rooms_option = click.option("--rooms", is_flag=True, help="Show every room of a site, and every place in a settlement.")


def _look_lines(campaign: Campaign, seen: Look, rooms: bool, table: bool) -> Iterator[str]:
    place = with_commas(seen.terrain, f"in {seen.region}" if seen.region else "", f"{seen.climate} climate")
    known = {"": "Not on the players' map", "seen": "On the players' map", "explored": "Explored"}[seen.known]
    yield from (seen.read_aloud, "", f"For the GM. Hex {seen.hex}: {place}. Level {seen.level}.")
    yield f"  {'The party is here' if seen.party_here else known}. {'. '.join(seen.rules)}."
    yield from (f"  {way}." for way in seen.ways)
    parts: list[Iterator[str]] = [
        chain(site_lines(site, rooms), lines_for_creature(campaign, site.monster)) for site in seen.sites
    ]
    parts += [*map(faction_lines, seen.factions), *map(rumour_lines, seen.rumours)]
    more_options = []
    if not rooms and any(site.rooms or site.places for site in seen.sites):
        more_options.append(
            "--rooms for the rooms" if any(site.rooms for site in seen.sites) else "--rooms for the places"
        )
    if seen.table and table:
        parts.append(table_lines(seen.table))
    elif seen.table:
        more_options.append("--table for the encounters")
    for lines in parts:
        yield from ("", *lines)
    if more_options:
        yield from ("", f"Add {listed(more_options, ', or ')}.")


@click.command("look", cls=TakesHexes)
@click.argument("hex", default="", metavar="[HEX|SITE]")
@rooms_option
@click.option("--table", is_flag=True, help="Show the encounter table.")
@click.option("--all", "everything", is_flag=True, help="Show both.")
@answers
def look_command(campaign: Campaign, hex: str, rooms: bool, table: bool, everything: bool) -> Answer:
    """Describe a hex to read aloud, then give the GM's notes.

    With no hex, it is the one that the party is really in. What can be seen depends on the weather and the hour.
    """
    if any(letter.isalpha() for letter in hex):
        hex = campaign.read(MAP_SETTINGS).grid.label(campaign.read(SITES, key_lookup.site_meant(campaign, hex)).hex)
    seen = look(campaign, hex)
    return seen, _look_lines(campaign, seen, rooms or everything, table or everything)


def _hit_line(hit: Hit) -> str:
    kind = f" ({hit.kind})" if hit.kind in ("faction", "thread", "scenery", "table", "encounters") else ""
    return f"{hit.hex} {hit.name}{kind}. {capital(hit.text)}".lstrip()


@click.command(cls=TakesHexes)
@click.argument("words", nargs=-1, metavar="[TEXT]")
@rooms_option
@click.option("--limit", default=50, show_default=True, help="The most results that a search shows.")
@answers
def key(campaign: Campaign, words: tuple[str, ...], rooms: bool, limit: int) -> Answer:
    """Show every site in hex order, or search the key.

    A search covers all of the key's words, with its scenery, opening and tables, and hex numbers: key black bear
    """
    if not words:
        sites = key_lookup.whole_key(campaign)
        lines = [line for site in sites for line in ("", *site_lines(site, rooms, wares=False))]
        return sites, lines[1:] or ["This map has no sites. To roll some: hardtack stock"]
    hits = key_lookup.find(campaign, " ".join(words), limit)
    lines = [_hit_line(hit) for hit in hits]
    if len(hits) == limit:
        lines.append(f"Those are the first {limit}. Add a word, or raise --limit.")
    return hits, lines or ["Nothing in the key has all of those words."]


@click.command()
@click.option("--set", "text", metavar="TEXT", help="Write your own in its place.")
@answers
def opening(campaign: Campaign, text: str | None) -> Answer:
    """Show the first scene, to read aloud, or change it."""
    if text is not None:
        from hardtack.actions.world.rumours import edit_opening

        edit_opening(campaign, text)
    text = key_lookup.lore(campaign).opening
    return {"text": text}, [text or 'There is no opening. To write one: hardtack opening --set "TEXT"']
