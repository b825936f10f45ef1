"""What leads to what in President: set-up, game, ceremony, results, and the next game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from deckhand.president.deal_code import DealCode
from deckhand.president.match import Match, Outcome
from deckhand.president.people import Person, company
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.save import ledger
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.games import RULES_OF
from deckhand.scenes.menus.scores import claim_pending
from deckhand.scenes.president.ceremony import Ceremony
from deckhand.scenes.president.guide import Guide
from deckhand.scenes.president.results import Bill, Results
from deckhand.scenes.president.setup import DEFAULT_LEVEL, Setup
from deckhand.scenes.president.table import TableScene

Then = Callable[[], None]


def enter(ctx: Context, rules_name: str, direct: bool) -> None:
    """Resume the match of those rules, or start one: with the defaults if `direct`."""
    rules = _usual_rules(rules_name)
    match = None if ctx.demo else ctx.profile.matches.get(rules_name)
    if match:
        _go_on(ctx, match)
    elif direct or ctx.demo:
        people = company(ctx.prefs.name, rules.players)
        _begin(ctx, Match(rules.key, DEFAULT_LEVEL, ctx.new_seed(), people))
    else:
        new_match(ctx, rules_name)
        if rules_name == "classic":
            text = "A short guided game shows you sets, wild 2s, passing and cutting."
            answers = ("Show me", "I know the game")
            _offer_once(ctx, "guide", "New to President?", text, answers, partial(start_guide, ctx))
    if rules.has_sips and not ctx.prefs.polite:
        text = (
            "Party is a drinking game at heart, and its last title is a rude one. "
            "Polite wording has Deckhands and forfeits instead."
        )
        be_polite = partial(setattr, ctx.prefs, "polite", True)
        _offer_once(ctx, "polite", "Polite wording?", text, ("Be polite", "Be blunt"), be_polite)


def new_match(ctx: Context, rules_name: str) -> None:
    rules = _usual_rules(rules_name)
    ctx.nav.push(Setup(ctx, rules, partial(_replace_match, ctx), partial(_play_code, ctx)))


def start_guide(ctx: Context) -> None:
    ctx.nav.game = "president"
    _mark_seen(ctx, "guide")
    ctx.nav.reset(Guide(ctx, partial(_back_to_own_match, ctx, "president")))


def take_up(ctx: Context, record: GameRecord, move_count: int) -> None:
    """Play on from the middle of a replay, unranked, with the computer in every other seat."""
    people = [replace(person, human=person.avatar == 0) for person in record.people]
    _sit_down(ctx, Match.of_one_game(replace(record.cut_at(move_count), people=people)))


def _usual_rules(name: str) -> Rules:
    return next(rules for rules in Rules.variants() if rules.name == name)


def _offer_once(
    ctx: Context, offer: str, title: str, text: str, answers: tuple[str, str], accept: Then
) -> None:
    """It is made again until it has been answered."""

    def yes() -> None:
        accept()
        _mark_seen(ctx, offer)

    no = partial(_mark_seen, ctx, offer)
    if offer not in ctx.profile.seen and not ctx.demo:
        ctx.nav.push(Dialog(ctx, title, text, [(answers[0], yes), (answers[1], no)], on_cancel=no))


def _mark_seen(ctx: Context, offer: str) -> None:
    if offer not in ctx.profile.seen:
        ctx.profile.seen.append(offer)
        ctx.save()


# Starting


def _replace_match(ctx: Context, match: Match) -> None:
    old = None if ctx.demo else ctx.profile.matches.get(match.rules.name)
    if old and (old.games_played or (old.record and old.record.moves)):
        text = "The match under way is over, with its titles."
        if old.ruler and old.ruler.human:
            text = f"This ends {old.ruler.name}'s reign of {old.reign}, and the match under way."
        confirm(ctx, "Start a new match?", text, partial(_begin, ctx, match))
    else:
        _begin(ctx, match)


def _begin(ctx: Context, match: Match) -> None:
    old = None
    if not ctx.demo:
        old = ledger.close_match(ctx.profile, match.rules.name)
        ctx.profile.matches[match.rules.name] = match
    ctx.nav.game = _game_of(match.rules)
    ctx.save()
    then = partial(_go_on, ctx, match)
    if old and any(tab.total for tab in old.tabs):
        then = partial(ctx.nav.reset, Bill(ctx, old, then))
    if old and old.ruler and old.ruler.human:
        then = partial(_ceremony, ctx, old.ruler, old.reign, False, then)
    then()


def _play_code(ctx: Context, code: DealCode, level: str) -> None:
    people = company(ctx.prefs.name, code.rules.players)
    seated = people[-code.seat :] + people[: -code.seat]
    match = Match.of_one_game(GameRecord.from_code(code, seated, level))
    match.dealing = True
    _sit_down(ctx, match)


def _game_of(rules: Rules) -> str:
    return next(game for game, name in RULES_OF.items() if name == rules.name)


# From game to game


def _sit_down(ctx: Context, match: Match, last_seating: Sequence[int] = ()) -> None:
    if not match.record:
        match.deal()
        ctx.save()
    ctx.nav.game = _game_of(match.rules)
    ctx.nav.reset(
        TableScene(ctx, match, partial(_after_game, ctx, match, match.seating), last_seating)
    )


def _after_game(ctx: Context, match: Match, seating: list[int], outcomes: list[Outcome]) -> None:
    goes_on = ctx.demo or ledger.is_ranked(ctx.profile, match)
    if goes_on:
        go, after = "Next game", partial(_go_on, ctx, match, seating)
    else:
        go, after = "Done", partial(_back_to_own_match, ctx, _game_of(match.rules))
    then = partial(ctx.nav.reset, Results(ctx, match, outcomes, go, after))
    for outcome in outcomes if goes_on else ():
        person = match.people[outcome.player]
        if person.human and (reign := outcome.reign or outcome.lost_reign):
            then = partial(_ceremony, ctx, person, reign, bool(outcome.reign), then)
    then()


def _ceremony(ctx: Context, person: Person, reign: int, crowned: bool, then: Then) -> None:
    ctx.nav.reset(Ceremony(ctx, person, reign, crowned, then))


def _go_on(ctx: Context, match: Match, last_seating: Sequence[int] = ()) -> None:
    """To the table. It waits beneath any scores that have still to be named."""
    _sit_down(ctx, match, last_seating)
    if not ctx.demo:
        claim_pending(ctx, lambda: None)


def _back_to_own_match(ctx: Context, game: str) -> None:
    ctx.nav.open_title()
    ctx.nav.open_game(game)
