"""The link's scenes, on a pretend network, for the benchmark and the screenshots."""

import json
from collections.abc import Sequence

from deckhand.console.frame import Frame
from deckhand.link.address import Address
from deckhand.link.radio import OwnServer
from deckhand.manifest import FPS
from tools.driver import Driver
from tools.pretend_network import URL, PretendDevice, PretendNetwork
from tools.walk import Stops


class HostingDevice(PretendDevice):
    can_serve = True
    _own: OwnServer | None = None

    @property
    def server(self) -> OwnServer | None:
        return self._own

    def start_server(self, lan: bool) -> None:
        self._own = OwnServer(URL)


def link_walk(friends: Sequence[str] = ()) -> Stops:
    """A host's way to the table. Its `friends` take seats in the lobby, and never move."""
    network = PretendNetwork(seed=1)

    class Linked(Driver):
        def tick(self, frame: Frame | None = None) -> None:
            network.timers.run(1 / FPS)
            super().tick(frame)

    host = Linked(radio=HostingDevice(network, "127.0.0.1"))
    host.app.nav.open_link()
    yield "link", host.wait(20)
    host.choose("Host").choose("This computer only").until("lobby")
    for face, name in enumerate(friends, start=1):
        phone = PretendDevice(network, f"192.168.1.{10 + face}")
        phone.home, phone.guest = URL, json.dumps({"name": name, "face": face, "role": "player"})
        Linked(radio=phone, join=Address(URL, host.state["code"]).query).until("lobby")
    yield "lobby", host.wait(20)
    if not friends:
        yield "linked-table", host.choose("Deal").until(lambda state: state.get("waiting_for"))
