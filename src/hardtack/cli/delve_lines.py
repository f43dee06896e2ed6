"""The room that the party is in, on the command line."""

from collections.abc import Iterator

from hardtack.campaign.records import Campaign
from hardtack.cli.block_lines import lines_for_creature
from hardtack.cli.card_lines import difficulty_lines
from hardtack.cli.hex_key_lines import thread_note_text
from hardtack.cli.terminal import wrapped, wrapped_with_indent
from hardtack.play.delving.sheet import DelveSheet, Exit, RoomAtHand, delve_sheet
from hardtack.wording.english import mid_sentence


def inside_lines(campaign: Campaign) -> list[str]:
    return ["", *delve_lines(campaign, sheet)] if (sheet := delve_sheet(campaign)) else []


def delve_lines(campaign: Campaign, sheet: DelveSheet) -> Iterator[str]:
    if sheet.here:
        yield from _room_lines(campaign, sheet, sheet.here)
    seen = f" Rooms seen: {sum(each.seen for each in sheet.rooms)} of {len(sheet.rooms)}." if sheet.rooms else ""
    yield wrapped(
        f"Turn {sheet.turns} in {mid_sentence(sheet.name)}.{seen} {sheet.light.words}. {sheet.light.warning}".rstrip()
    )


def _room_lines(campaign: Campaign, sheet: DelveSheet, room: RoomAtHand) -> Iterator[str]:
    yield wrapped(f"{room.number}. {room.name}" if room.number else room.name)
    yield from (
        wrapped(text) for text in (room.text, room.changed, room.searched and f"Search: {room.searched}") if text
    )
    for number, trap in enumerate(room.traps, 1):
        which = f" --number {number}" if number > 1 else ""
        yield wrapped(f"Trap: {trap.terms}.")
        if trap.damage:
            yield f"Roll it for whoever fails with: hardtack delve trap NAME{which}"
    if room.foes:
        yield wrapped(f"Here: {room.foes}. Fight with: hardtack delve fight")
        yield from difficulty_lines(room.difficulty)
        if room.figures:
            yield from map(wrapped_with_indent, lines_for_creature(campaign, sheet.monster))
    if room.hoard and sheet.hoard_taken:
        yield f"The hoard was taken on day {sheet.hoard_taken}."
    elif room.hoard:
        yield from (wrapped(f"Hoard: {room.hoard}"), wrapped(f'Take it with: hardtack site loot "{sheet.name}"'))
    yield from (wrapped(thread_note_text(note)) for note in room.thread_notes)
    if room.exits:
        exits = [*map(_exit_text, room.exits), *(["outside"] if room.way_out else [])]
        yield wrapped(f"Exits: {', '.join(exits)}. Go on with: hardtack delve go N")
    if any(each.locked or each.hidden for each in room.exits):
        yield "When they get a door open: hardtack delve open N"


def _exit_text(way: Exit) -> str:
    state = "secret, not found" if way.hidden else "locked" if way.locked else "seen" if way.seen else ""
    return f"{way.direction} to {way.room}{f' ({state})' if state else ''}"
