"""What leads to what aboard ship. The scenes themselves know only the next step."""

from collections.abc import Callable
from datetime import date
from functools import partial

from deckhand.onetwo.crew import HOST, post_of
from deckhand.onetwo.ladder import RIVALS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo.contests import Exhibition, LadderContest
from deckhand.scenes.onetwo.drills import Drill
from deckhand.scenes.onetwo.ending import Ending
from deckhand.scenes.onetwo.join import Join
from deckhand.scenes.onetwo.lesson import LessonScene
from deckhand.scenes.onetwo.practice_contests import Endless, TimeTrial
from deckhand.scenes.onetwo.practice_deck import PracticeDeck
from deckhand.scenes.onetwo.race import Race
from deckhand.scenes.onetwo.ship import Gangways, Ship
from deckhand.scenes.onetwo.talk import Talk
from deckhand.scenes.onetwo.trial import TrialRace
from deckhand.scenes.onetwo.who import WhoWillPlay
from deckhand.ui.menu import Item


def enter(ctx: Context, direct: bool) -> None:
    if ctx.demo:
        _exhibit(ctx, rung=0)
    elif direct:
        _race(ctx, ctx.profile.ladder.current_rival)
    else:
        _ask_who(ctx)


def _exhibit(ctx: Context, rung: int) -> None:
    ctx.nav.reset(Race(ctx, Exhibition(ctx, rung, leave=partial(_exhibit, ctx, rung + 1))))


def _ask_who(ctx: Context) -> None:
    two_players = partial(_two_players, ctx, back=partial(_ask_who, ctx))
    practice = partial(_practise, ctx)
    ctx.nav.reset(WhoWillPlay(ctx, partial(_go_aboard, ctx), two_players, practice))


def _practise(ctx: Context, drill: Drill, day: date | None = None) -> None:
    def spar() -> None:
        ctx.nav.reset(Race(ctx, Endless(ctx, leave=partial(_practise, ctx, Drill.ENDLESS))))

    def time_trial(day: date) -> None:
        leave = partial(_practise, ctx, Drill.TRIAL, day)
        ctx.nav.reset(TrialRace(ctx, TimeTrial(ctx, day, leave)))

    ctx.nav.reset(PracticeDeck(ctx, drill, day, spar, time_trial, back=partial(_ask_who, ctx)))


def _two_players(ctx: Context, back: Callable[[], object]) -> None:
    ctx.nav.reset(Join(ctx, back))


def _go_aboard(ctx: Context) -> None:
    if ctx.profile.ladder.taught:
        _roam(ctx)
    else:
        ctx.nav.reset(Talk(ctx, post_of(HOST).place, ["welcome"], partial(start_lesson, ctx)))


def start_lesson(ctx: Context) -> None:
    ctx.nav.reset(LessonScene(ctx, then=partial(_end_lesson, ctx)))


def _end_lesson(ctx: Context) -> None:
    ctx.profile.ladder.taught = True
    ctx.save()
    if ctx.profile.ladder.beaten:
        _roam(ctx)
    else:
        _offer_the_mate(ctx)


def _offer_the_mate(ctx: Context) -> None:
    bridge = post_of(HOST).place

    def answer(label: str, reply: str, then: Callable[[], object]) -> Item:
        return Item(label, lambda: ctx.nav.reset(Talk(ctx, bridge, [reply], then)))

    answers = [
        answer("Sure", "accepted", partial(_challenge, ctx, RIVALS[0])),
        answer("No thanks", "declined", partial(_roam, ctx)),
    ]
    ctx.nav.reset(Talk(ctx, bridge, ["offer"], answers))


def _roam(ctx: Context) -> None:
    """To the map, by way of any story that the last win has earned."""
    ladder = ctx.profile.ladder
    if ladder.told < ladder.beaten:
        _part_from(ctx, RIVALS[ladder.beaten - 1])
        return
    ways = Gangways(
        challenge=partial(_challenge, ctx),
        lesson=partial(start_lesson, ctx),
        two_players=partial(_two_players, ctx, back=partial(_roam, ctx)),
        back=partial(_ask_who, ctx),
    )
    ctx.nav.reset(Ship(ctx, ways))


def _challenge(ctx: Context, rival: str) -> None:
    if ctx.profile.ladder.has_met(rival):
        _race(ctx, rival)
    else:
        ctx.nav.reset(
            Talk(ctx, post_of(rival).place, [f"meeting.{rival}"], partial(_race, ctx, rival))
        )


def _race(ctx: Context, rival: str) -> None:
    ctx.nav.reset(Race(ctx, LadderContest(ctx, rival, leave=partial(_roam, ctx))))


def _part_from(ctx: Context, rival: str) -> None:
    titles = [f"parting.{rival}"]
    if rival == RIVALS[0]:
        titles.append("otter")
    then = partial(_end if rival == RIVALS[-1] else _close_chapter, ctx)
    ctx.nav.reset(Talk(ctx, post_of(rival).place, titles, then))


def _end(ctx: Context) -> None:
    def curtain() -> None:
        ctx.nav.reset(Ending(ctx, then=partial(_close_chapter, ctx)))

    ctx.nav.reset(Talk(ctx, "sunset", ["ending"], curtain))


def _close_chapter(ctx: Context) -> None:
    ctx.profile.ladder.told = ctx.profile.ladder.beaten
    ctx.save()
    _roam(ctx)
    ctx.audio.play("unlock")
