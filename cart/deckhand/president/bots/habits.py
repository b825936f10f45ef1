"""What the table has seen of a player, as a few counts."""

from deckhand.president.bots.ladder import CUTS, RUNGS, TOP, rung_of, rungs
from deckhand.president.combos import Combo
from deckhand.president.rules import Rules
from deckhand.president.trick import Trick

HABITS = 10
(
    GAINED,  # strong cards in the exchange, plus NO_GAIN
    PLAYS,
    PASSES,
    BEST_LAID,  # cards: wild ones, cuts and the top rank
    HONOURS_LAID,  # cards of the two ranks below that
    LAST_LED,  # its rung, plus one
    LAST_LED_SIZE,
    LET_SINGLE_GO,  # the weakest that they passed on, in rungs from above the highest
    LET_SET_GO,
    HELD_BACK,  # times that they later laid what would have beaten it
) = range(HABITS)
NO_GAIN = 2
HONOUR = TOP - 2


def stranger() -> list[int]:
    return [NO_GAIN] + [0] * (HABITS - 1)


def note_habit(habits: list[int], rules: Rules, trick: Trick, play: Combo) -> None:
    """Add a play or a pass, given the table as it was before it."""
    by_rank, top = rungs(rules, trick.reversed), trick.top
    if not play.size:
        habits[PASSES] += 1
        if top.size in (1, 2) and not trick.lock:
            let_go = LET_SINGLE_GO if top.size == 1 else LET_SET_GO
            habits[let_go] = max(habits[let_go], RUNGS - by_rank[top.rank])
        return
    rung = rung_of(play, by_rank)
    habits[PLAYS] += 1
    if not play.run_to:
        habits[BEST_LAID] += play.size if rung >= TOP else play.wilds + play.jokers
        habits[HONOURS_LAID] += play.naturals * (HONOUR <= rung < TOP)
        let_go = LET_SINGLE_GO if play.size == 1 else LET_SET_GO
        habits[HELD_BACK] += RUNGS - habits[let_go] < rung < CUTS
    if not top.size:
        habits[LAST_LED], habits[LAST_LED_SIZE] = rung + 1, play.size
