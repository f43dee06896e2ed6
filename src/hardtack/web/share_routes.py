"""The routes that share the game on the local network, give the players' links as QR codes, and replace them."""

from urllib.parse import urlsplit

import segno
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hardtack.web.addresses import lan_networks
from hardtack.web.live_updates import Feed
from hardtack.web.replies import body, decoded, reply
from hardtack.web.server_state import ServerState
from hardtack.web.sockets import Sharing


class ShareRequest(Struct):
    shared: bool


class Invitation(Struct):
    """The players' link by way of one of this computer's addresses."""

    link: str
    address: str
    network: str
    code: str
    """The QR code, as the source of an image."""


def _invitations(links: list[str]) -> list[Invitation]:
    networks, invitations = lan_networks(), []
    for link in links:
        address = urlsplit(link).hostname or ""
        code = segno.make_qr(link).svg_data_uri(scale=6, light="#fff")
        invitations.append(Invitation(link, address, networks.get(address, "No longer connected"), code))
    return invitations


def invitation_routes(server: ServerState, sharing: Sharing, feed: Feed) -> list[Route]:
    async def share(request: Request) -> Response:
        if decoded(await body(request), ShareRequest).shared:
            sharing.start(request.app)
        else:
            await sharing.stop()
        return reply({"state": await feed.fresh()})

    async def codes(request: Request) -> Response:
        return reply({"result": _invitations(server.players_links())})

    async def replace_link(request: Request) -> Response:
        server.replace_players_links()
        return reply({"state": await feed.fresh()})

    routes = {"/share": share, "/codes": codes, "/replace-link": replace_link}
    return [Route(path, answer, methods=["POST"]) for path, answer in routes.items()]
