"""However much time a machine has to spare, its inputs replay tick for tick."""

from itertools import count

import pytest

from deckhand import runner
from deckhand.console.recording import play_back
from deckhand.manifest import FPS
from deckhand.president import Rules
from deckhand.scenes.replays.viewer import ReplayViewer
from tests.player import Player
from tests.president.games import CLASSIC, recorded
from tools.walk import masters_playing


def live_states(player, spare_slices, frames):
    app, seconds, states = player.app, count(step=1 / FPS), []
    update = runner.live(app, lambda: next(seconds))
    for _ in range(frames):
        update()
        runner.think_until(app, spare_slices, count().__next__)
        states.append(app.state())
    return states


def test_masters_move_in_the_same_ticks():
    slow, fast = (
        live_states(masters_playing(Player, Rules.classic()), spare, 300) for spare in (0, 500)
    )
    assert slow == fast
    assert slow[0]["seats"] != slow[-1]["seats"]


@pytest.mark.parametrize("rules", [Rules.classic(), Rules.party(6, circle=True, social=True)])
def test_no_bot_keeps_the_table_waiting_for_a_second(rules):
    player, waited = masters_playing(Player, rules), 0
    director = player.app.scene.director
    while player.scene == "president":
        waited = 0 if director.awaited is None else waited + 1
        assert waited < FPS
        player.tick()


@pytest.mark.parametrize("spare_slices", [40, 10_000])
def test_a_review_shows_as_soon_as_it_is_done_and_so_does_it_in_a_report(spare_slices):
    record = recorded(CLASSIC, 3)
    live, again, unaided = (Player(scene=lambda ctx: ReplayViewer(ctx, record)) for _ in range(3))
    states = live_states(live, spare_slices, 60)
    assert states[-1]["reviewed"]
    assert not unaided.wait(20).state["reviewed"]

    runs = play_back(live.app.recording.lines())
    frames = [run.frame for run in runs for _ in range(run.repeats)]
    for frame, state in zip(frames[-len(states) :], states, strict=True):
        again.tick(frame)
        assert again.app.state() == state
