from pathlib import Path

from commands import run
from tabletop import begin, sheet

from hardtack.actions.party.havens import havens
from hardtack.campaign.file import open_campaign


def nearest():
    with open_campaign(Path("test.hardtack")) as campaign:
        return [(each.name, each.hex, each.distance) for each in havens(campaign)]


def test_only_what_is_on_the_partys_map_is_offered():
    begin(
        sheet("desert", more='0101 desert village "Wells"\n1109 desert village "Unheard"\n0807-0809 river'),
        start="0101",
    )
    assert nearest() == []
    run("move 1105")
    assert nearest() == [("Wells", "0101", "60 miles")]
    run("reveal 0807")
    assert nearest() == [("water", "0807", "24 miles"), ("Wells", "0101", "60 miles")]
