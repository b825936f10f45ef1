"""The presses and the waiting in a Classic game, for one who chooses as the hard bot does."""

from collections.abc import Iterator
from typing import NamedTuple

from deckhand.console.frame import Frame
from deckhand.manifest import FPS
from deckhand.president import make_bot
from deckhand.president.moves import Move
from deckhand.president.view import View
from deckhand.scenes.president.hand import SHOULDER_STEP, Hand
from deckhand.scenes.president.plays import Plays
from deckhand.scenes.president.table import TableScene
from deckhand.scenes.president.turn import SETTLING_TICKS
from tools.driver import Driver

SEEDS = range(1, 41)
Presses = list[str]


class Effort(NamedTuple):
    presses: int
    seconds: float  # from the deal until the last card is laid, less the player's own turns


class Stopwatch(Driver):
    waited = 0

    def tick(self, frame: Frame | None = None) -> None:
        super().tick(frame)
        scene = self.app.scene
        self.waited += isinstance(scene, TableScene) and scene.director.request is None


def measure(seed: int) -> Effort:
    """Through the pad, with quick play. No hint is used, and the nub is left alone."""
    driver = Stopwatch("president", seed=seed)
    driver.app.profile.prefs.quick_play = True
    table, presses = driver.app.scene, 0
    assert isinstance(table, TableScene)
    seat = table.sitting.owner
    while table.sitting.public.chairs[seat].earned is None:
        if table.director.request is None:
            driver.tick()
            continue
        view = table.sitting.views[seat].game
        assert view
        wanted = make_bot("hard").choose(view)
        driver.wait(SETTLING_TICKS + 1)
        way = min(_ways(wanted, view, table.stage.hand), key=len)
        turn = table.director.request
        driver.press(*way)
        if getattr(turn, "answer", None) != wanted:
            raise RuntimeError(f"seed {seed}: {way} did not make the move {wanted}")
        presses += len(way)
    return Effort(presses, driver.waited / FPS)


def _ways(move: Move, view: View, hand: Hand) -> Iterator[Presses]:
    if move.is_pass:
        yield ["down"]
        return
    plays, cards = Plays(view), hand.cards
    goal = plays.place_of(list(move.cards))
    assert goal is not None
    for at, card in enumerate(cards):
        # To a card, and on through the plays from the one that it offers.
        offered = plays.place_of(plays.cheapest_with(card))
        steps = goal + 1 if offered is None else (goal - offered) % len(plays)
        yield [*_walk(hand.cursor, at, len(cards)), *["up"] * steps, "circle"]
    by_hand, cursor, left = [], hand.cursor, dict(enumerate(cards))
    for rank in move.ranks:
        walks = {at: _walk(cursor, at, len(cards)) for at in left if left[at].rank is rank}
        cursor = min(walks, key=lambda at: len(walks[at]))
        by_hand += [*walks[cursor], "cross"]
        del left[cursor]
    yield [*by_hand, "circle"]


def _walk(start: int, goal: int, size: int) -> Presses:
    """The shortest way for the cursor."""
    ways: dict[int, Presses] = {start: []}
    while goal not in ways:
        for at, way in list(ways.items()):
            ways.setdefault((at - 1) % size, [*way, "left"])
            ways.setdefault((at + 1) % size, [*way, "right"])
            ways.setdefault(max(0, at - SHOULDER_STEP), [*way, "l"])
            ways.setdefault(min(size - 1, at + SHOULDER_STEP), [*way, "r"])
    return ways[goal]
