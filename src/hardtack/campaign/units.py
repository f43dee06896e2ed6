"""The units that a campaign is shown in. They are apart from `play`, so that a map is drawn without loading NumPy."""

from hardtack.campaign.records import Campaign, Shelf
from hardtack.journey.units import Units

UNITS = Shelf("units", Units)


def units_of(campaign: Campaign) -> Units:
    return campaign.get(UNITS) or Units()
