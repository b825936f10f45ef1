"""Describes a position to a network, in the terms of `layout`, from the mover's side only."""

from deckhand.president.bots import layout
from deckhand.president.bots.position import Position
from deckhand.president.combos import JACK, JOKERS, TWO, Combo


def _kinds(first: int, most: int) -> list[int]:
    """`first + min(count, most)` for any count. Looking it up keeps a search's inner loop fast."""
    return [first + min(count, most) for count in range(20)]


_PASS_TRAITS = (layout.PASSING,)
_WILDS, _SIZE = _kinds(layout.WILDS, 3), _kinds(layout.SIZE - 1, 7)
_LEFT_BEHIND, _SPLIT = _kinds(0, 2), _kinds(layout.SPLIT - 1, 3)
_WEAKER, _STRONGER = _kinds(layout.WEAKER, 5), _kinds(layout.STRONGER, 3)
_DANGER = _kinds(layout.DANGER, 6)


def features(position: Position, rival_slots: int) -> list[int]:
    seat, sizes, passed = position.turn, position.sizes, position.passed
    hand, rivals, top = position.hands[seat][:JOKERS], position.rivals(), position.trick.top
    heir = position.heir() if top.size else None
    plain = hand[:TWO]
    counts = [
        *hand,
        *position.unseen()[:JOKERS],
        sizes[seat],
        TWO - plain.count(0),
        JACK - plain[:JACK].count(0),
        plain.count(1),
        sum(hand[TWO:]),
        top.rank + 1 if top.size else 0,
        top.size,
        heir == seat,
        len(sizes) - position.holders,
        [passed[rival] for rival in rivals].count(False),
        min([sizes[rival] for rival in rivals]),
        position.rules.circle,
        position.rules.social,
    ]
    for rival in rivals:
        counts += sizes[rival], passed[rival], rival == heir
    counts += [0] * (layout.RIVAL_FEATURES * (rival_slots - len(rivals)))
    for rival in rivals:
        counts += position.habits[rival]
    return counts


def traits(position: Position, plays: list[Combo]) -> list[tuple[int, ...]]:
    """For each play, which of the network's answers add up to its score."""
    hand, top = position.hands[position.turn], position.trick.top
    top_rank = top.rank if top.size else None
    rank_trait = layout.ANSWER_RANK if top.size else layout.LEAD_RANK
    plain_ranks = TWO - hand[:TWO].count(0)
    social = position.rules.social
    threats = largest_answers(position)
    waiting = [position.sizes[seat] for seat in position.rivals() if not position.passed[seat]]
    longest = max(waiting, default=0)
    found: list[tuple[int, ...]] = []
    for play in plays:
        rank, size, wilds = play[:3]
        if not size:
            found.append(_PASS_TRAITS)
            continue
        weaker = rank - hand[:rank].count(0)
        spare = threats[rank] - size
        found.append(
            (
                rank_trait + rank,
                _WILDS[wilds],
                _SPLIT[size] + 3 * _LEFT_BEHIND[hand[rank] - size + wilds],
                _SIZE[size],
                _WEAKER[weaker],
                _STRONGER[plain_ranks - weaker - 1 if rank < TWO else 0],
                _DANGER[spare + 1 if spare >= 0 and size <= longest else 0],
                layout.MANNER + (2 if social and position.is_aside(play) else rank == top_rank),
            )
        )
    return found


def largest_answers(position: Position) -> list[int]:
    """For each rank, the largest set that the unseen cards could lay on it. Cuts do not count.

    A search asks this at every move, so it does not go through the rule book. A test compares them.
    """
    unseen, rules = position.unseen(), position.rules
    matches, twos = rules.equal != "refused", unseen[TWO] if rules.twos == "wild" else 0
    largest = [0] * layout.RANKS
    most = 0
    for rank in reversed(range(TWO)):
        above = most
        if unseen[rank] > most:
            most = unseen[rank]
        largest[rank] = (most if matches else above) + twos
    return largest
