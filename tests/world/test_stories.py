"""Whatever an entry names is there, plans can be played, and threads can be followed, over two hundred worlds."""

import re
from functools import cache
from itertools import cycle, product
from statistics import mean

import pytest
from key_words import world

from hardtack.content.hex_key_words import hex_key_words
from hardtack.world.cultures import CULTURES, TONES
from hardtack.world.factions_and_rumours import leader_called
from hardtack.world.sites import PEOPLED, SYMBOLS, WILD
from hardtack.world.stocking.seats import seat_among
from hardtack.world.terrain import WATERS

VOICES = list(product(CULTURES, TONES))


@cache
def atlases():
    return [world(seed, *voice, 12, 12) for seed, voice in zip(range(200), cycle(VOICES))]


def sites(*kinds):
    return [(atlas, site) for atlas in atlases() for site in atlas.sites if not kinds or site.kind in kinds]


@cache
def full_names(culture):
    """A pattern for any given name with any family name, made from the lists and not from the writer's notes."""
    words = hex_key_words([culture])
    given, family = (
        "|".join(re.escape(row[0]) for slot in slots for row in words.rows(slot))
        for slots in (("woman", "man"), ("surname", "second_surname"))
    )
    return re.compile(rf"\b(?:{given}) (?:{family})\b")


def named_sites(atlas, text):
    label = atlas.land.grid.label
    return [site for site in atlas.sites if f"{site.name} ({label(site.hex)})".lower() in text.lower()]


def inside(site):
    return " ".join([*(room.text for room in site.rooms), *map(site.words_of, site.places)])


def test_every_named_person_is_in_a_room_or_a_place():
    found = 0
    for atlas, site in sites():
        entry = " ".join([site.seen, site.secret, site.notable, site.trouble, *(each.text for each in site.people)])
        elsewhere = named_sites(atlas, f"{site.whereabouts} {site.trouble}")
        for name in full_names(atlas.land.culture).findall(entry):
            assert any(name in inside(each) for each in (site, *elsewhere)), (name, entry)
            found += 1
    assert found > 5000


def test_the_entry_says_where_its_people_are():
    for _, site in sites(*WILD):
        for name, number in re.findall(r"(\S+ \S+) is in room (\d+)\.", site.whereabouts):
            assert name in site.rooms[int(number) - 1].text
    assert mean(bool(site.whereabouts) for _, site in sites(*WILD)) > 0.4


def test_every_prize_is_in_a_room():
    for _, site in sites(*WILD):
        assert site.prize.lower() in inside(site).lower(), site.secret


def test_a_factions_leader_and_resource_are_in_its_seat():
    for atlas in atlases():
        for faction in atlas.factions:
            seat = inside(seat_among(faction, atlas.sites)).lower()
            assert re.sub("^an? ", "chief ", re.split(",| who", faction.leader)[0].lower().rstrip(".")) in seat
            assert faction.resource.lower().rstrip(".") in seat


def test_rumours_and_troubles_lead_to_a_captive_in_one_room():
    rumours = troubles = 0
    for atlas in atlases():
        for text in [rumour.fact for rumour in atlas.rumours] + [site.trouble for site in atlas.sites]:
            if (room := re.search(r"room (\d+)\.", text)) and (there := named_sites(atlas, text)):
                assert int(room[1]) == there[0].tale_room
                captives = full_names(atlas.land.culture).findall(there[0].rooms[int(room[1]) - 1].text)
                rumours += "see " in text and bool(captives)
                troubles += any(name in text for name in captives)
    assert min(rumours, troubles) > 40


def test_every_story_has_both_outcomes():
    for _, site in sites():
        assert re.fullmatch(r"[A-Z“].{6,}[.?!”]", site.if_left), site
        assert re.fullmatch(r"[A-Z“].{6,}[.?!”]", site.if_helped), site


def test_at_least_two_sites_in_five_are_tied_to_another():
    """Only a site's own secret and trouble count here, and not its people, rumours or threads."""
    shares = []
    for atlas in atlases():
        tied = set()
        for site in atlas.sites:
            if others := [other.id for other in named_sites(atlas, site.secret + site.trouble) if other is not site]:
                tied |= {site.id, *others}
        shares.append(len(tied) / len(atlas.sites))
    assert mean(shares) >= 0.4


