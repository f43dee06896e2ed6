"""Running the table until it is told to stop."""

import asyncio
import logging
from collections.abc import Callable

from hardtack.web.app import make_app
from hardtack.web.listening import Listener, Sharing, loopback
from hardtack.web.table import Table


async def serve(table: Table, port: int, lan: bool, ready: Callable[[], None]) -> None:
    """Serve until cancelled, as Ctrl-C does. `ready` is called once the links work."""
    sharing, home = Sharing(table), loopback(port)
    table.port = home.getsockname()[1]
    app = make_app(table, sharing)
    listener = Listener(app, [home])
    try:
        if lan:
            sharing.start(app)
        ready()
        await asyncio.gather(table.watch(), table.keep_backups())
    finally:
        table.ending = True
        await asyncio.gather(sharing.stop(), listener.close())
        await table.back_up()
        # A request that is still at work is about to be cancelled, which is no fault to report.
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)
