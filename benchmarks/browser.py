"""The pages in real Chromium, which shares this machine with the server."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks.bench import Failed
from benchmarks.game import Game
from benchmarks.server import PATIENCE, serving

SCREEN, PHONE = ViewportSize(width=1440, height=900), ViewportSize(width=390, height=844)
_DRAWN = """() => {
    const tiles = [...document.querySelectorAll("img.leaflet-tile")];
    return tiles.length && tiles.every((tile) => tile.naturalWidth) && performance.now();
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := shutil.which(os.environ.get("HARDTACK_CHROMIUM", "chromium"))):
        raise Failed("Chromium is not on the PATH, and HARDTACK_CHROMIUM does not name it.")
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


def visit(browser: Browser, link: str, size: ViewportSize) -> tuple[Page, float]:
    """A page with an empty cache, and the seconds until it has drawn the land."""
    page = browser.new_page(viewport=size)
    page.set_default_timeout(1000 * PATIENCE)
    page.goto(link, wait_until="commit")
    return page, page.wait_for_function(_DRAWN).json_value() / 1000


def first_opening(browser: Browser, game: Game, path: str, size: ViewportSize) -> float:
    """From a server that has drawn nothing yet."""
    with serving(game.path) as server:
        page, drawn = visit(browser, server.link(path), size)
        page.close()
    return drawn
