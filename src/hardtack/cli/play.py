"""`hardtack play`: serving the GM screen and the players' page."""

from contextlib import suppress
from pathlib import Path

import click

from hardtack.campaign.file import campaigns_in
from hardtack.campaign.file_errors import Damaged
from hardtack.cli.find_campaign import campaign_option, named_campaign
from hardtack.cli.terminal import say, warn


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8620, show_default=True, help="A busy one gets another.")
@click.option("--lan", is_flag=True, help="Let players on this network join.")
@click.option("--public-url", metavar="URL", help="Where your own tunnel or proxy offers the players' page.")
@click.option("--new-link", is_flag=True, help="Replace the players' link, so that the old one opens nothing.")
@click.option("--no-browser", is_flag=True, help="Only print the addresses.")
@campaign_option
def play(port: int, lan: bool, public_url: str | None, new_link: bool, no_browser: bool, file: str | None) -> None:
    """Open the GM screen. Bare `hardtack` does the same.

    It prints the GM's address, then the players'.
    """
    import asyncio
    import signal
    import threading
    import webbrowser

    from hardtack.web.public_address import public_address
    from hardtack.web.server import serve
    from hardtack.web.server_state import ServerState

    public = None if public_url is None else public_address(public_url)
    here = campaigns_in(Path())
    path = named_campaign(file) or (here[0] if len(here) == 1 else None)
    folder = path.absolute().parent if path else Path.cwd()
    try:
        server = ServerState(folder, path and path.absolute(), public)
    except Damaged as error:  # The first page can restore a damaged campaign.
        warn(str(error))
        server = ServerState(folder, public=public)
    if new_link:
        server.replace_players_links()

    def ready() -> None:
        warn("Hardtack is running until you press Ctrl-C. The first address is yours, and the second the players'.")
        if public:
            warn(f"Point your tunnel or proxy at http://127.0.0.1:{server.proxy_port}, which has only their page.")
        say(f"{server.gm_link()}\n{server.public_link() or server.players_links()[0]}")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[server.gm_link()], daemon=True).start()

    # A job that is started in the background would otherwise ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(server, port, lan, ready))
