"""The yardstick for the link server: aiohttp, sending each message back."""

import asyncio

from aiohttp import web

from deckhand.link.server import machine


async def echo(request: web.Request) -> web.WebSocketResponse:
    line = web.WebSocketResponse(compress=False)
    await line.prepare(request)
    async for message in line:
        await line.send_str(message.data)
    return line


async def main() -> None:
    machine.allow_many_sockets()
    app = web.Application()
    app.router.add_get("/link", echo)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, machine.LOOPBACK, 0).start()
    print(f"Page: http://{machine.LOOPBACK}:{runner.addresses[0][1]}/", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
