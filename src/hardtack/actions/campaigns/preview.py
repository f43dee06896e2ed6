"""A look at a campaign before it is made."""

from contextlib import suppress

from msgspec import Struct

from hardtack.campaign.world_records import marker_of
from hardtack.content.hex_key_words import people_of
from hardtack.content.rulesets import RULESETS, ruleset
from hardtack.draw.map.whole_map import map_svg
from hardtack.draw.style import Style
from hardtack.errors import HardtackError
from hardtack.formats.map_reading import MOST_WORDS_LISTED
from hardtack.formats.party.character_summary import describe_recruit
from hardtack.formats.party.reading import read_parties
from hardtack.formats.upload import Upload
from hardtack.party.party import Recruit
from hardtack.play.new_campaign_choices import Founding, fresh_seed, make_world, rules_of, span_of
from hardtack.world.chart import Chart
from hardtack.world.cultures import CULTURES, TONES, People
from hardtack.world.levels import LevelSpan
from hardtack.world.terrain import TERRAINS


class LandPreview(Struct):
    seed: int
    svg: str
    unknown: list[str]
    """The words on the GM's map that stand for no terrain."""
    warnings: list[str]
    levels: LevelSpan
    peoples: list[People]


class PartyPreview(Struct):
    members: list[str]
    """A line for each member, with the numbers that were read."""
    warnings: list[str]


def founding_choices() -> dict[str, object]:
    climates = list(ruleset(RULESETS[0]).climate)
    return {"rulesets": RULESETS, "climates": climates, "terrains": TERRAINS, "cultures": CULTURES, "tones": TONES}


def preview_land(founding: Founding, title: str = "") -> LandPreview:
    """The map that this founding would give, with the seed that gives it."""
    seed, warnings = fresh_seed() if founding.seed is None else founding.seed, list[str]()
    rules, recruits = rules_of(founding), list[Recruit]()
    with suppress(HardtackError):  # A party that is still being typed has its own preview, which says what is wrong.
        recruits = read_parties(founding.party, lambda _: None, rules.kit.mounts)
    span = span_of(founding, rules, recruits, lambda _: None)
    world = make_world(founding, seed, rules, span, warnings.append, lambda _: None)
    atlas = world.atlas
    start = atlas.opening.start if atlas.opening else None
    start = atlas.land.parse(founding.start) if founding.start else start
    chart = Chart(title, atlas.land, [marker_of(site) for site in atlas.sites], party=start)
    return LandPreview(
        seed,
        map_svg(chart, Style()),
        world.unknown[:MOST_WORDS_LISTED],
        warnings,
        span,
        list(map(people_of, atlas.land.cultures)),
    )


def preview_party(party: list[Upload]) -> PartyPreview:
    warnings: list[str] = []
    return PartyPreview([describe_recruit(each) for each in read_parties(party, warnings.append)], warnings)
