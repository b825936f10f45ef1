"""What to call a recorded game. A record does not say where it was played: this infers it."""

from collections.abc import Sequence
from datetime import date

from deckhand.daily.rota import fixture_behind
from deckhand.president.cast import member
from deckhand.president.record import GameRecord
from deckhand.president.rules import HOUSE
from deckhand.save.rule_sets import RuleSet
from deckhand.scenes.rules.presets import look_of
from deckhand.tour.ports import ports


def game_name(record: GameRecord, rule_sets: Sequence[RuleSet], today: date) -> str:
    rules, faces = record.rules, {person.avatar for person in record.people}
    for port in ports():
        if port.rules == rules and all(member(key).avatar in faces for key in port.locals):
            return f"Tour: {port.name}"
    if fixture := fixture_behind(record, today):
        return f"Daily: {fixture.name}"
    named = (each.name for each in rule_sets if each.rules == rules)
    name = next(named, HOUSE) if rules.name == HOUSE else rules.name
    return f"{look_of(name).label}, {rules.players} players"
