"""The routes that the players' link opens."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable
from hashlib import sha256
from threading import Lock
from time import monotonic

from msgspec import json, structs
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from hardtack.actions.campaigns.calendar import players_month
from hardtack.actions.players import pins
from hardtack.actions.players.page_state import known_hex, known_town_plan, players_view
from hardtack.actions.players.seals import players_seals, recent_seals
from hardtack.campaign.players_journal import journal_before
from hardtack.campaign.players_view import known_sites
from hardtack.campaign.records import Campaign
from hardtack.errors import HardtackError
from hardtack.web.access import check_again
from hardtack.web.arguments import arguments
from hardtack.web.live_updates import Feed
from hardtack.web.maps import Maps
from hardtack.web.planning import PLAYERS_PLANS, NotYet, PlanRoutes
from hardtack.web.replies import body, page, refused, reply
from hardtack.web.server_state import ServerState

EDITS_A_MINUTE = 30
PLANS_A_MINUTE = 20
_PLANS_A_PAGE = 2
"""A page shows the odds and the packing list."""
NOT_NOW = "The table is not open just now. Ask your GM."
_MOST_BYTES = 2**15

QUESTIONS: dict[str, Callable[..., object]] = {
    "prospect": known_hex,
    "known_sites": known_sites,
    "town_plan": known_town_plan,
    "players_journal": journal_before,
    "players_month": players_month,
    "players_seals": players_seals,
    "removed_pins": pins.removed_pins,
}
"""All that the players may ask, by the names that their page uses. Each reads only what they may see."""
ACTIONS: dict[str, Callable[..., object]] = {
    "add_pin": pins.add_pin,
    "edit_pin": pins.edit_pin,
    "remove_pins": pins.remove_pins,
    "restore_pins": pins.restore_pins,
}


class RateLimit:
    """How often each device has asked for one kind of thing in the last minute."""

    def __init__(self, most: int, things: str) -> None:
        self._most, self._things = most, things
        self._times: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=most))
        self._lock = Lock()  # refunds come from the thread that builds the view

    def count(self, request: Request) -> None:
        with self._lock:
            times, now = self._times[request.client.host if request.client else ""], monotonic()
            if len(times) == self._most and now - times[0] < 60:
                raise NotYet(f"That is over {self._most} {self._things} in a minute. Wait a little.")
            times.append(now)

    def refund(self, count: int) -> None:
        """Forget each device's latest requests."""
        with self._lock:
            for times in self._times.values():
                for _ in range(min(count, len(times))):
                    times.pop()


async def _not_now(request: Request, error: Exception) -> Response:
    """What is wrong with the GM's file, and where it is kept, is for the GM."""
    return reply({"refused": NOT_NOW})


def players_app(server: ServerState) -> Starlette:
    maps, edit_limit = Maps(server, players=True), RateLimit(EDITS_A_MINUTE, "changes")
    # The players take turns, so that no number of phones can crowd out the GM.
    one_call_at_a_time, one_plan_at_a_time = asyncio.Lock(), asyncio.Lock()
    plan_limit, last_basis = RateLimit(PLANS_A_MINUTE, "plans"), ""

    def shown(campaign: Campaign) -> object:
        nonlocal last_basis
        view, chart = players_view(campaign)
        drawn = maps.state(chart)
        # A page asks for its plans again when their basis changes, and the player is not charged for that.
        basis = sha256(json.encode([view.status, drawn.edition, campaign.party.orders.read()])).hexdigest()[:16]
        if basis != last_basis:
            last_basis = basis
            plan_limit.refund(_PLANS_A_PAGE)
        return structs.asdict(view) | {"map": drawn, "plan_basis": basis}

    def call(path: str, function: Callable[..., object], edits: bool) -> Route:
        async def answer(request: Request) -> Response:
            try:
                given = arguments(function, await body(request, _MOST_BYTES))
                if edits:
                    edit_limit.count(request)
            except HardtackError as error:
                return await refused(request, error)

            def attempt(campaign: Campaign) -> object:
                try:
                    return {"result": function(campaign, **given)}
                except HardtackError as error:
                    return {"refused": str(error)}

            async with one_call_at_a_time:
                check_again(server, request.scope)
                result = await server.run(attempt)
            if edits:
                await server.refresh()
            return reply(result)

        return Route(path, answer, methods=["POST"])

    routes = [
        page("players/index.html"),
        *Feed(server, shown, excuse=NOT_NOW).routes,
        Mount("/seals", routes=Feed(server, recent_seals, excuse=NOT_NOW).routes),
        *maps.routes,
        *PlanRoutes(server, plan_limit.count, one_plan_at_a_time, NOT_NOW).routes(PLAYERS_PLANS),
        *(call(f"/ask/{name}", question, edits=False) for name, question in QUESTIONS.items()),
        *(call(f"/act/{name}", action, edits=True) for name, action in ACTIONS.items()),
    ]
    return Starlette(routes=routes, exception_handlers={HardtackError: _not_now})
