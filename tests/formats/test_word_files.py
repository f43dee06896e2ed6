"""A GM's own word tables."""

from pathlib import Path

import pytest
from commands import ask, refused, run
from hypothesis import given, settings
from hypothesis import strategies as st
from key_words import world
from tabletop import records

from hardtack.errors import HardtackError
from hardtack.formats.upload import Upload

RUIN = (
    "[land][+tower tall] the Glass Spire | A spire hums. | {who} tunes it with a {gadget}. | a spire hums "
    "| a spire sings | a spire is gold | It cracks. | It is tuned."
)
HEADING = "ruin_name ruin_seen ruin_secret ruin_tale ruin_half_tale ruin_tall_tale ruin_left ruin_helped"
NAMES = "replace = ['woman', 'man']\nwoman = ['Zuzu']\nman = ['Zorg']\n"
MINE = f"{NAMES}gadget = '''\nfork\n'''\n\"{HEADING}\" = '''\n{RUIN}\n'''\n"


def spires():
    return [site for site in ask("key") if site["name"] == "The Glass Spire"]


def test_own_stories_and_names_are_used_from_the_start():
    Path("mine.toml").write_text(MINE)
    run("new vale --seed 1 --words mine.toml")
    (spire,) = spires()
    assert (spire["symbol"], spire["landmark"], spire["if_helped"]) == ("tower", True, "It is tuned.")
    assert spire["secret"].endswith("tunes it with a fork.")
    assert spire["secret"].split(" tunes")[0] in spire["rooms"][0]["text"]
    people = [
        person["name"].split()[0] for site in ask("key") for person in site["people"] if "leads" not in person["text"]
    ]
    assert set(people) == {"Zuzu", "Zorg"}


def test_they_can_be_imported_kept_in_an_export_and_removed():
    run("new vale --seed 1")
    start = ask("status")["hex"]
    Path("mine.toml").write_text(MINE)
    for _ in range(2):
        assert "4 word tables" in run("import mine.toml")
    run("export -o out.json")
    run("new copy --from out.json")
    Path("vale.hardtack").unlink()
    assert ask("words list")["word_files"] == ["mine.toml"]
    run(f"site add {start} ruin")
    run(f"site add {start} ruin")
    assert len(spires()) == 1
    run(f"site remove #{spires()[0]['id']}")
    run("words remove mine.toml")
    run(f"site add {start} ruin")
    assert not spires()


@pytest.mark.parametrize(
    "typed",
    [
        MINE.replace("\n", "\r\n").encode("utf-8-sig"),
        MINE.encode("utf-16"),
        MINE.replace(" | ", "|").encode(),
        MINE.replace(" | ", "\t").encode(),
        MINE.replace(f'"{HEADING}"', "RUIN_SECRET").encode(),
        MINE.replace("[land][+tower tall] ", "\n   [Land] [+tower, tall]").replace("{who}", "{ who }").encode(),
        ("# My tables\n\n" + MINE.replace("'''", '"""')).encode(),
    ],
)
def test_a_file_as_people_type_it_gives_the_same_world(typed):
    assert world(1, width=8, height=8, words=[Upload("a.toml", typed)]) == world(
        1, width=8, height=8, words=[Upload("a.toml", MINE.encode())]
    )


@pytest.mark.parametrize(
    "table", ["ruin_name", "lair_sign", "town_sign", "trouble", "place_name", "faction_name", "den"]
)
def test_any_of_hardtacks_tables_can_be_copied_out_and_brought_back(table):
    run("new vale --seed 1")
    Path("copy.toml").write_text(run(f"words show {table}"), "utf-8")
    assert "1 word table" in run("import copy.toml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("trade = '''\na {colur} smith\n'''", "Did you mean colour"),
        ("trade = '''\n[forrest] smith\n'''", "Did you mean forest"),
        ("trade = '''\nsmith\n{red|blue smith\n'''", "line 2: a { is never closed"),
        ("trade = '''\n{foes} smith\n'''", "{foes} is not known where"),
        ("trade = '''\n{9-3} smith\n'''", "must run upwards"),
        ("trade = '''\nsmith [old]\n'''", "square brackets"),
        ("woman = '''\n{who}\n'''", "without end"),
        ("ruin_name = '''\nThe Pit | A pit.\n'''", "has 2 columns, and needs 6"),
        ("\"ruin_name ruin_sight\" = '''\na | b\n'''", "should be"),
        ("gear_sold = '''\nrope | dear | 6\n'''", "cannot be added to"),
        ("foes = '''\nrats\n'''", "name of something else"),
        ("replace = ['man']\nwoman = '''\nAda\n'''", "must have lines"),
        ("trade = '''\n'''", "has no lines"),
        (
            "".join(f"{'a' * n} = '''\n{('{*' + 'a' * (n + 1) + '}') * 9}\n'''\n" for n in range(1, 9))
            + "aaaaaaaaa = ['x']",
            "grow past",
        ),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(text, message):
    run("new vale --seed 1 --size 3x3")
    before = records("vale.hardtack")
    Path("mine.toml").write_text(text)
    assert message in refused("import mine.toml --as words")
    assert records("vale.hardtack") == before


PIECES = [
    "{",
    "}",
    "|",
    "/",
    "{trade}",
    "{*man}",
    "{1-3}",
    "a ",
    "s",
    "\\",
    "*",
    "^",
    "(",
    "[sea]",
    "[+urgent]",
    "-",
    " ",
    ".",
]


@settings(max_examples=40)
@given(
    st.sampled_from(["trade", "town_sign", "surname", "catch", "mood"]), st.lists(st.sampled_from(PIECES), max_size=6)
)
def test_a_file_is_either_refused_or_can_be_written_from(table, pieces):
    line = "".join(pieces)
    text = f"replace = ['{table}']\n{table} = '''\n{' | '.join([line] * (3 if table == 'town_sign' else 1))}\n'''"
    try:
        atlas = world(2, width=9, height=9, words=[Upload("a.toml", text.encode())])
    except HardtackError as error:
        refusal = str(error)
    else:
        refusal = ""
        assert all(site.name for site in atlas.sites)
    assert refusal == "" or "a.toml" in refusal or "without end" in refusal
