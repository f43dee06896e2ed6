"""A real server on loopback, and real Chromium: the one on the PATH, or the one that HARDTACK_CHROMIUM names."""

import asyncio
import os
import shutil
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from hardtack.web import sockets
from hardtack.web.public_address import public_address
from hardtack.web.server import serve
from hardtack.web.server_state import ServerState

expect.set_options(timeout=15_000)


@pytest.fixture(autouse=True)
def lan(monkeypatch):
    """A second loopback address stands in for the local network."""
    monkeypatch.setattr(sockets, "lan_addresses", lambda: ["127.0.0.2"])
    return "127.0.0.2"


@pytest.fixture
def start_table():
    """Serve this test's folder, with the campaign of that name open. Gives the `ServerState`, which knows its links."""
    running = []

    def start(name=None, port=0, lan=False, public_url=None):
        public = public_url and public_address(public_url)
        table = ServerState(Path.cwd(), name and Path.cwd() / f"{name}.hardtack", public)
        loop, ready = asyncio.new_event_loop(), threading.Event()
        serving = loop.create_task(serve(table, port, lan, ready.set))

        def run():
            with asyncio.Runner(loop_factory=lambda: loop), suppress(asyncio.CancelledError):
                loop.run_until_complete(serving)

        def stop():
            if thread.is_alive():
                loop.call_soon_threadsafe(serving.cancel)
                thread.join()

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        assert ready.wait(10)
        table.stop = stop
        running.append(table)
        return table

    yield start
    for table in running:
        table.stop()


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("HARDTACK_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if not (program := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip("Chromium is not on the PATH, and HARDTACK_CHROMIUM does not name it")
    flags = ["--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP table.test 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def open_page(browser, start_table):
    """Open a link in a browser of its own. Anything in `page.errors` at the end fails the test."""
    pages = []

    def open_(link, width=1440, height=900, **options):
        page = browser.new_context(viewport={"width": width, "height": height}, **options).new_page()
        page.errors = []
        page.set_default_timeout(15_000)
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        page.on("pageerror", lambda error: page.errors.append(error.stack))
        page.goto(link)
        pages.append(page)
        return page

    yield open_
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def gm(start_table, open_page):
    """Open the GM screen on the campaign of that name."""

    def open_(name="test", **options):
        page = open_page(start_table(name).gm_link(), **options)
        page.get_by_role("application").wait_for()
        return page

    return open_
