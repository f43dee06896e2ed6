"""The real command, in terminals that are not Unicode, and under a shell's Tab key."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from commands import refused, run
from tabletop import begin

NAME = "Zoë “Wrēn” 狼"


def printed(encoding, *words):
    """Any file that is opened in the system's own encoding is an error."""
    strict = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    system = {"PYTHONIOENCODING": encoding, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LC_ALL": "C"}
    done = subprocess.run(
        [sys.executable, *strict, "-m", "hardtack", *words], capture_output=True, env=os.environ | system
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.decode(encoding)


@pytest.mark.parametrize(
    ("encoding", "name", "degrees"),
    [("ascii", 'Zoe "Wren" ?', " C"), ("cp437", 'Zoë "Wren" ?', " °C"), ("cp1252", "Zoë “Wren” ?", " °C")],
)
def test_a_narrow_terminal_gets_the_nearest_letters(encoding, name, degrees):
    begin(party=f"name\n{NAME}\n")
    status = printed(encoding, "status")
    assert name in status
    assert degrees in status


def test_files_and_json_lose_nothing_where_the_system_is_ascii():
    Path("party.csv").write_text(f"name\r\n{NAME}\r\n", "utf-16")
    made = printed("ascii", "new", "vale", "--size", "3x3", "--party", "party.csv", "--json")
    assert json.loads(made)["members"][0]["name"] == NAME
    printed("ascii", "export", "-o", "vale.json")
    assert NAME in Path("vale.json").read_text("utf-8")


def test_bars_are_drawn_in_letters_that_the_terminal_has():
    assert "#" * 40 in printed("cp1252", "odds", "2d6")


def test_bytes_that_are_not_text_are_refused():
    begin()
    assert "Set your terminal to UTF-8" in refused("note", "caf\udce9")


@pytest.mark.skipif(not shutil.which("bash") or os.name != "posix", reason="It needs bash")
@pytest.mark.parametrize(("words", "offered"), [("trav", "travel"), ("new vale --land na", "natural")])
def test_bash_completes(words, offered):
    tab = f"COMP_WORDS=(hardtack {words}); COMP_CWORD={len(words.split())}; _hardtack_completion hardtack"
    script = f'{run("completion bash")}\n{tab}; echo "${{COMPREPLY[@]}}"'
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    assert subprocess.check_output(["bash", "-c", script], env=os.environ | path).split() == [offered.encode()]


@pytest.mark.parametrize(("shell", "hook"), [("zsh", "compdef _hardtack"), ("fish", "--command hardtack")])
def test_other_shells_get_their_own_script(shell, hook):
    assert hook in run("completion", shell)
