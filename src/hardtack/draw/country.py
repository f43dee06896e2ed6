"""The land of a scene, layer upon layer. Whole maps and tiles share it."""

from hardtack.draw import ground, ways
from hardtack.draw.marks import sites
from hardtack.draw.scene import Scene
from hardtack.draw.scenery import scenery


def country(scene: Scene, under_sites: str = "") -> str:
    colours = scene.colours
    rivers, rumoured = ways.rivers(scene)
    # The players' blank hexes are waiting to be filled in. On the GM's map they are not there at all.
    fog, hexes = ground.fog(scene), ground.hex_lines(scene)
    layers = (
        ground.washes(scene),
        ways.lines(scene, "canyon"),
        ways.banks(colours, rivers),
        ground.waters(scene),
        ways.current(colours, rivers),
        fog + hexes if scene.chart.players else hexes + fog,
        ways.banks(colours, rumoured) + ways.current(colours, rumoured),
        scenery(scene),
        ground.exploration(scene),
        ways.lines(scene, "cliff", "border", "trail", "road"),
        under_sites,
        sites(scene),
    )
    return "".join(layers)
