"""The tokens of the players' links. One that was shown works until it is replaced, and only ever shows one campaign.

A campaign's own token is made from its dice key and its file's name. A link that is shown while no campaign is open is
promised to the next one that is opened in that folder. A hidden file in the folder remembers whose each token is.
"""

import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from hardtack.campaign.file import campaigns_in, open_campaign
from hardtack.campaign.records import Campaign
from hardtack.campaign.safe_writing import write_whole
from hardtack.errors import HardtackError

FILE = ".hardtack-links"
_TOKEN_BYTES = 18


class _Owner(Struct, frozen=True):
    file: str
    mark: str
    """The mark is made from the dice key alone, so it is the same after the file is renamed."""


class _Links(Struct):
    promised: str = ""
    """The token that the next campaign to be opened will take."""
    owners: dict[str, _Owner] = {}
    replaced: list[str] = []
    """The tokens that the GM has put out of use."""


def own_token(campaign: Campaign) -> str:
    """Each campaign has its own token, as has each copy under another name. It tells nothing of the dice key."""
    return _keyed(campaign, b"the players' link" + os.fsencode(campaign.path.name))


def tokens_of(campaign: Campaign) -> list[str]:
    """The tokens that open this campaign, with the one to give out first. The campaign takes any promised token."""
    folder, own = campaign.path.parent, own_token(campaign)
    links, owner = _read(folder), _owner(campaign)
    taken = [own]
    if owner not in links.owners.values():
        # A new name for a campaign whose file has gone is a renaming. While the file is there, it is a copy.
        namesakes = {token: each.file for token, each in links.owners.items() if each.mark == owner.mark}
        if len(gone := {file for file in namesakes.values() if not (folder / file).exists()}) == 1:
            taken += [token for token, file in namesakes.items() if file in gone]
    if links.promised:
        taken.append(links.promised)
    owners = links.owners | dict.fromkeys(taken, owner)
    if (now := _Links("", owners, links.replaced)) != links:
        _write(folder, now)
    tokens = [own, *(token for token, each in owners.items() if each == owner and token != own)]
    return [token for token in tokens if token not in links.replaced]


def replace_tokens(campaign: Campaign) -> list[str]:
    """Put all of a campaign's tokens out of use, and return the one that takes their place."""
    old, new, folder = tokens_of(campaign), secrets.token_urlsafe(_TOKEN_BYTES), campaign.path.parent
    links = _read(folder)
    links.owners[new], links.replaced = _owner(campaign), [*links.replaced, *old]
    _write(folder, links)
    if (tokens := tokens_of(campaign)) != [new]:
        raise HardtackError(f"The link cannot be replaced, because Hardtack cannot write to the folder {folder}.")
    return tokens


def waiting_tokens(folder: Path) -> list[str]:
    """While no campaign is open, every link of the folder leads to a page that waits. The promised one is first."""
    links = _read(folder)
    if not links.promised:
        links.promised = secrets.token_urlsafe(_TOKEN_BYTES)
        _write(folder, links)
    tokens = [links.promised, *links.owners]
    for path in campaigns_in(folder):
        with suppress(HardtackError), open_campaign(path) as campaign:
            tokens.append(own_token(campaign))
    return [token for token in tokens if token not in links.replaced]


def _owner(campaign: Campaign) -> _Owner:
    return _Owner(campaign.path.name, _keyed(campaign, b"the owner of a link"))


def _keyed(campaign: Campaign, purpose: bytes) -> str:
    return urlsafe_b64encode(hmac.digest(campaign.dice_key, purpose, "sha256")[:_TOKEN_BYTES]).decode()


def _read(folder: Path) -> _Links:
    try:
        return msgspec.json.decode((folder / FILE).read_bytes(), type=_Links)
    except (OSError, msgspec.DecodeError):
        return _Links()


def _write(folder: Path, links: _Links) -> None:
    """A campaign in a read-only folder can still be shown, and its own token needs no record."""
    with suppress(OSError):
        write_whole(folder / FILE, msgspec.json.encode(links))
