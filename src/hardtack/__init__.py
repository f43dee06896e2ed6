"""A game master's companion for wilderness travel. The names that `import hardtack` gives are those of `api.py`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hardtack.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """The API is loaded when it is first used, so that commands start quickly."""
        api = import_module("hardtack.api")
        if name not in (*api.__all__, "__all__"):
            raise AttributeError(f"module 'hardtack' has no attribute {name!r}")
        return getattr(api, name)
