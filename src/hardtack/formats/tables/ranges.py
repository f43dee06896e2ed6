"""The totals that a row is for, as people and spreadsheets write them, and the dice that they imply."""

import re
from collections.abc import Sequence

from hardtack.dice.notation import DASHES, bounds, parse
from hardtack.dice.tables import DICE, OPEN, Span
from hardtack.errors import HardtackError

_NUMBER = r"[-−–+]?\d{1,6}"
_LESS, _MORE = r" ?(?:or|and) (?:less|lower|under|below|fewer)", r" ?(?:or|and) (?:more|higher|over|above|up)"
RANGE = (
    rf"(?:[<>]=?|=[<>]|[≤≥]) ?{_NUMBER}"
    rf"|{_NUMBER}(?: ?(?:[-{DASHES}]|\.\.|…|to) ?{_NUMBER}\+?|\+|{_LESS}|{_MORE})?"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_PLAIN = str.maketrans(dict.fromkeys(DASHES, "-") | {"≤": "<=", "≥": ">="})


def span_of(cell: str, after: int | None = None) -> Span | None:
    """`after` is where the row before ended."""
    cell = " ".join(cell.translate(_PLAIN).lower().split())
    cell = re.sub(r"^[='\"(]+(?![<>])|(?:[.,]0+|[.):%\"])$", "", cell)
    if re.fullmatch(r"\d{1,3}(?:(?:, ?| or )\d{1,3}){1,20}", cell):
        listed = [int(each) for each in re.findall(r"\d+", cell)]
        return (listed[0], listed[-1]) if listed == list(range(listed[0], listed[-1] + 1)) else None
    if not re.fullmatch(RANGE, cell):
        return _undated(cell, after)
    low, *rest = map(int, re.findall(r"(?:(?<![\d ])-|(?<=[-o.] )-)?\d+", cell))
    if "<" in cell or re.search(_LESS, cell):
        return -OPEN, low - ("<" in cell and "=" not in cell)
    if ">" in cell or cell.endswith("+") or re.search(_MORE, cell):
        return low + (">" in cell and "=" not in cell), OPEN
    high = rest[0] if rest else low
    if high == 0 < low:
        high = 1000 if low > 99 or cell.endswith("000") else 100 if low > 9 or cell.endswith("00") else 10
    return (low, high) if low <= high else (high, low) if low < 0 else None


def _undated(cell: str, after: int | None) -> Span | None:
    """A spreadsheet makes 1-3 the third of January or the first of March, and 5-40 May 1940."""
    if iso := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)(?:[ t]00:00(?::00)?)?", cell):
        year, first, second = map(int, iso.groups())
    elif full := re.fullmatch(r"(\d\d?)[/.](\d\d?)[/.](\d{4}|\d\d)", cell):
        first, second, year = map(int, full.groups())
    elif (named := re.fullmatch(r"(?:(\d\d?)[-. /]+)?([a-z]{3})(?:[-. /]+(\d\d?))?", cell)) and named[2] in _MONTHS:
        if not (other := named[1] or named[3]):
            return None
        first, second, year = _MONTHS.index(named[2]) + 1, int(other) or 100, None
    else:
        return None
    low, high = sorted((first, second))
    if year is not None and low == 1 and (1900 < year <= 2000 or after == high - 1) and (year % 100 or 100) > high:
        return high, year % 100 or 100
    return low, high


def spans_of(cells: Sequence[str]) -> list[Span | None]:
    """A column of them. A lone 0 or 00 is the top of the die, unless the table starts there."""
    spans: list[Span | None] = []
    after = None
    for cell in cells:
        spans.append(span := span_of(cell, after))
        after = span[1] if span else after
    known = [span for span in spans if span]
    if (0, 0) in known[1:] and min(known) == (0, 0) and (top := max(high for _, high in known)) < 1000:
        hundred = any(cell.strip(".):") == "00" for cell in cells)
        whole = 1000 if top > 99 else 100 if top > 9 or hundred else 10
        if top == whole - 1 or (hundred and top != whole):
            return [(whole, whole) if span == (0, 0) else span for span in spans]
    return spans


def runs_on(spans: Sequence[Span]) -> bool:
    """Whether they cover most of the ground from the least to the most, as a table's ranges do and prices do not."""
    closed = {_closed(span) for span in spans}
    if len(closed) < 2 or 2 * len(closed) <= len(spans):
        return False
    ground = max(high for _, high in closed) - min(closed)[0] + 1
    return sum(high - low + 1 for low, high in closed) >= 0.6 * ground or bool(_digit_dice(spans))


def _closed(span: Span) -> Span:
    return span[1] if span[0] == -OPEN else span[0], span[0] if span[1] == OPEN else span[1]


def _digit_dice(spans: Sequence[Span]) -> str:
    ends = {str(end) for span in spans for end in span}
    sixes = (n for n in (2, 3) if {"1" * n, "6" * n} <= ends and all(re.fullmatch(f"[1-6]{{{n}}}", e) for e in ends))
    return next((f"1d{'6' * n}" for n in sixes), "")


def dice_in(words: str) -> str:
    """The dice that a heading names, if any."""
    found = re.search(DICE, re.sub(r"\b(\d*)[wW](\d+)\b", r"\1d\2", words))
    try:
        return str(parse(found[0])).replace(" ", "") if found else ""
    except HardtackError:
        return ""


def dice_for(spans: Sequence[Span], stated: str) -> str:
    """The stated dice, counted from 0 if the rows are; or else those that cover the rows."""
    closed = [_closed(span) for span in spans]
    low, high = min(closed)[0], max(high for _, high in closed)
    if stated:
        least, most = bounds(parse(stated))
        if (least, min(spans)[0]) == (1, 0) and high == most - 1 and most in (10, 100, 1000):
            return f"{stated}-1"
        if stated in ("1d66", "1d666") and low == 1:
            return flat_die(most)
        if low <= most and high >= least:
            return stated
    if digits := _digit_dice(spans):
        return digits
    if 1 < low <= 10 and high % low == 0 and high // low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    return flat_die(high - low + 1) + f"{low - 1:+}" * (low != 1)


def flat_die(sides: int) -> str:
    """1d66 would be two six-sided dice."""
    return f"1d{sides}" if sides not in (66, 666) else f"ceil(1d{2 * sides}/2)"
