"""Sharing between two network namespaces, which stand for the GM's laptop and a phone on its Wi-Fi."""

import json
import os
import shutil
import subprocess
import sys

import pytest
import segno
from tabletop import begin

LAPTOP_ADDRESS = "192.168.77.2"
FETCH = """
import sys, urllib.error, urllib.request
url, *body = sys.argv[1:]
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
try:
    print(opener.open(url, body[0].encode() if body else None, timeout=10).read().decode())
except urllib.error.HTTPError as error:
    print(error.code)
except urllib.error.URLError as error:
    print(f'"{type(error.reason).__name__}"')
"""


@pytest.fixture
def two_machines():
    """The beginnings of the commands that run on each."""
    ip, names = shutil.which("ip", path="/usr/sbin:/usr/bin:/sbin"), [f"hardtack-{n}-{os.getpid()}" for n in "ab"]
    steps = [f"netns add {name}" for name in names]
    steps.append(f"-n {names[0]} link add wlan0 type veth peer name wlan0 netns {names[1]}")
    for name, address in zip(names, (LAPTOP_ADDRESS, "192.168.77.3"), strict=True):
        steps += [
            f"-n {name} {step}" for step in (f"addr add {address}/24 dev wlan0", "link set wlan0 up", "link set lo up")
        ]
    if not ip:
        pytest.skip("The command ip is not installed")
    try:
        if any(subprocess.run([ip, *step.split()], capture_output=True).returncode for step in steps):
            pytest.skip("Network namespaces cannot be made here")
        yield [[ip, "netns", "exec", name, sys.executable] for name in names]
    finally:
        for name in names:
            subprocess.run([ip, "netns", "delete", name], capture_output=True)


def fetch(machine, url, *body):
    return json.loads(subprocess.check_output([*machine, "-c", FETCH, url, *map(json.dumps, body)]))


def test_a_phone_reaches_the_link_in_the_code_only_while_the_table_is_shared(two_machines):
    laptop, phone = two_machines
    begin()
    with subprocess.Popen(
        [*laptop, "-m", "hardtack", "play", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as play:
        try:
            screen, local = (play.stdout.readline().strip() for _ in range(2))
            link = local.replace("127.0.0.1", LAPTOP_ADDRESS)
            assert fetch(phone, f"{link}state") == "ConnectionRefusedError"
            assert fetch(laptop, f"{screen}share", {"shared": True})["state"]["shared"]
            (invitation,) = fetch(laptop, f"{screen}codes", {})["result"]
            assert invitation["link"] == link
            assert invitation["code"] == segno.make_qr(link).svg_data_uri(scale=6, light="#fff")
            assert fetch(phone, f"{link}state") == fetch(laptop, f"{local}state")
            assert fetch(phone, link.replace("/p/", "/gm/") + "state") == 403
            fetch(laptop, f"{screen}share", {"shared": False})
            assert fetch(phone, f"{link}state") == "ConnectionRefusedError"
        finally:
            play.terminate()
