"""What the replay screens say."""

from deckhand.cards import SUIT_MARKS, SUIT_NAMES
from deckhand.president.events import Effect, Fell, Played, RoundWon, Skipped, WentOut
from deckhand.president.moves import Move
from deckhand.president.record import GameRecord
from deckhand.president.titles import Title
from deckhand.president.trick import Trick
from deckhand.scenes.replays.reel import Moment

PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
NEWS = {
    Effect.CIRCLE: "{} completed the circle.",
    Effect.ASIDE: "{} shed a social 4.",
    Effect.EIGHT_CUT: "Eight cut.",
    Effect.SPADE_THREE: "The joker was returned.",
    Effect.REVOLUTION: "Revolution!",
    Effect.JACK_BACK: "Jack back.",
    Effect.LOCK: "{} locked the round.",
    Effect.FOUL: "A foul!",
}


def titles_won(record: GameRecord, standings: list[int]) -> dict[int, Title]:
    """By seat, best first."""
    return dict(zip(record.ranking(standings), record.rules.titles, strict=True))


def next_move(record: GameRecord, moment: Moment) -> str:
    if moment.mover is None or moment.move is None:
        return f"{record.people[record.ranking(moment.standings)[0]].name} is President"
    return f"{record.people[moment.mover].name} {doing(moment.move, leads=not moment.top)}"


def doing(move: Move, leads: bool) -> str:
    if move.is_pass:
        return "passes"
    return f"{'leads' if leads else 'plays'} {move.in_words()}"


def just_happened(record: GameRecord, moment: Moment) -> str:
    """What the last move brought about or, if nothing special, how the round stands."""
    if not moment.events:
        return "The hands after the exchange." if record.titles else "The hands as dealt."
    sentences = []
    for event in moment.events:
        match event:
            case Played(seat):
                name = record.people[seat].name
                sentences += [NEWS[each].format(name) for each in event.effects if each in NEWS]
            case Fell(seat, place):
                sentences.append(f"{record.people[seat].name} fell to {PLACES[place]}.")
            case Skipped(seat):
                sentences.append(f"{record.people[seat].name} was skipped.")
            case WentOut(seat, place):
                sentences.append(f"{record.people[seat].name} went out {PLACES[place]}.")
            case RoundWon(seat):
                sentences.append(f"{record.people[seat].name} won the round.")
    if moment.top and not sentences:
        return f"On top: {moment.top.move.in_words()}, from {record.people[moment.top.seat].name}."
    return " ".join(sentences)


def in_force(trick: Trick) -> list[str]:
    found, suits = ["Low beats high"] * trick.reversed, list(dict.fromkeys(trick.lock))
    if len(suits) == 1:
        found.append(f"{SUIT_NAMES[suits[0]].capitalize()} only")
    elif suits:
        found.append("Locked to " + "".join(SUIT_MARKS[suit] for suit in suits))
    return found
