"""The configuration in docs/hosting.md, on real nginx, with TLS and two servers."""

import json
import re
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from deckhand.link import limits
from deckhand.manifest import ROOT
from tests.link.sockets.raw import RawSocket, hello
from tests.link.sockets.rig import (
    DECKHAND,
    ENVIRONMENT,
    PATIENCE,
    Caller,
    Server,
    fetch,
    radio,
    start_bot,
    until,
)

PAGE = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

needs_nginx = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl"
)


def swap(text, changes):
    """Only addresses and files differ from the page, and each must be there to be changed."""
    assert all(old in text for old in changes)
    return re.sub("|".join(map(re.escape, changes)), lambda found: str(changes[found[0]]), text)


@contextmanager
def nginx(folder, block):
    paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder / 'pid'}; events {{}}\n"
        f"http {{ access_log {folder / 'access.log'}; {paths}\n{block} }}",
        encoding="utf-8",
    )
    command = [NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", folder / "error.log"]
    with subprocess.Popen(command) as process:
        try:
            until(lambda: (folder / "pid").exists() or process.poll() is not None)
            assert process.poll() is None, (folder / "error.log").read_text(encoding="utf-8")
            yield
        finally:
            process.kill()


def certify(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    names = "-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), *names.split(), *files], check=True, capture_output=True)
    return key, certificate


@pytest.fixture(scope="module")
def front(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    key, certificate = certify(folder)
    with ExitStack() as stack:
        held = stack.enter_context(socket.create_server(("127.0.0.1", 0)))  # until nginx wants it
        port = held.getsockname()[1]
        url = f"https://127.0.0.1:{port}/"
        changes = {
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/deckhand/fullchain.pem": certificate,
            "/etc/ssl/deckhand/privkey.pem": key,
        }
        servers = []
        for its_port, name, rest in re.findall(r"host --port (\d+) --data (\w+) (.*)", PAGE):
            options = shlex.split(swap(rest, {"https://cards.example.org/": url}))
            server = Server(folder / name, "--table=classic", *options, command=DECKHAND)
            servers.append(stack.enter_context(server))
            changes[f"127.0.0.1:{its_port}"] = f"127.0.0.1:{servers[-1].port}"
        (block,) = re.findall(r"^```nginx\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
        held.close()
        stack.enter_context(nginx(folder, swap(block, changes)))
        assert len(servers) == 2
        yield url, port, certificate, servers


@needs_nginx
def test_a_game_is_played_on_each_server_by_its_code(front):
    url, _, certificate, servers = front
    trusting = ENVIRONMENT | {"SSL_CERT_FILE": str(certificate)}
    with ExitStack() as stack:
        bots, players = [], []
        for server in servers:
            address = f"{url}?table={server.table.code}"
            assert f"Table: {address}\n" in server.printed
            bots.append(
                stack.enter_context(start_bot("easy", "--join", address, "--games=1", env=trusting))
            )
            stack.callback(bots[-1].kill)
            players += [Caller(server.table, name, program=True) for name in "ABC"]
        until(lambda: all(bot.poll() is not None for bot in bots), *players)
        until(lambda: all(player.results for player in players), *players)
        for bot, beside in zip(bots, players[::3], strict=True):
            printed, complaint = bot.communicate(timeout=PATIENCE)
            assert complaint == ""
            assert tuple(json.loads(printed)["standings"]) == beside.results[0].standings


@needs_nginx
def test_a_page_opens_tables_on_both_and_reaches_each_again(front):
    url, port, certificate, servers = front
    tls, page = ssl.create_default_context(cafile=certificate), {"Origin": url.rstrip("/")}
    assert b"<html" in fetch(url, tls).body
    assert fetch(f"{url}bcdf", tls).headers["Location"] == "./?table=BCDF"

    def welcome(code, name):
        with RawSocket(port, code, page, tls) as line:
            return line.send(hello(name)).message()

    opened = [welcome("", "Ann") for _ in range(4)]
    assert {each["code"] < "N" for each in opened} == {True, False}
    for each in opened:
        assert each["address"] == f"{url}?table={each['code']}"
        assert welcome(each["code"].lower(), "Ben")["member"] == 2
    with RawSocket(port, headers={"Origin": "https://evil.example"}, tls=tls) as line:
        assert line.status == 403
    assert [server.log for server in servers] == ["", ""]


@needs_nginx
def test_a_certificate_that_is_not_trusted_is_refused(front):
    line = radio().dial(f"wss://127.0.0.1:{front[1]}/link")
    assert until(lambda: line.state != "connecting" and line.state) == "closed"


def test_the_page_states_every_limit_as_it_is():
    stated = re.findall(r"^\| `([A-Z_]+)` \| ([\d,.]+) \|", PAGE, re.MULTILINE)
    kept = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert {name: float(value.replace(",", "")) for name, value in stated} == kept
