"""Where one evening of play ends and the next begins."""

from collections.abc import Iterator

from hardtack.campaign.journal import JOURNAL
from hardtack.campaign.party_records import EveningEnd, Holdings, Recap
from hardtack.campaign.play_records import RULES
from hardtack.campaign.players_journal import PlayersLine
from hardtack.campaign.records import Campaign
from hardtack.grid.hexes import Hex


def last_end(campaign: Campaign) -> EveningEnd:
    return next(campaign.party.evening_ends.latest(), EveningEnd())


def is_between_evenings(campaign: Campaign) -> bool:
    """Whether an evening has been closed, and nothing but the GM's own preparation has happened since."""
    end = last_end(campaign)
    return end.recap is not None and next(lines_since(campaign, end), None) is None


def lines_since(campaign: Campaign, end: EveningEnd) -> Iterator[PlayersLine]:
    entries = (campaign.get(JOURNAL, key) for key in range(end.next_entry, campaign.next_key(JOURNAL)))
    return (PlayersLine(entry.day, entry.kind, entry.public) for entry in entries if entry and entry.public)


def holdings_of(campaign: Campaign) -> Holdings:
    party, death = campaign.party.roster.read(), campaign.read(RULES).exhaustion.death
    living = {member.name: member.xp for member in party.members if member.exhaustion < death}
    return Holdings(party.purse, {item.name: item.count for item in party.gear}, living)


def mark_end(campaign: Campaign, recap: Recap | None = None) -> None:
    party, ends = campaign.party, campaign.party.evening_ends
    next_keys = campaign.next_key(JOURNAL), party.footsteps.next_key()
    ends.put(EveningEnd(party.position.read().day, *next_keys, holdings_of(campaign), recap), ends.next_key())


def route_since(campaign: Campaign, end: EveningEnd, players: bool) -> list[Hex]:
    """The hexes from where the party then stood. Players get those of a party that is still lost as it believes."""
    footsteps, astray = campaign.party.footsteps, campaign.party.astray.get() or []
    mistaken = {(note.at, note.believed) for note in astray} if players else set()
    steps = filter(None, map(footsteps.get, range(end.next_footstep - 1, footsteps.next_key())))
    return [step.believed if (step.at, step.believed) in mistaken else step.at for step in steps]
