"""What leads to what in President: set-up, game, ceremony, results, and the next game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from deckhand.console.pad import Button
from deckhand.president.deal_code import DealCode
from deckhand.president.match import Match, MatchKind, Outcome
from deckhand.president.options import PRESETS
from deckhand.president.people import FIRST_OF_CAST, Person, company
from deckhand.president.record import GameRecord
from deckhand.president.rules import HOUSE, Rules
from deckhand.president.sitting import Sitting
from deckhand.save import ledger
from deckhand.save.rule_sets import MOST_RULE_SETS, RuleSet, spare_name
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm, offer_once, tell
from deckhand.scenes.games import RULES_OF, game_of
from deckhand.scenes.menus.scores import claim_pending
from deckhand.scenes.president.billing import billing_for
from deckhand.scenes.president.ceremony import Ceremony
from deckhand.scenes.president.guide import GUIDED, Guide, read_lesson
from deckhand.scenes.president.results import Bill, Results, Standings
from deckhand.scenes.president.setup import DEFAULT_LEVEL, Setup, Ways
from deckhand.scenes.president.table import TableScene
from deckhand.scenes.rules.gallery import RulesGallery
from deckhand.words import counted

Then = Callable[[], None]


def enter(ctx: Context, name: str, direct: bool = False) -> None:
    """Go on with what was left unfinished under the rules of that name, or start a match."""
    side = (
        None if ctx.demo else next((s for s in ctx.profile.side_games if _leads_to(name, s)), None)
    )
    if not side:
        _enter_match(ctx, name, direct)
    elif direct or side.unseen:
        _resume(ctx, side)
    else:
        _offer_side_game(ctx, side, partial(_enter_match, ctx, name, direct))


def _leads_to(name: str, side: Match) -> bool:
    """The title's tiles lead to every side game, since some rules have no other way in."""
    return name in (side.name, RULES_OF[game_of(side.name)])


def choose_rules(ctx: Context) -> None:
    ctx.nav.push(RulesGallery(ctx, partial(enter, ctx)))


def new_match(ctx: Context, name: str) -> None:
    if not ctx.profile.has_rules(name):
        choose_rules(ctx)
        return
    ways = Ways(partial(_replace_match, ctx), partial(_play_code, ctx), partial(start_guide, ctx))
    ctx.nav.push(Setup(ctx, name, ways))


def start_guide(ctx: Context, preset: str) -> None:
    ctx.nav.enter_match(preset)
    ledger.mark_seen(ctx.profile, _guide_offer(preset))
    ctx.save()
    ctx.nav.reset(Guide(ctx, preset, partial(_back_to_own_match, ctx, preset)))


def _guide_offer(preset: str) -> str:
    return "guide" if preset == "classic" else f"{preset} guide"


def play_rules(ctx: Context, rules: Rules, any_table: bool) -> None:
    """With no question first, unless a match would be lost. `any_table` is for a bare preset."""
    profile, name = ctx.profile, rules.name
    saved = next((each for each in profile.rule_sets if each.rules == rules), None)
    if saved and not any_table:
        name = saved.name
    elif name == HOUSE and not ctx.demo:
        if len(profile.rule_sets) >= MOST_RULE_SETS:
            ctx.nav.open_title()
            tell(ctx, "No room for these rules", "Delete one of your sets under House rules.")
            return
        name = spare_name(profile.rule_sets)
        ledger.keep_rule_set(profile, RuleSet(name, rules))
    old = None if ctx.demo else profile.matches.get(name)
    if old and (old.unseen or not old.is_over) and (any_table or old.rules == rules):
        _go_on(ctx, old)
    else:
        ctx.nav.open_title()
        _replace_match(ctx, _usual_match(ctx, name, rules))
    _offer_polite_wording(ctx, rules)


def take_up(ctx: Context, record: GameRecord, move_count: int) -> None:
    """Play on from the middle of a replay, unranked, with the computer in every other seat."""
    cut = replace(record.cut_at(move_count), people=_against_the_computer(ctx, record))
    _open_side_game(ctx, Match.of_one_game(cut, MatchKind.REPLAY))


def play_again(ctx: Context, record: GameRecord) -> None:
    """A replay's deal from the start, unranked. Its own hands are dealt, so it needs no code."""
    code = DealCode.parse(record.code)
    if record.true_code and (reason := ledger.why_deal_is_closed(ctx.profile, code)):
        tell(ctx, "Not yet", f"{reason}.")
        return
    fresh = replace(record.as_dealt(), people=_against_the_computer(ctx, record))
    _open_side_game(ctx, Match.of_one_game(fresh, MatchKind.DEAL))


