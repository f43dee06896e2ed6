"""Every command as a whole process, on a small and a large campaign."""

import re
from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench
from benchmarks.server import serving
from benchmarks.situations import Situations
from benchmarks.sweep import Timings, sweep

# By the situation that each needs. The names in braces are attributes of `Situations`.
COMMANDS = {
    "town": """
        status; look; look --all; key; key wolf; opening; journal; undo; note Rain; orders; orders --pace slow
        travel --to {far} --days 1 --no-stop; camp --no-stop; wait --hours 2; search; climb
        route --to {far}; plan --to {far}; plan --to {far} --compare; pack --to {far}
        member list; member add Wren wis=16; member edit {member} exhaustion=1; member bench {member}
        member remove {member}; member die {member}; mount mule; damage {member} 1; heal {member} 1
        advancement; advancement --by milestone; level {member} --hp 5
        xp 100; condition {member} poisoned; fight start 5 bandits
        supply --food 50; gear list; gear add rope; gear boat raft --people 2;
        gear remove tent; coin 5; loot idol --coin 20; buy rations
        rules; rules --use osr; move {wild}; lost; reveal {far}; hide {home}; encounter; forecast; units metric
        calendar; calendar --set 1492-03-03
        hex paint forest {wild}; hex scenery {wild} Gorse; hex reroll {wild}; hex height 3200 {wild}; extend east
        river draw {wild} {next}; river erase {river}; river rename {river} Ouse
        road draw {wild} {next}; road erase {road}; road rename {road} Fosse
        region rename {wild} Weald; region climate {wild} desert
        site show #{site}; site add {wild} ruin; site edit #{site} name=Deep; site ware #{shop} rope 2
        site mark #{site} cleared; site reroll #{site}; site remove #{site}; site reveal #{site}; site hide #{site}
        faction list; faction add; faction edit 1 goal=Peace; faction reroll 1; faction remove 1
        faction reveal 1; faction hide 1; faction leaderless 1; site pin #{site}; site unpin #{site}
        thread list; thread show 1; thread found 1 1; thread add; thread edit 1 name=Bells; thread reroll 1
        thread remove 1; words list; import words.toml --as words
        events; events --all; event add Fair --in 3 --every week; event pace lively
        rumour list; rumour tell; rumour hide 1; rumour add; rumour edit 1 truth=false; rumour reroll 1; rumour remove 1
        encounters list; encounters show {wild}; encounters edit {wild} 4 creature=wolf; encounters reroll {wild}
        encounters set {wild} d2 '1-2: a pedlar'; encounters off {wild}; encounters on {wild}
        backups --now; backups; backups --restore 1
        recap; recap --close; recap --picture route.png --force
        pins; unpin 1; repin
        seals show; seals choose all; seals roll 1d20 listening; seals open navigation
        seals export -o log.json; verify seals.json
        own list; own add Ashwolf --like wolf; own edit fenwolf name=Mirewolf; own remove fenwolf; import hound.txt
        import key.csv; import five.csv; import omens.txt --as table; table omens; forage --days 30
        map -o out.svg; map -o out.svg --players; print -o out.pdf --players
        export -o out.json; export -o out.zip; export -o out.csv; export -o out.txt; export -o tables.zip --as foundry
    """,
    "undone": "redo",
    "on the road": "resume; overrule {roll} 1; seals add {roll}",
    "hoard": "site loot #{site}",
    "door": "delve enter #{site}",
    "inside": """
        delve show; delve go 2; delve search; delve rest; delve light none; delve tick 2; delve leave
        delve trap {member}; delve fight
    """,
    "deep inside": "delve untick 2",
    "locked door": "delve open {locked}",
    "own words": "words remove words",
    "event": """
        event move {event} --in 9; event reword {event} Feast; event resolve {event}; event veto {event}
        event remove {event}
    """,
    "lost": "found",
    "encounter": "settle fought; ambush; ambush party",
    "signs": "signs avoid; signs sneak",
    "fight": """
        fight show; fight next; fight initiative bandits=9; fight hit 1 3; fight condition 1 prone; fight attack
        fight save 1 dex; fight morale; fight mark 1 fled; fight add ogre; fight remove 1; fight edit --hidden
        fight join {member} --away; fight flee; fight end
    """,
    "carcass": "gather foraging --no-stop; kill boar; meat list; meat butcher; meat leave 1; harvest tubers 5; mythic",
    "meat": "meat carve; meat cache --rations 5; meat dry; meat salt; meat smoke",
    "cache": "meat collect",
    "traps": "traps",
    "picture": "picture --tint",
    "unstocked": "stock",
}
LOOSE = """
    roll 4d6dl1; odds 8d6kh3+2d10; table omens.txt; butcher deer; weather --days 365; weather -o year.pdf
    forage five.csv --dc 15; forage five.csv --dc 15 -o card.pdf; ambush '4 goblins' five.csv; completion bash
    creature lich; creature ghoul --rules osr; creatures --habitat swamp; cultures; words show ruin_name
"""
"""These need no campaign."""
APART = {"new", "play"}
"""`new` is timed in worlds.py, and `play` until it is ready."""
GOALS = {"status": "3 Y", "roll 4d6dl1": "3 Y", "odds 8d6kh3+2d10": "3 Y", "forage five.csv --dc 15": "5 Y"}
_QUICK = 3


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace("\n", ";").split(";") if line.strip()]


def cases(situations: Situations) -> Iterator[tuple[str, str, str]]:
    """Each one's name, its situation, and the command."""
    for situation, text in (*COMMANDS.items(), ("town", LOOSE)):
        for line in lines(text):
            forced = f"{line} --force" if " -o " in line else line
            yield re.sub(r"#?{(\w+)}", lambda found: found[1].upper(), line), situation, situations.filled(forced)


def _start(situations: Situations) -> None:
    with serving(situations["town"].path):
        pass


def _timings(bench: Bench, situations: Situations) -> Timings:
    for name, situation, line in cases(situations):
        before = partial(situations[situation].copy, "played")
        yield name, partial(bench.in_y, f"-c played.hardtack {line}", before=before)
    yield "play", lambda: bench.best(partial(_start, situations)) / bench.y()


def part(bench: Bench) -> Iterator[str]:
    return sweep(bench, "Command", _timings, _QUICK, GOALS)
