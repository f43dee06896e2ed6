"""The players' page must work on iOS 16.0. The versions here are Safari's, from MDN's browser-compat-data."""

import re

import pytest
from playwright.sync_api import expect
from tabletop import begin
from wire import PHONE, players

from hardtack.web.replies import STATIC

# A browser drops a whole rule or value for one of these that it does not know, so each must be listed as safe.
SAFE_CSS = {
    r"@([a-z-]+)": "container font-face keyframes media supports",
    r"(?<![\w:@#.-])([a-z][\w-]*)\(": "attr calc clamp cubic-bezier env inset linear-gradient max min minmax polygon"
    " radial-gradient repeat repeating-linear-gradient rgb rgba rotate scale translate translateX translateY url var",
    r"(?<=[^:]):{1,2}([a-z][a-z-]*)": "active after before checked disabled empty enabled first-child first-of-type"
    " focus focus-visible focus-within has hover is last-child last-of-type not nth-child only-child placeholder root"
    " selection where",
    r"(?<![\w#+.-])-?\d*\.?\d+([a-z]+)\b": "ch deg dvh em fr ms px rem s vh vw",
}
NEWER_CSS = {
    "`or` or `not` in a media query (16.4)": r"@media[^{]*\b(or|not) \(",
    "a range in a media query (16.4)": r"@media[^{]*[<>]",
    "nesting (16.5)": r"&|(?m:^\s*[^@\s{}][^{}\n]*\{[^{}]*\{)",
    "a style query (18)": r"@container[^{]*style\(",
    "a relative colour (16.4)": r"\(from ",
    "a newer property": r"[{;\s](text-wrap|content-visibility|anchor-name|position-anchor|position-area|zoom(?!: 1;)"
    r"|scrollbar-gutter|transition-behavior|interpolate-size|view-transition-name|white-space-collapse):",
    "a property that needs -webkit-": r"(?<=[{}])(?![^{}]*-webkit-)[^{}]*\s(user-select|backdrop-filter):",
    "a style in the text-decoration shorthand (26.2)": r"text-decoration: [\w-]+ ",
}
NEWER_JS = {
    "a lookbehind (16.4)": r"\(\?<[=!]",
    "a static block (16.4)": r"\bstatic \{",
    "import attributes (17.2)": r"""from ["'][^"']+["'] with""",
    "reading a stream with for await (27)": r"\bfor await\b",
    "popovers (17)": r"(show|hide|toggle)Popover|\spopover(target)?\b",
    "a newer static method": r"\b(Object\.groupBy|Map\.groupBy|Array\.fromAsync|Promise\.(withResolvers|try)"
    r"|AbortSignal\.any|URL\.(canParse|parse)|Response\.json|RegExp\.escape|Iterator\.from|Math\.sumPrecise)\(",
    "a newer method": r"\.(union|intersection|difference|symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom"
    r"|isWellFormed|toWellFormed|checkVisibility|startViewTransition|getOrInsert|toBase64|bytes)\(",
    "iterator helpers (18.4)": r"(?<!Object)\.(keys|values|entries)\(\)\.(?!next)\w+\(",
    "a newer global": r"\b(requestIdleCallback|(De|C)ompressionStream|OffscreenCanvas|Temporal)\b",
    "what plain HTTP does not allow": r"crypto\.(randomUUID|subtle)|navigator\.(clipboard|share|locks|wakeLock)",
}


def loaded(suffix):
    """The files that the page loads, by name, without their comments."""
    page = (STATIC / "players/index.html").read_text("utf-8")
    assert "importmap" not in page  # 16.4
    waiting, found = [STATIC / name for name in re.findall(r'"\.\./\.\./static/([^"]+\.(?:css|js))"', page)], {}
    while waiting:
        if (path := waiting.pop().resolve()) not in found:
            found[path] = re.sub(r"(?s:/\*.*?\*/)|(?m:^\s*//.*)", "", path.read_text("utf-8"))
            imports = re.findall(r"""(?:from|import)\s*\(?["'](\.[^"']+)["']""", found[path])
            waiting += [path.parent / name for name in imports]
    return {
        path.relative_to(STATIC.resolve()).as_posix(): text for path, text in found.items() if path.suffix == suffix
    }


def too_new(text, features):
    return [name for name, pattern in features.items() if re.search(pattern, text)]


def too_new_in_css(text):
    text = re.sub(r'"[^"\n]*"|(?<=url\()[^)]*|progid:.*', "", text)
    unlisted = [word for kind, safe in SAFE_CSS.items() for word in re.findall(kind, text) if word not in safe.split()]
    return unlisted + too_new(text, NEWER_CSS)


def test_the_page_loads_no_css_that_is_too_new():
    sheets = loaded(".css")
    assert {"shared/base.css", "map/map.css", "vendor/leaflet.css"} <= sheets.keys()
    assert {name: found for name, text in sheets.items() if (found := too_new_in_css(text))} == {}


def test_the_page_loads_no_javascript_that_is_too_new():
    scripts = loaded(".js")
    assert {"shared/plans.js", "map/tiles.js", "vendor/preact.js", "vendor/noble/_md.js"} <= scripts.keys()
    assert {name: found for name, text in scripts.items() if (found := too_new(text, NEWER_JS))} == {}


@pytest.mark.parametrize(
    "css",
    [
        "a { color: light-dark(#000, #fff); }",
        "a { color: color-mix(in srgb, red, blue); }",
        "a {\n  b { color: red; }\n}",
        "a:popover-open { top: 0; }",
        "a { height: 2lh; }",
        "a { user-select: none; }",
        "@starting-style { a { top: 0; } }",
        "@media (min-width: 1px) or (min-height: 1px) { a { top: 0; } }",
    ],
)
def test_newer_css_is_noticed(css):
    assert too_new_in_css(css)


def test_the_theme_follows_the_system_until_one_is_chosen(start_table, open_page):
    begin()
    phone = open_page(players(start_table("test")).url, color_scheme="dark", **PHONE)
    body, light, dark = phone.locator("body"), "rgb(248, 242, 226)", "rgb(33, 28, 23)"
    expect(phone.get_by_label("Light theme")).to_be_visible()
    expect(body).to_have_css("background-color", dark)
    phone.emulate_media(color_scheme="light")
    expect(body).to_have_css("background-color", light)
    phone.get_by_label("Dark theme").tap()
    for scheme in ("dark", "light"):
        phone.emulate_media(color_scheme=scheme)
    expect(body).to_have_css("background-color", dark)
