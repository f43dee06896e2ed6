"""Putting a new campaign's party on the map, with what it knows at the start."""

from hardtack.campaign import fog, seal_publishing
from hardtack.campaign.evenings import mark_end
from hardtack.campaign.play_records import Situation
from hardtack.campaign.records import Campaign
from hardtack.campaign.world_events import WORLD_CLOCK
from hardtack.campaign.world_records import marker_of
from hardtack.engine.position import Position
from hardtack.errors import HardtackError
from hardtack.grid.hexes import Hex
from hardtack.party.gear import KitForSeason
from hardtack.party.orders import Orders
from hardtack.party.party import MAX_MEMBERS, Party, Recruit
from hardtack.play.narration.narrator import Narrator
from hardtack.play.new_campaign_choices import Say
from hardtack.play.roster import enlist, packing_for
from hardtack.play.scene import Scene
from hardtack.wording.english import plural
from hardtack.world.atlas import Atlas
from hardtack.world.events import WorldClock
from hardtack.world.sites import SETTLEMENTS


def begin_play(campaign: Campaign, atlas: Atlas, start: Hex, recruits: list[Recruit], warn: Say) -> None:
    campaign.party.roster.put(Party([]))
    campaign.party.position.put(Position(start, start))
    campaign.party.orders.put(Orders())
    campaign.party.situation.put(Situation())
    campaign.put(WORLD_CLOCK, WorldClock("steady", offered=True))
    scene = Scene(campaign)
    scene.land, scene.markers = atlas.land, [marker_of(site) for site in atlas.sites]
    scene.feel_the_weather()
    packing = packing_for(scene)
    for recruit in recruits:
        enlist(scene, recruit, packing)
    if not any(member.is_person for member in scene.party.present):
        raise HardtackError("The party needs at least one person who is neither a mount nor benched.")
    _add_mules(scene, packing, warn)

    scene.survey()
    narrator = Narrator(scene)
    if opening := atlas.opening:
        for at in opening.scrap:
            scene.map.note(at, fog.SEEN)
            for marker in scene.sites_at.get(at, []):
                if marker.kind in SETTLEMENTS and not marker.hidden:
                    scene.map.note(at, fog.SEEN, marker.id)
        narrator.tell("opening", opening.text)
    for marker in scene.unvisited():
        if not marker.hidden and (not opening or marker.kind == "dungeon"):
            scene.map.note(start, fog.EXPLORED, marker.id)
    narrator.close()
    scene.save()
    seal_publishing.make_all_sites_sure(campaign)
    mark_end(campaign)


def _add_mules(scene: Scene, packing: KitForSeason, warn: Say) -> None:
    """Add as many mules as it takes to carry the starting kit."""
    mules = 0
    while len(scene.party.members) < MAX_MEMBERS and scene.pounds_over_limit() > 0:
        from hardtack.content.mounts import new_mount

        mules += 1
        enlist(scene, Recruit(new_mount("mule", scene.party.unused_name("Mule"))), packing)
    if mules:
        warn(f"The party cannot carry its kit, so it has {plural(mules, 'a mule', f'{mules} mules')}.")
