"""What one server knows: its folder, the open campaign, who may come in, and when anything has changed."""

import asyncio
import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import TypeVar

from anyio import to_thread

from hardtack.campaign.backups import EVERY, keep_up
from hardtack.campaign.file import open_campaign
from hardtack.campaign.pins import pin_edits
from hardtack.campaign.records import Campaign
from hardtack.errors import HardtackError

T = TypeVar("T")
LOOPBACK = "127.0.0.1"
_TOKEN_BYTES = 18
_WATCH_SECONDS = 0.08
_BACKUP_SECONDS = 30


async def aside(work: Callable[[], T]) -> T:
    """Run off the event loop. Ctrl-C does not wait for it."""
    return await to_thread.run_sync(work, abandon_on_cancel=True)


class Table:
    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self.folder = folder
        self.path: Path | None = None
        self.port = 0
        self.shared: list[str] = []
        """The addresses on the local network that are being listened on."""
        self.gm_token = secrets.token_urlsafe(_TOKEN_BYTES)
        self.players_tokens = [] if path else [secrets.token_urlsafe(_TOKEN_BYTES)]
        """The first is the one to give out. A link given before there was a campaign is good for the first one."""
        self.ending = False
        self.turn = 0
        """Rises whenever the pages may need to hear."""
        self.at_work = 0
        """How many jobs are running on the campaign, not counting plans."""
        self.backup_trouble = ""
        self._news = asyncio.Event()
        self._seen: object = None
        if path:
            self.open(path)

    def open(self, path: Path) -> None:
        """Each campaign, and each copy of it, has its own link, which outlasts the server and hides the dice."""
        with open_campaign(path) as campaign:
            digest = hmac.digest(campaign.dice_key, b"the players' link" + os.fsencode(path.name), "sha256")
        early = [] if self.path else self.players_tokens
        self.path, self.players_tokens = path, [urlsafe_b64encode(digest[:_TOKEN_BYTES]).decode(), *early]

    async def turn_to(self, path: Path) -> None:
        if path != self.path:
            await self.back_up()
        self.open(path)
        self.backup_trouble = ""

    @property
    def hosts(self) -> list[str]:
        return [LOOPBACK, "localhost", *self.shared]

    def gm_link(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/gm/{self.gm_token}/"

    def players_links(self) -> list[str]:
        return [f"http://{host}:{self.port}/p/{self.players_tokens[0]}/" for host in self.shared or [LOOPBACK]]

    def campaign_path(self) -> Path:
        if self.path is None:
            raise HardtackError("No campaign is open yet.")
        return self.path

    async def run(self, work: Callable[[Campaign], T]) -> T:
        """Work on the open campaign, with a connection of its own."""
        path = self.campaign_path()

        def opened() -> T:
            with open_campaign(path) as campaign:
                return work(campaign)

        self.at_work += 1
        try:
            return await aside(opened)
        finally:
            self.at_work -= 1

    def announce(self) -> None:
        self.turn += 1
        self._news.set()
        self._news = asyncio.Event()

    async def news_since(self, turn: int) -> None:
        if turn == self.turn:
            await self._news.wait()

    async def refresh(self) -> None:
        """Announce any change to the campaign, whoever made it."""
        now: object
        try:
            now = await self.run(lambda campaign: (campaign.path, campaign.revision, pin_edits(campaign)))
        except HardtackError as error:
            now = str(error)
        if now != self._seen:
            self._seen = now
            self.announce()

    async def watch(self) -> None:
        """For changes made by the command line."""
        while True:
            await self.refresh()
            await asyncio.sleep(_WATCH_SECONDS)

    async def back_up(self, every: timedelta = timedelta()) -> None:
        """If the campaign has changed since its last backup, and that is so old."""
        with suppress(HardtackError):  # the pages say when there is no campaign that can be opened
            if (trouble := await self.run(lambda campaign: keep_up(campaign, every))) != self.backup_trouble:
                self.backup_trouble = trouble
                self.announce()

    async def keep_backups(self) -> None:
        while True:
            await asyncio.sleep(_BACKUP_SECONDS)
            await self.back_up(EVERY)