def test_no_slot_is_left_unfilled():
    slots = "colour|animal|grandee|trinket|kin|cargo|metal"
    bare = re.compile(
        rf"[{{}}\0_]|//|\b[Aa]n? (?:{slots}) (?:collar|sort|banner|ribbon)|[.?!] [a-z]|\b(?:a|an|the) the\b"
    )
    for atlas, site in sites():
        clues = [clue.text for thread in atlas.threads.values() for clue in thread.clues]
        for text in (site.name, *site.texts, site.whereabouts, *(place.seen for place in site.places), *clues):
            assert not bare.search(text), text
    natural = world(22, "shire", climate="tropical wet")
    assert not any("a colour" in site.seen for site in natural.sites)


def test_a_symbol_says_what_a_site_is():
    for atlas, site in sites(*WILD):
        assert site.symbol in SYMBOLS
        if atlas.land.terrain_at(site.hex) in WATERS and site.kind != "dungeon":
            assert site.symbol not in ("barrow", "mine", "thicket"), site.seen
    assert {site.symbol for _, site in sites(*WILD)} == set(SYMBOLS)


def walk(site, through_secret_doors=False):
    """The rooms that a party reaches from the main way in, picking up each key that the words put in them."""
    reached, keys = {1}, set()
    while True:
        rooms = [site.rooms[number - 1] for number in reached]
        keys |= {int(door) for room in rooms for door in re.findall(r"The key to room (\d+)", room.text)}
        more = {
            other
            for room in rooms
            for other in room.exits
            if (through_secret_doors or other not in room.secret)
            and (other not in room.locked or max(room.number, other) in keys)
        }
        if more <= reached:
            return reached
        reached |= more


def test_plans_have_loops_doors_and_a_second_way_in_and_can_be_walked():
    for _, site in sites("lair", "dungeon"):
        rooms = site.rooms
        assert len(walk(site)) == len(rooms)
        assert sum(bool(room.way_out) for room in rooms) == (len(rooms) >= 3)
        assert sum(len(room.exits) for room in rooms) // 2 >= len(rooms) or len(rooms) < 4
        assert any(room.secret for room in rooms) == (len(rooms) >= 5)
        for room in rooms:
            assert all(room.number in rooms[other - 1].locked for other in room.locked)
            assert all(f"to room {other} " in room.text for other in room.secret)
    assert all(any(room.locked for room in site.rooms) for _, site in sites("dungeon"))


def test_rooms_belong_to_their_site():
    def names(*words):
        return {room.name for _, site in sites("lair") if re.search("|".join(words), site.seen) for room in site.rooms}

    wolves = {room.name for _, site in sites("lair") if "wolf" in site.monster and site.natural for room in site.rooms}
    assert "Winch house" in names("ferry") - names("gaol", "prison") - wolves
    assert "Common cell" in names("gaol", "prison") - names("ferry") - wolves
    assert "Whelping hollow" in wolves


def test_a_dungeon_has_its_own_wanderers():
    for _, site in sites("dungeon"):
        holders, *strays = site.wanderers.rows
        assert [(row.low, row.high) for row in site.wanderers.rows] == [(1, 3), (4, 4), (5, 5), (6, 6)]
        assert (holders.creature, holders.number, holders.home) == (site.monster, "", site.hex)
        assert all(row.doing and not row.home for row in strays)


def test_settlements_have_what_their_size_supports():
    sizes = {}
    large = [(atlas, site) for atlas in (world(3, width=45, height=45),) for site in atlas.sites if site.places]
    for _, site in sites(*PEOPLED) + large:
        services = [place.service for place in site.places]
        assert {"shrine", "smith", "hall" if site.kind == "castle" else "inn"} <= set(services)
        assert ("healer" in services, "lender" in services) == (site.kind in ("town", "city"), site.kind == "city")
        assert 3 <= len(site.people) <= 12
        assert all(1 <= person.place <= len(site.places) for person in site.people)
        others = "|".join(re.escape(person.name) for person in site.people)
        assert sum(bool(re.search(rf"; .*({others}|\(\d{{4}}\))", each.text)) for each in site.people) >= 1
        sizes.setdefault(site.kind, []).append(len(site.places))
    assert max(sizes["village"]) < min(sizes["town"]) <= max(sizes["town"]) < min(sizes["city"])


