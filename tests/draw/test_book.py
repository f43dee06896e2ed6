import re
from pathlib import Path

import pytest
from books import Book, atlas, rewrite, squeezed
from commands import refused, run
from tabletop import begin, sheet

from hardtack.draw.book import page_batches, page_setting, print_options
from hardtack.draw.book.printable_text import References, name_of
from hardtack.grid.hexes import Grid, Hex
from hardtack.world.sites import Room, Site, Ware


def test_the_book_holds_the_whole_key():
    run("new test --size 8x8 --seed 3")
    world, book = atlas(), Book()
    assert book.chapters == [
        *("The Map", "The Opening", "The People", "Factions", "Threads", "Rumours", "Encounters"),
        *("The Key", "The Empty Hexes", "Index of Places", "The Rules of the Road", "Appendix: Creatures"),
    ]
    texts = [text for site in world.sites for text in (site.seen, site.secret, site.hoard, site.notable, site.trouble)]
    texts += [room.text for site in world.sites for room in site.rooms]
    texts += [ware.name for site in world.sites for ware in site.wares]
    texts += [text for rumour in world.rumours for text in (rumour.text, rumour.fact)]
    texts += [text for faction in world.factions for text in (faction.name, faction.leader, faction.goal)]
    keyed = {site.hex for site in world.sites}
    texts += [line for at, line in zip(world.land.grid, world.scenery, strict=True) if at not in keyed]
    assert [text for text in texts if not book.holds(text)] == []
    assert "Creative Commons Attribution 4.0 International License" in book
    assert "7 17%" in book
    assert "12 3%" in book

    entries = {title: page for title, page in book.bookmarks.items() if title[:4].isdigit()}
    assert [title[:4] for title in entries] == sorted(world.land.grid.label(site.hex) for site in world.sites)
    assert all(squeezed(title) in book.pages[page] for title, page in entries.items())
    assert book.bookmarks["The Rules of the Road"] == book.bookmarks["Appendix: Creatures"] - 1


def test_a_reference_is_a_link_to_the_page_of_its_entry():
    begin()
    world = atlas()
    world.sites = [
        Site(1, Hex(1, 1), "ruin", "Cold Well", secret="Ask at Gull Stair (0508), not (0909). " + "Words. " * 2500),
        Site(2, Hex(5, 8), "ruin", "Gull Stair"),
    ]
    rewrite(world)
    book = Book()
    (link,) = book.pdf.pages[book.bookmarks["0101 Cold Well"]]["/Annots"][:1]
    goal = link.get_object()["/Dest"].get_object()
    page = book.pdf.get_page_number(goal[0].get_object())
    assert page == book.bookmarks["0508 Gull Stair"] > book.bookmarks["0101 Cold Well"]
    assert squeezed("Spoken of at Cold Well (0101)") in book.pages[page]
    assert squeezed("0101 – 0508") in book.pages[page]


def test_a_reference_picks_the_site_that_it_names():
    sites = [Site(1, Hex(5, 8), "ruin", "Stair"), Site(2, Hex(5, 8), "lair", "The Gull Stair")]
    prose = References(Grid(9, 9), sites).prose
    assert prose("See the Gull Stair (0508).") == ["See ", ("the Gull Stair\xa0(0508)", 2), "."]
    assert prose("A cave (0508), or (0101)") == ["A cave ", ("(0508)", 1), ", or (0101)"]


@pytest.mark.parametrize(
    "text",
    ['#panic("no")', "$x^2$ *bold* _it_ `raw`", "@ref <label> ] \\ // /*", '#read("style.typ")', "Ἀθῆναι Москва"],
)
def test_users_text_stays_text(text):
    begin(sheet(width=2, height=5))
    world = atlas()
    rooms = [Room(1, f"a{text}", f"b{text}", [], 2, 2, 3, 3)]
    wares = [Ware("gear", f"c{text}", 1), Ware("guide", f"d{text}", 1, daily=True)]
    world.sites = [
        Site(1, Hex(1, 1), "lair", f"e{text}", seen=f"f{text}", monster=f"g{text}", rooms=rooms, wares=wares)
    ]
    rewrite(world)
    book = Book()
    assert [letter for letter in "abcdefg" if letter + text not in book] == []


def test_control_characters_go_and_long_words_stay_on_the_page():
    begin(sheet(width=2, height=5))
    world = atlas()
    world.sites = [Site(1, Hex(1, 1), "ruin", "Bell\x00\x1b\u202eTower", seen="W" * 900)]
    rewrite(world)
    book = Book()
    assert "0101 Bell Tower" in book.bookmarks
    assert "W" * 900 in book
    lines = book.pdf.pages[book.bookmarks["The Key"]].extract_text().splitlines()
    assert max(line.count("W") for line in lines) < 40


def test_text_longer_than_a_page_runs_on():
    run("new test --size 6x6 --seed 3")
    world, endless = atlas(), "and on " * 2500
    world.factions[0].goal, world.rumours[0].text = endless + "goal's end", endless + "rumour's end"
    world.tables["region 0"].rows[0].doing = endless + "row's end"
    rewrite(world)
    book = Book()
    most = max(page.count("andon") for page in book.pages)
    assert 0 < most < 2000
    assert all(f"{what}'s end" in book for what in ("goal", "rumour", "row"))


