"""Tells the machine's own network of the tables that were opened here."""

import asyncio

from zeroconf import Error, ServiceInfo

from deckhand.link import notices
from deckhand.link.server.hub import Hub
from deckhand.link.server.log import log


async def advertise(hub: Hub, ip: str, port: int) -> None:
    """Until it is cancelled, and then it takes its notices down."""
    changed = asyncio.Event()
    hub.on_listing = changed.set
    posted: dict[str, ServiceInfo] = {}
    try:
        async with notices.open_zeroconf() as zeroconf:
            while True:
                changed.clear()
                codes = {state.code for state in hub.listed[: notices.MOST_NOTICES]}
                for code in posted.keys() - codes:
                    await zeroconf.async_unregister_service(posted.pop(code))
                for code in codes - posted.keys():
                    posted[code] = notices.notice_of(code, ip, port)
                    # Its name is random, so a second need not go on asking whether it is taken.
                    await zeroconf.async_register_service(posted[code], cooperating_responders=True)
                await changed.wait()
    except (OSError, RuntimeError, Error) as error:
        log.warning(f"desktops will not find these tables unless given the address: {error!r}")
