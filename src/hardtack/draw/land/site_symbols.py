"""The drawings of sites, and of the party. Each kind has a shape of its own, so none relies on colour."""

from hardtack.draw.land.site_sprites import HIGH_BUILDINGS, HOUSES, WILD_SPRITES
from hardtack.draw.land.sprite_drawing import Placed, Sprite, draw_sprites
from hardtack.draw.svg import fill, moved, path, stroke


def _building(
    width: int, height: int, walls: str, roof: str = "", dark: str = "", shade: str = "", more: str = ""
) -> Sprite:
    fills = {"wall": walls, "wall shade": shade, "roof": roof, "ink": dark}
    filled = {colour: shape for colour, shape in fills.items() if shape}
    return Sprite(width, height, filled, {"ink": walls + roof + more})


_COTTAGE = _building(
    42,
    34,
    "M-18 0L-18 -16L-9 -30L0 -16L18 -16L18 0Z",
    "M-9 -31L12 -31L21 -15L0 -15Z",
    "M-12 0L-12 -11L-6 -11L-6 0ZM6 -10L12 -10L12 -5L6 -5Z",
    "M0 -15L18 -15L18 0L0 0Z",
    "M0 -15L0 0M-9 -31L-20 -14",
)
_STEEPLE = _building(
    24,
    66,
    "M-9 0L-9 -38L9 -38L9 0Z",
    "M-12 -38L0 -64L12 -38Z",
    "M-3 -23L-3 -30Q0 -35 3 -30L3 -23Z",
    "M4 -38L9 -38L9 0L4 0Z",
)
_DOME = _building(
    36,
    66,
    "M-15 0L-15 -40L15 -40L15 0Z",
    "M-17 -40Q-17 -56 0 -60Q17 -56 17 -40Z",
    "M-8 -29L-8 -35L-4 -35L-4 -29ZM4 -29L4 -35L8 -35L8 -29Z",
    more="M0 -60L0 -67",
)
_TURRET = _building(18, 52, "M-7 0L-7 -34L7 -34L7 0Z", "M-9 -34L0 -51L9 -34Z", "M-2 -21L-2 -28L2 -28L2 -21Z")
_GATE = _building(
    56,
    24,
    "M-27 0L-27 -23L-19 -23L-19 -18L-12 -18L-12 -23L-4 -23L-4 -18L4 -18L4 -23L12 -23L12 -18L19 -18L19 -23L27 -23L27 0Z",
    dark="M-6 0L-6 -8Q0 -18 6 -8L6 0Z",
)
_TOWER = _building(
    24,
    44,
    "M-10 0L-8 -30L-11 -33L-11 -43L-6 -43L-6 -38L-2 -38L-2 -43L2 -43L2 -38L6 -38L6 -43L11 -43L11 -33L8 -30L10 0Z",
    dark="M-2 -17L-2 -27L2 -27L2 -17Z",
    shade="M4 -31L8 -30L10 0L5 0Z",
)
_FLAG = Sprite(20, 20, {"roof": "M0 -19L17 -14L0 -9Z"}, {"ink": "M0 0L0 -19L17 -14L0 -9"})
_PORTAL = _building(
    64,
    60,
    "M-28 0L-28 -30Q-27 -55 0 -57Q27 -55 28 -30L28 0Z",
    dark="M-16 0L-16 -29Q-15 -44 0 -45Q15 -44 16 -29L16 0Z",
    more="M-28 -14L-16 -14M-28 -29L-16 -29M28 -14L16 -14M28 -29L16 -29M-21 -47L-12 -39M21 -47L12 -39M-6 -57L-4 -45"
    "M6 -57L4 -45M-34 0L34 0",
)
_STAIRS = Sprite(
    30, 22, {"wall": "M-13 -2L-12 -7L12 -7L13 -2ZM-10 -10L-9 -14L9 -14L10 -10ZM-7 -17L-6 -20L6 -20L7 -17Z"}, {}
)
_SKULL = _building(
    64,
    58,
    "M-9 0L-12 -14Q-21 -19 -19 -31Q-16 -45 0 -45Q16 -45 19 -31Q21 -19 12 -14L9 0L5 -5L3 0L0 -5L-3 0L-5 -5Z",
    "M-18 -33Q-36 -38 -28 -58Q-25 -45 -12 -42ZM18 -33Q36 -38 28 -58Q25 -45 12 -42Z",
    "M-15 -31L-3 -25Q-6 -18 -12 -21Q-16 -24 -15 -31ZM15 -31L3 -25Q6 -18 12 -21Q16 -24 15 -31ZM0 -19L3 -11L-3 -11Z",
)
_COLUMNS = _building(
    68,
    56,
    "M-26 -6L-26 -42L-16 -42L-16 -6ZM-6 -6L-6 -42L4 -42L4 -6ZM15 -6L15 -25L19 -21L22 -28L25 -23L25 -6Z"
    "M-31 -42L-31 -52L3 -52L6 -48L11 -47L8 -42ZM-33 0L-33 -6L32 -6L32 0Z",
    shade="M-20 -6L-20 -42L-16 -42L-16 -6ZM0 -6L0 -42L4 -42L4 -6ZM21 -6L21 -25L25 -23L25 -6Z",
    more="M-14 -52L-11 -47",
)
_STAR = _building(48, 48, "M0 -48L7 -31L24 -24L7 -17L0 0L-7 -17L-24 -24L-7 -31Z", "M0 -31L7 -24L0 -17L-7 -24Z")
_QUESTION_MARK = Sprite(
    20,
    36,
    {"accent": "M-11 -24Q-11 -36 1 -36Q12 -35 12 -26Q12 -21 6 -17Q2 -15 2 -10L-2 -10Q-3 -17 2 -21Q6 -24 5 -28"
     "Q4 -32 0 -32Q-5 -32 -5 -25Q-8 -21 -11 -24ZM0 -7Q4 -7 4 -3Q4 1 0 1Q-4 1 -4 -3Q-4 -7 0 -7Z"},
    {},
)  # fmt: skip
_BUBBLE = _building(60, 60, "M-14 -12Q-29 -17 -29 -34Q-27 -57 0 -58Q27 -57 29 -34Q27 -12 -1 -10L-18 2Z")

