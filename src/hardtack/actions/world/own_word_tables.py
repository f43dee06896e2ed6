"""The peoples of a campaign, and the word tables that its key is written from."""

from msgspec import Struct

from hardtack.campaign.records import Campaign
from hardtack.campaign.world_records import MAP_SETTINGS, REGIONS, WORD_FILES
from hardtack.content.hex_key_words import packaged_files, people_of
from hardtack.errors import HardtackError, choose
from hardtack.formats.upload import Imported, Upload
from hardtack.formats.word_files import check_word_files, read_word_file
from hardtack.wording.english import how_many, listed
from hardtack.world.cultures import CULTURES, USUAL_CULTURE, USUAL_TONE, People
from hardtack.world.stocking.word_files import OwnWordFile
from hardtack.world.stocking.word_tables import WordTables


class Voice(Struct):
    """Whose land a campaign's is, and how its key is written."""

    peoples: list[People]
    tone: str
    word_files: list[str]


def all_peoples() -> list[People]:
    return list(map(people_of, CULTURES))


def voice_of(campaign: Campaign) -> Voice:
    with campaign.snapshot():
        settings, regions = campaign.read(MAP_SETTINGS), campaign.all(REGIONS).values()
        cultures = dict.fromkeys([settings.culture, *(region.culture for region in regions if region.culture)])
        return Voice(list(map(people_of, cultures)), settings.tone, list(map(str, campaign.all(WORD_FILES))))


def packaged_tables(culture: str = USUAL_CULTURE, tone: str = USUAL_TONE) -> dict[str, list[str]]:
    """The lines of each of Hardtack's own tables, as they are written in its files, by heading."""
    files = packaged_files([culture], tone)
    return {
        table.heading: "\n".join(
            file.tables[table.heading] for file in files if table.heading in file.tables
        ).splitlines()
        for table in WordTables(files).tables
    }


def import_words(campaign: Campaign, upload: Upload) -> Imported:
    """Keep a file of word tables. One of the same name is replaced."""
    settings = campaign.read(MAP_SETTINGS)
    file = read_word_file(upload, packaged := packaged_files([settings.culture], settings.tone))
    check_word_files([*_other_files(campaign, file.name), file], packaged)
    campaign.put(WORD_FILES, file, file.name)
    tables = listed(heading.split()[0] for heading in file.tables)
    return Imported(
        "words",
        [
            f"{how_many(len(file.tables), 'word table')}: {tables}.",
            "Whatever is rolled or stocked from now on uses these lines first. The key so far stays as it is.",
        ],
    )


def remove_words(campaign: Campaign, name: str) -> str:
    with campaign.change("remove word tables"):
        if not (names := list(map(str, campaign.all(WORD_FILES)))):
            raise HardtackError("This campaign has no word tables of your own.")
        name, settings = choose("file", name, names), campaign.read(MAP_SETTINGS)
        try:
            check_word_files(_other_files(campaign, name), packaged_files([settings.culture], settings.tone))
        except HardtackError as error:
            raise HardtackError(f"Another file needs {name}, so remove that one first. {error}") from None
        campaign.put(WORD_FILES, None, name)
        return f"Removed the word tables of {name}. What has been written from them stays."


def _other_files(campaign: Campaign, name: str) -> list[OwnWordFile]:
    return [file for file in campaign.all(WORD_FILES).values() if file.name != name]
