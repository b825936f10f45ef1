"""The table's corner: what is in force, the running reign, and which strong cards have gone."""

from collections import Counter
from typing import NamedTuple

from deckhand.cards import SUIT_MARKS, Rank
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, BLUE, FAINT, GREY, INK, PURPLE, RED, WHITE
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.president.moves import Move
from deckhand.president.table_view import TableView
from deckhand.president.titles import Title
from deckhand.president.trick import Trick, lock_in_words
from deckhand.scenes.president import layout
from deckhand.ui import badges, widgets

ROW_HEIGHT = 13
MOST_ROWS = 4


class Notice(NamedTuple):
    icon: str
    text: str
    fill: int | None = None


class CornerPlate:
    def __init__(self, view: TableView) -> None:
        self.trick = Trick()
        self._ruler = ruler = view.seat_of(Title.PRESIDENT)
        self.reign: tuple[str, int] | None = None
        if ruler is not None and view.reign:
            self.reign = (view.chairs[ruler].person.name, view.reign)
        self._rules = view.rules
        self._laid: Counter[Rank] = Counter()
        self._in_deck = Counter(card.rank for card in view.rules.deck())

    def rename(self, seat: int, name: str) -> None:
        if self.reign and seat == self._ruler:
            self.reign = (name, self.reign[1])

    def count_laid(self, move: Move) -> None:
        self._laid.update(move.ranks)

    def notices(self) -> list[Notice]:
        """What is in force, the most pressing first."""
        trick, notices = self.trick, []
        if trick.reversed:
            cause = "revolution" if trick.revolution else "jack_back"
            notices.append(
                Notice(cause, "Low beats high", RED[1] if trick.revolution else PURPLE[1])
            )
        elif trick.revolution:
            notices.append(Notice("jack_back", "High wins, for now", PURPLE[1]))
        if trick.lock:
            one_suit = len(set(trick.lock)) == 1
            suits = (
                lock_in_words(trick.lock)
                if one_suit
                else "".join(map(SUIT_MARKS.__getitem__, trick.lock))
            )
            notices.append(Notice("lock", f"Locked to {suits}", BLUE[0]))
        lasts = "Pass: all round" if self._rules.passing == "round" else "Pass: one turn"
        return [*notices, Notice(f"pass_{self._rules.passing}", lasts)]

    def _label(self, rank: Rank) -> str:
        if rank is not Rank.TRUMP or not self._rules.jokers:
            return f"{rank.plural.capitalize()} played"
        return "Trumps, jokers" if self._rules.pack == "tarot" else "Jokers played"

    def look(self) -> object:
        """All of this that `draw` reads."""
        trick = self.trick
        return trick.revolution, trick.jack_back, trick.lock, self._laid.total(), self.reign

    def draw(self, show_counts: bool, button: str, bottom: int = layout.CORNER.bottom) -> None:
        notices = self.notices()
        room = MOST_ROWS - len(notices) - bool(self.reign)
        strongest = Rank.THREE if self.trick.revolution else Rank.TWO
        counted = [rank for rank in (strongest, Rank.TRUMP) if self._in_deck[rank] and show_counts]
        counted = counted[max(0, len(counted) - room) :]
        height = ROW_HEIGHT * (len(notices) + len(counted) + bool(self.reign)) + 6
        area = layout.CORNER._replace(y=bottom - height, height=height)
        widgets.panel(area, GREY[1], GREY[3])
        x, right, y = area.x + 6, area.right - 5, area.y + 3
        if self.reign:
            name, games = self.reign
            badges.draw_title(Title.PRESIDENT, x - 2, y)
            label, width = f"{name}'s reign", right - x - 20 - BOLD.width(str(games))
            BODY.draw(x + 16, y, label if BODY.width(label) <= width else "Reign", ACCENT)
            BOLD.right(right, y - 1, str(games), ACCENT)
            y += ROW_HEIGHT
        for rank in counted:
            BODY.draw(x, y, self._label(rank), FAINT)
            BODY.right(right, y, f"{self._laid[rank]}/{self._in_deck[rank]}")
            y += ROW_HEIGHT
        for notice in notices:
            if notice.fill is not None:
                widgets.rounded(Rect(area.x + 2, y, area.width - 4, ROW_HEIGHT), notice.fill)
            badges.draw_rule(notice.icon, x - 3, y - 2)
            BODY.draw(x + 16, y, notice.text, INK if notice.fill is None else WHITE)
            y += ROW_HEIGHT
        if button:
            SMALL.right(area.right - 2, area.bottom + 3, f"hold {button}: rules", GREY[7], BLACK)
