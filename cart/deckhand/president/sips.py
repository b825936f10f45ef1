"""The tally of sips, and who may order one from whom."""

from dataclasses import dataclass, field

from deckhand.president.titles import Title

TIPSY_AT = 5
DRUNK_AT = 10
DEALING = -1  # in place of a round's number


@dataclass
class Tab:
    """One player's sips over a match."""

    passes: int = 0
    skips: int = 0
    socials: int = 0
    orders: int = 0
    this_game: int = 0  # what has not worn off yet
    ordered_in: int | None = None  # the round of this game in which they last gave an order
    grudges: list[int] = field(default_factory=list)  # players not yet paid back, latest last

    def __post_init__(self) -> None:
        counts = (self.passes, self.skips, self.socials, self.orders, self.this_game)
        if min(counts) < 0 or self.this_game > self.total or self.total > 10**9:
            raise ValueError("the sips do not add up")

    @property
    def total(self) -> int:
        return self.passes + self.skips + self.socials + self.orders

    def sober_up(self) -> None:
        self.this_game, self.ordered_in = 0, None

    def resent(self, player: int) -> None:
        self.forgive(player)
        self.grudges.append(player)

    def forgive(self, player: int) -> None:
        self.grudges = [other for other in self.grudges if other != player]


def order_refusal(
    titles: list[Title],
    seat: int,
    target: int,
    turn: int | None,
    moment: int,
    tab: Tab,
    at_will: bool,
) -> str | None:
    """Why `seat` may not order a sip from `target`. `moment` is the round, or DEALING."""
    if not titles:
        return "Nobody gives orders in a first game"
    if target == seat or target not in range(len(titles)):
        return "Order somebody else at the table"
    if titles[seat] is Title.ASSHOLE:
        if moment != DEALING:
            return "The dealer orders only while dealing"
        return "The dealer has one order" if tab.ordered_in == moment else None
    if moment == DEALING or (turn != seat and not at_will):
        return "Wait for the deal" if at_will else "Give orders on your own turn"
    if titles[target].precedence <= titles[seat].precedence:
        return "Only a lower title takes your orders"
    return "One order a round" if tab.ordered_in == moment and not at_will else None
