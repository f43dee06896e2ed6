import zipfile
from pathlib import Path

from commands import ask, run
from gm_screen import fill, journal, press
from playwright.sync_api import expect
from tabletop import begin, exported


def drop(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def downloaded(page, *buttons):
    with page.expect_download() as download:
        press(page.get_by_role("dialog"), *buttons)
    return download.value.suggested_filename, Path(download.value.path())


def test_house_rules_from_the_starter_to_play(gm):
    begin()
    page = gm()
    press(page, "Menu", "Rules")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Getting lost")
    name, path = downloaded(page, "Change", "Save a file to edit")
    drop(page, "file of house rules", name, path.read_bytes().replace(b"# death = 6", b"death = 60"))
    expect(page.get_by_role("alert")).to_contain_text("house.toml, exhaustion.death: 60 is not allowed")
    drop(page, "file of house rules", name, path.read_bytes().replace(b"# death = 6", b"death = 4"))
    expect(dialog).to_contain_text("exhaustion.death: 4, not 6")
    fill(dialog, {"Ruleset": "bones"})
    press(dialog, "Use these rules")
    expect(dialog).to_contain_text("The rules are now bones.")
    assert ask("status")["rules"] == "bones"


def test_downloads_and_starting_again_from_one(gm):
    begin()
    run("note Bees")
    page = gm()
    press(page, "Menu", "Download")
    name, path = downloaded(page, "Notes", "Download")
    assert (name, "Journal.md" in zipfile.ZipFile(path).namelist()) == ("test-notes.zip", True)
    assert b'"0101","plains"' in downloaded(page, "Key", "Download")[1].read_bytes()
    name, path = downloaded(page, "Data", "Download")
    press(page, "Close", "Menu", "Campaigns")
    drop(page, "Drop the JSON", name, path.read_bytes())
    press(page, "Bring it back")
    expect(page.get_by_role("alert")).to_contain_text("already exists")
    fill(page, {"Name of the copy": "copy"})
    press(page, "Bring it back")
    expect(journal(page)).to_contain_text("Bees")
    assert exported("-c copy") == exported("-c test")
