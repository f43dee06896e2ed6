from commands import ask
from gm_screen import fill, notice, press
from playwright.sync_api import expect
from tabletop import begin, records
from workbooks import workbook

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  for (const type of ["dragover", "drop"]) {
    const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(".leaflet-container").dispatchEvent(event);
  }
}"""


def test_a_dropped_key_is_previewed_imported_and_undone(gm):
    begin()
    before, page = records(), gm()
    page.evaluate(
        DROP, ["key.csv", "Hex,Terrain,Name,Text\n0205,ash,Old Mill,<script>x</script>" + f"\n{' ' * 1024}" * 1024]
    )
    dialog = page.get_by_role("dialog", name="Import")
    expect(dialog).to_contain_text("0205 Old Mill · You: <script>")
    expect(dialog).to_contain_text("assign a terrain: ash")
    fill(dialog, {"Your words for terrain": "ash=desert"})
    expect(dialog).to_contain_text("0205 is now desert")
    assert records() == before
    press(dialog, "Import")
    expect(notice(page)).to_contain_text("Imported key.csv")
    assert ask("look 0205")["terrain"] == "desert"
    press(page, "Undo: import key.csv")
    expect(notice(page)).to_contain_text("Undone")
    assert records() == before


def test_pasted_text_of_no_clear_kind_and_a_chosen_workbook(gm):
    begin()
    page = gm(width=390, height=844)
    press(page, "Menu", "Import")
    dialog = page.get_by_role("dialog", name="Import")
    dialog.get_by_label("Or paste").fill("name\nZoë\nBo")
    press(dialog, "Preview")
    expect(dialog.get_by_role("alert")).to_contain_text("Say what to import it as")
    fill(dialog, {"Import as": "party"})
    expect(dialog).to_contain_text("Zoë joins the party")
    data = workbook(Party=[["Name", "Wis", "HP"], ["Scout", 18, 30]])
    dialog.get_by_label("Add another file").set_input_files({"name": "us.xlsx", "mimeType": "", "buffer": data})
    expect(dialog).to_contain_text("Scout is updated: Wis +2 to +4")
    press(dialog, "Import")
    expect(notice(page)).to_contain_text("Imported 2 files")
    assert [each["name"] for each in ask("status")["members"]][-2:] == ["Zoë", "Bo"]
