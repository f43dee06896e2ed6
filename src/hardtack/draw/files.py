"""The map as an SVG, PNG or PDF file."""

from msgspec import Struct

from hardtack.draw.map import svg
from hardtack.draw.style import Style
from hardtack.world.chart import Chart


class Picture(Struct, frozen=True):
    data: bytes
    note: str = ""


def picture(chart: Chart, style: Style, suffix: str, grid_pixels: int | None = None, paper: str = "a4") -> Picture:
    """`suffix` is svg, png or pdf, with or without its dot."""
    kind = suffix.lower().lstrip(".")
    drawing = svg(chart, style)
    if kind == "svg":
        return Picture(drawing.encode())
    import typst

    source = f'#set page(paper: "{"a4" if paper == "a4" else "us-letter"}")\n#image(bytes(sys.inputs.svg))'
    data = typst.compile(source.encode(), format="png" if kind == "png" else "pdf", sys_inputs={"svg": drawing})
    assert isinstance(data, bytes)
    return Picture(data)
