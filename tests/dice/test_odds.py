import operator

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardtack.dice.notation import parse
from hardtack.dice.odds import odds
from hardtack.errors import HardtackError

d = icepool.d
KINDS = {
    **{f"d{sides}": d(sides) for sides in (1, 2, 4, 6, 10, 20)},
    "dF": d(3) - 2,
    "d66": 10 * d(6) + d(6),
    "d6ro<3": d(6).reroll([1, 2], depth=1),
    "d8rr1": d(8).reroll([1], depth="inf"),
    "d4ro1!max9": d(4).reroll([1], depth=1).explode(depth=3).clip(None, 9),
    "d8min3": d(8).clip(3, None),
    "d6!max20": d(6).explode(depth=4).clip(None, 20),
}
SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, ">=": operator.ge, "<": operator.lt, "=": operator.eq}


@st.composite
def pools(draw):
    kind, count = draw(st.sampled_from(list(KINDS))), draw(st.integers(1, 4))
    low = draw(st.integers(0, count - 1))
    high = draw(st.integers(0, count - 1 - low))
    text = f"{count}{kind}" + f"dl{low}" * bool(low) + f"dh{high}" * bool(high)
    return text, KINDS[kind].pool(count)[low : count - high].sum()


@st.composite
def combined(draw, parts):
    (left, a), (right, b) = draw(parts), draw(parts)
    sign = draw(st.sampled_from([*SIGNS, "min", "max", "/"]))
    if sign == "/":
        return f"({left})/1d3", a // d(3)
    if sign in SIGNS:
        return f"({left}){sign}({right})", icepool.map(lambda x, y: int(SIGNS[sign](x, y)), a, b)
    return f"{sign}({left}, {right})", (icepool.lowest if sign == "min" else icepool.highest)(a, b)


NUMBERS = st.integers(-9, 12).map(lambda number: (str(number), icepool.Die([number])))


def assert_agrees(text, die):
    ours = odds(parse(text)).p
    theirs = {total: weight / die.denominator() for total, weight in die.items()}
    assert max(abs(ours.get(total, 0) - theirs.get(total, 0)) for total in ours | theirs) < 1e-12


@settings(max_examples=150)
@given(st.recursive(pools() | NUMBERS, combined, max_leaves=3))
def test_random_expressions_agree_with_icepool(case):
    text, die = case
    assert_agrees(text, die)
    assert list(odds(parse(text)).p) == list(die.outcomes())


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("20d20kh10", lambda: d(20).highest(20, 10)),
        ("30d6dl1", lambda: d(6).highest(30, 29)),
        ("500d20kl2", lambda: d(20).lowest(500, 2)),
        ("200d6", lambda: 200 @ d(6)),
        ("3d6!", lambda: 3 @ d(6).explode(depth=30)),
        ("2d6!>4kh1", lambda: d(6).explode([5, 6], depth=40).highest(2, 1)),
        ("10d10cs>=8", lambda: 10 @ (d(10) >= 8)),
        ("2d6*1,000,000 + 1d6", lambda: (2 @ d(6)) * 10**6 + d(6)),
    ],
)
def test_large_and_open_ended_pools_agree_with_icepool(text, oracle):
    assert_agrees(text, oracle())


@pytest.mark.parametrize(("count", "sides"), [(100, 100), (1000, 6), (10_000, 6)])
def test_huge_pools_have_the_textbook_mean_and_spread(count, sides):
    found = odds(parse(f"{count}d{sides}"))
    assert (found.min, found.max) == (count, count * sides)
    assert found.chances.sum() == pytest.approx(1, abs=1e-12)
    assert found.mean == pytest.approx(count * (sides + 1) / 2, rel=1e-11)
    assert (found.totals - found.mean) ** 2 @ found.chances == pytest.approx(count * (sides**2 - 1) / 12, rel=1e-9)


@pytest.mark.parametrize("text", ["10000d1000000", "5000d100kh2500", "d100000*d100000"])
def test_too_much_work_is_refused(text):
    with pytest.raises(HardtackError, match="too many outcomes"):
        odds(parse(text))
