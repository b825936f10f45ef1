"""Consoles at one table, played through their pads, with the server in the same process."""

import json

from deckhand.link.address import Address
from deckhand.link.protocol import Configure, Start
from deckhand.link.radio import OwnServer
from deckhand.link.settings import TableSettings
from deckhand.manifest import FPS
from deckhand.president import Rules
from deckhand.president.bots.seat import plan_for
from tests.link.network import URL, Device, Network, rig
from tests.scenes.president.seated import Seated


class Desktop(Device):
    can_serve = True
    server = None
    nearby = ()

    def start_server(self, lan):
        self.server, self.lan = OwnServer(URL), lan

    def stop_server(self):
        self.server = None

    def look_around(self):
        return list(self.nearby)


class Console(Seated):
    """While it is played, the server's clock runs and every other console idles."""

    def __init__(self, evening, device, **options):
        self.evening, self.device = evening, device
        super().__init__(radio=device, **options)
        self.app.profile.seen += ["quick play"]
        evening.consoles.append(self)

    def tick(self, frame=None):
        self.evening.tick(1 / FPS)
        super().tick(frame)
        for other in self.evening.consoles:
            if other is not self:
                Seated.tick(other)

    @property
    def view(self):
        feed = self.app.scenes[0].feed
        return feed.views[feed.seat]

    def act(self):
        """Whatever is asked of it now, as a bot would."""
        asked = self.state.get("waiting_for")
        if self.scene == "president" and asked == "move":
            self.play(str(plan_for(self.view, "normal", 0).answers[-1]))
        elif self.scene == "dialog":
            self.choose("Yes")
        elif self.scene == "actions" or (self.scene == "president" and asked):
            self.press("circle")
        else:
            self.wait(4)

    def reloaded(self):
        """The page is loaded afresh, at the address that it had."""
        self.evening.consoles.remove(self)
        self.device.wire.cut()
        self.app.saves.close()
        self.device.guest = ""
        return Console(self.evening, self.device, store=self.store, join=self.device.query)


class Evening(Network):
    def __init__(self, **options):
        super().__init__(**options)
        self.consoles = []

    def phone(self, name, code, role="player", face=0, **options):
        device = Device(self, **options)
        device.home, device.guest = URL, json.dumps({"name": name, "face": face, "role": role})
        console = Console(self, device, join=Address(URL, code).query)
        return console.until(lambda state: state["scene"] != "calling")

    def desktop(self, join=None):
        return Console(self, Desktop(self, ip="127.0.0.1"), join=join)


def dealt(hands=None, rules=None, ranking=(), delay=0.0, **settings):
    """Zoë's phone is player 1, beside Ann, the host, who has no screen and does as she is told."""
    evening = Evening()
    ann = evening.join("Ann", face=1)
    zoe = evening.phone("Zoë", ann.code, face=3, delay=delay)
    ann.wish(Configure(TableSettings(rules or Rules.party(), **settings)))
    ann.wish(Start())
    zoe.until("president")
    if hands or ranking:
        rig(evening, ann.code, hands, ranking=ranking)
        zoe.wait(90)
    return evening, ann, zoe
