"""A solution in words. Every sentence is read off the position, so it holds for any puzzle."""

from deckhand.cards import JOKER, SUIT_NAMES, Rank
from deckhand.president.combos import as_move
from deckhand.president.events import Effect, RoundWon, Skipped
from deckhand.president.moves import card_count
from deckhand.president.people import NICKNAMES
from deckhand.president.state import State
from deckhand.president.trick import lock_in_words
from deckhand.puzzles.lines import Ply, Solution, ply, yours
from deckhand.puzzles.puzzle import YOU
from deckhand.puzzles.solver import outcome
from deckhand.words import listed

WAITING = "patient passing"
ASIDES = {
    Effect.REVOLUTION: "a revolution",
    Effect.LOCK: "locking",
    Effect.SKIP: "skipping",
    Effect.CUT: "cutting",
}


def name(seat: int) -> str:
    return "You" if seat == YOU else NICKNAMES[seat]


def cards_of(move: Ply) -> str:
    """Such as "the 9 of hearts", "the king", "two 5s (with a wild 2)"."""
    rules, play = move.before.rules, move.play
    words = as_move(rules, play).in_words()
    if play.size == 1 and play.cards[0] != JOKER:
        card = play.cards[0]
        tells = move.splits or Effect.LOCK in move.effects or Effect.SPADE_THREE in move.effects
        if rules.suits_matter and tells and card.suit in SUIT_NAMES:
            return f"the {card.rank.singular} of {SUIT_NAMES[card.suit]}"
        return words if move.splits else f"the {card.rank.singular}"
    if helpers := play.naturals and (play.wilds + play.jokers):
        kind = "wild 2" if play.wilds else "joker"
        return f"{words} (with {f'a {kind}' if helpers == 1 else 'wild cards'})"
    return words


def why_it_wins(solution: Solution) -> str:
    first, *later = yours(solution.answer)
    opening = "Pass" if not first.play.size else f"Play {cards_of(first)}"
    if first.splits and first.play.rank not in first.before.rules.cut_ranks:
        opening += f", splitting your {Rank(first.play.rank).plural}"
    sentences = [f"{opening}.", _consequence(solution.answer)]
    steps = []
    for each in later:
        if each.play.size and each.after.sizes[YOU]:
            steps.append(f"{cards_of(each)}{_aside(each)}")
        elif not each.play.size and len(each.before.legal_combos(YOU)) > 1:
            steps += [WAITING] * (steps[-1:] != [WAITING])
    if later and not later[-1].after.sizes[YOU]:
        way = (
            f"Against the longest defence, you go on with {listed(steps)}. You"
            if steps
            else "Then you"
        )
        sentences.append(f"{way} go out on {cards_of(later[-1])}.")
    elif later or first.after.sizes[YOU]:
        sentences.append("No rival can then finish without a foul.")
    return " ".join(filter(None, sentences))


def why_it_fails(line: tuple[Ply, ...]) -> str:
    """Of a line that starts with a wrong move. Your later moves in it lose, as all would."""
    if not line:
        return "There was no other move."
    first, last = line[0], line[-1]
    tried = f"If you play {cards_of(first)}" if first.play.size else "If you pass"
    if last is first:
        return f"{tried}, you finish on a foul."
    if last.seat == YOU:
        return f"{tried}, you cannot win: here you finish on {cards_of(last)}, which is a foul."
    at, reply = next((n, e) for n, e in enumerate(line) if e.seat != YOU and e.play.size)
    if meanwhile := [cards_of(each) for each in yours(line[1:at]) if each.play.size]:
        tried += f"{' and then' if first.play.size else ', and then play'} {listed(meanwhile)}"
    left = card_count(last.after.sizes[YOU])
    end = f"{name(last.seat)} goes out on {cards_of(last)} while you still hold {left}"
    if reply is last:
        return f"{tried}, {end}."
    verb = "answers with" if reply.before.trick.top.size else "leads"
    step = f"{name(reply.seat)} {verb} {cards_of(reply)}"
    if deed := _deed(reply):
        step += f", which {deed}"
    elif reply.seat == next(_round_winner(e) for e in line[at:] if e is last or _ends_round(e)):
        step += " and wins the round"
    return f"{tried}, {step}. In the end {end}."


def _ends_round(move: Ply) -> bool:
    return _round_winner(move) is not None


def _aside(move: Ply) -> str:
    return next((f" ({word})" for effect, word in ASIDES.items() if effect in move.effects), "")


def _consequence(answer: tuple[Ply, ...]) -> str:
    first = answer[0]
    if outcome(first.after):
        return ""
    reply = next((each for each in answer if each.seat != YOU and each.play.size), None)
    if not first.play.size:
        held = [play for play in first.before.legal_combos(YOU) if play.size]
        spared = " or ".join(list(dict.fromkeys(cards_of(ply(first.before, p)) for p in held))[:2])
        return f"You could play {spared}, but you cannot spare any card yet." if held else ""
    deed = _deed(first)
    if first.effects[0] is Effect.CUT:
        return f"That {deed}, so you lead again."
    said = f"That {deed}. " if deed else ""
    if _is_unanswerable(first.after, first.before.round):
        return f"{said}No rival can answer, so the round is yours."
    if not reply or reply.before.round != first.before.round:
        return f"{said}A rival could answer, but that would not stop you."
    rest = [each for each in answer[1:] if each.before.round == first.before.round]
    said += f"{name(reply.seat)} can answer with {cards_of(reply)}"
    if _round_winner(rest[-1]) == YOU:
        return f"{said}, but you win that round."
    return f"{said}, but that draws {'it' if reply.play.size == 1 else 'them'} out."


def _deed(move: Ply) -> str:
    """What a play does, beyond lying on top."""
    deeds = []
    if Effect.REVOLUTION in move.effects:
        low = move.after.trick.revolution
        deeds.append("makes low cards beat high" if low else "ends the revolution")
    if Effect.JACK_BACK in move.effects:
        deeds.append("reverses the ranks for the round")
    if Effect.LOCK in move.effects:
        deeds.append(f"locks the round to {lock_in_words(move.play.suits)}")
    if Effect.CUT in move.effects:
        deeds.append("wins the round at once")
    deeds += [
        f"skips {name(e.seat) if e.seat else 'you'}" for e in move.events if isinstance(e, Skipped)
    ]
    return listed(deeds)


def _is_unanswerable(state: State, this_round: int) -> bool:
    while state.round == this_round and state.turn != YOU:
        plays = state.legal_combos(state.turn)
        if len(plays) > 1:
            return False
        state = ply(state, plays[0]).after
    return True


def _round_winner(move: Ply) -> int | None:
    return next((event.seat for event in move.events if isinstance(event, RoundWon)), None)
