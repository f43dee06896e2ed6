"""Running the web server until it is told to stop."""

import asyncio
import logging
from collections.abc import Callable

from hardtack.web.app import make_app, make_public_app
from hardtack.web.server_state import ServerState
from hardtack.web.sockets import Listener, Sharing, loopback, loopback_for_proxy


async def serve(server: ServerState, port: int, lan: bool, ready: Callable[[], None]) -> None:
    """Serve until cancelled, as Ctrl-C does. `ready` is called once the links work.

    With a public address, `port` is for the proxy and has only the players' page. The GM's screen takes the next.
    """
    listeners = []
    if server.public:
        for_proxy = loopback_for_proxy(port)
        server.proxy_port = for_proxy.getsockname()[1]
        listeners.append(Listener(make_public_app(server, server.public), [for_proxy], is_proxied=True))
    sharing, home = Sharing(server), loopback(port)
    server.port = home.getsockname()[1]
    app = make_app(server, sharing)
    listeners.append(Listener(app, [home]))
    try:
        if lan:
            sharing.start(app)
        ready()
        await asyncio.gather(server.watch(), server.keep_backups())
    finally:
        server.ending = True
        await asyncio.gather(sharing.stop(), *(listener.close() for listener in listeners))
        await server.back_up()
        # A request that is still at work is about to be cancelled, which is no fault to report.
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)
