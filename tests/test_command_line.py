"""What a newcomer types first."""

from commands import ask, refused, run
from tabletop import begin, sheet

OXBY = sheet(more='0305 grass town "Oxby"\n')


def test_a_mistyped_command_gets_the_nearest():
    assert "Did you mean travel" in refused("travle")


def test_help_is_a_command_too():
    assert run("help") == run("--help")
    assert run("help site add") == run("site add --help")


def test_a_value_without_its_option_is_told_the_options():
    assert "before it: --to, " in refused("travel 0507")
    assert refused("undo 2").endswith("(2)\n")


def test_look_takes_a_sites_name():
    begin(OXBY)
    assert ask("look oxb") == ask("look 0305")


def test_a_ware_keeps_its_weight_when_its_price_changes():
    begin(OXBY)
    run("site ware Oxby anvil 9gp --pounds 80")
    assert [(each["price"], each["pounds"]) for each in ask("site ware Oxby anvil 5gp")["wares"]] == [(500, 80)]
    assert "can weigh" in refused("site ware Oxby anvil --pounds -1")


def test_a_table_with_a_gap_says_so():
    begin()
    assert "no row is for 5-6" in run('encounters set plains d6 "1-4: wolves"')
