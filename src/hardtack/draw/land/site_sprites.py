"""The little drawings of what a wild site looks like, and of each culture's houses."""

from hardtack.draw.land.sprite_drawing import Sprite


def _drawn(width: int, height: int, more: str = "", **fills: str) -> Sprite:
    """A sprite whose shapes are all outlined. `fills` are paths by colour, with _ for a space in its name."""
    outlined = "".join(shape for colour, shape in fills.items() if colour != "ink" and not colour.endswith("_shade"))
    return Sprite(
        width, height, {colour.replace("_", " "): shape for colour, shape in fills.items()}, {"ink": outlined + more}
    )


_WAVES = "M-32 0Q-24 -7 -16 0Q-8 -7 0 0Q8 -7 16 0Q24 -7 32 0"

WILD_SPRITES = {
    "barrow": _drawn(
        68,
        36,
        "M-34 0L34 0",
        moss="M-32 0Q-22 -35 0 -35Q22 -35 32 0Z",
        wall="M-12 0L-11 -15L-15 -15L-15 -22L15 -22L15 -15L11 -15L12 0Z",
        ink="M-6 0L-6 -15L6 -15L6 0Z",
    ),
    "bones": _drawn(
        66,
        46,
        "M-32 0L32 0",
        wall="M-28 0Q-34 -26 -16 -34Q-26 -20 -21 0ZM-12 0Q-18 -36 2 -46Q-10 -28 -5 0Z"
        "M4 0Q0 -32 18 -40Q8 -24 11 0ZM20 0Q18 -20 31 -26Q25 -14 27 0Z",
    ),
    "bridge": _drawn(
        68,
        36,
        "M-34 -18Q0 -34 34 -18",
        wall="M-34 0L-34 -25Q0 -43 34 -25L34 0L17 0Q15 -19 0 -19Q-15 -19 -17 0Z",
        river="M-17 0Q-8 -6 0 -2Q8 -6 17 0Z",
    ),
    "camp": _drawn(
        66,
        50,
        "M-8 -40L-13 -50M-8 -40L-3 -50",
        wall="M-32 0L-8 -40L16 0Z",
        ink="M-16 0L-8 -20L0 0Z",
        roof="M21 0Q16 -10 25 -22Q26 -14 31 -12Q36 -4 30 0Z",
    ),
    "cave": _drawn(
        68,
        48,
        rock="M-34 0L-27 -24L-14 -34L-6 -47L10 -42L18 -30L28 -24L34 0Z",
        rock_shade="M10 -42L18 -30L28 -24L34 0L22 0L17 -22Z",
        ink="M-16 0Q-15 -26 -1 -27Q12 -24 13 0Z",
    ),
    "columns": _drawn(
        66,
        52,
        wall="M-26 -6L-26 -42L-16 -42L-16 -6ZM-6 -6L-6 -42L4 -42L4 -6Z"
        "M15 -6L15 -25L19 -21L22 -28L25 -23L25 -6ZM-31 -42L-31 -52L3 -52L6 -48L11 -47L8 -42Z"
        "M-33 0L-33 -6L32 -6L32 0Z",
    ),
    "fort": _drawn(
        66,
        44,
        wall="M-31 0L-31 -43L-25 -43L-25 -37L-19 -37L-19 -43L-13 -43L-13 -26L-5 -26L-5 -31"
        "L2 -31L2 -26L10 -26L15 -17L20 -22L24 -11L31 -8L31 0Z",
        ink="M-6 0L-6 -10Q1 -21 8 -10L8 0ZM-24 -20L-24 -29L-20 -29L-20 -20Z",
    ),
    "gate": _drawn(
        60,
        54,
        "M-32 0L32 0M-25 -14L-14 -14M25 -14L14 -14M-25 -28L-14 -28M25 -28L14 -28M-5 -53L-3 -42M5 -53L3 -42",
        wall="M-25 0L-25 -28Q-24 -52 0 -53Q24 -52 25 -28L25 0Z",
        ink="M-14 0L-14 -27Q-13 -41 0 -42Q13 -41 14 -27L14 0Z",
    ),
    "graves": _drawn(
        66,
        42,
        "M-33 0L33 0M-5 -28L5 -28M-5 -21L5 -21",
        wall="M-11 0L-11 -30Q0 -50 11 -30L11 0ZM-29 0L-33 -18Q-27 -32 -18 -21L-15 0ZM16 0L18 -17Q26 -29 32 -15L30 0Z",
    ),
    "house": _drawn(
        62,
        48,
        "M4 -37L14 -44M10 -31L22 -37",
        wall="M-27 0L-27 -24L-10 -46L7 -24L13 -27L18 -17L23 -20L28 -10L28 0Z",
        ink="M-16 0L-16 -16L-5 -16L-5 0ZM9 -7L9 -15L16 -13L16 -7Z",
    ),
    "isle": _drawn(
        66,
        42,
        _WAVES,
        rock="M-24 -4L-16 -24L-6 -28L0 -41L10 -34L15 -18L25 -4Q0 -8 -24 -4Z",
        rock_shade="M0 -41L10 -34L15 -18L25 -4L9 -6L5 -24Z",
    ),
    "mine": _drawn(
        66,
        46,
        rock="M-33 0Q-24 -44 0 -45Q24 -44 33 0Z",
        roof="M-17 0L-15 -24L-20 -24L-20 -31L20 -31L20 -24L15 -24L17 0L10 0L9 -24L-9 -24L-10 0Z",
        ink="M-10 0L-9 -24L9 -24L10 0Z",
    ),
    "pit": _drawn(
        66,
        40,
        "M-30 -36L-24 -31M31 -35L25 -31M2 -44L1 -38",
        rock="M-33 -18Q-30 -37 0 -37Q30 -37 33 -18Q30 0 0 0Q-30 0 -33 -18Z",
        ink="M-23 -18Q-20 -30 0 -30Q20 -30 23 -18Q20 -7 0 -7Q-20 -7 -23 -18Z",
    ),
    "pool": _drawn(
        66,
        48,
        "M-14 -15Q-7 -20 0 -15Q7 -20 14 -15M22 -26L23 -47M27 -24L32 -42M17 -28L14 -41",
        river="M-32 -15Q-28 -31 0 -30Q29 -30 32 -14Q27 1 0 0Q-29 0 -32 -15Z",
    ),
    "post": _drawn(
        48,
        58,
        "M-18 0L18 0",
        wall="M-4 0L-4 -57L4 -57L4 0Z",
        roof="M4 -52L22 -52L28 -46L22 -40L4 -40ZM-4 -38L-19 -38L-25 -32L-19 -26L-4 -26Z",
    ),
    "reef": _drawn(
        66,
        34,
        _WAVES + "M-20 -38Q-14 -43 -8 -38Q-2 -43 4 -38",
        rock="M-28 -4L-21 -22L-13 -4ZM-9 -5L-1 -31L5 -21L8 -24L13 -5ZM17 -4L23 -17L29 -4Z",
    ),
    "shrine": _drawn(
        58,
        56,
        "M0 -47L0 -57",
        wall="M-19 -5L-19 -29L19 -29L19 -5ZM-26 0L-26 -5L26 -5L26 0Z",
        roof="M-28 -29Q-10 -35 0 -48Q10 -35 28 -29Z",
        ink="M-7 -5L-7 -18Q0 -28 7 -18L7 -5Z",
    ),
    "statue": _drawn(
        44,
        60,
        wall="M-17 0L-15 -12L15 -12L17 0Z"
        "M-10 -12L-8 -30L-13 -27L-12 -40L-4 -44L6 -44L17 -56L20 -52L10 -37L10 -12Z"
        "M-6 -51Q-6 -59 0 -59Q6 -59 6 -51Q6 -44 0 -44Q-6 -44 -6 -51Z",
    ),
    "stones": _drawn(
        66,
        48,
        "M-34 0L34 0",
        rock="M-21 0L-19 -35L-9 -35L-8 0ZM3 0L4 -35L14 -35L16 0ZM-24 -35L-23 -46L18 -45L19 -35Z"
        "M23 0L24 -22L30 -26L33 0ZM-33 0L-32 -15L-27 -17L-25 0Z",
    ),
    "thicket": _drawn(
        68,
        44,
        "M-24 -34L-29 -41M-4 -43L-5 -50M20 -36L26 -43M32 -18L38 -21M-32 -17L-38 -20",
        needle="M-30 0Q-39 -18 -25 -24Q-27 -40 -11 -37Q-1 -50 10 -37Q27 -41 25 -24Q39 -18 30 0Z",
        ink="M-10 0Q-9 -19 0 -19Q9 -19 10 0Z",
    ),
    "tower": _drawn(
        36,
        60,
        "M-22 0L22 0",
        wall="M-14 0L-11 -42L-15 -45L-15 -58L-9 -58L-9 -52L-3 -52L-3 -58L2 -58L5 -47L11 -44L14 0Z",
        wall_shade="M5 -47L11 -44L14 0L7 0Z",
        ink="M-3 -27L-3 -38L2 -38L2 -27ZM-5 0L-5 -9Q0 -17 5 -9L5 0Z",
    ),
    "tree": _drawn(
        60,
        60,
        "M-22 0L22 0",
        wall="M-12 0Q-5 -8 -6 -26L6 -26Q5 -8 12 0Z",
        roof="M-18 -24Q-35 -28 -26 -42Q-26 -56 -10 -54Q0 -65 11 -54Q27 -55 26 -42Q35 -28 18 -24Q0 -19 -18 -24Z",
    ),
    "well": _drawn(
        52,
        54,
        "M-16 -18L-16 -38M16 -18L16 -38M0 -38L0 -25M-20 -9L20 -9M-7 -18L-7 -9M7 -9L7 0",
        wall="M-20 0L-20 -18L20 -18L20 0Z",
        roof="M-25 -38L0 -53L25 -38Z",
    ),
    "works": _drawn(
        66,
        54,
        "M-4 -19L32 -19M14 -37L14 -1M1 -32L27 -6M27 -32L1 -6",
        wall="M-31 0L-31 -30L-27 -30L-27 -53L-19 -53L-19 -30L-7 -30L-7 0Z",
        rock="M-4 -19Q-3 -36 14 -37Q31 -36 32 -19Q31 -2 14 -1Q-3 -2 -4 -19Z",
        ink="M-23 0L-23 -13L-15 -13L-15 0Z",
    ),
    "wreck": _drawn(
        68,
        56,
        _WAVES + "M-2 -17L12 -55M-1 -47L23 -38",
        roof="M-31 -30Q-10 -17 28 -11L24 -4Q0 -7 -18 -4Q-28 -14 -31 -30Z",
        wall="M0 -46L22 -38L17 -27L13 -31L8 -25L4 -31L-3 -29Z",
    ),
}

