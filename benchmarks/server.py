"""A real server on loopback, and the calls that its pages make."""

import json
import signal
import ssl
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from benchmarks.bench import HARDTACK, Failed

PATIENCE = 300
"""Seconds. It is long, so that a busy machine gives slow figures and not none."""


class Raw(NamedTuple):
    """A body that is not JSON, with the address's query."""

    content: bytes
    params: dict[str, object]


class Server:
    """A call is named by its path under the GM's link, or by `players/` and its path under theirs."""

    def __init__(self, process: subprocess.Popen[str], client: httpx.Client) -> None:
        self._process, self.client = process, client
        self.gm, self.players = (process.stdout.readline().strip() for _ in range(2))
        if not self.players:
            raise Failed("The server did not start.")

    def link(self, path: str) -> str:
        return self.players + path.removeprefix("players/") if path.startswith("players/") else self.gm + path

    def call(self, path: str, body: object = None) -> Any:
        """Without a body it is a GET. Gives the JSON, or of a plan its last event; of a feed, only the first."""
        given = body._asdict() if isinstance(body, Raw) else {"json": body}
        with self.client.stream("GET" if body is None else "POST", self.link(path), **given) as response:
            kind = response.raise_for_status().headers["content-type"]
            if "event-stream" in kind:
                events = (line.removeprefix("data:") for line in response.iter_lines() if line.startswith("data:"))
                answer = json.loads(next(events) if body is None else list(events)[-1])
            else:
                answer = json.loads(response.read()) if "json" in kind else response.read()
        if isinstance(answer, dict) and (why := answer.get("refused") or answer.get("closed")):
            raise Failed(f"{path}: {why}")
        return answer

    def deed(self, arguments: object) -> dict[str, object]:
        """The body of a GM's action, from a screen that is up to date."""
        state = self.call("state")
        return {"file": state["file"], "revision": state["revision"], "arguments": arguments}

    def interrupt(self) -> None:
        self._process.send_signal(signal.SIGINT)
        self._process.wait(PATIENCE)


@contextmanager
def serving(path: Path) -> Iterator[Server]:
    command = [HARDTACK, "play", "--port", "0", "--no-browser", "-c", path]
    no_certificates = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading them is slow, and plain HTTP needs none
    with (
        (path.parent / "server.log").open("a") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process,
        httpx.Client(trust_env=False, verify=no_certificates, timeout=PATIENCE) as client,
    ):
        try:
            yield Server(process, client)
        finally:
            process.kill()
