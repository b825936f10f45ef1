"""Describes a position to a network, in the terms of `layout`, from the mover's side only."""

from deckhand.president.bots import layout
from deckhand.president.bots.position import JACK, TWO, Play, Position


def _kinds(first: int, most: int) -> list[int]:
    """`first + min(count, most)` for any count. Looking it up keeps a search's inner loop fast."""
    return [first + min(count, most) for count in range(20)]


_PASS_TRAITS = (layout.PASSING,)
_WILDS, _SIZE = _kinds(layout.WILDS, 3), _kinds(layout.SIZE - 1, 7)
_LEFT_BEHIND, _SPLIT = _kinds(0, 2), _kinds(layout.SPLIT - 1, 3)
_WEAKER, _STRONGER = _kinds(layout.WEAKER, 5), _kinds(layout.STRONGER, 3)
_DANGER = _kinds(layout.DANGER, 6)


def senses(position: Position, rival_slots: int) -> list[int]:
    seat, sizes, passed = position.turn, position.sizes, position.passed
    hand, rivals = position.hands[seat], position.rivals()
    heir = position.heir() if position.top_size else None
    plain = hand[:TWO]
    counts = [
        *hand,
        *position.unseen(),
        sizes[seat],
        TWO - plain.count(0),
        JACK - plain[:JACK].count(0),
        plain.count(1),
        sum(hand[TWO:]),
        position.top_rank + 1,
        position.top_size,
        heir == seat,
        len(position.standings),
        [passed[rival] for rival in rivals].count(False),
        min([sizes[rival] for rival in rivals]),
        position.variant.circle,
        position.variant.social,
    ]
    for rival in rivals:
        counts += sizes[rival], passed[rival], rival == heir
    counts += [0] * (layout.RIVAL_SENSES * (rival_slots - len(rivals)))
    for rival in rivals:
        counts += position.habits[rival]
    return counts


def traits(position: Position, plays: list[Play]) -> list[tuple[int, ...]]:
    """For each play, which of the network's answers add up to its score."""
    hand, top_rank = position.hands[position.turn], position.top_rank
    rank_trait = layout.ANSWER_RANK if position.top_size else layout.LEAD_RANK
    plain_ranks = TWO - hand[:TWO].count(0)
    social = position.variant.social
    threats = largest_answers(position)
    waiting = [position.sizes[seat] for seat in position.rivals() if not position.passed[seat]]
    longest = max(waiting, default=0)
    found: list[tuple[int, ...]] = []
    for play in plays:
        rank, size, wilds = play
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
                layout.MANNER + (2 if social and position.is_social(play) else rank == top_rank),
            )
        )
    return found


def largest_answers(position: Position) -> list[int]:
    """For each rank, the largest set that the unseen cards could lay on it. Cuts do not count."""
    unseen, party = position.unseen(), position.variant.party
    largest = [0] * layout.RANKS
    most = 0
    for rank in reversed(range(TWO)):
        above = most
        if unseen[rank] > most:
            most = unseen[rank]
        largest[rank] = most if party else above + unseen[TWO]
    return largest
