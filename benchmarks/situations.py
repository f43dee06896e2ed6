"""A small or a large campaign, in each state that some command or call needs, with the files that they read."""

import base64
import csv
import io
import re
from functools import cached_property
from pathlib import Path

from PIL import Image

from benchmarks.game import FIVE, LARGE, Game, apart, place
from benchmarks.server import serving

SIZES = {"small": (10, 12), "large": (100, 100)}
_FILES = {
    "five.csv": FIVE,
    "omens.txt": "d6 Omens\n1-2 Crows\n3-5 A red moon\n6 Silence\n",
    "warned.toml": 'extends = "5e"\n[heralds]\non = 6\n',
    "hound.txt": "Bog Hound\nLarge beast\nAC 14\nHP 6d10\nCR 2\nActions\nBite. +5 to hit. Hit: 2d6 piercing.\n",
    "words.toml": 'woman = ["Zuzu", "Ysolde"]\n',
    "sky.txt": "d6 Sky\n1-3 Clear\n4-5 Rain\n6 Storm\n",
}
_HEX_PIXELS = 40
_FAIR = "forecast --rain clear --wind calm --high 20C --low 12C"
# Each is made from another, by commands.
_STEPS = {
    "undone": ("town", "undo"),
    "leaked link": ("town", "note Rain"),
    "on the road": ("town", "travel --to {far} --days 1 --no-stop"),
    "lost": ("town", "lost left"),
    "astray": ("on the road", "lost left"),
    "encounter": ("town", "move {wild}", "encounters set {wild} d2 '1-2: 2 wolves'", "encounter"),
    "signs": ("encounter", "rules --use warned.toml", "encounters set {wild} d2 '1-2: 20 trolls'", "encounter"),
    "ambush": ("encounter", "ambush party passive=-10 perception=-10 wis=-5 --distance 1000"),
    "hoard": ("town", "site edit #{site} hex={home}"),
    "door": (
        "town",
        "site edit #{site} hex={wild} monster=wolf number=99 "
        "'room1=Ninety wolves sleep by a pit (DC 10 save, 1d4 damage).'",
        "move {wild}",
    ),
    "inside": ("door", "delve enter #{site}"),
    "deep inside": ("inside", "delve tick 2"),
    "locked door": ("inside", "delve tick {before_lock}"),
    "own words": ("town", "import words.toml --as words"),
    "event": ("town", "event add Fair --in 3 --every week"),
    "fight": ("town", "fight start 5 bandits"),
    "ambush by hand": ("encounter", "ambush party --distance 1000 --by-hand players"),
    "carcass": (
        "town",
        "rules --use bones",
        "hex paint forest {wild}",
        "loot salt --count 20 --pounds 1",
        "move {wild}",
        "kill deer",
    ),
    "meat": ("carcass", "supply --food 10 --fresh --add", "forecast --high 35C --low 25C"),
    "cache": ("meat", "meat cache --rations 5 --no-stop"),
    "traps": (
        "carcass",
        "loot string --count 5 --pounds 1",
        "gather nooses --dc 0 --no-stop",
        "camp --no-stop --no-forage",
    ),
}


class Situations:
    """`situations["town"]` is a 5e party in a settlement on day 3. Its attributes name places on the map."""

    def __init__(self, folder: Path, size: str) -> None:
        folder.mkdir()
        self.folder, self.width, self.height = folder, *SIZES[size]
        town = Game.new(folder, "town", LARGE * (size == "large"))
        world, start = town.world(), town.ask("status")["hex"]
        homes = (site for site in world["sites"] if site["kind"] in ("village", "town", "city"))
        home = min(homes, key=lambda site: apart(site["hex"], start))
        self.home, self.shop, self.home_name = home["hex"], home["id"], home["name"]
        town.do(f"move {self.home}")
        land = sorted((each["id"] for each in world["hexes"] if each["terrain"] != "water"), key=self._away)
        self.far = town.days_off(9)
        self.wild, self.next = [at for at in land if at not in {site["hex"] for site in world["sites"]}][:2]
        self.site = next(site for site in world["sites"] if site["kind"] == "dungeon")["id"]
        door = next(room for room in town.ask(f"site show #{self.site}")["rooms"] if room.get("locked"))
        self.before_lock, self.locked = door["number"], door["locked"][0]
        self.river, self.road = (world[ways][0][0] for ways in ("rivers", "roads"))
        self.table = town.ask(f"encounters show {self.wild}")["key"]
        column, row = place(self.home)
        self.tile = f"-1,{column * 150 // 1024},{row * 173 // 1024}"
        """The party's, at the zoom at which a page opens."""
        self.member = world["party"]["members"][0]["name"]
        for name, text in _FILES.items():
            (folder / name).write_text(text, "utf-8")
        (folder / "key.csv").write_text(key(land[:: max(len(land) // 1000, 3)][:1000]), "utf-8")
        town.do("import omens.txt --as table", "import sky.txt --as table --use weather", "table sky --use none")
        town.do("table omens --use rumours", "seals roll 1d20 listening", "coin 5000", "rumour tell 1")
        town.do("own add Fenwolf --like wolf")
        with serving(town.path) as server:
            server.call("players/act/add_pin", {"text": "Here", "hex": self.home})
        town.do("supply --food 60", "camp --days 2 --no-stop", _FAIR, "seals export -o seals.json", "export -o own.txt")
        self._games = {"town": town}

    def _away(self, at: str) -> float:
        return apart(at, self.home)

    def __getitem__(self, name: str) -> Game:
        if name == "picture":
            return self._pictured
        if name == "unstocked":
            return self._unstocked
        if name not in self._games:
            earlier, *lines = _STEPS[name]
            self._games[name] = self[earlier].copy(name)
            self._games[name].do(*map(self.filled, lines))
        return self._games[name]

    @cached_property
    def _pictured(self) -> Game:
        pixels = self.width * _HEX_PIXELS * 7 // 8, self.height * _HEX_PIXELS
        Image.effect_noise((100, 100), 40).resize(pixels).convert("RGB").save(self.folder / "own.jpg")
        return Game.new(self.folder, "picture", f"--from own.jpg --hex-size {_HEX_PIXELS} --origin 24,20")

    @cached_property
    def _unstocked(self) -> Game:
        return Game.new(self.folder, "unstocked", "--from own.txt")

    @cached_property
    def roll(self) -> int:
        """The last d20 that was rolled "on the road"."""
        log = self["on the road"].ask("journal --days 2")
        return max(roll["number"] for entry in log for roll in entry.get("rolls", []) if roll["dice"] == "1d20")

    @cached_property
    def event(self) -> int:
        """The GM's own, in the situation "event"."""
        return int(self["event"].ask("events --own")[0]["id"])

    def filled(self, line: str) -> str:
        """With each name in braces replaced by that attribute."""
        return re.sub(r"{(\w+)}", lambda found: str(getattr(self, found[1])), line)

    def upload(self, name: str) -> dict[str, str]:
        """A file as a page sends it."""
        return {"name": name, "data": base64.b64encode((self.folder / name).read_bytes()).decode()}


def key(hexes: list[str]) -> str:
    """A hex key as a spreadsheet, with an entry for each of these."""
    text = io.StringIO()
    rows = ([at, f"Cairn {n}", "Stones are heaped on a rise.", "A purse lies beneath."] for n, at in enumerate(hexes))
    csv.writer(text).writerows([["Hex", "Name", "Read aloud", "Description"], *rows])
    return text.getvalue()
