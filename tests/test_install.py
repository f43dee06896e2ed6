"""Installed afresh outside the checkout, Hardtack makes a campaign, serves its page and prints the book."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest
from manual import ROOT
from pypdf import PdfReader
from wire import send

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


@pytest.mark.parametrize("package", [wheel, git_url])
def test_a_new_install_plays_a_game(package, source, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    output("uv", "tool", "install", "--python", sys.executable, package(source), env=os.environ | places)
    source.rename("gone")
    hardtack = shutil.which("hardtack", path=tmp_path / "bin")

    assert output(hardtack, "--version").startswith("hardtack, version ")
    assert json.loads(output(hardtack, "new", "vale", "--size", "6x5", "--seed", "7", "--json"))["day"] == 1
    assert json.loads(output(hardtack, "camp", "--no-stop", "--json"))["status"]["day"] == 2
    output(hardtack, "print", "-o", "vale.pdf")
    book = "".join(page.extract_text() for page in PdfReader("vale.pdf").pages)
    assert "Rumours" in book

    with subprocess.Popen([hardtack, "play", "--port", "0", "--no-browser"], stdout=subprocess.PIPE) as server:
        try:
            check_pages(*(server.stdout.readline().decode().strip() for _ in ("gm", "players")))
        finally:
            server.terminate()


def check_pages(gm, players):
    assert send("GET", gm + "state").json()["file"] == "vale.hardtack"
    for link in (gm, players):
        needs = re.findall(r'(?:src|href)="(/[^"]+)"', send("GET", link).raise_for_status().text)
        assert needs
        for path in needs:
            send("GET", urljoin(link, path)).raise_for_status()
    for file in STATIC.rglob("*.*"):
        sent = send("GET", urljoin(gm, f"/static/{file.relative_to(STATIC).as_posix()}"))
        assert sent.content == file.read_bytes(), file
    send("GET", urljoin(gm, "/fonts/IMFellEnglish-Regular.woff2")).raise_for_status()
