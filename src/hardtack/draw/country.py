"""The land of a scene, layer upon layer. Whole maps and tiles share it."""

from collections.abc import Iterable

from hardtack.draw import ground, ways
from hardtack.draw.lattice import Rect
from hardtack.draw.marks import sites
from hardtack.draw.scene import Scene
from hardtack.draw.scenery import scenery


def country(scene: Scene, under_sites: str = "", clearings: Iterable[Rect] = ()) -> str:
    """No terrain symbols stand in the `clearings`, which are for names."""
    colours = scene.colours
    rivers, fading = ways.rivers(scene)
    beaches, coastlines, water = ground.shores(scene)
    # The players' blank hexes are waiting to be filled in. On the GM's map they are not there at all.
    fog, hexes = ground.fog(scene), ground.hex_lines(scene)
    layers = (
        ground.washes(scene),
        beaches,
        ways.lines(scene, "canyon"),
        ways.banks(colours, rivers),
        coastlines,
        ways.current(colours, rivers),
        water,
        fog + hexes if scene.chart.players else hexes + fog,
        ways.faded(colours, fading),
        scenery(scene, clearings),
        ground.exploration(scene),
        ways.lines(scene, "cliff", "border", "trail", "road"),
        under_sites,
        sites(scene),
    )
    return "".join(layers)
