"""Finds the tables on this machine's networks, by zeroconf, in the background."""

import asyncio
from contextlib import suppress

from deckhand.link.background import Background
from deckhand.link.radio import Nearby

ANSWER_WITHIN = 3000  # milliseconds


class Lookout:
    """Making one starts the search. Where that cannot be done, it finds nothing."""

    def __init__(self, background: Background) -> None:
        self.found: list[Nearby] = []  # replaced and never changed, as another thread reads it
        self._background = background
        self._stopped = asyncio.Event()
        self._tables: dict[str, Nearby] = {}  # by the name of their notices
        self._asking: dict[str, asyncio.Task[None]] = {}
        background.start(self._run, self.stop)

    def stop(self) -> None:
        self._background.call(self._stopped.set)

    async def _run(self) -> None:
        with suppress(Exception):  # no library, network or permission: an address still works
            await self._browse()

    async def _browse(self) -> None:
        from zeroconf import ServiceStateChange, Zeroconf
        from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo

        from deckhand.link import notices

        async def ask(zeroconf: Zeroconf, name: str) -> None:
            with suppress(Exception):  # a name that is none
                notice = AsyncServiceInfo(notices.SERVICE, name)
                if await notice.async_request(zeroconf, ANSWER_WITHIN):
                    self._note(name, notices.read_notice(notice))
            del self._asking[name]

        def on_change(
            zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
        ) -> None:
            if earlier := self._asking.pop(name, None):
                earlier.cancel()
            if state_change is ServiceStateChange.Removed:
                self._note(name, None)
            elif len({name, *self._tables, *self._asking}) <= notices.MOST_NOTICES:
                self._asking[name] = asyncio.create_task(ask(zeroconf, name))

        async with (
            notices.open_zeroconf() as radio,
            AsyncServiceBrowser(radio.zeroconf, notices.SERVICE, handlers=[on_change]),
        ):
            await self._stopped.wait()
            for task in self._asking.values():
                task.cancel()

    def _note(self, name: str, table: Nearby | None) -> None:
        if table:
            self._tables[name] = table
        else:
            self._tables.pop(name, None)
        self.found = sorted(set(self._tables.values()))
