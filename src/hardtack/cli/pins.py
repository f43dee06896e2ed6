"""`hardtack pins` and `unpin`."""

import click

from hardtack.actions.sharing import pins as action
from hardtack.campaign.records import Campaign
from hardtack.cli.campaigns import on_campaign
from hardtack.cli.output import json_option, report, wrapped
from hardtack.errors import HardtackError


def _line(pin: action.Pinned) -> str:
    what = f"{pin.sign} in {pin.hex}" if pin.hex else "note"
    return wrapped(f"{pin.id}. Day {pin.day}, {what}: {' '.join(pin.text.split())}")


@click.command()
@json_option
@on_campaign
def pins(campaign: Campaign, as_json: bool) -> None:
    """List the players' pins and notes."""
    kept = action.pins(campaign)
    report(kept, as_json, lambda: [*map(_line, kept)] or ["The players have made no pins or notes."])


@click.command()
@click.argument("numbers", nargs=-1, type=int)
@click.option("--all", "every", is_flag=True, help="Every one.")
@json_option
@on_campaign
def unpin(campaign: Campaign, numbers: tuple[int, ...], every: bool, as_json: bool) -> None:
    """Remove players' pins or notes. Undo does not bring them back."""
    if bool(numbers) == every:
        raise HardtackError("Give either the numbers that `hardtack pins` shows, or --all.")
    gone = action.remove_pins(campaign, numbers or [pin.id for pin in action.pins(campaign)])
    report(gone, as_json, lambda: [f"Removed {_line(pin)}" for pin in gone] or ["There was nothing to remove."])
