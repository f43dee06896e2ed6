"""Looking through a campaign's backups, and going back to one."""

from pathlib import Path

from msgspec import Struct, structs

from hardtack.campaign import backups, history
from hardtack.campaign.backups import Backup
from hardtack.campaign.file import open_campaign
from hardtack.campaign.play import POSITION
from hardtack.errors import HardtackError


class Saved(Struct):
    file: str
    made: str
    """By the GM's own clock."""
    replaced: bool
    """It is what a restore replaced."""
    namesake: bool = False
    """It is of another campaign that had this name."""
    day: int = 0
    after: str = ""
    """The last thing done."""
    trouble: str = ""


def _saved(backup: Backup) -> Saved:
    saved = Saved(backup.path.name, f"{backup.made.day} {backup.made:%b %Y, %H:%M}", backup.replaced)
    try:
        with open_campaign(backup.path) as campaign:
            saved.day, saved.after = campaign.read(POSITION).day, history.labels(campaign)[0]
    except HardtackError:
        saved.trouble = "This one cannot be opened."
    return saved


def saved_copies(path: Path) -> list[Saved]:
    """The newest first."""
    kept = backups.backups(path)
    try:
        with open_campaign(path) as campaign:
            mark = backups.mark_of(campaign)
    except HardtackError:
        mark = kept[0].mark if kept else ""
    return [structs.replace(_saved(each), namesake=each.mark != mark) for each in kept]


def back_up_now(path: Path) -> Saved:
    with open_campaign(path) as campaign:
        return _saved(backups.back_up(campaign))


def go_back(path: Path, file: str) -> str:
    """To the backup of that name."""
    backup = next((each for each in backups.backups(path) if each.path.name == file), None)
    if backup is None:
        raise HardtackError("That backup is no longer there. Choose another.")
    saved = _saved(backup)
    backups.restore(path, backup)
    return f"{path.stem} is back at day {saved.day}, as it was on {saved.made}."
