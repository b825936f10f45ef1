"""A proxy that delays messages, repeats them, and cuts the line."""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import aiohttp
from aiohttp import web

LONGEST_DELAY, REPEATS, CUTS = 0.004, 0.15, 0.01


class BadRoad:
    """`app` leads to wherever `server` listens now."""

    def __init__(self, server, seed):
        self.harm = Counter()
        self.addresses = set()
        self.journeys = []  # a task for each connection
        self._server, self._dice = server, random.Random(seed)
        self.app = web.Application()
        self.app.router.add_get("/link", self._carry)

    async def _carry(self, request):
        self.addresses.add(request.path_qs)
        self.journeys.append(asyncio.current_task())
        near = web.WebSocketResponse()
        await near.prepare(request)
        with suppress(aiohttp.ClientError, OSError):
            async with (
                aiohttp.ClientSession() as session,
                session.ws_connect(self._server.url.rstrip("/") + request.path_qs) as far,
            ):
                ways = [
                    asyncio.create_task(self._pass(*ends)) for ends in ((near, far), (far, near))
                ]
                await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
                for way in ways:
                    way.cancel()
        if request.transport:
            request.transport.abort()
        return near

    async def _pass(self, source, target):
        with suppress(OSError):
            async for message in source:
                await asyncio.sleep(self._dice.uniform(0, LONGEST_DELAY))
                luck = self._dice.random()
                if luck < CUTS or message.type is not aiohttp.WSMsgType.TEXT:
                    self.harm["cut"] += 1
                    return  # and the message is lost with the line
                await target.send_str(message.data)
                if luck < CUTS + REPEATS:
                    self.harm["repeated"] += 1
                    await target.send_str(message.data)
