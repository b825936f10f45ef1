"""Three consoles at one table, pressed at random, with lines cut and the server killed."""

from random import Random

import pytest

from deckhand.link.protocol import Configure, Role, Start
from deckhand.link.settings import TableSettings
from deckhand.president import Rules
from tests.scenes.link.evening import Evening

PRESSES = ["circle"] * 6 + ["up", "left", "right", "l", "r", "cross"] * 3
PRESSES += ["down", "square", "triangle"] * 2 + ["start"]
TABLES = {
    "party": TableSettings(Rules.party(circle=True), "easy", clock=2, wait=2),
    "onetwo": TableSettings(game="onetwo", best_of=1, wait=1),
}


def fumble(table, seed, steps):
    evening, random = Evening(seed=seed, pace=0.2), Random(seed)
    host = evening.join("Host", role=Role.TABLE)
    host.wish(Configure(table))
    consoles = [evening.phone(name, host.code, delay=0.05) for name in ("Ann", "Zoë", "Kim")]
    for _ in range(steps):
        place, luck = random.randrange(len(consoles)), random.random()
        console = consoles[place]
        if luck < 0.004:
            evening.kill_server()
            evening.start_server()
        elif luck < 0.015:
            console.device.wire.cut()
        elif luck < 0.02 or not console.app.ctx.link:
            console.device.query = f"?table={host.code}"
            consoles[place] = console.reloaded()
        elif luck < 0.04:
            host.wish(Start())
        else:
            console.by_hand(f"press {random.choice(PRESSES)}\nwait {random.randrange(8)}")
            console.wait(1)
    state = evening.table(host.code).state
    return state.games + state.serial  # deals, and changes within a game of President


@pytest.mark.parametrize(("table", "progress"), [("party", 20), ("onetwo", 2)])
def test_nothing_crashes_and_play_goes_on(table, progress):
    assert fumble(TABLES[table], seed=1, steps=1200) >= progress
