"""Enters the end of a game, or of a match, in the profile: scores, reigns and the replay."""

from deckhand.president.match import Match, Outcome
from deckhand.save.profile import MOST_REPLAYS, Profile


def is_ranked(profile: Profile, match: Match) -> bool:
    """Only the profile's own match counts: not a demo, a friend's deal or a replay taken up."""
    return profile.matches.get(match.rules.name) is match


def close_game(profile: Profile, match: Match) -> list[Outcome]:
    """All in one step, so that no save holds a finished game whose reign has not been judged."""
    profile.replays[:] = [match.current, *profile.replays][:MOST_REPLAYS]
    outcomes = match.conclude()
    for outcome in outcomes:
        person = match.people[outcome.player]
        if person.human and is_ranked(profile, match):
            offer = profile.scores.offer
            offer(match.rules.reigns_table, outcome.lost_reign, match.level, person.name)
            if outcome.points:
                offer("points", outcome.points.total, match.level, person.name)
    return outcomes


def close_match(profile: Profile, rules_name: str) -> Match | None:
    """End the match of those rules, and with it any reign."""
    match = profile.matches.pop(rules_name, None)
    if match and (ruler := match.ruler) and ruler.human:
        profile.scores.offer(match.rules.reigns_table, match.reign, match.level, ruler.name)
    return match
