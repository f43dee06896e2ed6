"""What a test's own server really sends, and working its pages."""

import json
import ssl
from contextlib import contextmanager

import httpx

PHONE = {"width": 390, "height": 844, "is_mobile": True, "has_touch": True}
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading them is slow, and plain HTTP needs none


def _client():
    """It gives up before the first keep-alive, so that an event that never comes fails the test."""
    return httpx.Client(trust_env=False, verify=_NO_CERTIFICATES, timeout=12)


def send(method, url, **options):
    with _client() as client:
        return client.request(method, url, **options)


class Link:
    def __init__(self, url):
        self.url = url

    def get(self, path="", **options):
        return send("GET", self.url + path, **options)

    def post(self, path, **given):
        return send("POST", self.url + path, json=given)

    def state(self):
        return self.get("state").json()

    def deed(self, **arguments):
        """The body of a GM's action, from a screen that is up to date."""
        state = self.state()
        return {"file": state["file"], "revision": state["revision"], "arguments": arguments}

    @contextmanager
    def events(self):
        """Gives each event as it was sent, without the keep-alive comments."""
        with _client() as client, client.stream("GET", self.url + "events") as response:
            assert response.status_code == 200
            yield (line for line in response.iter_lines() if line and not line.startswith(":"))


def told(event):
    return json.loads(event.removeprefix("data: "))


def players(table):
    return Link(table.players_links()[0])


def gm(table):
    return Link(table.gm_link())


def under_number(page, hex_):
    """Where a hex is on a player's screen, once the map has come to rest."""
    number = page.locator(".lettering .numbers text", has_text=hex_)
    number.wait_for()
    last, box = None, number.bounding_box()
    while box != last:
        # A pan begins a frame or two after its cause.
        page.evaluate("async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); }")
        page.locator(".leaflet-pan-anim, .leaflet-zoom-anim").wait_for(state="detached")
        last, box = box, number.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 2 * box["height"]
