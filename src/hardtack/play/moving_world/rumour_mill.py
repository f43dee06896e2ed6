"""Choosing the rumours that the party hears when it asks. There are always more."""

from hardtack.campaign.saved_world.reroll_seeds import seed_from
from hardtack.campaign.saved_world.stocking import key_sources
from hardtack.campaign.world_records import RUMOURS, load_atlas
from hardtack.dice.seeded import SeededRandom
from hardtack.errors import HardtackError
from hardtack.play.moving_world.news import gather_news
from hardtack.play.moving_world.world import World
from hardtack.world.stocking.rerolling import new_rumour

_NEAREST_SITES = 30


def rumours_going_round(world: World) -> list[int]:
    """The numbers of two or three untold rumours: fresh news first, then the key's, and then newly rolled ones."""
    campaign, fresh_since = world.campaign, world.today - world.scene.rules.world.news.fresh_days
    gather_news(world)
    rumours = campaign.all(RUMOURS)
    untold = [number for number, each in rumours.items() if not (each.told or each.event)]
    news = [number for number, each in rumours.items() if each.event and each.day >= fresh_since and not each.told]
    rng = SeededRandom(seed_from(campaign, untold or len(rumours)))
    chosen = [*sorted(news, key=lambda number: -rumours[number].day), *rng.shuffled(untold)]
    count = 1 + rng.die(2)
    chosen = chosen[:count] + _roll_more(world, count - len(chosen), rng)
    if not chosen:
        raise HardtackError("There is no untold rumour left, and this map has no rolled site to make one of. Add some.")
    return sorted(chosen)


def _roll_more(world: World, count: int, rng: SeededRandom) -> list[int]:
    """They are about the nearer sites, and for choice those that are as the key has them."""
    if count <= 0:
        return []
    campaign, atlas, numbers = world.campaign, load_atlas(world.campaign), []
    distance, at = atlas.land.grid.layout.distance, world.scene.position.at
    sites = sorted((each for each in atlas.sites if each.tale), key=lambda each: distance(at, each.hex))
    sites = [each for each in sites if each.state == "untouched"] or sites
    for site in rng.shuffled(sites[:_NEAREST_SITES])[:count]:
        rumour = new_rumour(atlas, rng.die(2**32), *key_sources(campaign, atlas.land), site.hex)
        numbers.append(campaign.next_key(RUMOURS))
        campaign.put(RUMOURS, rumour, numbers[-1])
    return numbers
