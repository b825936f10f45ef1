"""The arena's results, as Markdown tables."""

from deckhand.arena.contest import Showing
from deckhand.arena.shares import Mean


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _heading(*names: str) -> str:
    return f"{_row(*names)}\n{_row(*['---'] * len(names))}"


RESULTS_HEADING = _heading(
    *("rules", "bot", "against", "games", "first places (95% interval)", "chance", "target"),
    *("mean place", "score", "ms a move", "slowest"),
)
LEADS_HEADING = _heading("bot", "minus", "first places, in points", "score, in points", "verdict")


def result_row(showing: Showing) -> str:
    bout, games, target = showing.fixture
    place, score = showing.place, showing.score
    missed = " (missed)" if target and showing.firsts.value < target else ""
    return _row(
        *(bout.terms, bout.bot, bout.rivals, games, showing.firsts, f"{showing.chance:.1%}"),
        f"{target:.0%}{missed}" if target else "",
        f"{place.value:.2f}" + f" ± {place.reach:.2f}" * (games > 1),
        f"{score.value:.1%}" + f" ± {100 * score.reach:.1f}" * (games > 1),
        f"{1000 * showing.seconds_a_move:.1f}",
        f"{1000 * showing.slowest:.0f}",
    )


def lead_row(showing: Showing, baseline: Showing) -> str:
    firsts, score = showing.lead_over(baseline)
    verdict = "within noise"
    if abs(score.value) > score.reach:
        verdict = "better" if score.value > 0 else "worse"
    names = (each.fixture.bout.bot for each in (showing, baseline))
    return _row(*names, _points(firsts), _points(score), verdict)


def _points(lead: Mean) -> str:
    low, high = max(-1, lead.value - lead.reach), min(1, lead.value + lead.reach)
    return f"{100 * lead.value:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
