"""All that the GM screen may ask of a campaign. A page calls each by its function's name."""

from collections.abc import Callable

from hardtack.actions import market, orders, planning, roster, rulings, stores, travel
from hardtack.campaign import history


def _by_name(*functions: Callable[..., object]) -> dict[str, Callable[..., object]]:
    return {function.__name__: function for function in functions}


ACTIONS = _by_name(
    *(travel.travel, travel.camp, travel.wait, travel.search, travel.resume, travel.overrule),
    *(history.undo, history.redo, orders.give_orders, market.buy),
    *(roster.add_member, roster.add_mount, roster.edit_member, roster.remove_member, roster.wound),
    *(stores.supply, stores.loot, stores.set_purse, stores.drop),
    *(rulings.move, rulings.set_lost, rulings.reveal, rulings.encounter_now, rulings.settle),
    *(rulings.note, rulings.set_weather),
)
"""These change it, and are refused if it has changed since the page was drawn."""

QUESTIONS = _by_name(
    *(planning.route, planning.plan, rulings.forecast),
)
