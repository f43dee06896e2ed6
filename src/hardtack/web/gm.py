"""The GM screen's routes."""

from collections.abc import Callable

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hardtack.campaign.file import Campaign, Stale
from hardtack.web.arguments import arguments
from hardtack.web.calls import ACTIONS, QUESTIONS
from hardtack.web.feed import Feed
from hardtack.web.listening import Sharing
from hardtack.web.maps import Maps
from hardtack.web.replies import body, decoded, page, reply
from hardtack.web.screen import screen
from hardtack.web.table import Table


class Deed(msgspec.Struct):
    """An action's arguments, with the campaign as the page last saw it."""

    file: str
    revision: int
    arguments: msgspec.Raw


def named(request: Request, allowed: dict[str, Callable[..., object]]) -> Callable[..., object]:
    if (function := allowed.get(request.path_params["name"])) is None:
        raise HTTPException(404)
    return function


def gm_routes(table: Table, sharing: Sharing) -> list[Route]:
    maps = Maps(table, players=False)
    feed = Feed(table, lambda campaign: screen(campaign, table, maps))

    async def act(request: Request) -> Response:
        action, deed = named(request, ACTIONS), decoded(await body(request), Deed)
        given = arguments(action, deed.arguments)

        def do(campaign: Campaign) -> object:
            if campaign.path.name != deed.file:
                raise Stale("Another campaign has been opened, so that was not done.")
            campaign.expected = deed.revision
            return action(campaign, **given)

        return reply({"result": await table.run(do), "state": await feed.fresh()})

    async def ask(request: Request) -> Response:
        question = named(request, QUESTIONS)
        given = arguments(question, await body(request))
        return reply({"result": await table.run(lambda campaign: question(campaign, **given))})

    return [
        page("gm/index.html"),
        *feed.routes,
        *maps.routes,
        Route("/act/{name}", act, methods=["POST"]),
        Route("/ask/{name}", ask, methods=["POST"]),
    ]
