from deckhand.scenes.context import Context
from deckhand.tour.ports import ports
from deckhand.tour.progress import GOALS
from deckhand.words import counted


def progress_line(ctx: Context) -> str:
    tour = ctx.profile.tour
    if not tour.earned:
        return "Nine ports to win"
    if tour.ports_won == len(ports()):
        return f"{tour.stars} of {GOALS * len(ports())} stars"
    return f"Port {tour.ports_won + 1}, {counted(tour.stars, 'star')}"
