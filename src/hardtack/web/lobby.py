"""The campaigns in the folder: listing, opening and making them."""

from pathlib import Path

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hardtack.actions.founding import Founding, campaign_path, found
from hardtack.actions.restoring import restore
from hardtack.actions.status import status
from hardtack.campaign.file import SUFFIX, open_campaign
from hardtack.errors import HardtackError, unknown
from hardtack.formats.upload import Upload
from hardtack.web.feed import Feed
from hardtack.web.replies import WITH_FILES, body, decoded, reply
from hardtack.web.table import Table, aside


class Shelved(Struct):
    file: str
    name: str
    about: str
    trouble: str = ""


class Choice(Struct):
    file: str


class NewCampaign(Struct):
    name: str
    founding: Founding


class Copy(Struct):
    name: str
    file: Upload


def _files(folder: Path) -> dict[str, Path]:
    """The last played first. A link could lead out of the folder, so it is left out."""
    paths = [path for path in folder.glob(f"*{SUFFIX}") if path.is_file() and not path.is_symlink()]
    return {path.name: path for path in sorted(paths, key=lambda path: -path.stat().st_mtime)}


def _shelved(path: Path) -> Shelved:
    try:
        with open_campaign(path) as campaign:
            now = status(campaign)
    except HardtackError as error:
        return Shelved(path.name, path.stem, "", str(error))
    return Shelved(path.name, path.stem, f"Day {now.day}, {now.rules}: {', '.join(each.name for each in now.members)}")


def lobby_routes(table: Table, feed: Feed) -> list[Route]:
    async def campaigns(request: Request) -> Response:
        shelved = await aside(lambda: [*map(_shelved, _files(table.folder).values())])
        return reply({"result": {"folder": str(table.folder), "campaigns": shelved}})

    async def open_(request: Request) -> Response:
        file, files = decoded(await body(request), Choice).file, _files(table.folder)
        if file not in files:
            raise unknown("campaign", file, files)
        table.open(files[file])
        return reply({"state": await feed.fresh()})

    async def new(request: Request) -> Response:
        wanted, warnings = decoded(await body(request, WITH_FILES), NewCampaign), list[str]()
        path = campaign_path(table.folder, wanted.name)
        await aside(lambda: found(path, wanted.founding, warnings.append))
        table.open(path)
        return reply({"result": warnings, "state": await feed.fresh()})

    async def restore_(request: Request) -> Response:
        wanted = decoded(await body(request, WITH_FILES), Copy)
        path = campaign_path(table.folder, wanted.name)
        await aside(lambda: restore(path, wanted.file))
        table.open(path)
        return reply({"state": await feed.fresh()})

    return [
        Route("/restore", restore_, methods=["POST"]),
        Route("/campaigns", campaigns, methods=["POST"]),
        Route("/open", open_, methods=["POST"]),
        Route("/new", new, methods=["POST"]),
    ]