def test_an_imported_map_has_no_empty_chapters():
    begin()
    assert Book().chapters == ["The Map", "Encounters", "The Rules of the Road", "Appendix: Creatures"]
    world = atlas()
    world.sites, world.tables = [Site(1, Hex(2, 2), "village")], {}
    rewrite(world)
    book = Book("--paper letter --theme ink")
    assert book.chapters == ["The Map", "The Key", "The Rules of the Road"]
    assert "0202 Village" in book.bookmarks
    assert tuple(book.pdf.pages[0].mediabox) == (0, 0, 612, 792)


def test_a_part_has_only_its_own_entries():
    run("new test --size 8x8 --seed 3")
    inside = [site for site in atlas().sites if site.hex.col <= 4 and 3 <= site.hex.row <= 6]
    book = Book("--hexes 0406-0103")
    assert len([title for title in book.bookmarks if title[:4].isdigit()]) == len(inside) > 0
    assert "Hexes 0103 to 0406" in book


def test_a_large_map_comes_in_sheets():
    begin(sheet(width=30, height=12))
    assert [title[:12] for title in Book().bookmarks if title.startswith("Sheet")] == ["Sheet 1 of 2", "Sheet 2 of 2"]


def test_corners_can_be_negative_or_dotted():
    assert print_options.part_of(Grid(9, 9, -4, -4), "-02-03--0102") == Grid(2, 6, -2, -3)
    assert print_options.part_of(Grid(120, 9), "99.01-101.02") == Grid(3, 2, 99, 1)


def test_bad_requests_are_refused(monkeypatch):
    begin()
    assert ".pdf" in refused("print -o map.txt")
    assert "two opposite corners" in refused("print -o book.pdf --hexes north")
    assert "off the map" in refused("print -o book.pdf --hexes 0101-2020")
    monkeypatch.setattr(page_setting, "MOST_LETTERS", 100)
    assert "smaller part" in refused("print -o book.pdf")
    monkeypatch.setattr(print_options, "MOST_HEXES", 100)
    assert "108 hexes" in refused("print -o book.pdf")
    assert not Path("book.pdf").exists()


def links(book):
    """Each link's page, and the page that it leads to."""
    pages = enumerate(book.pdf.pages)
    goals = [(number, link["/Dest"][0].get_object()) for number, page in pages for link in page.get("/Annots", ())]
    return [(number, book.pdf.get_page_number(goal)) for number, goal in goals]


def test_a_book_set_in_gatherings_is_bound_into_one(monkeypatch):
    run("new test --size 8x8 --seed 3")
    whole = Book()
    monkeypatch.setattr(page_batches, "MOST_BYTES", 12_000)
    book, label = Book(), atlas().land.grid.label
    assert len(book.pages) > len(whole.pages)
    assert (book.chapters, [*book.bookmarks]) == (whole.chapters, [*whole.bookmarks])
    assert [site.secret for site in atlas().sites if not book.holds(site.secret)] == []
    assert all(squeezed(title) in book.pages[page] for title, page in book.bookmarks.items() if title != "The Map")
    assert sum(page.count(squeezed("Read aloud the text beside the bar")) for page in book.pages) == 1

    dotless = [page.replace(".", "") for page in book.pages]
    body = book.bookmarks["Appendix: Creatures"]
    numbers = [f"{page + 1}" if page < body else f"a{page - body + 1}" for page in range(len(dotless))]
    assert all(map(str.endswith, dotless[2:], numbers[2:]))
    assert all(squeezed(title + numbers[book.bookmarks[title]]) in dotless[0] for title in book.chapters)
    assert {goal for page, goal in links(book) if page == 0} == {book.bookmarks[title] for title in book.chapters}

    index = range(book.bookmarks["Index of Places"], book.bookmarks["The Rules of the Road"])
    named = {f"{label(site.hex)} {name_of(site)}" for site in atlas().sites if site.name}
    assert all(f"{title[:4]}{book.bookmarks[title] + 1}" in "".join(dotless[index[0] :]) for title in named)
    assert {goal for page, goal in links(book) if page in index} >= {book.bookmarks[title] for title in named}
    tables = range(book.bookmarks["Encounters"] + 1, book.bookmarks["The Key"] + 1)
    cited = {int(page) for text in book.pages for page in re.findall(r"encounters:p\.(\d+)\.", text)}
    assert cited and cited <= set(tables)


def test_a_handout_set_in_gatherings_has_each_chapter_once(monkeypatch):
    run("new test --size 24x6 --seed 3")
    for _ in range(12):
        run("note --players Waiting.")
        run("camp --no-stop")
    run("reveal 0101 2406 --sites")
    whole = Book("--players")
    monkeypatch.setattr(page_batches, "MOST_BYTES", 2000)
    book = Book("--players")
    assert len(book.pages) > len(whole.pages)
    assert (book.chapters, [*book.bookmarks]) == (whole.chapters, [*whole.bookmarks])
    assert all(f"Day {day}" in book for day in range(1, 13))
