"""Small Worldographer maps and pictures for tests."""

import gzip
import io

import numpy as np
from PIL import Image

TERRAINS = ["Classic/Flat Farmland", "Blank", "Water Sea", "Hills Forest Evergreen", "Classic/Flat Ashland"]


def centre(col, row, rows=False):
    if rows:
        return 300 * col + 150 + 150 * (row % 2), 225 * row + 150
    return 225 * col + 150, 300 * row + 150 + 150 * (col % 2)


def where(x, y, level="WORLD"):
    return f'<location viewLevel="{level}" x="{x}" y="{y}"/>'


def label(text, at, more=""):
    return f"<label {more}>{where(*at)}{text}</label>"


def feature(kind, at, name="", more="", on_label=""):
    return f'<feature type="{kind}" {more}>{where(*at)}{label(name, (0, 0), on_label)}</feature>'


def shape(tags, *points, more=""):
    steps = "".join(f'<p x="{p[0]}" y = "{p[1]}" {p[2] if p[2:] else ""}/>' for p in points)
    return f'<shape type="Path" tags="{tags}" {more}>{steps}</shape>'


def tiles(wide=6, high=5, given=None, level="WORLD"):
    """`given` holds the first fields of some hexes, by column and row."""
    lines = (["\t".join((given or {}).get((c, r), "0 1 0 0").split()) for r in range(high)] for c in range(wide))
    columns = "".join("<tilerow>\n" + "".join(f"{line}\t0\tZ\n" for line in each) + "</tilerow>\n" for each in lines)
    return f'<tiles viewLevel="{level}" tilesWide="{wide}" tilesHigh="{high}">{columns}</tiles>'


def wxx_text(ground=None, layout="COLUMNS", more="", **groups):
    names = "\t".join(f"{name}\t{number}" for number, name in reversed(list(enumerate(TERRAINS))))
    things = "".join(f"<{group}>{''.join(each)}</{group}>" for group, each in groups.items())
    return (
        f"<?xml version='1.1' encoding='utf-16'?>\n<map hexOrientation=\"{layout}\">"
        f"<terrainmap>{names}</terrainmap>{ground or tiles()}{things}{more}</map>"
    )


def packed(text):
    return gzip.compress(("\ufeff" + text).encode("utf-16-be"), 1)


def saved(pixels, kind="PNG", **options):
    out = io.BytesIO()
    Image.fromarray(pixels).save(out, kind, **options)
    return out.getvalue()


def noise(seed=0, width=420, height=400):
    return np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)
