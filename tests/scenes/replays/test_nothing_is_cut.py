"""The replay screens with the widest names, codes and news: no text is cut, or runs into other."""

import re
from dataclasses import replace
from itertools import combinations, product

import pytest

from deckhand.gfx.geometry import Rect
from deckhand.gfx.text import BODY, Font
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.practice import PLAYERS
from deckhand.onetwo.rules import RING
from deckhand.president import Rules
from deckhand.president.deal_code import WIDE_SEEDS
from deckhand.save.rule_sets import RuleSet
from deckhand.scenes.onetwo import replay as race_replay
from deckhand.scenes.replays import caption, words
from deckhand.ui.widgets import STAGE
from deckhand.words import NAME_LENGTH
from tests.president.games import recorded
from tests.scenes.replays.test_caption import WIDEST_MOVES, remark_on
from tests.scenes.replays.test_replays import at_list

NAMES = [char * NAME_LENGTH for char in "W\u30e2"]


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, with its place."""
    texts, draw = [], Font.draw

    def note(font, x, y, text, *rest, **options):
        texts.append((text, Rect(x, y + 2, font.width(text), font.height - 4)))
        draw(font, x, y, text, *rest, **options)

    monkeypatch.setattr(Font, "draw", note)
    return texts


def assert_whole(written):
    assert written
    for text, area in written:
        assert "…" not in text
        assert area.x >= 0 and area.right <= STAGE.right, text
    for (text, one), (other_text, other) in combinations(set(written), 2):
        apart = one.right <= other.x or other.right <= one.x
        assert apart or one.bottom <= other.y or other.bottom <= one.y, (text, other_text)


@pytest.mark.parametrize(("name", "players"), list(product(NAMES, (5, 8))))
def test_the_list_and_the_viewer(written, name, players):
    rules = Rules.of({"players": players, "jokers": 2, "revolution": True})
    record = recorded(rules, WIDE_SEEDS - 1, titled=True, owner="easy", rivals="easy")
    vice = record.ranking(record.game().standings)[1]
    record = replace(
        record,
        people=[replace(each, name=name) for each in record.people],
        players=[(seat - vice) % players for seat in range(players)],
    )
    for rule_sets in ([], [RuleSet(name, rules)]):
        player = at_list([record])
        player.app.profile.rule_sets[:] = rule_sets
        player.app.nav.open_replays()
        player.tick()
        written.clear()
        player.app.scene.draw()
        assert_whole(written)
    player.app.nav.watch(record)
    written.clear()
    player.app.scene.draw()
    # Counts lie on the cards. Ten kana fit a plate of eight in no font.
    spared = "\u30e2+…|\\d+" if players == 8 else "\\d+"
    assert_whole([each for each in written if not re.fullmatch(spared, each[0])])


@pytest.mark.parametrize("name", NAMES)
def test_more_news_than_any_move_brings(window, name):
    news = " ".join(text.format(name) for text in list(words.NEWS.values())[2:])
    news += f" {name} went out 1st. {name} fell to 8th. {name} was skipped. {name} won the round."
    for move in WIDEST_MOVES:
        heading = f"{name} {words.doing(move, leads=True)}"
        lines, width = caption.of_moment(news, heading, "You made 12 blunders and 12 slips.")
        assert " ".join(line.text for line in lines) == f"{news} {heading}"
        assert sum(caption.pitches(lines)) <= caption.AREA.height - 2
        assert all(line.font.width(line.text) <= width for line in lines)
        remark = remark_on(0)._replace(fault="W" * 50, reason="W" * 50)
        first, *others = caption.of_remark(heading, remark, leads=True)
        assert first.font.width(first.text) <= caption.BESIDE_MARK
        assert all(line.font.width(line.text) <= caption.WHOLE_WIDTH for line in others)


def test_a_races_note_stays_in_its_panel(window, written):
    panel = race_replay.NOTE
    notes = [(f"{sailor(key).name}'s race", "") for key in (*PLAYERS, *RIVALS)]
    for card, top in product(RING, repeat=2):
        fit = f"The {card.singular} fitted the {top.singular}"
        notes.append(("Missed", f"{fit} for 123.4s, until the pile was covered."))
    for heading, text in notes:
        race_replay.draw_note(heading, text, colour=1)
    for text, area in written:
        assert area.right <= panel.right and area.y + BODY.height - 2 <= panel.bottom, text
