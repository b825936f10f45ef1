"""The line on the title's tile."""

from deckhand.scenes.context import Context

SHIPPED = 60  # a test counts the files, which the title has no time to do


def progress_line(ctx: Context) -> str:
    solved = min(SHIPPED, ctx.profile.puzzles.solved_count)
    return f"{solved} of {SHIPPED} solved" if solved else f"{SHIPPED} endgames"
