"""Following and changing threads, and what becomes of them and of the key's people when sites and factions change."""

import json
from pathlib import Path

import pytest
from commands import ask, refused, run
from tabletop import exported, records


@pytest.fixture(autouse=True)
def vale():
    run("new test --seed 5 --size 16x14")


def players_json():
    return json.dumps(exported("--players"), ensure_ascii=False)


def site(number):
    return ask(f"site show #{number}")


def words_of(entry):
    parts = [*entry["rooms"], *entry["people"]]
    return " ".join([*(part["text"] for part in parts), *(place.get("secret", "") for place in entry["places"])])


def test_a_found_clue_goes_to_the_players_with_its_site_and_nothing_else():
    thread = ask("thread show 1")
    clue, last = thread["clues"][-1], thread["steps"][-1]
    told = clue["text"].replace(f" ({last['hex']})", "")
    assert told not in players_json()
    before = records()
    assert "marked on their map" in run(f"thread found 1 {clue['number']}")
    known = exported("--players")
    assert {"text": told, "hex": last["hex"], "place": last["name"]} in known["rumours"]
    assert not any(secret in players_json() for secret in (thread["name"], thread["mystery"], last["text"]))
    assert "found already" in run(f"thread found 1 {clue['number']}")
    assert [each["found"] for each in ask("thread show 1")["clues"]].count(True) == 1
    run(f"thread found 1 {clue['number']} --no")
    run(f"thread found 1 {clue['number']}")
    assert exported("--players")["rumours"] == known["rumours"]
    for _ in range(3):
        run("undo")
    assert records() == before


def test_a_clue_is_shown_in_its_room_and_found_by_a_search():
    clue = ask("thread show 1")["clues"][-1]
    assert clue["text"] in " ".join(run(f"site show #{clue['site']}").split())
    hits = ask("key", *clue["text"].replace("(", "").replace(")", "").split()[:6])
    assert (clue["site"], clue["room"]) in [(hit["number"], hit["part"]) for hit in hits]


def test_clues_follow_a_site_that_is_renamed_moved_rerolled_and_removed():
    step = ask("thread show 1")["steps"][1]["site"]

    def clues_lead_to_their_steps():
        for thread in ask("thread list"):
            assert len({each["site"] for each in thread["steps"]}) == len(thread["steps"])
            for clue in thread["clues"]:
                target = thread["steps"][clue["step"] - 1]
                assert f"{target['name']} ({target['hex']})".lower() in clue["text"].lower()
                there = site(clue["site"])
                assert clue["room"] <= len(there["places"] or there["rooms"])

    for line in ("edit #{} name=Gullhaven", "edit #{} hex=0808", "reroll #{}", "reroll #{}", "remove #{}"):
        run(f"site {line.format(step)}")
        clues_lead_to_their_steps()
    run(f"site remove #{ask('thread show 1')['clues'][0]['site']}")
    clues_lead_to_their_steps()


def test_a_thread_can_be_reworded_rerolled_added_and_removed():
    leads = ask("thread show 1")["rumours"]
    edited = ask("thread edit 1 name=Ashes 'clue2=A note.' 'step1=A key.'")
    assert (edited["name"], edited["clues"][1]["text"], edited["steps"][0]["text"]) == ("Ashes", "A note.", "A key.")
    assert all("Ashes" in ask("rumour list")[number - 1]["fact"] for number in leads)
    assert "has clues 1 to" in refused("thread edit 1 clue40=x")
    run(f"rumour tell {leads[0]}")
    rerolled = ask("thread reroll 1")
    assert rerolled["name"] != "Ashes"
    assert len(rerolled["rumours"]) == 2
    assert ask("rumour list")[leads[0] - 1]["truth"] == "false"
    added = ask("thread add")
    assert added["name"] not in [each["name"] for each in ask("thread list")[:-1]]
    run("thread remove 1")
    assert "There is no thread 1" in refused("thread show 1")
    assert ask("thread list")[-1]["number"] == added["number"]


