"""Installed afresh outside the checkout, with its newest or its oldest libraries, Hardtack uses every one of them."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import distributions
from pathlib import Path
from urllib.parse import urljoin

import pytest
from manual import ROOT
from own_maps import noise, packed, saved, wxx_text
from packaging.version import Version
from PIL import Image
from pypdf import PdfReader
from wire import Link, send, told
from workbooks import workbook

pytestmark = pytest.mark.install

STATIC = ROOT / "src/hardtack/web/static"


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A repository of what git would commit from the checkout."""
    source = tmp_path / "source"
    for name in output("git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
        output("git", *step, cwd=source)
    return source


def wheel(source):
    """By way of the source archive, as a release is built."""
    output("uv", "build", "--out-dir", "dist", source)
    return next(Path("dist").glob("*.whl"))


def git_url(source):
    return f"git+{source.as_uri()}"


@pytest.fixture
def install(source, tmp_path, monkeypatch):
    """Installs a package with some options for uv, and puts its `hardtack` first on the PATH."""
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def install_(package, *options):
        places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
        output("uv", "tool", "install", *options, package(source), env=os.environ | places)
        source.rename("gone")
        monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
        assert Path(shutil.which("hardtack")).parent == tmp_path / "bin"

    return install_


def hardtack(line):
    return output(shutil.which("hardtack"), *shlex.split(line))


def ask(line):
    return json.loads(hardtack(f"{line} --json"))


@pytest.mark.parametrize("package", [wheel, git_url])
def test_a_new_install_plays_a_game(package, install):
    install(package, "--python", sys.executable)
    check_game()
    check_server()


@pytest.mark.parametrize("resolution", ["highest", "lowest-direct"])
def test_every_library_works_at_both_ends_of_its_range(resolution, install, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    oldest = resolution == "lowest-direct"
    python = project["requires-python"].removeprefix(">=") if oldest else sys.executable
    # To uv, a wheel's dependencies are direct only if they are named beside it.
    named = [f"--with={dependency}" for dependency in project["dependencies"]]
    install(wheel, "--python", python, "--resolution", resolution, *named)
    if oldest:
        (packages,) = (tmp_path / "tools/hardtack").glob("[Ll]ib/**/site-packages")
        installed = {each.name.lower().replace("_", "-"): each.version for each in distributions(path=[str(packages)])}
        for name, bound in (dependency.split(">=") for dependency in project["dependencies"]):
            assert Version(installed[name]) == Version(bound), name
    check_game()
    check_server()
    check_drawings()
    check_exports()
    check_imports()
    check_own_maps()
    check_long_book()


def words_of(pdf):
    return "".join(page.extract_text() for page in PdfReader(pdf).pages)


def check_game():
    assert hardtack("--version").startswith("hardtack, version ")
    assert ask("new vale --size 6x5 --seed 7")["day"] == 1
    assert ask("camp --no-stop")["status"]["day"] == 2
    hardtack("print -o vale.pdf")
    assert "Rumours" in words_of("vale.pdf")


def check_drawings():
    for name, command in {"map": "map", "year": "weather --days 365", "card": "forage"}.items():
        for kind in ("svg", "png", "pdf"):
            hardtack(f"{command} -o {name}.{kind}")
        assert "<svg" in Path(f"{name}.svg").read_text("utf-8")
        assert len(Image.open(f"{name}.png").convert("L").getcolors()) > 20
        assert words_of(f"{name}.pdf")
    hardtack("print --players -o handout.pdf")
    assert "Tamsin" in words_of("handout.pdf")


def check_exports():
    name = ask("key")[0]["name"]
    for file, options in {"vale.json": "", "key.csv": "", "drawn.txt": "--as textmapper"}.items():
        hardtack(f"export -o {file} {options}")
        assert name.split()[-1] in Path(file).read_text("utf-8")
    hardtack("export -o notes.zip")
    assert len(zipfile.ZipFile("notes.zip").namelist()) > 10
    hardtack("rules --write house.toml")
    assert tomllib.loads(Path("house.toml").read_text("utf-8"))["extends"] == "5e"


def check_imports():
    Path("key.xlsx").write_bytes(workbook(Key=[["Hex", "Name", "Description"], ["0202", "Sheet Tower", "Tall."]]))
    Path("omens.md").write_text("| d2 | Omens |\n|---|---|\n| 1 | A crow |\n| 2 | A **red** comet |\n", "utf-16")
    Path("party.csv").write_text("name,con,str\nZoë,+0,+5\n", "cp1252")
    for file in ("key.xlsx", "omens.md", "party.csv", "house.toml"):
        hardtack(f"import {file}")
    assert ask("key sheet tower")[0]["hex"] == "0202"
    assert "comet" in hardtack("table omens --total 2")
    assert "Zoë" in [member["name"] for member in ask("status")["members"]]


def check_own_maps():
    Path("map.wxx").write_bytes(packed(wxx_text()))
    Path("map.jpg").write_bytes(saved(noise(), "JPEG"))
    files = {"vale.json": "", "drawn.txt": "", "map.wxx": "", "map.jpg": "--hex-size 60 --origin 55,59"}
    for number, (file, options) in enumerate(files.items()):
        hardtack(f"new own{number} --from {file} {options}")
        hardtack(f"map -c own{number} --players -o own{number}.png")
        assert len(Image.open(f"own{number}.png").convert("L").getcolors()) > 20


def check_long_book():
    """A long book is set in parts, which are then bound together."""
    hardtack("new long --size 26x26 --seed 7")
    hardtack("print -c long -o long.pdf")
    book = PdfReader("long.pdf")
    assert "/StructTreeRoot" not in book.root_object, "A book that is set in one part has tags."
    assert "Rumours" in [mark.title for mark in book.outline if not isinstance(mark, list)]


def check_server():
    command = [shutil.which("hardtack"), "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            gm, players = (server.stdout.readline().decode().strip() for _ in ("gm", "players"))
            check_pages(gm, players)
            check_calls(Link(gm), Link(players))
        finally:
            server.terminate()


def check_calls(gm, players):
    with players.events() as events:
        assert "Remember the mule" not in next(events)
        gm.post("act/note", **gm.deed(text="Remember the mule", public=True)).raise_for_status()
        assert "Remember the mule" in next(events)
    odds = gm.post("plan/plan", to=gm.state()["status"]["hex"], trials=100).raise_for_status()
    assert told(odds.text.strip().splitlines()[-1])["result"]["trials"] == 100
    assert gm.post("codes").json()["result"][0]["code"].startswith("data:image/svg+xml")


def check_pages(gm, players):
    assert send("GET", gm + "state").json()["file"] == "vale.hardtack"
    for link in (gm, players):
        needs = re.findall(r'(?:src|href)="([./][^"]+)"', send("GET", link).raise_for_status().text)
        assert needs
        for path in needs:
            send("GET", urljoin(link, path)).raise_for_status()
    for file in STATIC.rglob("*.*"):
        sent = send("GET", urljoin(gm, f"/static/{file.relative_to(STATIC).as_posix()}"))
        assert sent.content == file.read_bytes(), file
    send("GET", urljoin(gm, "/fonts/IMFellEnglish-Regular.woff2")).raise_for_status()