def followed(atlas, thread, without):
    """The steps that a party reaches from a settlement by reading where each clue points, if it misses one clue."""
    by_id = {site.id: site for site in atlas.sites}
    at = {clue.site for clue in thread.clues} - {step.site for step in thread.steps}
    for _ in thread.steps:
        found = [clue for clue in thread.clues if clue.site in at and clue is not without]
        at |= {site.id for clue in found for site in named_sites(atlas, clue.text)}
    assert all(clue.room <= len(by_id[clue.site].places or by_id[clue.site].rooms) for clue in thread.clues)
    return [step for step in thread.steps if step.site in at]


def test_every_thread_can_be_solved_from_its_clues_though_any_one_is_missed():
    for atlas in atlases():
        label = atlas.land.grid.label
        factions = {f"{each.name} ({label(each.hex)})".lower() for each in atlas.factions}
        assert 2 <= len(atlas.threads) <= 3
        for number, thread in atlas.threads.items():
            assert 3 <= len({step.site for step in thread.steps}) == len(thread.steps) <= 5
            assert all(followed(atlas, thread, clue) == thread.steps for clue in thread.clues)
            assert thread.faction.lower() in factions
            assert thread.faction.lower() in " ".join(step.text for step in thread.steps).lower()
            first = next(site for site in atlas.sites if site.id == thread.steps[0].site)
            assert [rumour.hex for rumour in atlas.rumours if rumour.thread == number] == [first.hex] * 2


@pytest.mark.parametrize(("culture", "tone"), VOICES)
def test_every_slot_is_filled_from_a_line_that_fits(culture, tone, monkeypatch):
    """A table with no fitting line falls back on any of its lines, which only a GM's own tables should need."""
    tables, gaps = hex_key_words([culture], tone), set()
    for table in (each for each in tables.tables if each.columns[0] not in ("own_room_name", "lair_sign", "ruin_name")):

        def fitting(tags, table=table, real=table.fitting):
            return real(tags) or gaps.add((table.columns[0], *sorted(tags & table.tags))) or []

        monkeypatch.setattr(table, "fitting", fitting)
    for seed, levels in enumerate([(1, 3), (5, 10), (11, 20)]):
        world(seed, culture, tone, 24, 24, levels, land="tables")
    assert not {gap for gap in gaps if not gap[0].endswith("_sold")}


def test_the_last_step_of_a_thread_has_its_person_in_a_place_of_their_own():
    for atlas in atlases():
        for thread in atlas.threads.values():
            first, *again = full_names(atlas.land.culture).findall(thread.steps[-1].text)
            assert first in again
            assert re.match(r"[^.]*(chamber|cellar|shed|cave|vault|hut)", thread.steps[-1].text)


def test_whoever_the_opening_says_is_inside_has_a_room():
    found = 0
    for atlas, site in sites("dungeon"):
        purpose = atlas.opening.text.split("\n\n")[1]
        if site.hex == atlas.opening.start and re.search("is inside|went in|lies inside\\. You|You left", purpose):
            found += 1
            assert all(name in inside(site) for name in full_names(atlas.land.culture).findall(purpose))
    assert found > 20


def test_no_name_leads_two_factions():
    for atlas in atlases():
        names = [name for each in atlas.factions if not (name := leader_called(each.leader)).startswith(("A ", "An "))]
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("tone", TONES)
def test_a_manner_can_follow_any_name(tone):
    assert not [row for row in hex_key_words(tone=tone).rows("manner") if re.search(r"\{(he|his|him)\}", row[0])]


def test_monsters_that_their_story_confines_are_on_no_table():
    worlds = (world(seed, width=50, height=50, levels=(1, 20)) for seed in range(4))
    bound = [(atlas, site) for atlas in worlds for site in atlas.sites if site.bound]
    assert bound
    for atlas, site in bound:
        assert not [row for table in atlas.tables.values() for row in table.rows if site.name[4:] in row.note]