def _against_the_computer(ctx: Context, record: GameRecord) -> list[Person]:
    """By seat. The player takes the owner's, which in a file may have been a computer's."""
    people = [replace(each, human=False) for each in record.people]
    face = people[record.seat].avatar
    people[record.seat] = Person(ctx.prefs.name, face if face < FIRST_OF_CAST else 0, human=True)
    return people


def play_deal(ctx: Context, code: DealCode) -> None:
    """With no question first. A reload of the same address goes on with the same game."""
    unfinished = (side for side in ctx.profile.side_games if side.kind is MatchKind.DEAL)
    side = next((side for side in unfinished if side.code == str(code)), None)
    if side and not ctx.demo:
        _resume(ctx, side)
    elif reason := ledger.why_deal_is_closed(ctx.profile, code):
        ctx.nav.open_title()
        tell(ctx, "Not yet", f"{reason}.")
    else:
        last = ctx.profile.matches.get(code.rules.name)
        _play_code(ctx, code, last.level if last else DEFAULT_LEVEL)


# Starting


def _enter_match(ctx: Context, name: str, direct: bool) -> None:
    rules = (
        ctx.profile.rules_called(name)
        if not ctx.demo or name not in PRESETS
        else Rules.preset(name)
    )
    match = None if ctx.demo else ctx.profile.matches.get(name)
    ctx.nav.enter_match(name)
    if match:
        _go_on(ctx, match)
    elif direct or ctx.demo:
        begin(ctx, _usual_match(ctx, name, rules))
    else:
        new_match(ctx, name)
        if name in GUIDED and name != "party":  # which has its wording to ask about
            lesson, answers = read_lesson(name), ("Show me", "I know the game")
            show = partial(start_guide, ctx, name)
            offer_once(ctx, _guide_offer(name), lesson["title"], lesson["offer"], answers, show)
    _offer_polite_wording(ctx, rules)


def _usual_match(ctx: Context, name: str, rules: Rules) -> Match:
    people = company(ctx.prefs.name, rules.players)
    return Match(rules, DEFAULT_LEVEL, ctx.new_seed(), people, name=name)


def _offer_polite_wording(ctx: Context, rules: Rules) -> None:
    if rules.sips and not ctx.prefs.polite:
        text = (
            f"{'Party' if rules.name == 'party' else 'This'} is a drinking game at heart, "
            "and its last title is a rude one. "
            "Polite wording has Deckhands and forfeits instead."
        )
        be_polite = partial(setattr, ctx.prefs, "polite", True)
        offer_once(ctx, "polite", "Polite wording?", text, ("Be polite", "Be blunt"), be_polite)


def _offer_side_game(ctx: Context, side: Match, otherwise: Then) -> None:
    def drop() -> None:
        ledger.drop_side_game(ctx.profile, side)
        ctx.save()
        otherwise()

    what = "a replay that you took up" if side.kind is MatchKind.REPLAY else "an unranked deal"
    answers: list[tuple[str, Then]] = [
        ("Go on with it", partial(_sit_down, ctx, side)),
        ("Keep it for later", otherwise),
        ("Give it up", drop),
    ]
    code = side.current.true_code
    text = f"You were playing {what}: {code}." if code else f"You were playing {what}."
    if others := sum(each.code == side.code for each in ctx.profile.side_games) - 1:
        moves = counted(len(side.current.moves), "move")
        text += f" This try has had {moves}, and you have {counted(others, 'other')} at that deal."
    ctx.nav.push(Dialog(ctx, "An unfinished game", text, answers))


def _replace_match(ctx: Context, match: Match) -> None:
    old = None if ctx.demo else ctx.profile.matches.get(match.name)
    if old and old.has_begun and not old.is_over:
        text = "The match under way is over, with its titles."
        if old.ruler and old.ruler.human:
            text = f"This ends {old.ruler.name}'s reign of {old.reign}, and the match under way."
        confirm(ctx, "Start a new match?", text, partial(begin, ctx, match))
    else:
        begin(ctx, match)


def begin(ctx: Context, match: Match) -> None:
    old = None
    if ctx.demo:
        match.kind = MatchKind.DEMO
    else:
        old = ledger.close_match(ctx.profile, match.name)
        ctx.profile.matches[match.name] = match
        if ctx.own_bot:
            match.kind = MatchKind.FRIENDLY
    ctx.nav.enter_match(match.name)
    ctx.save()
    then = partial(_go_on, ctx, match)
    if old and any(tab.total for tab in old.tabs):
        then = partial(ctx.nav.reset, Bill(ctx, old, then))
    if old and old.ruler and old.ruler.human and not old.is_over:
        then = partial(_ceremony, ctx, old.ruler, old.reign, False, then)
    then()


