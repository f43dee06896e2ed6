"""Reading requests and writing replies."""

from pathlib import Path
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from hardtack.errors import HardtackError

T = TypeVar("T")
STATIC = Path(__file__).parent / "static"
MOST_BYTES = 2**20
WITH_FILES = 100 * 2**20
"""For a request that can carry a GM's own files."""


def reply(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


async def refused(request: Request, error: Exception) -> Response:
    """A refusal is an answer for the page to show, not a failure of HTTP."""
    return reply({"refused": str(error)})


def page(file: str) -> Route:
    async def show(request: Request) -> Response:
        return FileResponse(STATIC / file, headers={"cache-control": "no-store"})

    return Route("/", show)


async def body(request: Request, most: int = MOST_BYTES) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > most:
            raise HardtackError(f"That is over {most // 2**20 or 1} MB, the most that Hardtack takes here.")
    return bytes(data)


def decoded(data: bytes | msgspec.Raw, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise HardtackError(f"Hardtack cannot use that: {str(error)[:200]}.") from None
