"""The address at which a GM's own tunnel or reverse proxy offers the players' page."""

import re
from typing import NamedTuple

from starlette.types import ASGIApp, Receive, Scope, Send

from hardtack.errors import HardtackError

_URL = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?((?:/[\w~-][\w.~-]*)*)/?", re.I | re.A)
_USUAL_PORTS = {"http": "80", "https": "443"}
_OWN_FOLDERS = ("p", "static", "fonts")


class PublicAddress(NamedTuple):
    scheme: str
    host: str
    """With its port, unless that is the usual one."""
    path: str
    """It has no slash at the end."""

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}{self.path}"


def public_address(typed: str) -> PublicAddress:
    if not (parts := _URL.fullmatch(typed.strip())):
        raise HardtackError(
            f'"{typed[:80]}" cannot be the public address. Give one such as https://example.org/table, '
            "with https:// or http:// before it, and only letters, digits and dashes in its path."
        )
    scheme, name, port, path = parts[1].lower(), parts[2].lower(), parts[3], parts[4]
    if (first := f"{path}/".split("/")[1]) in _OWN_FOLDERS:
        raise HardtackError(f"The public address cannot have a path that begins with /{first}, which Hardtack uses.")
    return PublicAddress(scheme, name if port in (None, _USUAL_PORTS[scheme]) else f"{name}:{port}", path)


def seen_from(address: PublicAddress, app: ASGIApp) -> ASGIApp:
    """Give an app each request as the browser made it, whatever the proxy has done to its host and path."""

    async def as_it_was_made(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"] if f"{scope['path']}/".startswith(f"{address.path}/") else address.path + scope["path"]
        headers = [(name, value) for name, value in scope["headers"] if name != b"host"]
        made = {"scheme": address.scheme, "headers": [*headers, (b"host", address.host.encode())]}
        await app({**scope, **made, "path": path, "root_path": address.path, "public": address}, receive, send)

    return as_it_was_made
