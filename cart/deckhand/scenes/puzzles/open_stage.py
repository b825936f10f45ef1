"""The President table with every hand face up, the rules that matter, and the play so far."""

import pyxel

from deckhand.cards import SUIT_MARKS
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GREY, INK, WHITE
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.manifest import WIDTH
from deckhand.president import combos
from deckhand.president.combos import Combo
from deckhand.president.state import State
from deckhand.president.table_view import TableView
from deckhand.puzzles.explain import name
from deckhand.puzzles.puzzle import YOU, Endgame
from deckhand.scenes.context import Context
from deckhand.scenes.president import layout
from deckhand.scenes.president.sprites import CardSprite
from deckhand.scenes.president.stage import Stage
from deckhand.ui import badges, widgets
from deckhand.ui.skin import CARD_WIDTH

RULES = Rect(3, 102, 127, 88)
STATUS = Rect(350, 102, 127, 88)
CARDS_Y, FIGURE_WIDTH = 44, 42
MOST_RULES = 6


def rules_that_matter(puzzle: Endgame, revolution: bool) -> list[str]:
    """Those that these cards could bring into play, the most surprising first."""
    rules, hands = puzzle.rules, puzzle.hands
    counts = combos.count_ranks(rules, (card for hand in (*hands, puzzle.table) for card in hand))
    jokers, twos = counts[combos.JOKERS], counts[combos.TWO]
    plays = [p for n in range(len(hands)) for p in State(rules, hands, n).legal_combos(n)]
    revolts = any(play.size >= (5 if play.run_to else 4) for play in plays)
    spade = any(str(card) == "3s" for hand in hands for card in hand)
    top = "3" if revolution else "2"
    lines = {
        f"Don't end on {top}, 8, joker": rules.foul_finish and rules.eight_cut,
        f"Don't end on {top}, joker": rules.foul_finish and not rules.eight_cut,
        "Four alike: revolution": rules.revolution and revolts,
        "An 8 wins the round": rules.eight_cut and counts[combos.EIGHT],
        "Equal rank skips one": rules.equal == "skips",
        "Equal rank will do": rules.equal == "allowed",
        "One 2 wins the round": rules.twos == "clear" and twos,
        "2s are high, and wild": rules.twos == "wild" and twos,
        "Trumps win the round": counts[combos.TRUMP],
        "Same suit twice: lock": rules.suit_lock,
        "Runs: 3+ of one suit": any(play.run_to for play in plays),
        "3♠ beats a lone joker": rules.spade_three and jokers and spade,
        "A joker is any card": jokers,
        "A jack reverses ranks": rules.jack_back and counts[combos.JACK],
        "A 4 goes on anything": rules.social and counts[combos.FOUR],
        "Encore: top your own": rules.encore,
        "N is between J and Q": counts[combos.JACK + 1],
        "3 is low, 2 is high": not revolution,
        "Pairs go on pairs": True,
    }
    return [line for line, matters in lines.items() if matters][:MOST_RULES]