def test_a_factions_leader_is_in_its_seat_whatever_is_changed():
    def seats_naming(name):
        return [each["hex"] for each in ask("key") if name in words_of(each)]

    old = ask("faction list")[0]
    run("faction edit 1 'leader=Ada Quill, a cook' 'resource=Nine geese' 'name=The Cooks'")
    assert seats_naming("Ada Quill leads the Cooks") == seats_naming("nine geese") == [old["hex"]]
    assert not seats_naming(f"leads {old['name'].replace('The', 'the')}")
    lair = next(each for each in ask("key") if each["kind"] == "lair" and each["hex"] != old["hex"])
    run(f"faction edit 1 hex={lair['hex']}")
    assert seats_naming("Ada Quill") == [lair["hex"]]
    run("faction leaderless 1")
    assert any("Ada Quill no longer leads" in each["present"] for each in ask(f"look {lair['hex']}")["sites"])
    run("faction reroll 1")
    assert not seats_naming("Ada Quill")
    name = ask("faction list")[0]["name"][4:]
    assert seats_naming(name) == [lair["hex"]]
    run("faction remove 1")
    assert not seats_naming(name)


def test_someone_in_a_wild_story_stays_in_town_only_while_the_story_does():
    town, person = next(
        (each, person)
        for each in ask("key")
        for person in each["people"]
        if "site" in person and person["name"] in site(person["site"])["secret"]
    )
    run(f"site reroll #{town['id']}")
    assert person["name"] in words_of(site(town["id"]))
    assert site(town["id"])["name"] in site(person["site"])["whereabouts"]
    run(f"site reroll #{person['site']}")
    assert person["site"] not in [
        each.get("site") for each in site(town["id"])["people"] if each["name"] == person["name"]
    ]


def test_places_and_people_can_be_edited_and_only_the_public_part_is_shown():
    town = next(each for each in ask("key") if each["kind"] == "village")
    newcomer = f"person{len(town['people']) + 1}"
    run(f"site edit #{town['id']} 'place1.name=The Crow' 'place1=It is snug.' 'place1.secret=A tunnel.' person1=")
    assert len(site(town["id"])["people"]) == len(town["people"]) - 1
    run("undo")
    edits = ("place1.name=The Crow", "place1.secret=A tunnel.", f"{newcomer}=Nan, a spy", f"{newcomer}.place=2")
    run(f"site edit #{town['id']}", *edits)
    assert site(town["id"])["people"][-1] == {"name": "Nan", "text": "Nan, a spy", "place": 2}
    assert "there is no place 40" in refused(f"site edit #{town['id']} person1.place=40")
    run(f"move {town['hex']}")
    run("export -o notes --as markdown --players")
    public = players_json() + " ".join(path.read_text("utf-8") for path in Path("notes").rglob("*.md"))
    assert not any(
        secret in public for secret in ("A tunnel.", "Nan, a spy", town["people"][0]["text"], town["if_left"])
    )


def test_all_of_it_survives_an_export():
    run("thread found 1 1")
    run("export -o out.json")
    run("new copy --from out.json")
    for line in ("thread list", "key"):
        assert ask(f"-c copy.hardtack {line}") == ask(f"-c test.hardtack {line}")


def test_an_old_campaign_gains_places_and_threads_by_being_stocked(tmp_path):
    Path("old.hardtack").write_bytes(
        (Path(__file__).parents[1] / "campaign/released/format-1/5e.hardtack").read_bytes()
    )
    before = ask("-c old.hardtack key")
    assert not ask("-c old.hardtack thread list")
    run("-c old.hardtack stock")
    after = ask("-c old.hardtack key")
    assert [(each["secret"], each["notable"], each["rooms"]) for each in after] == [
        (each["secret"], each["notable"], each["rooms"]) for each in before
    ]
    assert any(each["places"] for each in after)
    assert ask("-c old.hardtack thread list")
