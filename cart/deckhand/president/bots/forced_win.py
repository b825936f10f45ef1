"""Counting cards to find a way out that no deal of the hidden ones can stop."""

from deckhand.president import combos
from deckhand.president.bots.position import Position
from deckhand.president.combos import JOKERS, TWO, Combo, Counts
from deckhand.president.events import Effect
from deckhand.president.trick import Trick, effects_of, is_foul, legal_combos, objection
from deckhand.slices import Steps, at_once

PLAYS_A_SLICE = 12


class CardCount:
    """What the seat to move can prove, by asking the rules what the unseen cards could answer."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._rules = position.rules
        self._unseen = position.unseen()
        self._answers: dict[Trick, list[Combo]] = {}
        self._needs: dict[tuple[Combo, int, bool], int] = {}
        rivals = position.rivals()
        self._longest = max(position.sizes[seat] for seat in rivals)
        # A pass does not keep anybody from the circle.
        waiting = [seat for seat in rivals if self._rules.circle or not position.passed[seat]]
        self._longest_waiting = max((position.sizes[seat] for seat in waiting), default=0)

    def wins_round(self, play: Combo) -> bool:
        """Whether this play is certain to take the lead."""
        if not play.size or self._position.is_aside(play):
            return False
        return not self._threats(self._position.trick, play, self._longest_waiting)

    def outranks_all(self, play: Combo) -> bool:
        """Whether no set can be laid on this one, though a cut still might."""
        threats = self._threats(self._position.trick, play, self._longest_waiting)
        return all(threat.rank in self._rules.cut_ranks for threat in threats)

    def sure_play(self) -> Combo | None:
        return at_once(self.seek_sure_play())

    def seek_sure_play(self) -> Steps[Combo | None]:
        """The first of a chain of unbeatable plays after which one set is left, or none."""
        position = self._position
        if last := position.going_out():
            return last
        yield
        shapes: dict[object, Combo] = {}  # suits change nothing here
        for play in position.every_play():
            shapes.setdefault((play[:5], play.run_to and play.cards), play)
        for tried, play in enumerate(shapes.values()):
            if tried % PLAYS_A_SLICE == 0:
                yield
            if 0 < play.size < position.sizes[position.turn]:
                revolts = Effect.REVOLUTION in position.effects(play)
                lead = Trick(revolution=position.trick.revolution != revolts)
                if self._runs_out(position.left_after(play), lead) and self.wins_round(play):
                    return play
        return None

    def _threats(self, trick: Trick, play: Combo, longest_hand: int) -> list[Combo]:
        """A social 4 is one too: it beats nothing, but it may be a rival's last card."""
        effects = effects_of(self._rules, trick, play)
        if effects[0] in (Effect.CUT, Effect.CIRCLE):
            return []
        # Only the play's shape is kept, so that all plays of that shape share the work.
        after = trick.after(0, Combo(play.rank, play.size, run_to=play.run_to), effects)
        if after not in self._answers:
            self._answers[after] = self._answers_to(after._replace(lock=""))
        return [answer for answer in self._answers[after] if 0 < answer.size <= longest_hand]

    def _answers_to(self, trick: Trick) -> list[Combo]:
        rules, top = self._rules, trick.top
        answers = legal_combos(rules, trick, self._unseen)
        if top.run_to:
            runs = combos.runs_in(rules, self._position.unseen_cards, top.size)
            answers += next(([run] for run in runs if not objection(rules, trick, run)), [])
        return answers

    def _runs_out(self, hand: Counts, lead: Trick) -> bool:
        """Whether, given the lead, the wild 2s can make all sets but the last unbeatable."""
        rules = self._rules
        twos = hand[TWO] if rules.twos == "wild" else 0
        if twos and (rules.foul_finish or rules.revolution or rules.jack_back):
            return False  # spare 2s are not sure to be harmless
        ranks = [rank for rank in rules.set_ranks if hand[rank] and not (twos and rank == TWO)]
        sets = [Combo(rank, hand[rank]) for rank in ranks]
        sets += [Combo(JOKERS, hand[JOKERS], 0, hand[JOKERS])] * bool(hand[JOKERS])
        needs, hopeless = {}, 0
        for each in reversed(sets) if lead.revolution else sets:
            if (each, twos, lead.revolution) not in self._needs:
                self._needs[each, twos, lead.revolution] = self._wilds_needed(each, twos, lead)
            needs[each] = self._needs[each, twos, lead.revolution]
            hopeless += needs[each] > twos
            if hopeless > 1:
                return False
        lasts = [each for each in sets if not (rules.foul_finish and is_foul(rules, lead, each))]
        if not lasts:
            return not rules.foul_finish
        return sum(needs.values()) - max(needs[last] for last in lasts) <= twos

    def _wilds_needed(self, held: Combo, twos: int, lead: Trick) -> int:
        for wilds in range(1 if held.jokers else twos + 1):
            play = held._replace(size=held.size + wilds, wilds=wilds)
            revolts = Effect.REVOLUTION in effects_of(self._rules, lead, play)
            if not revolts and not self._threats(lead, play, self._longest):
                return wilds
        return twos + 1
