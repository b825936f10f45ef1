"""What a whole profile proves about its career: the figures, and an older save's games."""

from deckhand.career import feats
from deckhand.career.achievements import Achievement, due
from deckhand.president.people import OWNER
from deckhand.save.profile import MOST_REPLAYS, Profile


def figures_of(profile: Profile) -> dict[str, int]:
    """Every figure that an achievement may ask for. One that is missing is 0."""
    return profile.career.feats | {
        "ports_won": profile.tour.ports_won,
        "stars": profile.tour.stars,
        "days_played": profile.daily.days_played,
        "best_streak": profile.daily.best_streak,
        "puzzles_solved": profile.puzzles.solved_count,
        "rivals_beaten": profile.ladder.beaten,
        "time_trials": sum(map(len, profile.practice.trials.values())),
    }


def award(profile: Profile) -> list[Achievement]:
    """Earn all that is due. The result is what is new."""
    inherit(profile)
    figures = figures_of(profile)
    new = due(profile.career, figures) if any(figures.values()) else []
    for achievement in new:
        profile.career.earn(achievement.id)
    return new


def inherit(profile: Profile) -> None:
    """Start an empty career from what a save from before there were careers has kept."""
    career = profile.career
    if career.games:
        return
    for name, reign in profile.best_reigns.items():
        match = profile.matches.get(name)
        if not match or sum(person.human for person in match.people) == 1:  # or a guest's
            career.reach("longest_reign", reign)
    seeds = set()
    for match in profile.matches.values():
        against, played = feats.opposition(match.people, match.level), match.games_played
        for place, times in enumerate(match.finishes[OWNER]):
            if times:
                feats.enter_place(career, match.rules, against, place, times)
        career.reach("longest_reign", match.reign_of(OWNER))
        # Only as many as have places, or an empty career would take them in again and again.
        latest = range(played - min(MOST_REPLAYS, sum(match.finishes[OWNER])), played)
        seeds |= set(map(match.seed_of, latest))
    career.reach("wins", min(1, career.feats.get("longest_reign", 0)))
    # A replay does not say what kind of game it was, but a ranked one has its match's seed.
    for record in reversed(profile.replays):
        if record.seed in seeds:
            seeds.remove(record.seed)
            feats.enter_play(career, record, record.game())