HOUSES = {
    "desert": _drawn(
        40,
        28,
        wall="M-18 0L-18 -26L2 -26L2 -17L18 -17L18 0Z",
        sand_shade="M2 -17L18 -17L18 0L2 0Z",
        ink="M-11 0L-11 -10Q-8 -16 -5 -10L-5 0ZM8 -8L8 -12L12 -12L12 -8Z",
    ),
    "northern": _drawn(
        46,
        26,
        "M6 -24Q3 -29 7 -33",
        wall="M-21 0L-21 -8L21 -8L21 0Z",
        moss="M-24 -8Q-18 -25 0 -24Q18 -25 24 -8Z",
        ink="M-4 0L-4 -11L4 -11L4 0Z",
    ),
    "rainforest": _drawn(
        42,
        40,
        "M-12 0L-12 -9M0 0L0 -9M12 0L12 -9",
        wall="M-14 -9L-14 -18L14 -18L14 -9Z",
        slope="M-21 -17L-7 -39L7 -39L21 -17Z",
        ink="M-3 -9L-3 -17L3 -17L3 -9Z",
    ),
    "steppe": _drawn(
        42,
        28,
        "M-19 -13L19 -13",
        wall="M-19 0L-19 -13Q-12 -24 0 -27Q12 -24 19 -13L19 0Z",
        roof="M-5 0L-5 -11L5 -11L5 0Z",
    ),
    "warm-sea": _drawn(
        40,
        32,
        snow="M-16 0L-16 -23L16 -23L16 0Z",
        roof="M-20 -23L-12 -31L12 -31L20 -23Z",
        ink="M-10 0L-10 -10Q-7 -15 -4 -10L-4 0ZM4 -11L4 -18L10 -18L10 -11Z",
    ),
}
"""A house of each culture but the shire folk's, whose settlements are the usual ones."""

