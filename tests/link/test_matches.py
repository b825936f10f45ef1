"""Whole matches between the real server and real clients."""

import pytest

from deckhand.link.protocol import Configure, Role, Start
from deckhand.link.settings import TableSettings
from deckhand.president.options import PRESETS
from deckhand.president.rules import Rules
from tests.link.network import Network

RULE_SETS = [
    *map(Rules.preset, PRESETS),
    Rules.party(6, circle=True, social=True),
    Rules.party(circle=True).changed(deck="double", orders="any", players=8),
    Rules.preset("president").changed(players=3),
]


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.key)
def test_a_match_is_played_to_its_end_and_everybody_gets_each_replay(rules):
    network = Network(pace=0)
    ann = network.join("Ann", plays=True)
    bob = network.join("Bob", ann.code, plays=True, delay=0.05)
    television = network.join("Table", ann.code, role=Role.TABLE)
    ann.wish(Configure(TableSettings(rules, "easy", length=3)))
    ann.wish(Start())
    network.until(lambda: len(bob.results) == 3, step=0.05)

    for mine, his, shown in zip(ann.results, bob.results, television.results, strict=True):
        assert mine.record == his.record == shown.record
        assert tuple(mine.record.game().standings) == mine.standings
        assert [mine.record.people[seat].name for seat in (mine.seat, his.seat)] == ["Ann", "Bob"]
    assert bob.results[-1].match.is_over
    assert ann.visit.lobby.phase == "lobby"
    assert not ann.visit.refusals
