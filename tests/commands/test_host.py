"""`deckhand host`, as a person runs it."""

import re
import signal
import socket

import pytest
import zxingcpp
from PIL import Image

from deckhand.cli import main
from deckhand.link import libraries
from deckhand.link.protocol import Cause
from deckhand.link.server.terminal_qr import qr_text
from tests.link.sockets.rig import ENVIRONMENT, Caller, Server, altered, fetch, run, until

# Each letter as its upper and lower half, light on dark.
LIGHT = {"█": (1, 1), "▀": (1, 0), "▄": (0, 1), " ": (0, 0), "#": (1, 1)}
WITHOUT = "import sys\nsys.modules.update(pyxel=None, zeroconf=None)"


def scan(text):
    """What a camera makes of a terminal."""
    text = re.sub(r"\x1b\[[\d;]*m", "", text.replace("\x1b[107m  ", "##"))
    lines = [line for line in text.splitlines() if set(line) <= set(LIGHT)]
    picture = Image.new("L", (len(lines[0]), 2 * len(lines)))
    picture.putdata([255 * LIGHT[c][half] for line in lines for half in (0, 1) for c in line])
    (found,) = zxingcpp.read_barcodes(picture.resize((picture.width * 4, picture.height * 4), 0))
    return found.text


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("host"), command=altered(WITHOUT)) as server:
        yield server


def test_it_prints_a_table_that_a_camera_can_read_and_whose_first_guest_is_its_host(server):
    assert server.printed.startswith(f"Page: http://127.0.0.1:{server.port}/\n")
    assert scan(server.printed) == str(server.table)
    assert "Table:" not in server.printed
    ann = Caller(server.table, "Ann")
    assert ann.visit.is_host and not ann.visit.lobby.deals_itself


@pytest.mark.parametrize("coloured", [False, True])
@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "cp437", "latin-1"])
def test_the_qr_code_can_be_read_on_any_terminal(encoding, coloured):
    address = "http://192.168.1.5:8765/?table=BCDF"
    assert scan(qr_text(address, encoding, coloured).encode(encoding).decode(encoding)) == address


def test_it_serves_the_page_and_a_code_leads_there(server):
    assert b'"link": true' in fetch(server.url).body
    moved = fetch(f"{server.url}bcDf")
    assert (moved.status, moved.headers["Location"]) == (302, "./?table=BCDF")
    assert {fetch(server.url + path).status for path in ("BCDFG", "../tables.sqlite")} == {404}


def test_a_new_table_is_another_than_the_last_starts_and_either_signal_stops_it_cleanly(tmp_path):
    environment = ENVIRONMENT | {"PYTHONIOENCODING": "ascii"}
    with Server(tmp_path, "--table=daifugo 5", "--initials=x", environment=environment) as server:
        old = server.table.code
        assert f"\nTable: {server.url}?table={old}\n" in server.printed and old[0] == "X"
        assert scan(server.printed) == str(server.table)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
    with Server(tmp_path, "--initials=b") as server:
        ann = Caller(server.table, "Ann")
        assert Caller(server.table._replace(code=old), "Ben").client.ending.cause is Cause.NO_TABLE
        server.process.terminate()
        assert server.process.wait() == 0
        until(lambda: not ann.client.is_on, ann)
        assert not ann.client.ending  # so it would come back to a restarted one
        ann.client.close()
    assert server.log == ""


@pytest.mark.parametrize(
    "option, words",
    [
        ("--table=poker", "one of classic"),
        ("--table=classic 99", "--table"),
        ("--table=classic nonsense", "--table"),
        ("--port=70000", "0 to 65535"),
        ("--port=-1", "0 to 65535"),
        ("--data=", "empty"),
        ("--url=cards.example.org", "https://"),
        ("--url=https://cards.example.org/?a=b", "https://"),
        ("--allow-origin=*", "https://"),
        ("--proxy=nginx", "IP address"),
        ("--initials=AB", "BCDF"),
        ("--runtime=/no/such/folder", "docs/web.md"),
    ],
)
def test_a_bad_option_gets_one_line(option, words, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["host", option])
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code and words in line


def test_a_missing_library_is_named(monkeypatch, capsys):
    monkeypatch.setattr(libraries, "find_spec", lambda name: name != "segno" or None)
    with pytest.raises(SystemExit, match="1"):
        main(["host"])
    assert capsys.readouterr().err.endswith("pip install segno\n")


def complaint(*arguments, **options):
    done = run("host", *arguments, **options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    return done.stderr


def test_a_port_in_use_gets_a_way_on(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use. Choose" in complaint("--port", port, "--data", tmp_path)


def test_a_data_folder_in_use_gets_a_way_on(server):
    assert re.search("another server.*--data", complaint("--port=0", "--data", server.data))


def test_the_default_folder_is_beside_the_stick_and_a_bad_one_gets_a_way_on(tmp_path):
    (tmp_path / "file").touch()
    home = {"XDG_DATA_HOME": str(tmp_path / "file"), "HOME": str(tmp_path / "file")}
    said = complaint("--port=0", env=ENVIRONMENT | home)
    assert re.search("cannot keep tables in .*/[dD]eckhand-link: .*--data", said)
