"""The server's addresses: the WebSocket, and a table's code as a short way to the page."""

import asyncio
import socket
from collections.abc import Collection

from aiohttp import WSMsgType, web

from deckhand.link import limits
from deckhand.link.address import CODE_LENGTH
from deckhand.link.protocol import Cause
from deckhand.link.server.allowance import Allowance
from deckhand.link.server.connection import Connection
from deckhand.link.server.hub import Hub
from deckhand.link.server.log import log
from deckhand.link.server.origins import OriginPolicy, caller_of
from deckhand.link.server.porter import Porter, WatchedHandler
from deckhand.link.server.socket_peer import SocketPeer

BACKLOG = 1024
FOREIGN = "This page may not use these tables. Their host can allow it with --allow-origin.\n"


class Doorway:
    """Add any other routes to `app` before it is opened."""

    def __init__(self, hub: Hub, origins: OriginPolicy, proxies: Collection[str] = ()) -> None:
        self._hub = hub
        self._origins = origins
        self._proxies = proxies
        self._porter = Porter(exempt={"127.0.0.1", *proxies})
        self._peers: set[SocketPeer] = set()
        self.app = web.Application()
        self.app.router.add_get("/link", self._link)
        self.app.router.add_get(f"/{{code:[A-Za-z]{{{CODE_LENGTH}}}}}", _to_the_page)
        self.app.on_response_prepare.append(self._note_request)
        self._runner = web.AppRunner(self.app, shutdown_timeout=1.0)

    async def open(self, listener: socket.socket) -> None:
        await self._runner.setup()
        server = self._runner.server
        assert server
        self._listening = await asyncio.get_running_loop().create_server(
            lambda: WatchedHandler(server, self._porter), sock=listener, backlog=BACKLOG
        )

    async def close(self) -> None:
        self._listening.close()
        for peer in self._peers:
            peer.close()
        await self._runner.cleanup()

    async def _note_request(self, request: web.Request, response: web.StreamResponse) -> None:
        if request.transport:
            self._porter.note_request(request.transport)

    async def _link(self, request: web.Request) -> web.StreamResponse:
        headers = request.headers
        if not self._origins.admits(headers.get("Origin"), headers.get("Host", "")):
            raise web.HTTPForbidden(text=FOREIGN)
        # aiohttp's limit is the first size that it refuses.
        line = web.WebSocketResponse(
            compress=False, autoping=False, max_msg_size=limits.LARGEST_MESSAGE + 1
        )
        if not line.can_prepare(request):
            raise web.HTTPBadRequest(text="This address is for a WebSocket.\n")
        await line.prepare(request)
        if not (transport := request.transport):
            return line
        self._porter.forget(transport)
        ip = caller_of(request.remote or "", headers.getall("X-Forwarded-For", ()), self._proxies)
        peer = SocketPeer(line, transport, ip)
        connection = self._hub.connect(peer, request.query.get("table", ""))
        self._peers.add(peer)
        try:
            await _listen(line, connection)
        except ConnectionError:
            pass
        except Exception:
            log.exception("a fault at one table has cut a client off; the others play on")
        finally:
            self._peers.discard(peer)
            connection.gone()
        await peer.closed()
        return line


async def _listen(line: web.WebSocketResponse, connection: Connection) -> None:
    pings = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
    async for message in line:
        if message.type is WSMsgType.TEXT:
            connection.receive(message.data)
        elif message.type is WSMsgType.BINARY:
            connection.turn_away(Cause.MISUSE, "A message has to be text.")
        elif message.type is WSMsgType.ERROR:  # oversize or misframed, and aiohttp has said so
            return
        elif not pings.spend(asyncio.get_running_loop().time()):
            connection.turn_away(Cause.MISUSE, "That was too many messages at once.")
        elif message.type is WSMsgType.PING and connection.is_open:
            await line.pong(message.data)


async def _to_the_page(request: web.Request) -> web.Response:
    """Relative, as a proxy may have put the page in a folder. It tells nobody if a code is good."""
    place = f"./?table={request.match_info['code'].upper()}"
    if request.query.get("as") == "table":
        place += "&as=table"
    return web.Response(status=302, headers={"Location": place})
