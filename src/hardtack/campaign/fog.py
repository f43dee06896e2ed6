"""What the party knows of the map. While it is lost, its notes go where it believes it is."""

from collections.abc import Iterable, KeysView

from hardtack.campaign.party_records import AstrayNote, Footstep, Trail
from hardtack.campaign.records import Campaign
from hardtack.campaign.stashes import mend_stashes
from hardtack.grid.hexes import Grid, Hex

SEEN, EXPLORED = 1, 2
"""How well a hex is known. Of a site, they mean that it is known of or has been visited."""
TRAIL_STEPS = 40


def known_hexes(campaign: Campaign) -> dict[Hex, int]:
    return {
        Hex(col, row): known for row, cols in campaign.party.known_hexes.all().items() for col, known in cols.items()
    }


def sites_on_map(campaign: Campaign) -> set[int]:
    """The ids of the sites that are rightly placed on the party's map."""
    return campaign.party.known_sites.keys()


def knowledge_of(campaign: Campaign, site: int) -> int:
    """SEEN or EXPLORED if the site is on the party's map, rightly placed or not, or else 0."""
    astray = (note.known for note in campaign.party.astray.get() or [] if note.site == site)
    return max([campaign.party.known_sites.get(site) or 0, *astray])


def forget_site(campaign: Campaign, site: int) -> None:
    campaign.party.known_sites.put(None, site)
    campaign.party.known_kinds.put(None, site)
    campaign.party.astray.put([note for note in campaign.party.astray.get() or [] if note.site != site] or None)


def set_known(campaign: Campaign, hexes: Iterable[tuple[Hex, int]]) -> None:
    """Raise what is known of each hex to the level that comes with it, or with 0 forget the hex."""
    rows: dict[int, dict[int, int]] = {}
    for at, known in hexes:
        if at.row not in rows:
            rows[at.row] = campaign.party.known_hexes.get(at.row) or {}
        rows[at.row][at.col] = max(known, rows[at.row].get(at.col, 0)) if known else 0
    for row, cols in rows.items():
        campaign.party.known_hexes.put({col: known for col, known in sorted(cols.items()) if known} or None, row)


class PartyMap:
    """The party's map, open for writing. `save` keeps what has been added."""

    def __init__(self, campaign: Campaign, grid: Grid) -> None:
        self._campaign, self._layout = campaign, grid.layout
        self._hexes: dict[Hex, int] = {}
        self._astray = {(note.believed, note.at, note.site): note for note in campaign.party.astray.get() or []}
        self._trail = campaign.party.trail.get() or Trail([], [])
        self._footsteps: list[Footstep] = []
        self.sites = sites_on_map(campaign)
        self.drift = (0, 0)
        """The offset from where the party is to where it believes it is."""

    @property
    def newly_noted(self) -> KeysView[Hex]:
        """The hexes that have been noted in their right places since the map was opened, the latest last."""
        return self._hexes.keys()

    def stand(self, at: Hex, believed: Hex) -> None:
        trail = self._trail
        if trail.at[-1:] != [at]:
            self._footsteps.append(Footstep(at, believed))
        if not trail.at or self._layout.distance(trail.at[-1], at) > 1:
            self._trail = Trail([at], [believed])
        elif trail.at[-1] != at:
            self._trail = Trail([*trail.at[-TRAIL_STEPS:], at], [*trail.believed[-TRAIL_STEPS:], believed])
        self.drift = self._layout.offset(at, believed)
        self.note(at, EXPLORED)
        if self._astray and at == believed:  # Two errors have cancelled out, and this hex may have been drawn over.
            self._note_astray(at, EXPLORED, None)

    def note(self, at: Hex, known: int, site: int | None = None) -> None:
        if self.drift != (0, 0):
            self._note_astray(at, known, site)
        elif site is None:
            self._hexes[at] = max(known, self._hexes.get(at, 0))
        else:
            self.sites.add(site)
            self._campaign.party.known_sites.put(max(known, self._campaign.party.known_sites.get(site) or 0), site)

    def _note_astray(self, at: Hex, known: int, site: int | None) -> None:
        believed = self._layout.shift(at, self.drift)
        earlier = self._astray.get(key := (believed, at, site))
        if not earlier or earlier.known <= known:
            self._astray.pop(key, None)
            self._astray[key] = AstrayNote(believed, at, known, site)

    def visited(self, site: int) -> bool:
        notes = (note.known for note in self._astray.values() if note.site == site)
        return EXPLORED in (self._campaign.party.known_sites.get(site), *notes)

    def mend(self) -> None:
        """The party has found itself: its notes move to the right hexes."""
        notes, self._astray, self.drift = self._astray.values(), {}, (0, 0)
        self._trail = Trail(self._trail.at, self._trail.at)
        mend_stashes(self._campaign)
        for note in notes:
            self.note(note.at, note.known, note.site)

    def save(self) -> None:
        set_known(self._campaign, self._hexes.items())
        self._campaign.party.astray.put(list(self._astray.values()) or None)
        self._campaign.party.trail.put(self._trail)
        footsteps, self._footsteps = self._footsteps, []
        for key, footstep in enumerate(footsteps, self._campaign.party.footsteps.next_key() if footsteps else 0):
            self._campaign.party.footsteps.put(footstep, key)