_SITES = {
    "village": (Placed(_COTTAGE, 15, 11, 1.1), Placed(_COTTAGE, -14, 29, 1.1)),
    "town": (Placed(_STEEPLE, 0, 27), Placed(_COTTAGE, -22, 29, 0.85), Placed(_COTTAGE, 21, 32, 0.85)),
    "city": (Placed(_DOME, 0, 31), Placed(_GATE, 0, 32), Placed(_TURRET, -31, 33), Placed(_TURRET, 31, 33)),
    "castle": (
        Placed(_FLAG, 0, -16),
        Placed(_TOWER, 0, 28, 1.1),
        Placed(_GATE, 0, 31),
        Placed(_TOWER, -26, 32, 0.95),
        Placed(_TOWER, 26, 32, 0.95),
    ),
    "dungeon": (Placed(_PORTAL, 0, 29), Placed(_STAIRS, 0, 29)),
    "lair": (Placed(_SKULL, 0, 28, 0.88),),
    "ruin": (Placed(_COLUMNS, 0, 28, 0.92),),
    "note": (Placed(_STAR, 0, 26),),
    "hearsay": (Placed(_BUBBLE, 0, 30), Placed(_QUESTION_MARK, 0, 14)),
}
_RING = "M-38 0A38 35 0 1 1 38 0A38 35 0 1 1 -38 0Z"
_DISC = "M-17 0A17 17 0 1 1 17 0A17 17 0 1 1 -17 0Z"
_BADGES = {
    "cleared": ("halo", "ink", "M-9 1L-3 8L9 -7"),
    "looted": ("ink", "halo", "M-7 -7L7 7M7 -7L-7 7"),
    "abandoned": ("halo", "ink", "M-9 0L9 0"),
    "retaken": ("accent", "halo", "M0 -10L0 2M0 9.5L0 10"),
}
"""For each state: the colour of its disc, and the colour and shape of the sign on it."""
MARKED_STATES = tuple(_BADGES)
KIND_SIGNS = {
    "lair": "M-6 11L-6 5Q-12 3-11-3Q-10-12 0-12Q10-12 11-3Q12 3 6 5L6 11ZM-8-4h6v5h-6zM2-4h6v5h-6z",
    "dungeon": "M-11-8h7v6h7v6h7v6h-21z",
}
"""A skull, and a flight of steps."""
_BANNER = "M-12 -30Q0 -35 8 -29Q15 -25 23 -28L16 -17L23 -6Q15 -3 8 -7Q0 -13 -12 -8Z"


def _sprites_of(kind: str, symbol: str) -> tuple[Placed, ...]:
    """A settlement is built as its people build, and a wild site is drawn as it looks."""
    if symbol in WILD_SPRITES:
        return (Placed(WILD_SPRITES[symbol], 0, 28, 0.95),)
    if symbol not in HOUSES:
        return _SITES[kind]
    swaps = {_COTTAGE: HOUSES[symbol], _STEEPLE: HIGH_BUILDINGS[symbol], _DOME: HIGH_BUILDINGS[symbol], _TURRET: _TOWER}
    return tuple(each._replace(sprite=swaps.get(each.sprite, each.sprite)) for each in _SITES[kind])


def kind_badge(kind: str, colours: dict[str, str]) -> str:
    """The disc that tells the GM that a site is a lair or a dungeon, centred on 0, 0."""
    disc = path(_DISC, fill(colours["roof" if kind == "lair" else "ink"]), stroke(colours["halo"], 3))
    return disc + path(KIND_SIGNS[kind], fill(colours["halo"]), 'fill-rule="evenodd"')


def site_symbol(kind: str, colours: dict[str, str], hidden: bool = False, symbol: str = "") -> str:
    """A site's symbol, centred on 0, 0. A hidden site is smaller, inside a broken ring."""
    drawing = draw_sprites(_sprites_of(kind, symbol), colours, 2.6, halo=not hidden)
    if symbol in WILD_SPRITES and kind in KIND_SIGNS:
        drawing += moved(kind_badge(kind, colours), 27, 21, 0.85)
    return f'{hidden_ring(colours)}<g transform="scale(.72)">{drawing}</g>' if hidden else drawing


def hidden_ring(colours: dict[str, str]) -> str:
    return path(_RING, fill(colours["halo"], 0.75), stroke(colours["ink"], 2.6, dashes="6 7.5"))


def party_flag(colours: dict[str, str], believed: bool) -> str:
    """The party's flag. Where it only thinks it is, the flag is hollow."""
    shape = f"M-12 30L-12 -33{_BANNER}"
    cloth = fill(colours["halo" if believed else "accent"])
    return path(shape, stroke(colours["halo"], 10)) + path(shape, cloth, stroke(colours["ink"], 3))


def state_badge(state: str, colours: dict[str, str]) -> str:
    """The disc that marks what has become of a site, centred on 0, 0."""
    ground, line, shape = _BADGES[state]
    disc = path(_DISC, stroke(colours["halo"], 8)) + path(_DISC, fill(colours[ground]), stroke(colours["ink"], 2.6))
    return disc + path(shape, stroke(colours[line], 4.6))
