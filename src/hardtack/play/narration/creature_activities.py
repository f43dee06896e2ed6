"""Choosing fresh words for what the creatures of an encounter are doing."""

from hardtack.campaign.play_records import RECENT_ACTIVITIES
from hardtack.campaign.world_records import ABOUT
from hardtack.content.hex_key_words import activity_words
from hardtack.dice.seeded import SeededRandom
from hardtack.engine.context import Context
from hardtack.engine.encounter import FEET_IN, Encounter
from hardtack.engine.marching_hours import out_by_night
from hardtack.engine.state import Trips
from hardtack.play.scene import Scene
from hardtack.rules.day import DUSK
from hardtack.world.stocking.creature_activities import MeetingPlace, activity_now
from hardtack.world.stocking.entry_writer import EntryWriter

REMEMBERED = 150


def with_fresh_activity(scene: Scene, meeting: Encounter, trip: Trips, context: Context) -> Encounter:
    """The choice throws no die, and undo brings back the same words."""
    if not (meeting.creature and meeting.doing):
        return meeting
    campaign, position = scene.campaign, scene.position
    voice = scene.land.culture_at(position.at), scene.land.tone
    rng = SeededRandom(campaign.read(ABOUT).seed, "doing", position.now, position.at)
    writer = EntryWriter(activity_words(*voice), rng).speaking_as(*voice)
    lately = campaign.get(RECENT_ACTIVITIES) or []
    camped = position.minute > DUSK and not out_by_night(trip, context).item()
    moment = MeetingPlace(scene.land.terrain_at(position.at), camped, meeting.distance * FEET_IN[meeting.unit])
    if fresh := activity_now(writer, meeting.creature, moment, meeting.doing, lately):
        meeting.doing, mark = fresh
        campaign.put(RECENT_ACTIVITIES, [*(other for other in lately if other != mark), mark][-REMEMBERED:])
    return meeting
