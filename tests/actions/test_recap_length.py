"""A long evening still makes a short recap."""

import pytest
from commands import ask, run


@pytest.mark.parametrize("seed", range(3))
def test_fifteen_days_on_the_road_and_thirty_in_town_take_under_300_words(seed):
    run(f"new test --seed {seed} --size 20x20")
    run("coin 900")
    towns = [site["hex"] for site in ask("key") if site["kind"] in ("village", "town", "city")]
    for town in towns * 5:
        run("supply --food 60")
        if ask("status")["hex"] != town:
            run(f"travel --to {town} --no-stop")
        run("rumour tell")
        if ask("status")["day"] > 15:
            break
    run("xp 900")
    run("camp --days 30 --no-stop")
    told = ask("recap --players")
    assert len(told["markdown"].split()) < 300
    leads = dict(told["recap"]["parts"])["Open leads"]
    heard = [each["text"] for each in ask("rumour list") if each["told"]]
    assert 1 <= sum(text in leads for text in heard) <= 2
