"""Time the table in real Chromium, on a 100x100 map, against a server on loopback.

    python benchmarks/table.py [--repeats N] [--pages N]

The browsers share this machine with the server, and draw without a graphics card.
"""

import argparse
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import Browser, Page, sync_playwright
from run import HARDTACK, Bench, seconds

SCREEN, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
CLOCK = ".clock, .table h1"
DRAWN = """() => {
    const tiles = [...document.querySelectorAll("img.leaflet-tile")];
    return tiles.length && tiles.every((tile) => tile.naturalWidth) && performance.now();
}"""
# Notes when the clock next changes, and when the last tile after that is redrawn: each at the frame that shows it.
WATCH = """(selector) => {
    const clock = document.querySelector(selector), before = clock.textContent;
    const times = (window.times = {});
    const note = (name) => requestAnimationFrame(() => (times[name] = Date.now()));
    const watcher = new MutationObserver(() => clock.textContent !== before && (note("shown"), watcher.disconnect()));
    watcher.observe(clock, { subtree: true, characterData: true, childList: true });
    for (const tile of document.querySelectorAll("img.leaflet-tile")) tile.onload = () => note("land");
    addEventListener("click", () => (times.clicked = Date.now()), { capture: true, once: true });
}"""
FRAMES = """() => {
    window.frameTimes = [];
    const next = (time) => (frameTimes.push(time), requestAnimationFrame(next));
    requestAnimationFrame(next);
}"""

# The milliseconds from the next click until the frame that shows something.
UNTIL = """(selector) => addEventListener("click", ({ timeStamp }) => {
    const look = () => document.querySelector(selector)
        ? requestAnimationFrame(() => (window.took = performance.now() - timeStamp)) : requestAnimationFrame(look);
    window.took = 0;
    look();
}, { capture: true, once: true })"""
POINT = """async (label) => {
    const { centre, unlabel } = await import("/static/map/hexes.js");
    const { store, update } = await import("/static/gm/store.js");
    update({ selected: unlabel(label), tab: "journal" });
    await new Promise((done) => setTimeout(done, 1000));
    update({ selected: null });
    const place = new DOMPoint(...centre(store.table.map.grid, unlabel(label)));
    const { x, y } = place.matrixTransform(document.querySelector("svg.marks").getScreenCTM());
    return [x, y];
}"""


def row(name: str, goal: str, milliseconds: list[float]) -> None:
    figures = f"median {median(milliseconds):6.0f} ms   best {min(milliseconds):6.0f}   worst {max(milliseconds):6.0f}"
    print(f"{name:46} {figures}   {goal and f'goal {goal}'}", flush=True)


class Server:
    def __init__(self, folder: Path) -> None:
        command = [HARDTACK, "play", "--port", "0", "--no-browser"]
        self.process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.gm, self.players = (self.process.stdout.readline().strip() for _ in range(2))

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def listeners(self, stack: ExitStack, count: int) -> list:
        """Players' event streams with no browser behind them, each read up to the present."""
        opener = build_opener(ProxyHandler({}))
        streams = [stack.enter_context(opener.open(f"{self.players}events", timeout=30)) for _ in range(count)]
        hear(streams)
        return streams

    def interrupt(self) -> None:
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)


def hear(streams: list) -> None:
    for stream in streams:
        next(line for line in stream if line.startswith(b"data:"))


def visit(browser: Browser, link: str, viewport: dict[str, int]) -> tuple[Page, float]:
    """A page with an empty cache, and the milliseconds until it has drawn the land."""
    page = browser.new_page(viewport=viewport)
    page.goto(link, wait_until="commit")
    return page, page.wait_for_function(DRAWN).json_value()


def make_world(bench: Bench) -> str:
    """Gives a hex that is a long journey away."""
    bench.run("new world --size 100x100 --land natural --seed 1 --start 5050", "export -o world.json")
    world = json.loads((bench.folder / "world.json").read_text("utf-8"))
    return max(world["roads"], key=len)[-1]


def opening(bench: Bench, browser: Browser) -> None:
    """Each time from a server that has drawn nothing yet."""
    for name, viewport in (("gm", SCREEN), ("players", PHONE)):
        times = []
        for _ in range(bench.repeats):
            with Server(bench.folder) as server:
                page, drawn = visit(browser, getattr(server, name), viewport)
                times.append(drawn)
                page.close()
        row(f"map usable after opening, {name}", "1,000", times)


def panning(name: str, page: Page) -> None:
    box = page.locator(".hex-map").bounding_box()
    x, y, reach = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"] * 0.4
    page.evaluate(FRAMES)
    for way in (1, 1, 1, 1, -1, -1, -1, -1):
        page.mouse.move(x + way * reach, y)
        page.mouse.down()
        page.mouse.move(x - way * reach, y, steps=30)
        page.mouse.up()
    times = page.evaluate("frameTimes")
    gaps = [after - before for before, after in pairwise(times)]
    row(f"a frame while panning, {name}", f"17; 95% are within {quantiles(gaps, n=20)[-1]:.0f}", gaps)


