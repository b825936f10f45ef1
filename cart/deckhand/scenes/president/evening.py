"""The course of an evening of President: set-up, game, ceremony, results, and the next game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from deckhand.president.deal_code import DealCode
from deckhand.president.match import Match, Outcome
from deckhand.president.people import Person, company
from deckhand.president.record import GameRecord
from deckhand.president.rules import Rules
from deckhand.save import ledger
from deckhand.scenes import routes
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.menus.scores import claim_pending
from deckhand.scenes.president.ceremony import Ceremony
from deckhand.scenes.president.guide import Guide
from deckhand.scenes.president.results import Bill, Results
from deckhand.scenes.president.setup import DEFAULT_LEVEL, Setup
from deckhand.scenes.president.table import Table

if TYPE_CHECKING:
    from deckhand.app import App

Then = Callable[[], None]


def enter(app: "App", rules_name: str, direct: bool) -> None:
    """Resume the match of those rules, or start one: with the defaults if `direct`."""
    rules = _usual_rules(rules_name)
    match = None if app.demo else app.profile.matches.get(rules_name)
    if match:
        _go_on(app, match)
    elif direct or app.demo:
        people = company(app.prefs.name, rules.players)
        _begin(app, Match(rules.key, DEFAULT_LEVEL, app.new_seed(), people))
    else:
        new_match(app, rules_name)
        if rules_name == "classic":
            text = "A short guided game shows you sets, wild 2s, passing and cutting."
            answers = ("Show me", "I know the game")
            _offer_once(app, "guide", "New to President?", text, answers, partial(start_guide, app))
    if rules.has_sips and not app.prefs.polite:
        text = (
            "Party is a drinking game at heart, and its last title is a rude one. "
            "Polite wording has Deckhands and forfeits instead."
        )
        be_polite = partial(setattr, app.prefs, "polite", True)
        _offer_once(app, "polite", "Polite wording?", text, ("Be polite", "Be blunt"), be_polite)


def new_match(app: "App", rules_name: str) -> None:
    rules = _usual_rules(rules_name)
    app.push(Setup(app, rules, partial(_replace_match, app), partial(_play_code, app)))


def start_guide(app: "App") -> None:
    app.game = "president"
    _mark_seen(app, "guide")
    app.reset(Guide(app, partial(_back_to_own_match, app, "president")))


def take_up(app: "App", record: GameRecord, move_count: int) -> None:
    """Play on from the middle of a replay, unranked, with the computer in every other seat."""
    people = [replace(person, human=person.avatar == 0) for person in record.people]
    _sit_down(app, Match.of_one_game(replace(record.cut_at(move_count), people=people)))


def _usual_rules(name: str) -> Rules:
    return next(rules for rules in Rules.variants() if rules.name == name)


def _offer_once(
    app: "App", offer: str, title: str, text: str, answers: tuple[str, str], accept: Then
) -> None:
    """It is made again until it has been answered."""

    def yes() -> None:
        accept()
        _mark_seen(app, offer)

    no = partial(_mark_seen, app, offer)
    if offer not in app.profile.seen and not app.demo:
        app.push(Dialog(app, title, text, [(answers[0], yes), (answers[1], no)], on_cancel=no))


def _mark_seen(app: "App", offer: str) -> None:
    if offer not in app.profile.seen:
        app.profile.seen.append(offer)
        app.save()


# Starting


def _replace_match(app: "App", match: Match) -> None:
    old = None if app.demo else app.profile.matches.get(match.rules.name)
    if old and (old.games_played or (old.record and old.record.moves)):
        text = "The match under way is over, with its titles."
        if old.ruler and old.ruler.human:
            text = f"This ends {old.ruler.name}'s reign of {old.reign}, and the match under way."
        confirm(app, "Start a new match?", text, partial(_begin, app, match))
    else:
        _begin(app, match)


def _begin(app: "App", match: Match) -> None:
    old = None
    if not app.demo:
        old = ledger.close_match(app.profile, match.rules.name)
        app.profile.matches[match.rules.name] = match
    app.game = _game_of(match.rules)
    app.save()
    then = partial(_go_on, app, match)
    if old and any(tab.total for tab in old.tabs):
        then = partial(app.reset, Bill(app, old, then))
    if old and old.ruler and old.ruler.human:
        then = partial(_ceremony, app, old.ruler, old.reign, False, then)
    then()


def _play_code(app: "App", code: DealCode, level: str) -> None:
    people = company(app.prefs.name, code.rules.players)
    seated = people[-code.seat :] + people[: -code.seat]
    match = Match.of_one_game(GameRecord.from_code(code, seated, level))
    match.dealing = True
    _sit_down(app, match)


def _game_of(rules: Rules) -> str:
    return next(game for game, name in routes.RULES_OF.items() if name == rules.name)


# From game to game


def _sit_down(app: "App", match: Match, last_seating: Sequence[int] = ()) -> None:
    if not match.record:
        match.deal()
        app.save()
    app.game = _game_of(match.rules)
    app.reset(Table(app, match, partial(_after_game, app, match, match.seating), last_seating))


def _after_game(app: "App", match: Match, seating: list[int], outcomes: list[Outcome]) -> None:
    goes_on = app.demo or ledger.is_ranked(app.profile, match)
    if goes_on:
        go, after = "Next game", partial(_go_on, app, match, seating)
    else:
        go, after = "Done", partial(_back_to_own_match, app, _game_of(match.rules))
    then = partial(app.reset, Results(app, match, outcomes, go, after))
    for outcome in outcomes if goes_on else ():
        person = match.people[outcome.player]
        if person.human and (reign := outcome.reign or outcome.lost_reign):
            then = partial(_ceremony, app, person, reign, bool(outcome.reign), then)
    then()


def _ceremony(app: "App", person: Person, reign: int, crowned: bool, then: Then) -> None:
    app.reset(Ceremony(app, person, reign, crowned, then))


def _go_on(app: "App", match: Match, last_seating: Sequence[int] = ()) -> None:
    """To the table. It waits beneath any scores that have still to be named."""
    _sit_down(app, match, last_seating)
    if not app.demo:
        claim_pending(app, lambda: None)


def _back_to_own_match(app: "App", game: str) -> None:
    routes.open_title(app)
    routes.open_game(app, game)
