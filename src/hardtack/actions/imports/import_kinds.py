"""The kinds of file that can be imported, and their options. Both fronts are built from this list."""

from typing import Literal, NamedTuple

from msgspec import Struct


class ImportOption(Struct, frozen=True):
    """A keyword argument of an importer, which is also a flag of `hardtack import` and a field on the screen."""

    name: str
    label: str
    help: str = ""
    type: Literal["text", "number", "flag", "list"] = "text"
    """The importer gets a str, a float, True or a list of str; or nothing, if it was left empty."""
    choices: tuple[str, ...] = ()


class ImportKind(NamedTuple):
    """A kind of file. The functions are given by name, so that their libraries are imported only when needed."""

    label: str
    importer: str
    """The `module:function` that imports a file: `(campaign, upload, **options) -> Imported`."""
    fits: str
    """The `module:function` that says how well a file fits: `(upload) -> Fit`. A HardtackError counts as NO."""
    options: tuple[ImportOption, ...] = ()


IMPORT_KINDS: dict[str, ImportKind] = {
    "key": ImportKind(
        "Hex key",
        "hardtack.actions.imports.key_import:import_key",
        "hardtack.formats.hex_keys.reading:fits_key",
        (
            ImportOption("terrain", "Your words for terrain", "As WORD=TERRAIN, such as ash=desert.", "list"),
            ImportOption("keep_terrain", "Leave the map's terrain as it is", type="flag"),
            ImportOption("replace_sites", "Remove the other sites in these hexes", type="flag"),
            ImportOption("hidden", "Each site takes a search to find", type="flag"),
        ),
    ),
    "map": ImportKind(
        "A map", "hardtack.actions.campaigns.map_files:import_map", "hardtack.formats.map_files:fits_map"
    ),
    "rules": ImportKind(
        "House rules",
        "hardtack.actions.campaigns.house_rules:import_rules",
        "hardtack.formats.house_rules:fits_rules",
    ),
    "calendar": ImportKind(
        "A calendar",
        "hardtack.actions.imports.calendar_import:import_calendar",
        "hardtack.formats.calendars.reading:fits_calendar",
        (
            ImportOption("date", "Today's date", "Today's date, in place of the file's."),
            ImportOption("spring", "Spring begins", "The day on which spring begins, in place of the file's seasons."),
            ImportOption("calendar", "Which calendar", "One of the file's calendars, by its name."),
        ),
    ),
    "words": ImportKind(
        "Word tables and stories",
        "hardtack.actions.world.own_word_tables:import_words",
        "hardtack.formats.word_files:fits_words",
    ),
    "party": ImportKind(
        "Characters",
        "hardtack.actions.imports.party_import:import_party",
        "hardtack.formats.party.reading:fits_party",
        (ImportOption("dismiss_sample", "Send the sample party away", type="flag"),),
    ),
    "creature": ImportKind(
        "Creatures",
        "hardtack.actions.imports.creature_import:import_creatures",
        "hardtack.formats.creatures.reading:fits_creatures",
        (ImportOption("name", "Name", "What to call it."),),
    ),
    "table": ImportKind(
        "Random tables",
        "hardtack.actions.imports.table_import:import_tables",
        "hardtack.formats.random_tables.reading:fits_tables",
        (
            ImportOption("use", "Use", "encounters:forest (a terrain, region or hex), rumours or weather."),
            ImportOption("table", "Which table", "One of the file's tables, by its name or number."),
            ImportOption("name", "Name", "What to call it."),
            ImportOption(
                "columns", "Columns", "Keep a row's columns together, or apart.", choices=("together", "apart")
            ),
            ImportOption("step", "Weather steps", "A weather row's wind and rain, as in Squalls=gale/heavy.", "list"),
        ),
    ),
}
