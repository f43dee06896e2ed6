"""Who is let in: the right Host, no foreign Origin, and a token for everything but the static files."""

import hmac

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hardtack.web.server_state import ServerState

HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
_OPEN_TO_ALL = ("static", "fonts")
_WRONG_LINK = (
    "This link does not open a Hardtack table.\n\n"
    "Players: ask your GM for the link again.\nGM: use the address that Hardtack gave when it started."
)


def refusal(server: ServerState, scope: Scope) -> str:
    """The reason why a request may not come in, which is empty if it may."""
    headers, public = Headers(scope=scope), scope.get("public")
    host = headers.get("host", "").lower()
    name, _, port = host.partition(":")
    # Any port will do, so that one can be forwarded. It is the name that a hostile site would have to borrow.
    if not (public or (name in server.hosts and (port or "80").isdecimal())):
        return "Hardtack does not answer to that name. Use the address that it gave when it started."
    origin = f"{scope['scheme']}://{host}"
    if headers.get("origin", origin) != origin:
        return "Hardtack answers only its own pages."
    area, _, rest = str(scope["path"]).removeprefix(f"{public.path if public else ''}/").partition("/")
    token = rest.partition("/")[0]
    tokens = {"gm": [] if public else [server.gm_token], "p": server.players_tokens}.get(area, [])
    if any(hmac.compare_digest(token.encode(errors="replace"), each.encode()) for each in tokens):
        return ""
    return "" if area in _OPEN_TO_ALL else _WRONG_LINK


def check_again(server: ServerState, scope: Scope) -> None:
    """Refuse a request whose link has stopped working while it waited, as it does when another campaign is opened."""
    if why := refusal(server, scope):
        raise HTTPException(403, why)


def guarded(app: ASGIApp, server: ServerState) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("cache-control", "no-cache" if "etag" in headers else "no-store")
            await send(message)

        why = refusal(server, scope)
        await (PlainTextResponse(why, 403) if why else app)(scope, receive, send_with_headers)

    return guard
