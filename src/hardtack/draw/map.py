"""The whole map as one SVG."""

from hardtack.draw.style import Style
from hardtack.world.chart import Chart


def svg(chart: Chart, style: Style) -> str:
    grid = chart.land.grid
    parts = []
    for at, terrain in zip(grid, chart.land.terrain, strict=True):
        x, y = grid.layout.centre(at)
        parts.append(f'<circle cx="{x:.2f}" cy="{y:.2f}" r=".86" fill="{style.colours[terrain or "fog"]}"/>')
    box = f"{grid.left * 1.5 - 2} {grid.top * 1.5 - 2} {grid.width * 1.8 + 4} {grid.height * 1.8 + 4}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(parts)}</svg>'
