"""Reading and changing threads, and saying which clues the party has found."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from hardtack.actions.world.edit_checks import as_name, as_text, known_fields
from hardtack.campaign.journal import JournalEntry, write
from hardtack.campaign.records import Campaign
from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.saved_world.threads import replace_leads, thread_sheets
from hardtack.campaign.world_records import RUMOURS, SITES, THREADS, load_atlas
from hardtack.draw.thread_diagram import thread_diagram_svg
from hardtack.errors import HardtackError
from hardtack.wording.english import capital, listed, mid_sentence
from hardtack.world.factions_and_rumours import Rumour
from hardtack.world.stocking.rerolling import new_thread
from hardtack.world.thread_sheets import ThreadSheet
from hardtack.world.threads import Thread

MOST_THREADS = 200
_FIELDS = ("name", "mystery", "faction", "if_left", "if_helped")
_PART = re.compile(r"(step|clue)[ ._]?(\d{1,4})")
_HEX_NUMBER = re.compile(r" \([-.\d]{4,11}\)")


def threads(campaign: Campaign) -> list[ThreadSheet]:
    """Every thread, with its diagram."""
    return [replace(sheet, svg=thread_diagram_svg(sheet)) for sheet in thread_sheets(campaign)]


def thread_numbered(campaign: Campaign, number: int) -> Thread:
    if not (thread := campaign.get(THREADS, number) if abs(number) < 2**63 else None):
        numbers = listed(map(str, campaign.all(THREADS)))
        raise HardtackError(f"There is no thread {number}. {f'They are {numbers}.' if numbers else 'There are none.'}")
    return thread


def find_clue(campaign: Campaign, number: int, clue: int, found: bool = True) -> str:
    """Say that the party has found a clue. The players get its words, and its site goes on their map as rumoured."""
    with campaign.change("find a clue" if found else "take back a clue"):
        thread, now = thread_numbered(campaign, number), campaign.party.position.read()
        _check_part(thread, "clue", clue)
        it, name = thread.clues[clue - 1], f"Clue {clue} of {mid_sentence(thread.name)}"
        if bool(it.found) == found:
            return f"{name} is {'found already' if found else 'not found yet'}."
        it.found = now.day if found else 0
        campaign.put(THREADS, thread, number)
        if not found:
            return f"{name} is no longer found. What the players were told stays among their rumours."
        target, words = campaign.read(SITES, thread.steps[it.step - 1].site), _HEX_NUMBER.sub("", it.text)
        if not any(each.told and each.text == words for each in campaign.all(RUMOURS).values()):
            told = Rumour(words, target.hex, "true", f"{name}.", target.name, told=True)
            campaign.put(RUMOURS, told, campaign.next_key(RUMOURS))
            write(campaign, JournalEntry(now.day, now.minute, "rumour", f"The party finds a clue: {it.text}", words))
        return f"{name} is found. The players have it, and {mid_sentence(target.title)} is marked on their map."


def _check_part(thread: Thread, what: str, number: int) -> None:
    count = len(thread.clues if what == "clue" else thread.steps)
    if not 1 <= number <= count:
        raise HardtackError(f"{capital(thread.name)} has {what}s 1 to {count}, so there is no {what} {number}.")


def edit_thread(campaign: Campaign, number: int, fields: Mapping[str, object]) -> None:
    """Change a thread's words. `step 2` and `clue 3` are the texts of those."""
    with campaign.change("edit a thread"):
        thread = thread_numbered(campaign, number)
        for field, value in fields.items():
            if part := _PART.fullmatch(field):
                _check_part(thread, part[1], int(part[2]))
                if not (text := as_text(value, part[1])):
                    raise HardtackError(f"A {part[1]} needs some words.")
                (thread.clues if part[1] == "clue" else thread.steps)[int(part[2]) - 1].text = text
        own = known_fields({name: v for name, v in fields.items() if not _PART.fullmatch(name)}, "thread", _FIELDS)
        changed = replace(thread, **{name: as_text(value, name) for name, value in own.items()})
        if not (name := as_name(changed.name)):
            raise HardtackError("A thread needs a name.")
        campaign.put(THREADS, replace(changed, name=name), number)
        for key, rumour in campaign.all(RUMOURS).items():
            if rumour.thread == number:
                fact = rumour.fact.replace(mid_sentence(thread.name), mid_sentence(name))
                campaign.put(RUMOURS, replace(rumour, fact=fact), key)


def add_thread(campaign: Campaign) -> int:
    """Roll another thread, and return its number."""
    with campaign.change("add a thread"):
        if len(campaign.all(THREADS)) >= MOST_THREADS:
            raise HardtackError(f"A campaign can have {MOST_THREADS} threads at most.")
        _roll(campaign, number := campaign.next_key(THREADS))
        return number


def reroll_thread(campaign: Campaign, number: int) -> str:
    with campaign.change("reroll a thread"):
        old = thread_numbered(campaign, number)
        return f"{capital(_roll(campaign, number).name)} takes the place of {mid_sentence(old.name)}."


def _roll(campaign: Campaign, number: int) -> Thread:
    atlas = load_atlas(campaign)
    seed = seed_from(campaign, number, list(atlas.threads.values()))
    thread, leads = new_thread(atlas, number, seed, *key_sources(campaign, atlas.land))
    campaign.put(THREADS, thread, number)
    replace_leads(campaign, number, leads)
    return thread


def remove_thread(campaign: Campaign, number: int) -> str:
    with campaign.change("remove a thread"):
        gone = thread_numbered(campaign, number)
        campaign.put(THREADS, None, number)
        replace_leads(campaign, number, [])
        return f"Removed {mid_sentence(gone.name)}, with its clues and its untold rumours."
