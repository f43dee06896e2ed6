"""The web application: all the routes, behind the check of who may come in."""

import mimetypes

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from hardtack.draw.lettering import FONTS
from hardtack.errors import HardtackError
from hardtack.web.access import guarded
from hardtack.web.calculators import calculator_routes
from hardtack.web.gm import gm_routes
from hardtack.web.players import players_app
from hardtack.web.public_address import PublicAddress, seen_from
from hardtack.web.replies import STATIC, refused
from hardtack.web.server_state import ServerState
from hardtack.web.sockets import Sharing

_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


def make_app(server: ServerState, sharing: Sharing) -> Starlette:
    return _players_and(server, Mount("/gm/{token}", routes=[*gm_routes(server, sharing), *calculator_routes(server)]))


def make_public_app(server: ServerState, address: PublicAddress) -> ASGIApp:
    """What a tunnel or proxy reaches. It has none of the GM's routes."""
    return seen_from(address, _players_and(server))


def _players_and(server: ServerState, *more: Mount) -> Starlette:
    # Windows can have these down as plain text, which a browser will not run.
    for ending, kind in _TYPES.items():
        mimetypes.add_type(kind, ending)
    routes = [
        Mount("/static", StaticFiles(directory=STATIC)),
        Mount("/fonts", StaticFiles(directory=FONTS)),
        *more,
        Mount("/p/{token}", players_app(server)),
    ]
    guard = Middleware(guarded, server)
    return Starlette(routes=routes, middleware=[guard], exception_handlers={HardtackError: refused})
