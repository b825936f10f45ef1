"""A desktop's radio: its keys, its sockets and its own server."""

import os
import socket
import stat
import subprocess
import sys
import zipfile
from contextlib import ExitStack, suppress

import psutil
import pytest
from aiohttp import web

from deckhand.link import libraries, limits, threaded_socket
from deckhand.link.address import DEFAULT_PORT, Address
from deckhand.link.desktop_radio import DesktopRadio
from deckhand.link.protocol import Leave
from deckhand.web.cartridge import PACKAGE
from tests.link.sockets.rig import ENVIRONMENT, Caller, fetch, is_gone, radio, run, until
from tools.dist import build_cartridge
from tools.web.server import serving_app

PYTHON = [sys.executable, "-c"]
NEW_RADIO = "from deckhand.link.desktop_radio import DesktopRadio\nradio = DesktopRadio(None)\n"


def test_making_one_opens_nothing_and_imports_no_library():
    watch = "import sys\nsys.addaudithook(lambda event, _: 'socket' in event and print(event))\n"
    heavy = "print({'aiohttp', 'zeroconf', 'segno', 'asyncio'} & set(sys.modules) or '', end='')"
    use = "radio.read_keys(), radio.server, radio.stop_looking(), radio.stop_server()\n"
    done = run(watch + NEW_RADIO + use + heavy, command=PYTHON)
    assert (done.stdout, done.stderr) == ("", "")


def test_it_says_just_what_to_install(monkeypatch):
    assert DesktopRadio(None).missing == "" and DesktopRadio(None).can_serve
    monkeypatch.setattr(libraries, "find_spec", lambda name: name == "segno" or None)
    assert DesktopRadio(None).missing.endswith("pip install aiohttp zeroconf")
    assert not DesktopRadio(None).can_serve


def test_keys_outlast_the_game_and_are_their_owners_alone(tmp_path):
    file = tmp_path / "link" / "keys.json"
    assert DesktopRadio(file).read_keys() == ""
    DesktopRadio(file).write_keys("Zoë")
    assert DesktopRadio(file).read_keys() == "Zoë"
    assert [stat.S_IMODE(each.stat().st_mode) for each in file.parent.iterdir()] == [0o600]


def test_keys_that_cannot_be_written_are_kept_in_memory(tmp_path, monkeypatch):
    device = DesktopRadio(tmp_path / "keys.json")
    device.write_keys("old")
    monkeypatch.setattr(os, "urandom", bytes)
    in_the_way = tmp_path / f"keys.json.{bytes(8).hex()}.part"
    in_the_way.write_bytes(b"somebody's")
    device.write_keys("new")
    assert (device.read_keys(), (tmp_path / "keys.json").read_text(encoding="utf-8")) == (
        "new",
        "old",
    )
    assert in_the_way.read_bytes() == b"somebody's"


@pytest.fixture
def far_end():
    """It notes what it hears. "N M" asks for N messages of M letters, and "bye" for a close."""
    heard = []

    async def answer(request):
        line = web.WebSocketResponse()
        await line.prepare(request)
        with suppress(ConnectionError):
            async for message in line:
                heard.append(message.data)
                if message.data == "bye":
                    await line.close()
                elif message.data[0].isdigit():
                    times, size = map(int, message.data.split())
                    for _ in range(times):
                        await line.send_str("x" * size)
        return line

    app = web.Application()
    app.router.add_get("/link", answer)
    with serving_app(app) as url:
        yield Address(url).socket, heard


def test_what_was_sent_before_a_close_or_an_exit_still_goes_out(far_end):
    url, heard = far_end
    line = radio().dial(url)
    until(lambda: line.state == "open")
    for word in ("one", "two"):
        line.send(word)
    line.close()
    line.send("late")
    until(lambda: line.state == "closed" and len(heard) == 2)
    last = "while line.state == 'connecting': time.sleep(0.01)\nline.send('three')"
    done = run(f"import time\n{NEW_RADIO}line = radio.dial({url!r})\n{last}", command=PYTHON)
    assert done.stderr == ""
    until(lambda: len(heard) == 3)
    assert heard == ["one", "two", "three"]


