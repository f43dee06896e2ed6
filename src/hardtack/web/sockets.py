"""Listening on loopback always, and on the local network only while the game is shared."""

import asyncio
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from hardtack.errors import HardtackError
from hardtack.web.addresses import lan_addresses
from hardtack.web.server_state import LOOPBACK, ServerState

_NEXT_PORTS = 20


def _bound(host: str, port: int) -> socket.socket:
    # Naming the protocol has asyncio send small replies at once.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        listener.bind((host, port))
        listener.listen(256)
    except OSError:
        listener.close()
        raise
    return listener


def loopback(port: int) -> socket.socket:
    """A busy port gets the next that is free, so that links are likely to be the same next time."""
    for each in range(port, min(port + _NEXT_PORTS, 2**16)):
        with suppress(OSError):
            return _bound(LOOPBACK, each)
    return _bound(LOOPBACK, 0)


def loopback_for_proxy(port: int) -> socket.socket:
    """No other port will do, since the proxy has been told this one."""
    try:
        return _bound(LOOPBACK, port)
    except OSError:
        raise HardtackError(
            f"Port {port} is taken, and it is the one that your tunnel or proxy needs. Close any other Hardtack.",
            command_line="Or give both another, with --port.",
        ) from None


class Listener(uvicorn.Server):
    def __init__(self, app: ASGIApp, sockets: list[socket.socket], is_proxied: bool = False) -> None:
        """Behind a proxy, devices are told apart by the addresses that it reports."""
        super().__init__(
            uvicorn.Config(
                app, lifespan="off", ws="none", log_level="error", proxy_headers=is_proxied, server_header=False
            )
        )
        self._serving = asyncio.create_task(self.serve(sockets))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """There can be several listeners, so Ctrl-C is heard elsewhere."""
        yield

    async def close(self) -> None:
        self.should_exit = self.force_exit = True
        for connection in [*self.server_state.connections]:
            connection.transport.abort()
        await asyncio.wait([self._serving], timeout=0.3)


class Sharing:
    def __init__(self, server: ServerState) -> None:
        self._server = server
        self._listener: Listener | None = None

    def start(self, app: ASGIApp) -> None:
        if self._listener:
            return
        if not (addresses := lan_addresses()):
            raise HardtackError(
                "The table cannot be shared, because this computer is not on a local network. "
                "Join the players' Wi-Fi or a phone's hotspot, which needs no internet, and try again."
            )
        sockets = []
        for address in addresses:
            with suppress(OSError):
                sockets.append(_bound(address, self._server.port))
        if not sockets:
            raise HardtackError(
                f"The table cannot be shared, because port {self._server.port} is taken or blocked on this network. "
                "Close any other Hardtack, and start this one again.",
                command_line="Or use another port: hardtack play --port 0",
            )
        self._server.shared = [each.getsockname()[0] for each in sockets]
        self._listener = Listener(app, sockets)
        self._server.announce()

    async def stop(self) -> None:
        listener, self._listener, self._server.shared = self._listener, None, []
        self._server.announce()
        if listener:
            await listener.close()
