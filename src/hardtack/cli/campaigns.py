"""Finding the campaign that a command is for."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from hardtack.campaign.file import SUFFIX, open_campaign
from hardtack.errors import HardtackError


def named_campaign(given: str | None) -> Path | None:
    """The file given with -c, before the command or after it, or in HARDTACK_CAMPAIGN. Its ending can be left off."""
    given = given or click.get_current_context().find_root().params.get("campaign") or os.getenv("HARDTACK_CAMPAIGN")
    if not given:
        return None
    return Path(given + SUFFIX) if not Path(given).is_file() and Path(given + SUFFIX).is_file() else Path(given)


def only_campaign() -> Path:
    here = sorted(Path().glob(f"*{SUFFIX}"))
    if not here:
        raise HardtackError("There is no campaign in this folder. Make one with: hardtack new NAME")
    if len(here) > 1:
        raise HardtackError(f"This folder has {len(here)} campaigns. Say which, as in: -c {here[0].name}")
    return here[0]


campaign_option = click.option(
    "-c", "--campaign", "file", metavar="FILE", help="The campaign, if it is not the only one in this folder."
)


def on_campaign(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the -c option, and the open campaign as its first argument."""

    @campaign_option
    @wraps(command)
    def opened(file: str | None, **options: Any) -> None:
        with open_campaign(named_campaign(file) or only_campaign()) as campaign:
            command(campaign, **options)

    return opened
