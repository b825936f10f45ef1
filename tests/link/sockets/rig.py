"""Real servers, as processes on loopback, and clients for them."""

import os
import re
import subprocess
import sys
import time
from contextlib import closing
from functools import cache, partial
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from deckhand.link.address import Address
from deckhand.link.client import Client
from deckhand.link.desktop_radio import DesktopRadio
from deckhand.link.keyring import new_token
from deckhand.link.protocol import PROTOCOL, Hello, Proceed, Role
from deckhand.link.visit import Visit
from deckhand.manifest import ROOT
from deckhand.president.bots.seat import plan_for
from deckhand.president.questions import Question

PATIENCE = 90  # never what a test measures: only how long a broken one takes to say so
DECKHAND = [sys.executable, "-m", "deckhand"]
ENVIRONMENT = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT / "cart", ROOT)))}


def until(goal, *people):
    """Returns the goal's value. The people go on playing meanwhile."""
    give_up_at = time.monotonic() + PATIENCE
    while not (reached := goal()):
        assert time.monotonic() < give_up_at, f"still waiting after {PATIENCE} seconds"
        for person in people:
            person.update()
        time.sleep(0.002)
    return reached


def altered(source):
    """The command, after a few lines of Python have changed something in it."""
    return [sys.executable, "-c", f"{source}\nfrom deckhand.cli import main\nmain()"]


def pageless(source=""):
    """The same, for a server that need not spend most of its start on building the page."""
    no_page = "import deckhand.web.site as site\nsite.build_site = lambda folder, *_, **__: folder"
    return altered(f"{no_page}\n{source}")


def run(*arguments, command=DECKHAND, **options):
    options = {"env": ENVIRONMENT, "timeout": PATIENCE} | options
    return subprocess.run(
        [*command, *map(str, arguments)], capture_output=True, encoding="utf-8", **options
    )


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def fetch(url, tls=None):
    """One GET, with no redirect followed. The response has its `body`."""
    parts = urlsplit(url)
    kind = partial(HTTPSConnection, context=tls) if tls else HTTPConnection
    with closing(kind(parts.netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", url.partition(parts.netloc)[2])
        response = connection.getresponse()
        response.body = response.read()
    return response


class Server:
    """`deckhand host`, on a free port. What it prints and logs is kept over its restarts."""

    def __init__(self, folder, *arguments, command=None, environment=ENVIRONMENT):
        self.folder, self.data = Path(folder), Path(folder, "data")
        self.folder.mkdir(exist_ok=True)
        self._command = [*(command or pageless()), "host", "--data", self.data, *arguments]
        self._environment = environment
        self.start()

    def start(self, port=0):
        with (
            (self.folder / "out").open("w", encoding="utf-8") as out,
            (self.folder / "log").open("a", encoding="utf-8") as log,
        ):
            self.process = subprocess.Popen(
                [*self._command, f"--port={port}"],
                stdout=out,
                stderr=log,
                env=self._environment,
                cwd=self.folder,
            )
        until(lambda: "Ctrl+C" in self.printed or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        self.url = re.findall(r"^(?:Page|Here): (.*)", self.printed, re.MULTILINE)[-1]
        self.port = int(self.url.rpartition(":")[2].strip("/"))
        self.table = Address(self.url, re.search(r"^Code: (.*)", self.printed, re.MULTILINE)[1])

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def printed(self):
        return (self.folder / "out").read_text(encoding="utf-8")

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


@cache
def radio():
    return DesktopRadio(None)


class Caller:
    """A client with no screen. While it `plays`, it answers at once."""

    def __init__(self, address, name, role=Role.PLAYER, program=False, plays=True):
        self.token, self.plays = new_token(), plays
        hello = Hello(PROTOCOL, self.token, name, 0, role, program)
        self.client = Client(address, hello, radio().dial, time.monotonic, PATIENCE)
        self.visit = Visit(self.client)
        self.results, self.answers = [], []  # the second holds (game, moment, answer)
        self._answered = None
        self.histories = {}  # by game and moment
        until(lambda: self.visit.lobby or self.client.ending, self)

    @property
    def address(self):
        return self.client.address

    @property
    def moves_seen(self):
        return len(self.histories)

    def update(self):
        visit = self.visit
        visit.update()
        while visit.finished:
            self.results.append(visit.finished.popleft())
        if sitting := visit.sitting:
            while sitting.poll():
                sitting.advance()
            view = sitting.views[sitting.seat]
            if view.game and not view.dealing:
                moves = tuple(view.game.events)
                assert self.histories.setdefault((sitting.game, view.moment), moves) == moves
        if not self.plays or self.client.pending or not self.client.is_on:
            return
        if sitting and view.question not in (None, Question.LATE_CLAIM):
            # Just after a welcome the view is still the old one. Only a race is ever run twice.
            asked = (sitting.game, view.moment, view.question)
            if asked == self._answered and not view.rules.circle:
                return
            self._answered = asked
            sitting.start_reaction()
            answer = plan_for(view, "easy", 0).answers[-1]
            self.answers.append((sitting.game, view.moment, answer))
            sitting.send(view.seat, answer)
        elif visit.me and visit.lobby.phase == "between" and not visit.me.ready:
            self.client.wish(Proceed(visit.lobby.games))


def four_programs(address):
    return [Caller(address, name, program=True) for name in ("Ann", "Ben", "Cy", "Di")]


def start_bot(*arguments, command=DECKHAND, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    options = {"env": ENVIRONMENT} | pipes | options
    return subprocess.Popen([*command, "bot", *map(str, arguments)], **options)