def _play_code(ctx: Context, code: DealCode, level: str) -> None:
    record = GameRecord.from_code(code, company(ctx.prefs.name, code.rules.players), level)
    _open_side_game(ctx, Match.of_one_game(record, MatchKind.DEAL))


def _open_side_game(ctx: Context, match: Match) -> None:
    if ctx.demo:
        match.kind = MatchKind.DEMO
    elif dropped := ledger.open_side_game(ctx.profile, match):
        ctx.effects.toast(f"To make room, the unfinished deal {dropped.code} is given up")
    ctx.save()
    _sit_down(ctx, match)


# From game to game


def _resume(ctx: Context, match: Match, last_seating: Sequence[int] = ()) -> None:
    """To the table, or to the results of a game that was left right after its last card."""
    if match.unseen:
        ctx.nav.enter_match(match.name)
        _after_game(ctx, match, [], match.unseen.outcomes)
    else:
        _sit_down(ctx, match, last_seating)


def _sit_down(ctx: Context, match: Match, last_seating: Sequence[int] = ()) -> None:
    if not match.record:
        match.deal()
        ctx.save()
    last_seats = [match.seating.index(player) for player in last_seating]
    billing = billing_for(match.name, match)._replace(last_seats=last_seats)
    ctx.nav.enter_match(match.name)
    on_end = partial(_after_game, ctx, match, match.seating)
    if ctx.own_bot:
        # Not at the top: a browser, which has no processes, should not load the guard.
        from deckhand.scenes.president.own_bot_table import OwnBotTable

        ctx.nav.reset(OwnBotTable(ctx, ctx.own_bot, match, billing, on_end))
    else:
        sitting = Sitting(match, partial(ledger.close_game, ctx.profile), ctx.save)
        ctx.nav.reset(TableScene(ctx, sitting, billing, on_end))


def _after_game(ctx: Context, match: Match, seating: list[int], outcomes: list[Outcome]) -> None:
    goes_on = match.kind in (MatchKind.RANKED, MatchKind.DEMO, MatchKind.FRIENDLY)
    if goes_on:
        go, after = "Next game", partial(_go_on, ctx, match, seating)
        if match.length and not match.is_over:
            after = partial(_standings, ctx, match, go, after)
        go = "Standings" if match.length else go
    else:
        go, after = "Done", partial(_back_to_own_match, ctx, match.name)
    results = Results(ctx, match, outcomes, go, partial(_offer_quick_play, ctx, after))
    then = partial(ctx.nav.reset, results)
    for outcome in outcomes if goes_on else ():
        person = match.people[outcome.player]
        if person.human and (reign := outcome.reign or outcome.lost_reign):
            then = partial(_ceremony, ctx, person, reign, bool(outcome.reign), then)
    then()


def _offer_quick_play(ctx: Context, then: Then) -> None:
    if ctx.prefs.quick_play:
        then()
        return
    text = (
        f"{ctx.input.name_button(Button.CIRCLE)} plays at once, down passes, and a forced pass "
        "needs no press. You can switch it off again under Preferences."
    )
    answers = ("Switch it on", "No thanks")
    switch_on = partial(setattr, ctx.prefs, "quick_play", True)
    offer_once(ctx, "quick play", "Quick play?", text, answers, switch_on, no_first=True, then=then)


def _ceremony(ctx: Context, person: Person, reign: int, crowned: bool, then: Then) -> None:
    ctx.nav.reset(Ceremony(ctx, person, reign, crowned, then))


def _go_on(ctx: Context, match: Match, last_seating: Sequence[int] = ()) -> None:
    """To the table. It waits beneath any scores that have still to be named."""
    if match.is_over and not match.unseen:
        _standings(ctx, match, "New match", partial(_after_match, ctx, match.name))
        return
    _resume(ctx, match, last_seating)
    if not ctx.demo:
        claim_pending(ctx, lambda: None)


def _standings(ctx: Context, match: Match, go: str, then: Then) -> None:
    ctx.nav.reset(Standings(ctx, match, go, then))


def _after_match(ctx: Context, name: str) -> None:
    ctx.nav.open_title()
    ctx.nav.enter_match(name)
    new_match(ctx, name)
    claim_pending(ctx, lambda: None)


def _back_to_own_match(ctx: Context, name: str) -> None:
    ctx.nav.open_title()
    if ctx.profile.has_rules(name):
        _enter_match(ctx, name, direct=False)
