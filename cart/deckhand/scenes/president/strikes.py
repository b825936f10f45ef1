"""How each rule announces itself when it strikes, and the line that explains it the first time."""

from typing import NamedTuple

from deckhand.gfx.palette import BLUE, GOLD, ORANGE, PINK, PURPLE, RED, TEAL


class Strike(NamedTuple):
    """Its key names its stamp and its sound."""

    cry: str
    ramp: tuple[int, ...]
    ticks: int
    shake: int = 0


STRIKES = {
    "revolution": Strike("Revolution!", GOLD, 100, shake=8),
    "jack_back": Strike("Jack back!", PURPLE, 34, shake=2),
    "lock": Strike("Locked!", BLUE, 30, shake=2),
    "eight_cut": Strike("Eight cut!", ORANGE, 22, shake=5),
    "spade_three": Strike("Returned!", TEAL, 34, shake=5),
    "foul": Strike("Foul!", RED, 70, shake=4),
    "downfall": Strike("Downfall!", PINK, 90, shake=7),
}

LESSONS = {
    "revolution": "Four of a kind, or a run of five, turns the ranks upside down.",
    "jack_back": "A jack turns the ranks upside down for the rest of the round.",
    "lock": "The same suits twice running: the round must follow them.",
    "eight_cut": "A play with an 8 in it wins the round at once.",
    "spade_three": "The 3 of spades beats a lone joker, and wins the round.",
    "foul": "Going out on a joker, a cutting 8 or the top rank comes last.",
    "downfall": "A President who is not out first falls to the worst place.",
    "run": "A run: three or more in a row of one suit. A higher run beats it.",
    "joker": "A joker stands for any card. Alone, it is above every rank.",
    "encore": "Encore: when all have passed, the leader may beat their own play.",
    "skip": "An equal set makes the next player lose a turn.",
    "clear": "One 2 clears the pile, and its player leads again.",
    "circle": "Make a rank up to four cards, in turn or not, to win the round.",
    "social": "One 4 may be shed on anything. The set beneath still stands.",
}
