import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardtack.dice.notation import MAX_LENGTH, bounds, parse
from hardtack.dice.odds import odds
from hardtack.dice.rolling import roll
from hardtack.errors import HardtackError

READINGS = [
    ("1d20−2", "1d20 - 2", -1, 18),
    ("5d6–7", "5d6 - 7", -2, 23),
    ("1d6 — 1", "1d6 - 1", 0, 5),
    ("1d6\u00a0-\u00a01", "1d6 - 1", 0, 5),
    ("２ｄ６＋１", "2d6 + 1", 3, 13),
    ("2d20kh1 + 5", "2d20kh1 + 5", 6, 25),
    ("1d20kl + 10", "1d20kl1 + 10", 11, 30),
    ("4d6dl1", "4d6dl1", 3, 18),
    ("4d6k3", "4d6kh3", 3, 18),
    ("4d6d1", "4d6dl1", 3, 18),
    ("4d6-L", "4d6dl1", 3, 18),
    ("4d6, drop the lowest", "4d6dl1", 3, 18),
    ("4d6 keep best 3", "4d6kh3", 3, 18),
    ("4d6 keep 3", "4d6kh3", 3, 18),
    ("4d6 drop 2 highest", "4d6dh2", 2, 12),
    ("4d6kh3min2", "4d6kh3min2", 6, 18),
    ("5d6dl1dh1", "5d6dl1dh1", 3, 18),
    ("3d6+10", "3d6 + 10", 13, 28),
    ("1d6 + -1", "1d6 + -1", 0, 5),
    ("1d6 plus 2", "1d6 + 2", 3, 8),
    ("-1d4", "-1d4", -4, -1),
    ("10-(1d4-1)", "10 - (1d4 - 1)", 7, 10),
    ("d12", "1d12", 1, 12),
    ("D20", "1d20", 1, 20),
    ("2W6", "2d6", 2, 12),
    ("0d6", "0d6", 0, 0),
    ("7", "7", 7, 7),
    ("d%", "1d100", 1, 100),
    ("d00", "1d100", 1, 100),
    ("d66", "1d66", 11, 66),
    ("d666", "1d666", 111, 666),
    ("4dF+1", "4dF + 1", -3, 5),
    ("1d6x10", "1d6 * 10", 10, 60),
    ("2d6 × 1,000", "2d6 * 1000", 2000, 12000),
    ("2d6 × 1\u202f000", "2d6 * 1000", 2000, 12000),
    ("3d6x10gp", "3d6 * 10 [gp]", 30, 180),
    ("(1d4+1)*10", "(1d4 + 1) * 10", 20, 50),
    ("1d6/2", "1d6 / 2", 0, 3),
    ("ceil(1d6/2)", "ceil(1d6 / 2)", 1, 3),
    ("2d6*1.5", "2d6 * 3 / 2", 3, 18),
    ("max(0,1d6-1)", "max(0, 1d6 - 1)", 0, 5),
    ("min(2,100,1d6)", "min(min(2, 100), 1d6)", 1, 2),
    ("min(1,000, 1d6*500)", "min(1000, 1d6 * 500)", 500, 1000),
    ("/r 1d20+5", "1d20 + 5", 6, 25),
    ("!roll d20", "1d20", 1, 20),
    ("`dice: 1d%`", "1d100", 1, 100),
    ("[[1d6]]", "1d6", 1, 6),
    ("[[/r 1d8[fire]]]", "1d8 [fire]", 1, 8),
    ("1d8[fire]+2", "1d8 [fire] + 2", 3, 10),
    ("2d6 kobolds", "2d6 [kobolds]", 2, 12),
    ("1d20+5 # forage", "1d20 + 5 # forage", 6, 25),
    ("Rolling pin: 1d4", "1d4 # Rolling pin", 1, 4),
    ("1d20+5>=15", "1d20 + 5 >= 15", 0, 1),
    ("1d20+5 vs DC 15", "1d20 + 5 >= 15", 0, 1),
    ("2-in-6", "1d6 <= 2", 0, 1),
    ("30%", "1d100 <= 30", 0, 1),
    ("1d20+5 adv", "2d20kh1 + 5", 6, 25),
    ("1d4+1d20+5 stealth with disadvantage", "1d4 + 2d20kl1 + 5 [stealth]", 7, 29),
    ("adv+5", "2d20kh1 + 5", 6, 25),
    ("4d6r1", "4d6rr1", 8, 24),
    ("2d6ro<3", "2d6ro<3", 2, 12),
    ("1d6!", "1d6!", 1, 126),
    ("1d6x", "1d6!", 1, 126),
    ("1d6!>=5", "1d6!>=5", 1, 198),
    ("1d6! >= 5", "1d6! >= 5", 0, 1),
    ("10d6cs>=5", "10d6cs>=5", 0, 10),
]


