"""What leads to what aboard ship. The scenes themselves know only the next step."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from deckhand.onetwo.crew import HOST, post_of
from deckhand.onetwo.ladder import RIVALS
from deckhand.scenes.onetwo.contests import Exhibition, LadderContest
from deckhand.scenes.onetwo.ending import Ending
from deckhand.scenes.onetwo.join import Join
from deckhand.scenes.onetwo.lesson import LessonScene
from deckhand.scenes.onetwo.race import Race
from deckhand.scenes.onetwo.ship import Gangways, Ship
from deckhand.scenes.onetwo.talk import Talk
from deckhand.scenes.onetwo.who import WhoWillPlay
from deckhand.ui.menu import Item

if TYPE_CHECKING:
    from deckhand.app import App


def enter(app: "App", direct: bool) -> None:
    if app.demo:
        _exhibit(app, rung=0)
    elif direct:
        _race(app, app.profile.ladder.current_rival)
    else:
        _ask_who(app)


def _exhibit(app: "App", rung: int) -> None:
    app.reset(Race(app, Exhibition(app, rung, leave=partial(_exhibit, app, rung + 1))))


def _ask_who(app: "App") -> None:
    two_players = partial(_two_players, app, back=partial(_ask_who, app))
    app.reset(WhoWillPlay(app, partial(_go_aboard, app), two_players))


def _two_players(app: "App", back: Callable[[], object]) -> None:
    app.reset(Join(app, back))


def _go_aboard(app: "App") -> None:
    if app.profile.ladder.taught:
        _roam(app)
    else:
        app.reset(Talk(app, post_of(HOST).place, ["welcome"], partial(start_lesson, app)))


def start_lesson(app: "App") -> None:
    app.reset(LessonScene(app, then=partial(_end_lesson, app)))


def _end_lesson(app: "App") -> None:
    app.profile.ladder.taught = True
    app.save()
    if app.profile.ladder.beaten:
        _roam(app)
    else:
        _offer_the_mate(app)


def _offer_the_mate(app: "App") -> None:
    bridge = post_of(HOST).place

    def answer(label: str, reply: str, then: Callable[[], object]) -> Item:
        return Item(label, lambda: app.reset(Talk(app, bridge, [reply], then)))

    answers = [
        answer("Sure", "accepted", partial(_challenge, app, RIVALS[0])),
        answer("No thanks", "declined", partial(_roam, app)),
    ]
    app.reset(Talk(app, bridge, ["offer"], answers))


def _roam(app: "App") -> None:
    """To the map, by way of any story that the last win has earned."""
    ladder = app.profile.ladder
    if ladder.told < ladder.beaten:
        _part_from(app, RIVALS[ladder.beaten - 1])
        return
    ways = Gangways(
        challenge=partial(_challenge, app),
        lesson=partial(start_lesson, app),
        two_players=partial(_two_players, app, back=partial(_roam, app)),
        back=partial(_ask_who, app),
    )
    app.reset(Ship(app, ways))


def _challenge(app: "App", rival: str) -> None:
    if app.profile.ladder.record_against(rival).races:
        _race(app, rival)
    else:
        app.reset(Talk(app, post_of(rival).place, [f"meeting.{rival}"], partial(_race, app, rival)))


def _race(app: "App", rival: str) -> None:
    app.reset(Race(app, LadderContest(app, rival, leave=partial(_roam, app))))


def _part_from(app: "App", rival: str) -> None:
    titles = [f"parting.{rival}"]
    if rival == RIVALS[0]:
        titles.append("otter")
    then = partial(_end if rival == RIVALS[-1] else _close_chapter, app)
    app.reset(Talk(app, post_of(rival).place, titles, then))


def _end(app: "App") -> None:
    def curtain() -> None:
        app.reset(Ending(app, then=partial(_close_chapter, app)))

    app.reset(Talk(app, "sunset", ["ending"], curtain))


def _close_chapter(app: "App") -> None:
    app.profile.ladder.told = app.profile.ladder.beaten
    app.save()
    _roam(app)
    app.audio.play("unlock")
