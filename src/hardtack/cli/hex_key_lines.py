"""The entries of the hex key, as lines for the terminal."""

from collections.abc import Iterator

from hardtack.actions.world.key_lookup import FactionEntry, RumourEntry, SiteEntry
from hardtack.campaign.saved_world.encounter_tables import TableEntry
from hardtack.cli.columns import in_columns
from hardtack.wording.amounts import span
from hardtack.wording.english import capital, listed, with_commas
from hardtack.wording.money import coins
from hardtack.world.creatures_and_encounters import EncounterRow
from hardtack.world.room_ways import exit_words
from hardtack.world.sites import Ware
from hardtack.world.thread_sheets import ThreadNote


def _labelled(*pairs: tuple[str, str]) -> Iterator[str]:
    return (f"  {label}: {text}" for label, text in pairs if text)


def site_lines(site: SiteEntry, rooms: bool = False, wares: bool = True) -> Iterator[str]:
    known = {"": "", "seen": "on the players' map", "visited": "visited"}[site.known]
    flags = {"hidden": site.hidden, "landmark": site.landmark, "pinned": site.pinned}
    facts = with_commas(site.kind, *(name for name, is_so in flags.items() if is_so), known)
    yield f"{site.hex} {site.name or 'No name'} ({facts})"
    foes = ". ".join(filter(None, (capital(site.foes), site.figures)))
    yield from _labelled(("Now", site.present), ("Found today", site.account))
    yield from _labelled(("Not yet seen by the party", site.unseen), ("Seen", site.seen), ("Seen now", site.seen_now))
    yield from _labelled(("Secret", site.secret), ("Monster", foes and f"{foes}."))
    if site.difficulty:
        yield f"  Difficulty: {site.difficulty.words}."
    yield from _labelled(("Where", site.whereabouts))
    yield from _labelled(("If nobody steps in", site.if_left), ("If the party does", site.if_helped))
    yield from _labelled(("Notable", site.notable), ("Trouble", site.trouble))
    yield from _labelled((f"Hoard, taken on day {site.hoard_taken}" if site.hoard_taken else "Hoard", site.hoard))
    if wares:
        yield from _labelled(("For sale", ", ".join(_ware_text(ware) for ware in site.wares if not ware.daily)))
        for hire in (ware for ware in site.wares if ware.daily):
            yield f"  {capital(hire.kind)}: {with_commas(hire.name, hire.note)}; {coins(hire.price)} a day"
    if rooms:
        yield from _part_lines(site)
        return
    if site.rooms:
        yield f"  Rooms: {len(site.rooms)}"
    yield from _labelled(("Places", ", ".join(f"{place.number} {place.name}" for place in site.places)))
    yield from _labelled(("Threads", listed(note.title for note in site.thread_notes)))


def _part_lines(site: SiteEntry) -> Iterator[str]:
    """Each room or place, with who and what is there, and then the wanderers."""

    def notes_in(number: int) -> Iterator[str]:
        return (f"      {thread_note_text(note)}" for note in site.thread_notes if note.room == number)

    yield from notes_in(0)
    for room in site.rooms:
        yield f"  {room.number:2}. {room.name}. {room.text} (Exits: {listed(exit_words(room))}.)"
        yield from notes_in(room.number)
    for place in site.places:
        yield f"  {place.number:2}. {place.name}. {place.seen} {place.secret}".rstrip()
        yield from (
            f"      Person {n}: {each.text}" for n, each in enumerate(site.people, 1) if each.place == place.number
        )
        yield from notes_in(place.number)
    if site.wanderers:
        yield f"  Wanderers ({site.wanderers.dice}):"
        yield from (f"  {line}" for line in _row_lines(site.wanderers.rows))


def thread_note_text(note: ThreadNote) -> str:
    how = " It is found." if note.found else f" If they find it: hardtack thread found {note.thread} {note.clue}"
    return f"{note.title}: {note.text}{how if note.clue else ''}"


def _ware_text(ware: Ware) -> str:
    priced = f"{ware.name} {coins(ware.price)}"
    return f"{priced} ({ware.note})" if ware.note else priced


def faction_lines(faction: FactionEntry) -> Iterator[str]:
    known = ", known to the players" if faction.shown else ""
    yield f"Faction {faction.number}: {faction.name} ({faction.hex}{known})"
    yield from _labelled(("Leader", faction.leader), ("Goal", faction.goal), ("Resource", faction.resource))
    met = with_commas(faction.members, faction.errand)
    yield from _labelled(("Ally", faction.ally), ("Enemy", faction.enemy), ("Met as", met))
    yield from _labelled(*faction.affairs.items())


def rumour_lines(rumour: RumourEntry) -> Iterator[str]:
    yield f"Rumour {rumour.number} ({rumour.hex}{', told' if rumour.told else ''}): {rumour.text}"
    yield f"  {capital(rumour.truth)}. {rumour.fact}".rstrip()
    if rumour.outdated:
        yield f"  {rumour.outdated}"


def table_lines(table: TableEntry) -> Iterator[str]:
    yield f"Encounters: {table.name} ({table.dice}{'' if table.on else ', switched off'})"
    yield from _row_lines(table.present_rows)


def _row_lines(encounters: list[EncounterRow]) -> Iterator[str]:
    rows = []
    for row in encounters:
        who = capital(row.creature) if row.number in ("", "1") else f"{capital(row.creature)} ({row.number})"
        what = f"{who}, {row.doing}" if row.doing else who
        rows.append((span(row.low, row.high), what.rstrip("."), row.note))
    yield from in_columns("  {:>*}  {}. {}", rows)
