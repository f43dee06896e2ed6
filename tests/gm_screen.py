"""Driving the GM screen as a GM does: by the words on its controls, and by pointing at hexes."""

_POINT = """async (label) => {
  const { centre, unlabel } = await import("/static/map/hexes.js");
  const { store } = await import("/static/gm/store.js");
  const place = new DOMPoint(...centre(store.table.map.grid, unlabel(label)));
  // The map pans a frame or two after the party moves, so it must be seen to stay still.
  for (let last, still = 0; ; await new Promise(requestAnimationFrame)) {
    const { x, y } = place.matrixTransform(document.querySelector("svg.marks").getScreenCTM());
    still = last === `${x} ${y}` && !document.querySelector(".leaflet-pan-anim, .leaflet-zoom-anim") ? still + 1 : 0;
    if (still === 3) return [x, y];
    last = `${x} ${y}`;
  }
}"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(within, *names):
    for name in names:
        button(within, name).click()


def fill(within, values):
    """By label. True ticks a box."""
    for label, value in values.items():
        control = within.get_by_label(label, exact=True)
        if value is True:
            control.check()
        elif control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(value)
        else:
            control.fill(str(value))


def answer(page, values, submit):
    """Fill in the open dialog, and wait for it to close."""
    dialog = page.get_by_role("dialog")
    fill(dialog, values)
    press(dialog, submit)
    dialog.wait_for(state="detached")


def point(page, hex):
    page.locator("svg.marks").wait_for(state="attached")
    return page.evaluate(_POINT, hex)


def click_hex(page, hex):
    page.mouse.click(*point(page, hex))


def drag(page, first, *rest):
    page.mouse.move(*point(page, first))
    page.mouse.down()
    for hex in rest:
        page.mouse.move(*point(page, hex))
    page.mouse.up()


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def entry(page, name):
    return page.get_by_role("article", name=name, exact=True)


def journal(page):
    return page.get_by_role("log")


def notice(page):
    return page.locator(".notice")
