"""Enters the start and the end of games and matches in the profile: scores, replays and career."""

from deckhand.career import feats
from deckhand.president.deal_code import DealCode
from deckhand.president.match import Match, MatchKind, Outcome
from deckhand.president.people import OWNER
from deckhand.president.record import GameRecord
from deckhand.save import honours
from deckhand.save.profile import MOST_REPLAYS, MOST_SIDE_GAMES, Profile
from deckhand.save.rule_sets import RuleSet
from deckhand.save.scores import Pending

# The top tens, by the name of the match that feeds them.
REIGN_TABLES = {"classic": "reigns", "party": "party_reigns"}
POINT_TABLES = {"classic": "points"}
CAREER_KINDS = (MatchKind.RANKED, MatchKind.TOUR, MatchKind.DAILY)


def close_game(profile: Profile, match: Match) -> list[Outcome]:
    """All in one step, so that no save holds a finished game whose reign has not been judged."""
    record, reign_hinted = match.current, match.reign_hinted
    game = match.game
    honours.inherit(profile)
    _shelve(profile, record)
    outcomes = match.conclude()
    if _counts_in_career(profile, match):
        feats.enter_game(profile.career, record, game)
        profile.career.reach("longest_reign", match.reign_of(OWNER))
    elif match.kind is MatchKind.REPLAY:
        profile.career.count("replays_taken_up")
    for place, outcome in enumerate(outcomes if match.kind is MatchKind.RANKED else ()):
        person = match.people[outcome.player]
        if person.human:
            if outcome.points and place < len(outcomes) // 2:
                hinted = record.players.index(outcome.player) in record.hinted
                _offer(profile, POINT_TABLES, match, outcome.points.total, person.name, hinted)
            _offer(profile, REIGN_TABLES, match, outcome.lost_reign, person.name, reign_hinted)
            if outcome.reign > profile.best_reigns.get(match.name, 0):
                profile.best_reigns[match.name] = outcome.reign
    if match.kind is MatchKind.RANKED and match.is_over:
        _end_reign(profile, match)
    return outcomes


def _counts_in_career(profile: Profile, match: Match) -> bool:
    """Practice on a daily deal is played with the hands known."""
    practice = profile.daily.practice
    return match.kind in CAREER_KINDS and not (practice and practice.match is match)


def keep_replay(profile: Profile, record: GameRecord, seated: bool = True) -> bool:
    """For a game played over the link, which may arrive more than once. True if it is new.

    One that was only watched is no part of the career.
    """
    if is_new := all(each.seed != record.seed for each in profile.replays):
        honours.inherit(profile)
        _shelve(profile, record)
        if seated:
            feats.enter_game(profile.career, record, record.game(), linked=True)
    return is_new


def _shelve(profile: Profile, record: GameRecord) -> None:
    profile.replays[:] = [record, *profile.replays][:MOST_REPLAYS]


def mark_results_seen(profile: Profile, match: Match) -> None:
    match.unseen = None
    drop_side_game(profile, match)


def tables_of(match: Match) -> list[str]:
    """Those that its games feed."""
    fed = (tables[match.name] for tables in (POINT_TABLES, REIGN_TABLES) if match.name in tables)
    return list(fed) if match.kind is MatchKind.RANKED else []


def stray_scores(profile: Profile) -> list[Pending]:
    """Those waiting for a name that no results screen is going to show."""
    to_show = {table for m in profile.matches.values() if m.unseen for table in tables_of(m)}
    return [pending for pending in profile.scores.pending if pending.table not in to_show]


def close_match(profile: Profile, name: str) -> Match | None:
    """End the match of that name, and with it any reign."""
    honours.inherit(profile)
    match = profile.matches.pop(name, None)
    if match and not match.is_over:
        _end_reign(profile, match)
    return match


def rename_owner(profile: Profile, name: str) -> None:
    """In every match under way. Scores and replays keep the name that they were played under."""
    profile.prefs.name = profile.scores.last_name = name
    tries = (profile.tour.call, profile.daily.ranked, profile.daily.practice)
    matches = [*profile.matches.values(), *profile.side_games, *(t.match for t in tries if t)]
    for match in matches:
        match.rename_owner(name)


def set_matches_aside(profile: Profile) -> None:
    """For a run that saves nothing, where going on with the player's own match would be in vain."""
    profile.matches.clear()
    profile.side_games.clear()
    profile.scores.pending.clear()


def keep_rule_set(profile: Profile, new: RuleSet, instead_of: RuleSet | None = None) -> None:
    """A set that is only renamed keeps its match and its best reign."""
    if not instead_of or instead_of not in profile.rule_sets:
        profile.rule_sets.append(new)
        return
    profile.rule_sets[profile.rule_sets.index(instead_of)] = new
    match, best = _take_history(profile, instead_of.name)
    if new.rules == instead_of.rules:
        if match:
            match.name, profile.matches[new.name] = new.name, match
        if best:
            profile.best_reigns[new.name] = best


def delete_rule_set(profile: Profile, rule_set: RuleSet) -> None:
    profile.rule_sets.remove(rule_set)
    _take_history(profile, rule_set.name)


def _take_history(profile: Profile, name: str) -> tuple[Match | None, int]:
    return profile.matches.pop(name, None), profile.best_reigns.pop(name, 0)


def open_side_game(profile: Profile, match: Match) -> Match | None:
    """Keep a friend's deal or a replay taken up. The result is one that had to make room."""
    profile.side_games.insert(0, match)
    return profile.side_games.pop() if len(profile.side_games) > MOST_SIDE_GAMES else None


def drop_side_game(profile: Profile, match: Match) -> None:
    profile.side_games[:] = [other for other in profile.side_games if other is not match]


def why_deal_is_closed(profile: Profile, code: DealCode) -> str | None:
    """Its replay would lay open every hand of a ranked game that is under way."""
    seeds = (match.record.seed for match in profile.matches.values() if match.record)
    return "You are playing that deal now. Finish it first" if code.seed in seeds else None


def mark_seen(profile: Profile, offer: str) -> None:
    if offer not in profile.seen:
        profile.seen.append(offer)


def _end_reign(profile: Profile, match: Match) -> None:
    if (ruler := match.ruler) and ruler.human:
        _offer(profile, REIGN_TABLES, match, match.reign, ruler.name, match.reign_hinted)


def _offer(
    profile: Profile, tables: dict[str, str], match: Match, value: int, name: str, hinted: bool
) -> None:
    if match.name in tables:
        people_only = all(person.human for person in match.people)
        level = match.filed_level
        profile.scores.offer(tables[match.name], value, level, name, hinted, people_only)