class OpenStage(Stage):
    """`position` is what is shown. It has no seat panels: those hide their cards."""

    def __init__(self, ctx: Context, view: TableView, puzzle: Endgame, heading: str) -> None:
        super().__init__(ctx, view, YOU, puzzle.title, heading)
        self.position = start = puzzle.start()
        self.moods = ["calm"] * len(puzzle.hands)
        self.notes = [""] * len(puzzle.hands)  # such as "Passed"
        self.in_turn: int | None = YOU
        self.goal = "Only one move wins"
        self._rule_lines = [rules_that_matter(puzzle, turned) for turned in (False, True)]
        self._hands = puzzle.hands
        self.preparing = ctx.skin.making_faces(card for hand in puzzle.hands for card in hand)
        self.felt.revolution = puzzle.revolution
        self.corner.trick = start.trick
        self.hand.show(puzzle.hands[YOU])
        self.hand.turn_over(puzzle.revolution)
        if puzzle.table:
            self.lay(len(puzzle.hands) - 1, puzzle.top)

    def seat_around(self, *_: object, **__: object) -> None:
        """Rivals sit where their open hands need them to."""

    def seat_area(self, seat: int) -> Rect:
        """Of a rival's figure and cards. It keeps the width that the whole hand needs."""
        rivals, cards = len(self._hands) - 1, len(self._hands[seat])
        width = min(WIDTH // rivals - 4, FIGURE_WIDTH + CARD_WIDTH + 26 * (cards - 1) + 4)
        return Rect(round(WIDTH * (seat - 0.5) / rivals) - width // 2, CARDS_Y, width, 50)

    def lay(self, seat: int, play: Combo, aside: bool = False) -> None:
        if seat == YOU:
            sprites = self.hand.take(play.cards)
        else:
            at = (self.seat_area(seat).centre_x, CARDS_Y)
            sprites = [CardSprite(card, at, spin=0.2) for card in play.cards]
        laid = []
        for card, meaning in combos.as_move(self.rules, play).spread:
            laid.append(next(each for each in sprites if each.card == card and each not in laid))
            laid[-1].stands_for = meaning if meaning != card else None
        self.pile_view.lay(laid, aside)

    def sweep(self) -> None:
        for sprite in self.pile_view.clear():
            self.flock.send(sprite, (WIDTH + 20, layout.PILE.y - 20), 0.14)

    def _room_look(self) -> object:
        rest = (self.position, self.moods[:], self.notes[:], self.in_turn, self.goal)
        return super()._room_look(), rest

    def draw_furniture(self) -> None:
        for seat in range(1, len(self._hands)):
            self._draw_rival(seat)
        x, y = 5, layout.HAND.y + 9
        widgets.rounded(Rect(x - 2, y - 2, 44, 44), ACCENT if self.in_turn == YOU else GREY[1])
        self.ctx.skin.draw_avatar(YOU, self.moods[YOU], x, y)
        if self.notes[YOU]:
            widgets.tag(x + 20, y - 12, self.notes[YOU].upper(), WHITE, GREY[3], SMALL)
        self._draw_rules()
        self._draw_status()

    def _draw_rival(self, seat: int) -> None:
        area, skin = self.seat_area(seat), self.ctx.skin
        self.ctx.skin.draw_figure(seat, self.moods[seat], area.x, 40)
        colours = (BLACK, ACCENT) if seat == self.in_turn else (INK, GREY[1])
        widgets.tag(area.x + 20, 80, name(seat), *colours)
        assert self.position.cards
        cards, left = self.position.cards[seat], area.x + FIGURE_WIDTH + 2
        if self.felt.revolution:
            cards = tuple(sorted(cards, key=lambda c: -c.rank if c.suit in SUIT_MARKS else c.rank))
        room = area.right - left
        step = max(layout.INDEX_WIDTH, min(26, (room - CARD_WIDTH) // max(1, len(cards) - 1)))
        for place, card in enumerate(cards):
            x = left + place * step
            if x + CARD_WIDTH <= area.right and (step > 20 or place == len(cards) - 1):
                skin.draw_card(card, x, area.y)
            else:
                skin.draw_strip(card, x, area.y, min(24, area.right + 2 - x))
        if self.notes[seat]:
            widgets.tag(area.x + 20, 26, self.notes[seat], WHITE, GREY[3])

    def _draw_rules(self) -> None:
        lines = self._rule_lines[self.felt.revolution]
        area = RULES._replace(height=16 + 12 * len(lines))
        widgets.panel(area, GREY[1], GREY[3])
        SMALL.draw(area.x + 5, area.y + 3, "RULES", ACCENT)
        SMALL.right(area.right - 4, area.y + 3, f"hold {self._rules_button}: all", FAINT)
        for row, line in enumerate(lines):
            font = BODY if BODY.width(line) <= area.width - 8 else SMALL
            font.draw(area.x + 5, area.y + 13 + 12 * row + 2 * (font is SMALL), line)

    def _draw_status(self) -> None:
        notices = self.corner.notices()
        area = STATUS._replace(height=43 + 14 * len(notices))
        widgets.panel(area, GREY[1], GREY[3])
        SMALL.draw(area.x + 5, area.y + 3, "GOAL", ACCENT)
        BOLD.draw(area.x + 5, area.y + 12, "Go out first")
        BODY.draw(area.x + 5, area.y + 25, self.goal, FAINT)
        for row, notice in enumerate(notices):
            y = area.y + 40 + 14 * row
            if notice.fill is not None:
                pyxel.rect(area.x + 2, y, area.width - 4, 13, notice.fill)
            badges.draw_rule(notice.icon, area.x + 3, y - 2)
            BODY.draw(area.x + 22, y, notice.text)
