"""The real server and real clients in one process, on a clock that is moved by hand.

No socket is opened. The tests use it, and so does the arena, for races over a bad link.
"""

import heapq
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from random import Random
from typing import Literal

from deckhand import codec
from deckhand.link.radio import Radio
from deckhand.link.server.hub import Hub
from deckhand.link.server.roster import TableState
from deckhand.link.server.services import Facilities

URL = "http://192.168.1.5:8765/"
Callback = Callable[[], object]


class Alarm:
    def __init__(self, callback: Callback) -> None:
        self.callback: Callback | None = callback

    def cancel(self) -> None:
        self.callback = None


class PretendTimers:
    def __init__(self) -> None:
        self.now = 1000.0
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._order = count()

    def time(self) -> float:
        return self.now

    def call_at(self, when: float, callback: Callback) -> Alarm:
        alarm = Alarm(callback)
        heapq.heappush(self._alarms, (when, next(self._order), alarm))
        return alarm

    def forget(self) -> None:
        self._alarms.clear()

    def run(self, seconds: float) -> None:
        end = self.now + seconds
        while self._alarms and self._alarms[0][0] <= end:
            when, _, alarm = heapq.heappop(self._alarms)
            self.now = max(self.now, when)
            if alarm.callback:
                alarm.callback()
        self.now = end


class MemoryShelf:
    """It holds text, as the real one does, so that a restart gets nothing that was not written."""

    def __init__(self) -> None:
        self.rows: dict[str, bytes] = {}

    def load(self) -> list[TableState]:
        return [codec.decode(TableState, row) for row in self.rows.values()]

    def keep(self, state: TableState) -> None:
        self.rows[state.code] = codec.encode(state)

    def discard(self, code: str) -> None:
        self.rows.pop(code, None)


class PretendNetwork:
    """With no `seed`, the server shuffles as a real one does."""

    def __init__(self, seed: int | None, pace: float = 1.0) -> None:
        self.timers, self.shelf, self.luck = PretendTimers(), MemoryShelf(), Random(seed)
        self._facilities = Facilities(self.timers, self.shelf, pace=pace)
        if seed is not None:
            self._facilities = replace(self._facilities, draw=Random(seed).randrange)
        self.wires: list[Wire] = []
        self.hub: Hub | None = None
        self.start_server()

    def start_server(self) -> None:
        self.hub = Hub(self._facilities, URL)

    def kill_server(self) -> None:
        self.hub = None
        self.timers.forget()
        for wire in self.wires:
            wire.state = "closed"


class PretendDevice(Radio):
    """Each message takes `delay` seconds and up to `jitter` more, and comes in `copies`."""

    missing = ""

    def __init__(self, network: PretendNetwork, ip: str, delay: float = 0.0) -> None:
        super().__init__()
        self.network, self.ip, self.delay = network, ip, delay
        self.online, self.copies, self.jitter = True, 1, 0.0
        self.wire: Wire | None = None

    def now(self) -> float:
        return self.network.timers.now

    def date(self) -> int:
        return 1_900_000_000 + int(self.now())

    def dial(self, url: str) -> "Wire":
        self.wire = Wire(self, url.partition("table=")[2])
        return self.wire

    def go_offline(self) -> None:
        self.online = False
        if self.wire:
            self.wire.cut()

    def note_sent(self, text: str) -> None: ...
    def note_received(self, text: str) -> None: ...


class Road:
    """One way along a wire. As with TCP, whatever is held up holds up all that is behind it."""

    def __init__(self, device: PretendDevice) -> None:
        self._device = device
        self._last_arrival = 0.0

    def carry(self, arrive: Callback) -> None:
        device, network = self._device, self._device.network
        due = device.now() + device.delay + device.jitter * network.luck.random()
        self._last_arrival = max(due, self._last_arrival)
        network.timers.call_at(self._last_arrival, arrive)


class Wire:
    """The client's end of a socket."""

    def __init__(self, device: PretendDevice, code: str) -> None:
        self.state: Literal["connecting", "open", "closed"] = "closed"
        self._device, self._up = device, Road(device)
        self._inbox: deque[str] = deque()
        if (hub := device.network.hub) and device.online:
            self.state = "open"
            device.network.wires.append(self)
            self._far = hub.connect(FarEnd(self, device), code)

    def send(self, text: str) -> None:
        if self.state == "open":
            self._device.note_sent(text)
            for _ in range(self._device.copies):
                self._up.carry(lambda: self._far.receive(text))

    def deliver(self, text: str) -> None:
        if self.state == "open":
            self._device.note_received(text)
            self._inbox += [text] * self._device.copies

    def take(self) -> str | None:
        return self._inbox.popleft() if self._inbox else None

    def close(self) -> None:
        if self.state == "open":
            self.state = "closed"
            self._up.carry(self._far.gone)

    def cut(self) -> None:
        if self.state == "open":
            self.state = "closed"
            self._far.gone()


class FarEnd:
    def __init__(self, wire: Wire, device: PretendDevice) -> None:
        self._wire, self._down, self.ip = wire, Road(device), device.ip

    def send(self, text: str) -> None:
        self._down.carry(lambda: self._wire.deliver(text))

    def close(self) -> None:
        self._down.carry(self._wire.cut)