@pytest.mark.parametrize(("typed", "echo", "low", "high"), READINGS)
def test_reads_what_people_type(typed, echo, low, high):
    expr = parse(typed)
    assert str(expr) == echo
    assert parse(echo) == expr
    assert (odds(expr).min, odds(expr).max) == bounds(expr) == (low, high)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2d6 3", "no sign between"),
        ("2d6 d8", "no sign between"),
        ("1d6+", "must follow"),
        ("1d0", "from 1 to"),
        ("1d6/0", "divides by zero"),
        ("6/(1d2-1)", "may be 0"),
        ("1d1!", "never stop"),
        ("1d6r<7", "never stop"),
        ("1d100!>1", "nearly every face"),
        ("1d6!7", "no face"),
        ("9999999d999999999", "sides"),
        ("6000d6+6000d6", "10,000 dice"),
        ("d1000000*d1000000*d1000000", "totals can be at most"),
        pytest.param("(" * 20_000 + "1" + ")" * 20_000, "characters long", id="20,000 brackets"),
        pytest.param("(" * 21 + "1" + ")" * 21, "20 deep", id="21 brackets"),
        ("(1d6", "never closed"),
        ("1d6)", "never opened"),
        ("", "no dice"),
        ("3d", "no sides"),
        ("1d20+dex", "not a number or dice"),
        ("2d20kh3", "cannot keep 3"),
        ("2d6 adv", "one single die"),
        ("2d6 doubled", "means nothing"),
        ("1d6²", "means nothing"),
        ("2d6*1.000", "whole numbers"),
        ("(1d4)d6", "plain number"),
    ],
)
def test_refuses_with_the_cause(typed, cause):
    with pytest.raises(HardtackError, match=cause) as error:
        parse(typed)
    assert len(str(error.value)) < 200


def test_the_longest_sum_is_not_too_deep():
    terms = MAX_LENGTH // 2
    expr = parse("+".join("1" * terms))
    assert roll(expr, max).total == odds(expr).max == str(expr).count("1") == terms


PIECES = [
    "d",
    "d6",
    "2d6",
    "d20",
    "dF",
    "d66",
    "0",
    "1",
    "3",
    "+",
    "-",
    "*",
    "/",
    "x",
    "(",
    ")",
    "!",
    "k",
    "kl",
    "dl",
    "r",
    "ro",
    "min",
    "max(",
    "cs",
    ">=",
    "<",
    "=",
    ",",
    ".",
    "%",
    "[a]",
    "#",
    "adv",
    "in",
    "fire",
]


@given(st.lists(st.lists(st.sampled_from([*PIECES, " "]), max_size=6).map("".join), min_size=20, max_size=20))
def test_any_text_is_refused_or_rolls_within_its_bounds(texts):
    for text in texts:
        try:
            expr = parse(f"4d6{text}")
        except HardtackError:
            continue
        low, high = bounds(expr)
        assert low <= roll(expr, lambda sides: 1).total <= high
        assert low <= roll(expr, lambda sides: sides).total <= high