@pytest.mark.parametrize(
    "words, taken",
    [
        ([f"1 {limits.LARGEST_NEWS}", "bye"], 1),
        ([f"1 {limits.LARGEST_NEWS + 2}"], 0),
        ([f"{threaded_socket.MOST_WAITING + 9} 1"], threaded_socket.MOST_WAITING),
        ([f"40 {limits.LARGEST_NEWS}"], 17),
    ],
    ids=["last words", "oversize", "too many", "too much"],
)
def test_what_it_takes_from_a_server_is_bounded(far_end, words, taken):
    line = radio().dial(far_end[0])
    for word in words:
        line.send(word)
    until(lambda: line.state == "closed")
    assert len(list(iter(line.take, None))) == taken


def test_a_dial_that_is_refused_or_given_up_just_closes():
    with socket.create_server(("127.0.0.1", 0)) as mute, socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        lines = [radio().dial(f"ws://127.0.0.1:{s.getsockname()[1]}/link") for s in (mute, shut)]
        lines[0].close()
        until(lambda: all(line.state == "closed" for line in lines))


def started(device):
    device.start_server(lan=False)
    return until(lambda: any(device.server) and device.server)


def test_its_own_server_takes_a_free_port_and_keeps_its_tables(tmp_path, monkeypatch):
    monkeypatch.delenv("RUNTIME", raising=False)
    device = DesktopRadio(tmp_path / "keys.json")
    with ExitStack() as stack:
        stack.callback(device.stop_server)
        with suppress(OSError):  # or else somebody has it already
            stack.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        url = started(device).url
        assert url.startswith("http://127.0.0.1:") and str(DEFAULT_PORT) not in url
        assert b"<html" in fetch(url).body
        ann = Caller(Address(url), "Ann")
        ann.client.close()
        assert "Another server" in started(DesktopRadio(tmp_path / "keys.json")).fault

        device.stop_server()
        assert device.server is None
        ben = Caller(Address(started(device).url, ann.address.code), "Ben")
        assert [guest.name for guest in ben.visit.lobby.guests] == ["Ann", "Ben"]
        ben.client.wish(Leave())
        until(lambda: not ben.client.pending, ben)
        ben.client.close()

        (child,) = (p for p in psutil.Process().children() if str(tmp_path) in "".join(p.cmdline()))
        child.kill()
        assert until(lambda: device.server.fault) and not device.server.url


def test_a_bad_runtime_is_a_fault_in_plain_words(tmp_path, monkeypatch):
    monkeypatch.setenv("RUNTIME", str(tmp_path / "nowhere"))
    assert "nowhere is not a folder" in started(DesktopRadio(None)).fault


def test_the_server_of_an_unpacked_cartridge_ends_when_its_game_is_killed(tmp_path):
    zipfile.ZipFile(build_cartridge(tmp_path)).extractall(tmp_path)
    cart = tmp_path / PACKAGE.name
    source = f"""
import pathlib, sys, time
sys.path.insert(0, {str(cart)!r})
from deckhand.link.desktop_radio import DesktopRadio
radio = DesktopRadio(pathlib.Path("keys.json"))
radio.start_server(lan=False)
while not any(radio.server):
    time.sleep(0.01)
print(radio.server, flush=True)
input()
"""
    environment = ENVIRONMENT | {"PYTHONPATH": "", "RUNTIME": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PYTHON, source], env=environment, cwd=tmp_path, **pipes) as game:
        assert "url='http" in game.stdout.readline()
        (server,) = psutil.Process(game.pid).children()
        assert server.environ()["PYTHONPATH"] == str(cart)
        game.kill()
    until(lambda: is_gone(server))
