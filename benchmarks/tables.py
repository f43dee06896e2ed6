"""The figures as Markdown tables, and their places in docs/speed.md."""

import re
from collections.abc import Iterable, Mapping, Sequence

from benchmarks.bench import Failed


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The first head names the table: `placed` finds it in the page by that."""
    lines = ["|" + "".join(f" {cell} |" if cell != "" else " |" for cell in row) for row in (heads, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(heads), *lines[1:], ""])


def placed(page: str, new: str) -> str:
    head = new[: new.index("|", 1) + 1]
    page, count = re.subn(rf"^{re.escape(head)}.*\n\|---.*\n(\|.*\n)*", lambda _: new, page, flags=re.MULTILINE)
    if count != 1:
        raise Failed(f"The page needs one table that begins {head}, and it has {count}.")
    return page


def y(ratio: float) -> str:
    return f"{ratio:.{2 if ratio < 1 else 1 if ratio < 20 else 0}f} Y"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.{2 if seconds < 2 else 1}f} s"
    return f"{1000 * seconds:.{2 if seconds < 0.001 else 1 if seconds < 0.01 else 0}f} ms"


def megabytes(count: float) -> str:
    return f"{count / 1e6:,.{1 if count < 1e7 else 0}f} MB"


def slowest_first(times: Mapping[str, Sequence[float]], quick: float, goals: Mapping[str, str]) -> list[list[str]]:
    """Those that have no goal and never take `quick` Y share the last row."""
    rest = [each for name, each in times.items() if max(each) < quick and name not in goals]
    shown = sorted((name for name in times if times[name] not in rest), key=lambda name: -times[name][-1])
    spans = [f"{y(min(column))} to {y(max(column))}" for column in zip(*rest, strict=True)]
    rows = [[f"`{name}`", *map(y, times[name]), goals.get(name, "")] for name in shown]
    return rows + [[f"The other {len(rest)}", *spans, ""]] * bool(rest)