def a_day(bench: Bench, goal: str, gm: Page, pages: list[Page]) -> list[dict[str, float]]:
    """Click "One day" at dawn. Gives each page's times since the click, the GM's first."""
    bench.run("supply --food 60 --water 12", f"travel --to {goal} --days 1 --no-stop")
    day = json.loads(bench.run("status --json"))["day"]
    for page in (gm, *pages):
        page.locator(CLOCK).filter(has_text=f"Day {day} ").wait_for()
    gm.wait_for_timeout(700)
    for page in (gm, *pages):
        page.evaluate(WATCH, CLOCK)
    gm.get_by_role("button", name="One day").click()
    gm.wait_for_timeout(1000)  # asking the pages any sooner would slow them
    times = [page.wait_for_function("() => times.shown && times").json_value() for page in (gm, *pages)]
    return [{name: time - times[0]["clicked"] for name, time in each.items()} for each in times]


def playing(bench: Bench, browser: Browser, goal: str, crowd: int) -> None:
    with Server(bench.folder) as server:
        gm, phone = visit(browser, server.gm, SCREEN)[0], visit(browser, server.players, PHONE)[0]
        days = [a_day(bench, goal, gm, [phone]) for _ in range(bench.repeats)]
        row("a day's travel, on the GM screen", "100", [times[0]["shown"] for times in days])
        row("a day's travel, on a phone", "100", [times[1]["shown"] for times in days])
        row("  and its newly seen land", "", [times[1].get("land", times[1]["shown"]) for times in days])
        endless = json.dumps({"to": goal, "trials": 10_000_000}).encode()
        with build_opener(ProxyHandler({})).open(f"{server.gm}plan/plan", endless):
            days = [a_day(bench, goal, gm, []) for _ in range(bench.repeats)]
        row("a day's travel, during a long plan", "100", [times[0]["shown"] for times in days])

        phones = [phone, *(visit(browser, server.players, PHONE)[0] for _ in range(crowd - 1))]
        times = a_day(bench, goal, gm, phones)
        row(f"a day's travel, on each of {crowd} pages", "all live", [each["shown"] for each in times[1:]])
        for page in phones[1:]:
            page.close()
        panning("gm", gm)
        panning("players", phone)
        gm.close()
        phone.close()


def nine_days_off(bench: Bench) -> str:
    """The hex on the party's row or column whose journey is nearest to nine days."""
    hexes = json.loads((bench.folder / "world.json").read_text("utf-8"))["hexes"]
    dry = {each["id"] for each in hexes if each["terrain"] != "water"}
    days = {}
    for away in range(12, 26, 2):
        for to in dry & {f"50{50 + away}", f"{50 - away}50"}:
            days[to] = json.loads(bench.run(f"plan --to {to} --trials 300 --seed 0 --json"))["days"]["mean"] or 0
    to = min(days, key=lambda each: abs(days[each] - 9))
    print(f"The trip to {to} takes {days[to]:.1f} days.")
    return to


def planning(bench: Bench, browser: Browser) -> None:
    to, odds, choices = nine_days_off(bench), [], []
    with Server(bench.folder) as server:
        gm = visit(browser, server.gm, SCREEN)[0]
        for _ in range(bench.repeats):
            place = gm.evaluate(POINT, to)  # this brings the hex into view
            gm.wait_for_timeout(1500)
            gm.evaluate(UNTIL, ".odds-panel .histogram")
            gm.mouse.click(*place)
            gm.wait_for_timeout(1000)
            odds.append(gm.wait_for_function("() => window.took").json_value())
            gm.evaluate(UNTIL, ".choices")
            gm.get_by_role("button", name="Quartermaster").click()
            gm.wait_for_timeout(2000)
            choices.append(gm.wait_for_function("() => window.took").json_value())
        gm.close()
    row("a nine-day trip's odds, on the GM screen", "300", odds)
    row("  and its choices side by side", "2,000", choices)


def serving(bench: Bench, crowd: int) -> None:
    """The server's own share of the work."""
    told, exits = [], []
    for number in range(bench.repeats):
        with Server(bench.folder) as server, ExitStack() as stack:
            streams = server.listeners(stack, crowd)
            note = json.dumps({"text": f"Note {number}"}).encode()
            start = time.perf_counter()
            build_opener(ProxyHandler({})).open(f"{server.players}act/add_pin", note).close()
            hear(streams)
            told.append(1000 * (time.perf_counter() - start))
            exits.append(1000 * seconds(server.interrupt))
    row(f"a change sent to the last of {crowd} listeners", "", told)
    row(f"Ctrl-C with {crowd} connected", "1,000", exits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--pages", type=int, default=50, help="how many players' pages to keep open at once")
    options = parser.parse_args()
    if not (chromium := shutil.which(os.environ.get("HARDTACK_CHROMIUM", "chromium"))):
        raise SystemExit("Chromium is not on the PATH, and HARDTACK_CHROMIUM does not name it.")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on ignoring Ctrl-C
    flags = ["--disable-background-networking", "--no-proxy-server"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bench = Bench(Path(folder), options.repeats, [])
        goal, browser = make_world(bench), playwright.chromium.launch(executable_path=chromium, args=flags)
        opening(bench, browser)
        planning(bench, browser)
        playing(bench, browser, goal, options.pages)
        serving(bench, options.pages)


if __name__ == "__main__":
    main()
