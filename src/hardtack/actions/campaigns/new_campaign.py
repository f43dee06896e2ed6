"""Making a campaign."""

from pathlib import Path

from hardtack.campaign.backdrop import BACKDROP, PICTURE
from hardtack.campaign.file import create_campaign, refuse_if_taken
from hardtack.campaign.play_records import RULES
from hardtack.campaign.saved_world.own_words import mark_as_own
from hardtack.campaign.titles import checked_title
from hardtack.campaign.world_records import ABOUT, WORD_FILES, About, save_atlas
from hardtack.errors import HardtackError
from hardtack.formats.party.reading import read_parties
from hardtack.play.first_day import begin_play
from hardtack.play.new_campaign_choices import Founding, Say, fresh_seed, make_world, rules_of, span_of, starting_hex
from hardtack.play.sample_party import sample_party


def found(path: Path, founding: Founding, warn: Say = lambda _: None, progress: Say = lambda _: None) -> None:
    refuse_if_taken(path)
    title = checked_title(founding.title) if founding.title else path.stem
    rules, seed = rules_of(founding), fresh_seed() if founding.seed is None else founding.seed
    if abs(seed) >= 2**63:
        raise HardtackError("A seed can have 18 digits at most.")
    recruits = read_parties(founding.party or [sample_party()], warn, rules.kit.mounts)
    world = make_world(founding, seed, rules, span_of(founding, rules, recruits, warn), warn, progress)
    atlas, start = world.atlas, starting_hex(world.atlas, founding.start)
    if atlas.opening and atlas.opening.start != start:
        atlas.opening = None
    progress("Writing the campaign")
    with create_campaign(path) as campaign:
        campaign.put(ABOUT, About(title, seed, "" if founding.map else founding.land))
        campaign.put(RULES, rules)
        save_atlas(campaign, atlas)
        campaign.put_all(WORD_FILES, ((file.name, file) for file in world.word_files))
        mark_as_own(campaign, *world.own_words)
        if world.picture:
            campaign.put(BACKDROP, world.picture[0])
            campaign.put(PICTURE, world.picture[1])
        begin_play(campaign, atlas, start, recruits, warn)
