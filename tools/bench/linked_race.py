"""One-two across a pretend link: how soon a press shows, and what a rollback costs."""

import statistics
import time
from collections import Counter

from deckhand.console.frame import Frame
from deckhand.console.pad import PadState
from deckhand.link.address import Address
from deckhand.link.protocol import Configure, Start
from deckhand.link.settings import TableSettings
from deckhand.manifest import FPS
from deckhand.onetwo import Duel, Play
from deckhand.onetwo.controller import PLAY_LEFT, PLAY_RIGHT
from deckhand.onetwo.lockstep import LEAD_IN, Press
from deckhand.onetwo.rollback import Rollback
from deckhand.scenes.link.race import LinkRace
from tools.arena.lag import End
from tools.driver import Driver
from tools.pretend_network import URL, PretendDevice, PretendNetwork

ROUND_TRIP, JITTER = 0.15, 0.03
RACES = 5
ROLLED_BACK = 15
DEALS = 500


class Racing(Driver):
    """The rival and the server move on with each of its ticks."""

    def __init__(self, seed: int) -> None:
        self.network = PretendNetwork(seed)
        self.rival = End(self.network, "near", "", seed)
        while not self.rival.visit.lobby:
            self._pass_time()
        device = PretendDevice(self.network, "bench", ROUND_TRIP / 2 - JITTER / 2)
        device.jitter = JITTER
        super().__init__(radio=device, join=str(Address(URL, self.rival.visit.client.address.code)))

    def _pass_time(self) -> None:
        self.network.timers.run(1 / FPS)
        self.rival.tick()

    def tick(self, frame: Frame | None = None) -> None:
        self._pass_time()
        super().tick(frame)


def press_to_pixel() -> Counter[int]:
    """How many presses took how many frames to change the pixels of their own pile."""
    counts: Counter[int] = Counter()
    for seed in range(RACES):
        driver = Racing(seed).until("lobby")
        driver.rival.visit.client.wish(Configure(TableSettings(game="onetwo")))
        driver.rival.visit.client.wish(Start())
        scene = driver.until(lambda state: state.get("phase") == "racing").app.scene
        assert isinstance(scene, LinkRace)
        stage = scene.stage
        while scene.phase == "racing":
            for action in stage.duel.legal_actions(0)[:1]:
                stage.table.controllers[0].cursor = action.slot
                if isinstance(action, Play):
                    counts[_frames_until_shown(driver, scene, action.pile)] += 1
                else:
                    driver.press("l")
            driver.wait(20)
    return counts


def _frames_until_shown(driver: Driver, scene: LinkRace, pile: int) -> int:
    area = scene.stage.layout.pile(pile)
    box, frames = (area.x, area.y, area.right, area.bottom), 0
    before = driver.screen().crop(box)
    while frames < FPS and (not frames or driver.screen().crop(box) == before):
        driver.tick(Frame({"gamepad1": PadState(PLAY_RIGHT if pile else PLAY_LEFT)}))
        frames += 1
    return frames


def rollback_seconds() -> tuple[float, float]:
    """The median and the slowest, with this end acting in every tick that it can."""
    times = []
    for seed in range(DEALS):
        end = Rollback(Duel.deal(seed).snapshot(), turned=False)
        if theirs := end.shown.legal_actions(1):
            press = Press.of(1, theirs[0], end.shown, 1)
            for _ in range(LEAD_IN + ROLLED_BACK):
                end.tick(next(iter(end.shown.legal_actions(0)), None))
            end.lockstep.hear(1, 1, [press])
            start = time.perf_counter()
            end.correct()
            times.append(time.perf_counter() - start)
    return statistics.median(times), max(times)
