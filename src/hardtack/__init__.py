"""A game master's companion for wilderness travel. docs/python.md describes the names below."""

from importlib import import_module

# Each is imported when it is first used, so that commands start quickly.
_HOMES = {
    "HardtackError": "errors",
    "Founding": "actions.founding",
    "found": "actions.founding",
    "open_campaign": "campaign.file",
    "status": "actions.status",
    "travel": "actions.travel",
    "camp": "actions.travel",
    "resume": "actions.travel",
    "plan": "actions.planning",
    "undo": "campaign.history",
    "redo": "campaign.history",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'hardtack' has no attribute {name!r}")
    return getattr(import_module(f"hardtack.{_HOMES[name]}"), name)
