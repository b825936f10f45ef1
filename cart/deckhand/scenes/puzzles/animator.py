"""Acts out one move on the open table, a tick at each step."""

from deckhand.president.combos import as_move
from deckhand.president.events import Effect, RoundWon, Skipped
from deckhand.puzzles.explain import name
from deckhand.puzzles.lines import Ply
from deckhand.puzzles.puzzle import YOU
from deckhand.puzzles.solver import outcome
from deckhand.scenes.president.strikes import STRIKES
from deckhand.scenes.president.table import NUB_BOOST, PACES
from deckhand.scenes.puzzles.open_stage import OpenStage
from deckhand.slices import Steps

PLAY_TICKS, PASS_TICKS, SWEEP_TICKS = 42, 26, 16


def act(stage: OpenStage, move: Ply) -> Steps[None]:
    audio, seat = stage.ctx.audio, move.seat
    stage.position = move.after
    if not move.play.size:
        forced = len(move.before.legal_combos(seat)) == 1
        stage.caption = f"{name(seat)} {'had to pass' if forced else 'passed'}"
        stage.notes[seat] = "Passed"
        audio.play("pass")
        yield from wait(stage, PLAY_TICKS if seat == YOU else PASS_TICKS)
    else:
        stage.lay(seat, move.play, move.effects[0] is Effect.ASIDE)
        words = as_move(stage.rules, move.play).in_words()
        stage.caption = f"{name(seat)} played {words}"
        stage.corner.trick = move.before.trick.after(seat, move.play, move.effects)
        audio.play("cut" if move.effects == (Effect.CUT,) else "play")
        for effect in move.effects:
            _strike(stage, effect)
        yield from wait(stage, PLAY_TICKS + 20 * (len(move.effects) > 1))
    for event in move.events if outcome(move.after) is None else ():
        if isinstance(event, Skipped):
            stage.notes[event.seat] = "Skipped"
            audio.play("skip")
            yield from wait(stage, PASS_TICKS)
        elif isinstance(event, RoundWon):
            stage.caption = f"{name(event.seat)} won the round"
            stage.notes, stage.corner.trick = [""] * len(stage.notes), move.after.trick
            stage.sweep()
            audio.play("sweep")
            yield from wait(stage, SWEEP_TICKS)


def _strike(stage: OpenStage, effect: Effect) -> None:
    if effect is Effect.REVOLUTION:
        stage.felt.turn_over()
        stage.hand.turn_over(stage.felt.revolution)
    if strike := STRIKES.get(effect.value):
        stage.shout(strike.cry, strike.ramp, effect.value, 56)
        stage.ctx.audio.play(effect.value)
        stage.ctx.effects.shake(strike.shake)


def wait(stage: OpenStage, ticks: float) -> Steps[None]:
    while ticks > 0:
        ticks -= PACES[stage.ctx.prefs.pace] * (1 + NUB_BOOST * stage.ctx.pad.tilt)
        yield
