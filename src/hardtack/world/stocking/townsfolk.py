"""The places of a settlement or castle, and the people who are found in them."""

from hardtack.world.sites import Person, Site, TownPlace
from hardtack.world.stocking.cast import cast_of
from hardtack.world.stocking.entry_writer import EntryWords
from hardtack.world.stocking.stocking_context import StockingContext
from hardtack.world.stocking.word_tables import WordLine

_SERVICES = {
    "village": "inn shrine smith workshop",
    "town": "inn shrine hall stalls smith healer stable workshop workshop",
    "city": "inn shrine hall stalls wonder inn smith healer stable scribe lender workshop workshop workshop",
    "castle": "hall shrine smith stable guardhouse",
}
_BY_WATER = frozenset({"by_sea", "by_lake", "by_river"})
_FEWEST_PEOPLE = {"village": 4, "town": 6, "city": 9, "castle": 3}
_FEWEST_WISHES = 2
MOST_PEOPLE = 12


def write_places(context: StockingContext, site: Site, tags: list[str]) -> None:
    """Give a settlement the places that its size supports, and its notable person."""
    writer, seen = context.writer_at(site.hex), set[WordLine]()
    services = _SERVICES[site.kind].split() + ([] if _BY_WATER.isdisjoint(tags) else ["landing"])
    site.places, site.plan_seed = [], context.rng.die(10**9)
    for number, service in enumerate(services, 1):
        entry = writer.entry(context.land.terrain_at(site.hex), *tags, service)
        seen_words = entry.fill_unseen("place_seen", seen)
        name = entry.title("place_name")
        site.places.append(TownPlace(number, service, name, seen_words, entry["place_keeper"]))
    seat = next((place for place in site.places if place.service == "hall"), context.rng.pick(site.places))
    entry = writer.entry(context.land.terrain_at(site.hex), *tags, office=seat.keeper)
    site.notable = site.notable or entry.prose("notable")
    if entry.get("who"):
        site.people = [Person(entry["who"], f"{entry['who']} is the {seat.keeper}.", seat.number)]


def house_cast(context: StockingContext, site: Site, entry: EntryWords, words: str, source: int | None = None) -> None:
    """Find a place for each person whom these words name. `source` is the wild site that the words are about."""
    cast = cast_of(entry, words)
    for name in (*cast.here, *cast.in_town, *cast.monsters) if site.places else ():
        text = entry.writer.entry(name=name).prose("named_person")
        site.people = [*site.people, Person(name, text, context.rng.pick(site.places).number, source)]
    for name in cast.dead:
        for place in [each for each in site.places if each.service == "shrine"][:1]:
            place.secret = f"{place.secret} What is left of {name} lies here.".lstrip()


def write_people(context: StockingContext, site: Site) -> None:
    """Add the keepers of places. Each wants something from a neighbour, or from a site in the wild."""
    writer, rng, terrain = context.writer_at(site.hex), context.rng, context.land.terrain_at(site.hex)
    wild = [other for other in context.wild_sites.near(site.hex) if other.tale][:6]
    kept = {person.place for person in site.people[:1]}
    wanted = max(_FEWEST_PEOPLE[site.kind] - len(site.people), _FEWEST_WISHES)
    # One is left for the leader of any faction that is seated here.
    free = [place for place in site.places if place.number not in kept][
        : min(wanted, MOST_PEOPLE - 1 - len(site.people))
    ]
    for turn, place in enumerate(free):
        source = rng.pick(wild) if wild and (turn % 2 or not site.people) else None
        if source:
            entry = writer.entry(terrain, source.kind, "of_wild", office=place.keeper, there=context.reference(source))
        elif site.people:
            entry = writer.entry(terrain, "of_neighbour", office=place.keeper, name=rng.pick(site.people).name)
        else:
            entry = writer.entry(terrain, "alone", office=place.keeper)
        text = entry.prose("townsperson")
        site.people = [*site.people, Person(entry["who"], text, place.number)]
