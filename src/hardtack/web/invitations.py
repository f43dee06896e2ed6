"""Sharing the table with the players."""

import segno
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hardtack.web.feed import Feed
from hardtack.web.listening import Sharing
from hardtack.web.replies import body, decoded, reply
from hardtack.web.table import Table


class Wish(Struct):
    shared: bool


def invitation_routes(table: Table, sharing: Sharing, feed: Feed) -> list[Route]:
    async def share(request: Request) -> Response:
        if decoded(await body(request), Wish).shared:
            sharing.start(request.app)
        else:
            await sharing.stop()
        return reply({"state": await feed.fresh()})

    async def codes(request: Request) -> Response:
        drawn = {link: segno.make_qr(link).svg_data_uri(scale=6, light="#fff") for link in table.players_links()}
        return reply({"result": drawn})

    return [Route("/share", share, methods=["POST"]), Route("/codes", codes, methods=["POST"])]
