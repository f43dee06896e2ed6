"""Who comes upon the party inside a site."""

from functools import partial

from msgspec.structs import replace

from hardtack.campaign.creatures import creatures_of
from hardtack.campaign.random_tables import library_of
from hardtack.dice.table_dice import TableDice
from hardtack.engine.encounter import Encounter, NoEncounter
from hardtack.engine.encounter_rolling import roll_encounter
from hardtack.play.delving.inside import Inside
from hardtack.play.moving_world.factions.meetings import allegiance
from hardtack.play.running_errand import Run
from hardtack.rules.delving import checks_due, most_wanderers, something_wanders_by
from hardtack.world.creatures_and_encounters import EncounterRow, EncounterTable

_NOBODY = EncounterRow(1, 1, "Nothing")


def wandering_table(inside: Inside, room: int) -> EncounterTable | None:
    """Who wanders: some of the site's holders from other rooms, whose deaths come off its number, and any strays."""
    site = inside.site
    elsewhere = site.number - (inside.occupants.get(room, 0) if room else 0)
    if not (site.monster and (elsewhere or (site.wanderers and site.number))):
        return None

    def at_most(dice: str) -> str:
        return f"min({dice or inside.rules.wanderers_dice}, {most_wanderers(elsewhere)})"

    note = f"They are of the {site.number} that hold {inside.name}." if site.number > 1 else f"It holds {inside.name}."
    holders = EncounterRow(1, 1, site.monster, at_most(""), note=note, home=site.hex) if elsewhere else _NOBODY
    if not site.wanderers:
        return EncounterTable(site.title, "1", [holders])

    def as_now(row: EncounterRow) -> EncounterRow:
        doing = row.doing if row.creature == holders.creature else ""
        number = at_most(row.number) if elsewhere else holders.number
        return replace(holders, low=row.low, high=row.high, number=number, doing=doing) if row.home else row

    return replace(site.wanderers, rows=list(map(as_now, site.wanderers.rows)))


def wandering_check(
    run: Run, inside: Inside, room: int, minutes: int, dice: TableDice
) -> list[Encounter | NoEncounter]:
    """Make the checks that fall in these minutes, which end with the party in `room`."""
    table, rules, campaign = wandering_table(inside, room), inside.rules, run.scene.campaign
    if not (table and something_wanders_by(checks_due(inside.delve.minutes, minutes, rules), rules, dice)):
        return []
    meeting = roll_encounter(
        table,
        creatures_of(campaign),
        lambda: library_of(campaign),
        lambda _: None,
        lambda *_: "",
        partial(allegiance, run.scene),
        run.context.travellers.able(run.trip),
        run.trip,
        run.context,
        dice,
        feet=rules.distance_dice,
    )
    return [meeting]