HIGH_BUILDINGS = {
    "desert": _drawn(
        36,
        60,
        "M0 -54L0 -62",
        wall="M-15 0L-15 -34L15 -34L15 0Z",
        river="M-15 -34Q-17 -50 0 -55Q17 -50 15 -34Z",
        ink="M-3 -20L-3 -27Q0 -31 3 -27L3 -20Z",
    ),
    "northern": _drawn(
        30,
        62,
        wall="M-12 0L-7 -44L7 -44L12 0ZM-10 -44L-10 -49L10 -49L10 -44Z",
        roof="M-6 -49Q-8 -56 0 -65Q8 -56 6 -49Z",
    ),
    "rainforest": _drawn(
        44, 64, wall="M-11 0L-11 -28L11 -28L11 0Z", slope="M-22 -26L-9 -43L9 -43L22 -26ZM-14 -43L0 -64L14 -43Z"
    ),
    "steppe": _drawn(
        44,
        64,
        "M0 -38L0 -64M-22 -22L22 -22",
        wall="M-22 0L-22 -22Q-14 -36 0 -39Q14 -36 22 -22L22 0Z",
        roof="M0 -64L19 -58L0 -52Z",
    ),
    "warm-sea": _drawn(
        24, 62, snow="M-9 0L-9 -50L9 -50L9 0Z", roof="M-13 -50L0 -61L13 -50Z", ink="M-4 -34L-4 -42Q0 -48 4 -42L4 -34Z"
    ),
}
