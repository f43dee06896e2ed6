"""What one server knows: its folder, the open campaign, who may come in, and when anything has changed."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from anyio import to_thread

from hardtack.campaign.backups import EVERY, back_up_if_due
from hardtack.campaign.file import open_campaign
from hardtack.campaign.file_errors import Stale
from hardtack.campaign.pins import pin_edits
from hardtack.campaign.records import Campaign
from hardtack.errors import HardtackError
from hardtack.web.player_links import own_token, replace_tokens, tokens_of, waiting_tokens
from hardtack.web.public_address import PublicAddress

T = TypeVar("T")
Opener = Callable[[], AbstractContextManager[Campaign]]
LOOPBACK = "127.0.0.1"
_TOKEN_BYTES = 18
_WATCH_SECONDS = 0.08
_BACKUP_SECONDS = 30


async def in_thread(work: Callable[[], T]) -> T:
    """Run off the event loop. Ctrl-C does not wait for it."""
    return await to_thread.run_sync(work, abandon_on_cancel=True)


class _ChangeMarks(NamedTuple):
    """What is compared to tell that a campaign has changed."""

    path: Path
    token: str
    revision: int
    pin_edits: int
    written: tuple[int, int]
    """The file's identity and time, which tell when a copy with as many changes has taken its place."""


def _change_marks(path: Path) -> _ChangeMarks:
    with open_campaign(path) as campaign, campaign.snapshot():
        token, file = own_token(campaign), path.stat()
        return _ChangeMarks(path, token, campaign.revision, pin_edits(campaign), (file.st_ino, file.st_mtime_ns))


def _path_or_refuse(path: Path | None) -> Path:
    if path is None:
        raise HardtackError("No campaign is open yet.")
    return path


@contextmanager
def _opened(path: Path | None, token: str) -> Iterator[Campaign]:
    with open_campaign(_path_or_refuse(path)) as campaign:
        if own_token(campaign) != token:
            raise Stale(f"Another campaign has taken the place of {campaign.path.name}, so that was not done.")
        yield campaign


class ServerState:
    def __init__(self, folder: Path, path: Path | None = None, public: PublicAddress | None = None) -> None:
        self.folder, self.public = folder, public
        self.path: Path | None = None
        self.port = 0
        self.proxy_port = 0
        """The port that a tunnel or proxy should reach, if there is a public address."""
        self.shared: list[str] = []
        """The addresses on the local network that are being listened on."""
        self.gm_token = secrets.token_urlsafe(_TOKEN_BYTES)
        self.players_tokens = [] if path else waiting_tokens(folder)
        """The tokens that open the players' page. The first is the one to give out."""
        self._own_token = ""
        """What tells the open campaign from any other that is put in its file."""
        self.ending = False
        self.turn = 0
        """A count that rises whenever what the pages show may have changed."""
        self.at_work = 0
        """How many jobs are running on the campaign, not counting plans."""
        self.one_feed_at_a_time = asyncio.Lock()
        """Threads that build at once only slow each other. The page that made a change asks first, so it goes first."""
        self.backup_trouble = ""
        self._news = asyncio.Event()
        self._seen: object = None
        if path:
            self.open(path)

    def open(self, path: Path) -> None:
        with open_campaign(path) as campaign:
            self.path, self.players_tokens, self._own_token = path, tokens_of(campaign), own_token(campaign)

    async def switch_to(self, path: Path) -> None:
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

    def public_link(self) -> str:
        return f"{self.public}/p/{self.players_tokens[0]}/" if self.public else ""

    def replace_players_links(self) -> None:
        """Give the open campaign a new link, and shut out every page that has an old one."""
        with self.opener()() as campaign:
            self.players_tokens = replace_tokens(campaign)
        self.announce()

    def opener(self) -> Opener:
        """What opens the campaign that is open now, and no other, however much later it is called."""
        return partial(_opened, self.path, self._own_token)

    async def run(self, work: Callable[[Campaign], T]) -> T:
        """Work on the open campaign, with a connection of its own."""
        opened = self.opener()

        def job() -> T:
            with opened() as campaign:
                return work(campaign)

        self.at_work += 1
        try:
            return await in_thread(job)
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
        now: _ChangeMarks | str
        try:
            now = await in_thread(partial(_change_marks, _path_or_refuse(self.path)))
            if now.path == self.path and now.token != self._own_token:
                self.open(now.path)  # Another campaign has been put in the file, and the old links must not show it.
        except (HardtackError, OSError) as error:
            now = str(error)
        if now != self._seen:
            self._seen = now
            self.announce()

    async def watch(self) -> None:
        """Watch for changes made by the command line."""
        while True:
            await self.refresh()
            await asyncio.sleep(_WATCH_SECONDS)

    async def back_up(self, every: timedelta = timedelta()) -> None:
        """Back up if the campaign has changed since its last backup, and that backup is older than `every`."""
        with suppress(HardtackError):  # the pages say when there is no campaign that can be opened
            if (trouble := await self.run(lambda campaign: back_up_if_due(campaign, every))) != self.backup_trouble:
                self.backup_trouble = trouble
                self.announce()

    async def keep_backups(self) -> None:
        while True:
            await asyncio.sleep(_BACKUP_SECONDS)
            await self.back_up(EVERY)
