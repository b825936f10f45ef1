"""The shelf opens a puzzle's table, which ends in the answer, which leads to the next puzzle."""

from functools import partial

from deckhand.scenes.context import Context
from deckhand.scenes.puzzles.answer import AnswerScene
from deckhand.scenes.puzzles.library import Bottle, shipped
from deckhand.scenes.puzzles.shelf import ShelfScene
from deckhand.scenes.puzzles.table import PuzzleScene


def enter(ctx: Context, direct: bool = False) -> None:
    progress = ctx.profile.puzzles
    bottle = next((each for each in shipped() if each.key == progress.current), shipped()[0])
    waiting = _next_unsolved(ctx, bottle) if progress.is_solved(bottle.key) else bottle
    shelf = ShelfScene(ctx, lambda chosen: _open(ctx, shelf, chosen))
    if direct and waiting and progress.current == bottle.key:
        _open(ctx, shelf, waiting)
    else:
        _back_to(ctx, shelf, waiting or bottle)


def _next_unsolved(ctx: Context, bottle: Bottle) -> Bottle | None:
    if bottle not in shipped():
        return None
    place = shipped().index(bottle)
    onward = shipped()[place + 1 :] + shipped()[:place]
    return next((each for each in onward if not ctx.profile.puzzles.is_solved(each.key)), None)


def _back_to(ctx: Context, shelf: ShelfScene, bottle: Bottle) -> None:
    shelf.point_at(bottle)
    ctx.nav.reset(shelf)


def _open(ctx: Context, shelf: ShelfScene, bottle: Bottle) -> None:
    if ctx.profile.puzzles.current != bottle.key:
        ctx.profile.puzzles.current = bottle.key
        ctx.save()
    leave, again = partial(_back_to, ctx, shelf, bottle), partial(_open, ctx, shelf, bottle)

    def explain(table: PuzzleScene) -> None:
        following = _next_unsolved(ctx, bottle)
        onward = partial(_open, ctx, shelf, following) if following else None
        ctx.nav.push(AnswerScene(ctx, table, onward, again, leave))

    ctx.nav.reset(PuzzleScene(ctx, bottle, explain, leave))
