"""Importing characters into a campaign."""

from hardtack.actions.roster import enlist, mean_temperature
from hardtack.actions.scene import Scene
from hardtack.campaign.file import Campaign
from hardtack.formats.party import read_party
from hardtack.formats.upload import Imported, Upload


def import_party(campaign: Campaign, upload: Upload) -> Imported:
    report = Imported("party", [], [])
    with campaign.change(f"import {upload.name}"):
        scene = Scene(campaign)
        for recruit in read_party(upload, report.unplaced.append):
            enlist(scene, recruit, mean_temperature(scene))
            report.read.append(scene.note(f"{recruit.member.name} joins the party."))
        scene.save()
    return report
