"""The players' routes."""

from contextlib import ExitStack

import pytest
from commands import ask, run
from tabletop import begin, sheet
from wire import gm, players, send, told

from hardtack.web import players as routes


@pytest.fixture
def table(start_table, dice):
    begin(sheet(more='0104 forest village "Oakham"\n0106 ocean\n0204-0206 river'))
    return start_table("test")


def test_a_hex_is_described_from_the_players_map_with_the_way_there(table):
    def prospect(at):
        return players(table).post("ask/prospect", hex=at).json()

    here, river, far, sea = (prospect(at)["result"] for at in ("0105", "0205", "0905", "0106"))
    assert (here["terrain"], here["explored"], here["route"]) == ("plains", True, None)
    assert (river["explored"], len(river["ways"]), river["route"]["hexes"]) == (False, 1, ["0105", "0205"])
    assert (far["terrain"], far["route"]["miles"]) == ("", 48)
    assert far["route"]["days"] == ask("route --to 0905 --players")["days"]
    assert "no boat" in sea["no_way"]
    assert "off the map" in prospect("9999")["refused"]


def test_the_journal_holds_a_fortnight_and_the_rest_is_asked_for(table):
    run("supply --food 100")
    run("move 0205")
    run("camp --days 20 --no-stop")
    state = players(table).state()
    earlier = players(table).post("ask/players_journal", before=8).json()["result"]
    assert (state["first_day"], earlier[0]["day"], earlier[-1]["day"]) == (8, 1, 7)
    assert [line["day"] for line in state["journal"]] == [8, 20, 20]
    assert state["journal"][0]["text"] == "Days 8 to 19 pass quietly."


def test_pins_reach_every_page_and_so_does_their_removal_at_the_command_line(table):
    link, deed = players(table), gm(table).deed(text="Drawn before the pin")
    with link.events() as events:
        assert told(next(events))["pins"] == []
        link.post("act/add_pin", text="Wolves", hex="0304")
        assert [pin["text"] for pin in told(next(events))["pins"]] == ["Wolves"]
        assert "refused" not in gm(table).post("act/note", **deed).json()
        run("unpin 1")
        assert told(next(events))["pins"] == []


def test_a_device_can_change_only_so_many_pins_a_minute(table, monkeypatch):
    def add(number):
        return players(table).post("act/add_pin", text=f"Note {number}").json()

    monkeypatch.setattr(routes, "monotonic", lambda: 0)
    assert all("result" in add(number) for number in range(30))
    assert "Wait a little" in add(30)["refused"]
    monkeypatch.setattr(routes, "monotonic", lambda: 60)
    assert "result" in add(30)


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"[]", b"\xff", b'{"text": 1}', b'{"text": "\\ud800"}', b'{"text": "a", "sign": "<b>"}'),
        *(b'{"text": "a", "campaign": "other"}', b'{"text": "' + b"a" * 40_000 + b'"}'),
    ],
    ids=lambda body: repr(body[:30]),
)
def test_a_bad_request_is_refused_in_words(table, body):
    assert send("POST", players(table).url + "act/add_pin", content=body).json()["refused"]
    assert not ask("pins")


def test_the_view_is_built_once_for_a_change_however_many_pages_are_open(table, monkeypatch):
    built, build = [], routes.players_view
    monkeypatch.setattr(routes, "players_view", lambda campaign: built.append(1) or build(campaign))
    with ExitStack() as stack:
        pages = [stack.enter_context(players(table).events()) for _ in range(8)]
        assert len({next(page) for page in pages}) == 1
        built.clear()
        run("supply --food 7")
        assert [told(next(page))["status"]["food"] for page in pages] == [7] * 8
    assert len(built) == 1
