"""Describes a position to a network, in the terms of `layout`, from the mover's side only."""

from deckhand.president.bots import layout
from deckhand.president.bots.position import JACK, TWO, Play, Position

_PASS_TRAITS = (layout.PASSING,)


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
        danger = max(0, threats[rank] - size + 1) if size <= longest else 0
        found.append(
            (
                rank_trait + rank,
                layout.WILDS + min(wilds, 3),
                layout.SPLIT + 3 * min(hand[rank] - size + wilds, 2) + min(size, 3) - 1,
                layout.SIZE + min(size, 7) - 1,
                layout.WEAKER + min(weaker, 5),
                layout.STRONGER + min(max(0, plain_ranks - weaker - 1), 3),
                layout.DANGER + min(danger, 6),
                layout.MANNER + (2 if position.is_social(play) else rank == top_rank),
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
