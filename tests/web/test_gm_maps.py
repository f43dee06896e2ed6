from pathlib import Path

import pytest
import wire
from commands import ask, run
from gm_screen import drag, fill, notice, press
from own_maps import noise, packed, saved, tiles, wxx_text
from playwright.sync_api import expect
from tabletop import begin, exported

_ON_SCREEN = (
    "(svg, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [at.x, at.y]; }"
)


def give(control, name, data):
    control.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_map_dropped_on_a_campaign_begins_another_with_its_words_assigned(gm):
    begin()
    page = gm()
    press(page, "Menu", "Import")
    give(page.get_by_label("Choose files"), "world.wxx", packed(wxx_text(tiles(given={(0, 0): "4"}))))
    press(page, "Begin a campaign with this map")
    expect(page.get_by_role("list", name="How it was read")).to_contain_text("30 hexes from 00.00")
    fill(page, {"Campaign name": "Ash", "Flat Ashland": "desert"})
    page.get_by_label("Stock its empty hexes").check()
    expect(page.get_by_role("list", name="How it was read")).not_to_contain_text("Unknown")
    press(page, "Begin the journey")
    expect(page).to_have_title("Ash · Hardtack")
    assert exported("-c Ash")["hexes"][0]["terrain"] == "desert"
    assert "already" in run("stock -c Ash")


def test_lining_up_a_picture_and_painting_on_it(start_table, open_page):
    page = open_page(start_table().gm_link())
    give(page.get_by_label("your own map"), "map.png", saved(noise()))
    overlay = page.get_by_role("application")

    def move(*pixel):
        page.mouse.move(*overlay.evaluate(_ON_SCREEN, pixel))

    def pull(start, end):
        move(*start)
        page.mouse.down()
        move(*end)
        page.mouse.up()

    press(page, "Click two hex centres")
    pull((40, 40), (40, 40))
    pull((70, 92), (70, 92))
    expect(page.get_by_label("Tops")).to_have_value("pointy")
    pull((200, 200), (190, 195))
    fill(page, {"Columns": 5, "Rows": 5})
    page.locator(".ring.far circle").last.hover()
    page.mouse.down()
    move(310, 277.5)
    page.mouse.up()
    press(page, "Begin the journey", "Edit map", "Paint terrain")
    alignment = ask("picture")["alignment"]
    assert [alignment[each] for each in ("x", "y", "size")] == pytest.approx([30, 35, 70], abs=1.5)
    assert (alignment["layout"]["pointy"], alignment["layout"]["shoved"]) == (True, 0)

    drag(page, "0202", "0302")
    expect(notice(page)).to_contain_text("now forest")
    press(page, "Edit map", "Hide the terrain's tint")
    expect(notice(page)).to_contain_text("tint is off")
    press(page, "Edit map", "Line up the picture")
    fill(page, {"From the left": 33})
    press(page, "Save")
    expect(notice(page)).to_contain_text("from 33,")


def test_the_players_tiles_hold_only_their_hexes(start_table):
    sent = []
    for name, corner in (("a", 0), ("b", 255)):
        pixels = noise()
        pixels[:90] = corner
        Path("map.png").write_bytes(saved(pixels))
        run(f"new {name} --from map.png --hex-size 40 --start 0606")
        table = start_table(name)
        links = wire.players(table), wire.gm(table)
        sent.append([link.get(f"map/{link.state()['map']['edition']}/-3,0,0.svg").text for link in links])
    assert "image/jpeg" in sent[0][0]
    assert [ours == theirs for ours, theirs in zip(*sent, strict=True)] == [True, False]
