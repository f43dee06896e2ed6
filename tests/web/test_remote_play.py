"""The players' page behind a real nginx, on loopback, and replacing their link."""

import shutil
import socket
import subprocess
import sys
from pathlib import Path
from time import monotonic, sleep

import httpx
import pytest
from commands import ask, run
from gm_screen import press
from playwright.sync_api import expect
from tabletop import begin, sheet
from wire import PHONE, Link, gm, players, send

from hardtack.errors import HardtackError
from hardtack.web import player_links
from hardtack.web.app import make_app
from hardtack.web.public_address import public_address
from hardtack.web.sockets import Sharing

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    server {{
        listen 127.0.0.1:{outer} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location /table/ {{ proxy_pass http://127.0.0.1:{inner}{ending}; {more} }}
    }}
}}
"""
WAYS = {
    "keeps the path": {"ending": "", "more": "proxy_set_header X-Forwarded-For $remote_addr;"},
    "strips the path": {"ending": "/", "more": "proxy_set_header Host $http_host;"},
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(port):
    until = monotonic() + 10
    while monotonic() < until:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        sleep(0.02)
    pytest.fail("nginx did not start")


@pytest.fixture(params=WAYS)
def proxied(request, start_table):
    """A table behind nginx, which offers it over HTTPS and under a path."""
    if not ((nginx := shutil.which("nginx", path="/usr/sbin:/usr/bin")) and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    begin(sheet(more='0504 plains village "Oakham"'), start="0505")
    outer, folder = free_port(), Path("nginx").absolute()
    table = start_table("test", public_url=f"https://table.test:{outer}/table/")
    folder.mkdir()
    (folder / "nginx.conf").write_text(NGINX.format(outer=outer, inner=table.proxy_port, **WAYS[request.param]))
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=table.test"
    subprocess.run([*certify.split(), "-keyout", "key.pem", "-out", "cert.pem"], cwd=folder, capture_output=True)
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_for(outer)
            with httpx.Client(base_url=f"https://127.0.0.1:{outer}/table", verify=False, trust_env=False) as client:
                table.through_proxy = client
                yield table
        finally:
            process.terminate()


def test_the_page_works_through_the_proxy_and_catches_up_after_a_restart(proxied, start_table, open_page):
    phone = open_page(proxied.public_link().removesuffix("/"), **PHONE, ignore_https_errors=True)
    expect(phone.get_by_role("application")).to_be_visible()
    assert phone.url == proxied.public_link()
    run("supply --food 123")
    expect(phone.get_by_text("123 rations", exact=True)).to_be_visible()
    pinned = "fetch('act/add_pin', {method: 'POST', body: JSON.stringify({text: 'Here'})}).then((r) => r.status)"
    assert (phone.evaluate(pinned), len(ask("pins"))) == (200, 1)
    assert not phone.errors

    proxied.stop()
    expect(phone.get_by_text("Offline")).to_be_visible()
    run("supply --food 77")
    start_table("test", proxied.proxy_port, public_url=str(proxied.public))
    expect(phone.get_by_text("77 rations", exact=True)).to_be_visible()
    phone.errors.clear()  # The browser reports each try that failed while Hardtack was away.


def test_no_route_of_the_gms_is_found_through_the_proxy(proxied):
    (screen,) = (each for each in make_app(proxied, Sharing(proxied)).routes if each.path == "/gm/{token}")
    assert len(screen.routes) > 15
    token, own_host = proxied.players_tokens[0], {"host": f"127.0.0.1:{proxied.port}"}
    for route in screen.routes:
        path, method = route.path.replace("{name}", "look"), min(route.methods)
        for start in (f"/gm/{proxied.gm_token}", f"/p/{token}/%2e%2e/%2e%2e/gm/{proxied.gm_token}"):
            assert proxied.through_proxy.request(method, start + path, headers=own_host).status_code in (403, 404)
    assert proxied.through_proxy.get(f"/p/{token}/state").json() == players(proxied).state()
    assert gm(proxied).state()["public_link"] == proxied.public_link()
    foreign = proxied.through_proxy.post(
        f"/p/{token}/act/add_pin", json={"text": "x"}, headers={"origin": "https://a.test"}
    )
    assert (foreign.status_code, ask("pins")) == (403, [])


def test_each_device_behind_a_proxy_has_its_own_allowance(start_table):
    begin()
    table = start_table("test", public_url="https://table.test")
    link = f"http://127.0.0.1:{table.proxy_port}/p/{table.players_tokens[0]}/act/add_pin"

    def pin(device):
        return send("POST", link, json={"text": "Here"}, headers={"x-forwarded-for": device}).json()

    assert ["refused" in pin("192.0.2.1") for _ in range(31)] == [False] * 30 + [True]
    assert "result" in pin("192.0.2.2")


def test_a_replaced_link_is_shut_out_at_once_and_for_good(start_table, open_page):
    begin()
    table = start_table("test", public_url="https://table.test")
    old, page = players(table), open_page(table.gm_link())
    press(page, "Share")
    with old.events() as events:
        next(events)
        press(page, "Replace the link")
        assert list(events) == []
    expect(page.get_by_label("The link for far-away players")).to_have_value(table.public_link())
    tokens = [old.url.split("/")[-2], table.players_tokens[0]]

    def answers(again):
        found = [Link(f"http://127.0.0.1:{again.port}/p/{each}/").get("state").status_code for each in tokens]
        again.stop()
        return found

    assert "result" in players(table).post("act/add_pin", text="Here").json()
    assert old.get("state").status_code == 403
    page.close()
    table.stop()
    assert answers(start_table("test")) == answers(start_table()) == [403, 200]
    Path("test.hardtack").rename("vale.hardtack")
    assert answers(start_table("vale")) == [403, 200]


def test_a_link_is_not_said_to_be_replaced_if_that_cannot_be_saved(start_table, monkeypatch):
    begin()
    table = start_table("test")
    monkeypatch.setattr(player_links, "_write", lambda *_: None)
    assert "cannot write" in gm(table).post("replace-link").json()["refused"]


def test_the_proxys_port_is_never_swapped_for_another():
    begin()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = f"-m hardtack play --no-browser --public-url https://table.test --port {taken.getsockname()[1]}"
        ended = subprocess.run([sys.executable, *line.split()], capture_output=True, text=True, timeout=20)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "is taken" in ended.stderr


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" HTTPS://Table.Test:443/Our-Game/ ", "https://table.test/Our-Game"),
        ("http://table.test:8080", "http://table.test:8080"),
        ("https://[::1]/a/b", "https://[::1]/a/b"),
    ],
)
def test_a_public_address_as_it_is_typed(typed, read):
    assert str(public_address(typed)) == read


@pytest.mark.parametrize(
    "typed", ["table.test", "ftp://table.test", "https://a@table.test", "https://table.test/?a", "https://table.test/p"]
)
def test_a_wrong_public_address_is_refused(typed):
    with pytest.raises(HardtackError, match="public address"):
        public_address(typed)
