"""The words of a scrap of HTML, a paragraph to a line."""

import html
import re

_TAG = re.compile(r"<(/?)([a-z!][a-z\d]*)[^<>]*>", re.I)
_BLOCKS = {"p", "br", "div", "li", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"style", "script", "title"}


def plain_text(markup: str) -> str:
    first, *rest = _TAG.split(re.sub(r"\s+", " ", markup) if _TAG.search(markup) else markup)
    pieces = [first]
    for closing, tag, text in zip(rest[::3], map(str.lower, rest[1::3]), rest[2::3], strict=True):
        if closing or tag not in _UNSEEN:
            pieces += ["\n" if tag in _BLOCKS else " " * (tag in ("td", "th")), text]
    lines = (" ".join(line.split()) for line in html.unescape("".join(pieces)).splitlines())
    return "\n".join(filter(None, lines))
