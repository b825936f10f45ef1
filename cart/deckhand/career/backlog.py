"""Reviews the games that wait for their accuracy, a slice at a time."""

from collections.abc import Sequence

from deckhand.career import feats
from deckhand.career.career import Career
from deckhand.president.bots.network import network
from deckhand.president.bots.policy import network_for
from deckhand.president.record import GameRecord
from deckhand.president.review import Reviewer
from deckhand.slices import Steps

# Enough for any network's file. They pass even if it has been read, so that a review ends in
# the same tick whatever the process did before.
READING_SLICES = 90


def review_oldest(career: Career, replays: Sequence[GameRecord]) -> Steps[None]:
    """Only its last slice changes the career, so a review that is cut short starts again."""
    wanted, found = career.unreviewed[0], None
    for record in tuple(replays):
        yield
        if feats.fingerprint(record) == wanted:
            found = record
            break
    if found:
        for adviser in (network_for("master", found.rules), network("coach")):
            for _ in range(READING_SLICES):
                adviser.read_ahead()
                yield
        review = yield from Reviewer(found).review()
        if (accuracy := review.accuracy) is not None:
            feats.enter_accuracy(career, found, accuracy, len(review.decisions))
    if wanted in career.unreviewed:
        career.unreviewed.remove(wanted)
