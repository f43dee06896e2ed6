"""Choosing the words for an event, so that a line comes round again as late as it can."""

from zlib import crc32

from hardtack.campaign.world_events import RECENT_EVENT_WORDS
from hardtack.content.hex_key_words import world_words
from hardtack.play.moving_world.world import World
from hardtack.wording.english import capital
from hardtack.world.events import Event
from hardtack.world.sites import PEOPLED, Marker
from hardtack.world.stocking.entry_writer import EntryWriter

REMEMBERED = 400


class EventWords:
    """The words of one event at a site. Lines that need the tag `preferred` are used before the others."""

    def __init__(self, world: World, site: Marker, *tags: str, preferred: str = "", **facts: str) -> None:
        land = world.scene.land
        culture = land.culture_at(site.hex)
        self._campaign, self._tables, self._preferred = world.campaign, world_words(culture), preferred
        self._dice = world.dice("event words", site.id, *tags)
        known = {"place": world.named(site), "named": world.spoken_of(site)}
        tags += ("peopled" if site.kind in PEOPLED else "lonely",)
        writer = EntryWriter(self._tables, self._dice).speaking_as(culture, land.tone)
        self.entry = writer.entry(land.terrain_at(site.hex), *tags, **known | facts)

    def say(self, slot: str) -> str:
        """Fill a slot from a line that has not been used lately."""
        lately = self._campaign.get(RECENT_EVENT_WORDS) or []
        lines = {crc32(line.text.encode()): line for line in self._tables.slots[slot][0].fitting(self.entry.tags)}
        used = [mark for mark in lately if mark in lines]
        fresh = [mark for mark in lines if mark not in used]
        apt = [mark for mark in fresh if any(self._preferred in tags for tags in lines[mark].condition.needs)]
        mark = self._dice.pick(apt or fresh or used[: (len(used) + 1) // 2])
        if mark in used:
            lately.remove(mark)
        self._campaign.put(RECENT_EVENT_WORDS, [*lately, mark][-REMEMBERED:])
        return self.entry.fill(slot, lines[mark])

    def tell(self, event: Event) -> None:
        """Give an event all its words from one line of the table of happenings."""
        event.text = capital(self.say("happening"))
        event.sign = "" if (sign := self.entry["happening_sign"]) == "-" else capital(sign)
        self.spread(event)

    def spread(self, event: Event) -> None:
        event.news, event.garbled = capital(self.say("news")), capital(self.entry["garbled"])
