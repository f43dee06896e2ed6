"""The land of a scene, layer upon layer. Whole maps and tiles share it."""

from collections.abc import Iterable

from hardtack.draw.backdrop.tint import tint
from hardtack.draw.box import Rect
from hardtack.draw.country import ground, ways
from hardtack.draw.country.marks import sites
from hardtack.draw.country.scenery import scenery
from hardtack.draw.scene.scene import Scene


def country(scene: Scene, under_sites: str = "", clearings: Iterable[Rect] = ()) -> str:
    """No terrain symbols stand in the `clearings`, which are for names."""
    colours = scene.colours
    rivers, fading = ways.rivers(scene)
    beaches, coastlines, water = ground.shores(scene)
    # The players' blank hexes are waiting to be filled in. On the GM's map they are not there at all.
    fog, hexes = ground.fog(scene), ground.hex_lines(scene)
    banks, current = ways.lines(scene, "canyon") + ways.banks(colours, rivers), ways.current(colours, rivers)
    faded, growth = ways.faded(colours, fading), scenery(scene, clearings)
    if canvas := scene.chart.canvas:
        # The drawn land shows only where the map runs on past the picture.
        picture = canvas.window(scene.box, scene.pixels)
        tinted = tint(scene) if scene.chart.backdrop and scene.chart.backdrop.tint else ""
        land = beaches, coastlines, water, fog, growth, picture + tinted, hexes, banks + current + faded
    else:
        sheet = fog + hexes if scene.chart.players else hexes + fog
        land = beaches, banks, coastlines, current, water, sheet, faded, growth
    layers = (
        ground.washes(scene),
        *land,
        ground.exploration(scene),
        ways.lines(scene, "cliff", "border", "trail", "road"),
        under_sites,
        sites(scene),
    )
    return "".join(layers)
