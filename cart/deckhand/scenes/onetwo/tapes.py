"""What becomes of a finished race's tape."""

from deckhand.onetwo.practice import KeptRace, RaceKind
from deckhand.onetwo.reel import cut
from deckhand.onetwo.tape import Tape
from deckhand.scenes.onetwo.contests import Contest
from deckhand.scenes.onetwo.practice_contests import PracticeContest
from deckhand.scenes.onetwo.replay import RaceReplay


def keep_race(contest: Contest, tape: Tape) -> None:
    contest.last_tape = tape
    if not contest.ctx.demo and (race := _last_race(contest)):
        contest.ctx.profile.practice.keep(race)
        contest.ctx.save()


def open_replay(contest: Contest) -> None:
    """Show the contest's last race over the present scene, which it returns to."""
    ctx = contest.ctx
    if race := _last_race(contest):
        ctx.nav.push(RaceReplay(ctx, race))
    else:
        ctx.effects.toast("Only a race finished within ten minutes has a replay")


def _last_race(contest: Contest) -> KeptRace | None:
    kind: RaceKind = "two players" if contest.devices else "ladder"
    if isinstance(contest, PracticeContest):
        kind = contest.kind
    reel = cut(contest.last_tape, solo=kind == "trial") if contest.last_tape else None
    first, second = contest.sailors
    return KeptRace(kind, (first.key, second.key), reel) if reel else None
