"""What leads to what on the tour: map, talk, table, results, goals, verdict and the ending."""

from collections.abc import Callable
from functools import partial

from deckhand.console.pad import Button
from deckhand.president.sitting import Sitting
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.president.billing import Billing
from deckhand.scenes.president.results import Results
from deckhand.scenes.president.table import TableScene
from deckhand.scenes.scene import GO_ON
from deckhand.scenes.tour.ending import Homecoming
from deckhand.scenes.tour.port_picker import PortPicker, PortWays
from deckhand.scenes.tour.port_talk import PortTalk
from deckhand.scenes.tour.verdict import PortVerdict, Reckoning, WayOn
from deckhand.tour.ports import Port, ports
from deckhand.tour.voyage import Challenge, Voyage


def enter(ctx: Context, direct: bool = False) -> None:
    tour, voyage = ctx.profile.tour, _voyage(ctx)
    if not tour.earned:
        _talk(ctx, ports()[0])
    elif direct and (challenge := voyage.under_way):
        _go_on(ctx, challenge)
    elif voyage.is_complete and not (tour.came_home or voyage.under_way):
        _come_home(ctx)
    else:
        _open_map(ctx)


def _voyage(ctx: Context) -> Voyage:
    return Voyage(ctx.profile.tour)


def _open_map(ctx: Context, onward: bool = False) -> None:
    ways = PortWays(partial(_choose, ctx), partial(_talk, ctx), partial(_come_home, ctx))
    ctx.nav.reset(PortPicker(ctx, ways, onward))


def _choose(ctx: Context, port: Port) -> None:
    (_play if port.id in ctx.profile.tour.earned else _talk)(ctx, port)


def _talk(ctx: Context, port: Port) -> None:
    ctx.nav.reset(PortTalk(ctx, port, partial(_play, ctx, port), partial(_open_map, ctx)))


def _play(ctx: Context, port: Port) -> None:
    challenge = _voyage(ctx).under_way
    if challenge and challenge.port is port:
        _go_on(ctx, challenge)
    elif challenge and challenge.match.has_begun and not challenge.is_over:
        text = f"The match at {challenge.port.name} will be given up. You keep its stars."
        confirm(ctx, "Leave that match?", text, partial(_start, ctx, port))
    else:
        _start(ctx, port)


def _start(ctx: Context, port: Port) -> None:
    _sit_down(ctx, _voyage(ctx).call_at(port, ctx.prefs.name, ctx.new_seed()))


# From game to game


def _go_on(ctx: Context, challenge: Challenge, last_seating: tuple[int, ...] = ()) -> None:
    """To wherever the match stands, so that it is the way back in after a power cut too."""
    match = challenge.match
    if match.record or not match.games_played:
        _sit_down(ctx, challenge)
    elif match.unseen:
        then = partial(_go_on, ctx, challenge, last_seating)
        results = Results(ctx, match, match.unseen.outcomes, "Goals", then)
        results.set_scenery(challenge.port.id)
        ctx.nav.reset(results)
    elif challenge.is_over:
        _judge(ctx, challenge)
    else:
        _reckon(ctx, challenge, partial(_sit_down, ctx, challenge, last_seating))


def _sit_down(ctx: Context, challenge: Challenge, last_seating: tuple[int, ...] = ()) -> None:
    match, port = challenge.match, challenge.port
    if not match.record:
        challenge.deal()
        ctx.save()
    seating = tuple(match.seating)
    last_seats = [seating.index(player) for player in last_seating]
    billing = Billing(port.name, _heading(challenge), f"port-{port.id}", last_seats, port.id)
    close = partial(ledger.close_game, ctx.profile)
    sitting = Sitting(match, lambda _: challenge.settle(close), ctx.save)
    ctx.nav.reset(TableScene(ctx, sitting, billing, lambda _: _go_on(ctx, challenge, seating)))


def _heading(challenge: Challenge) -> str:
    match, index = challenge.match, min(challenge.at_stake, default=0)
    goal = challenge.port.goals[index]
    tally = f" ({challenge.call.tallies[index]}/{goal.need})" * (goal.need > 1)
    return f"Game {match.games_played + 1}/{match.length} · {goal.text}{tally}"


def _reckon(ctx: Context, challenge: Challenge, next_game: Callable[[], None]) -> None:
    ways = [WayOn(GO_ON, "Next game", next_game)]
    if challenge.met[0]:  # the way out is by the verdict, which has the prize
        ways.append(WayOn(Button.TRIANGLE, "Finish here", partial(_judge, ctx, challenge)))
    else:
        again = partial(_start, ctx, challenge.port)
        if challenge.in_reach[0]:
            again = partial(confirm, ctx, "Start again?", "This match can still be won.", again)
        ways.append(WayOn(Button.TRIANGLE, "Start again", again))
        ways.append(WayOn(Button.SQUARE, "Map", partial(_open_map, ctx)))
    ctx.nav.reset(Reckoning(ctx, challenge, ways))


def _judge(ctx: Context, challenge: Challenge) -> None:
    leave = partial(_cast_off, ctx, challenge)
    if challenge.met[0]:
        ways = [WayOn(GO_ON, "Sail on", leave)]
    else:
        again = WayOn(GO_ON, "Try again", partial(_start, ctx, challenge.port))
        ways = [again, WayOn(Button.SQUARE, "Map", leave)]
    ctx.nav.reset(PortVerdict(ctx, challenge, ways))


def _cast_off(ctx: Context, challenge: Challenge) -> None:
    tour, voyage = ctx.profile.tour, _voyage(ctx)
    onward = challenge.opens_the_way and not voyage.is_complete
    voyage.cast_off(onward)
    ctx.save()
    if voyage.is_complete and not tour.came_home:
        _come_home(ctx)
    else:
        _open_map(ctx, onward)


def _come_home(ctx: Context) -> None:
    def then() -> None:
        ctx.profile.tour.came_home = True
        ctx.save()
        _open_map(ctx)

    ctx.nav.reset(Homecoming(ctx, ctx.profile.tour.stars, then))
