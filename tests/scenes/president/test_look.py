"""Nothing at the table hides or clips anything else."""

import pytest

from deckhand.gfx.text import BODY
from deckhand.president import Rules
from deckhand.save.preferences import SkinChoice
from deckhand.scenes.president import layout
from deckhand.scenes.president.strikes import LESSONS
from deckhand.ui.widgets import STAGE
from tests.scenes.president.seated import seated


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize("players", range(3, 9))
def test_no_bubble_covers_a_face_and_no_name_covers_the_pile(players):
    panels = seated(Rules.preset("daifugo").changed(players=players)).app.scene.stage.panels
    assert max(panels, key=lambda panel: panel.y) is panels[0]
    for panel in panels:
        panel.say("Sweeping")
        assert STAGE.contains(panel.bubble.x, panel.bubble.y)
        assert panel.bubble.right <= STAGE.right
        assert not any(overlap(panel.bubble, other.face) for other in panels)
        assert not overlap(panel.plate, layout.PILE._replace(y=layout.PILE.y + 2))


def test_the_corners_note_gives_way_to_a_card_raised_under_it():
    player = seated().my_turn().wait(90)
    last_word = (layout.CORNER.right - 22, layout.CORNER.bottom + 3, layout.CORNER.right, 192)
    noted = player.screen().crop(last_word)
    player.move_to(0).press("cross").wait(30)
    assert player.state["raised"] and player.screen().crop(last_word) == noted
    player.press("square").move_to(len(player.state["hand"]) - 7).press("cross").wait(30)
    assert player.state["raised"] and player.screen().crop(last_word) != noted
    assert player.press("square").wait(30).screen().crop(last_word) == noted


def test_every_lesson_is_clear_of_the_sticks_notice(window):
    assert [line for line in LESSONS.values() if BODY.width(line) > layout.LESSON.width] == []


@pytest.mark.parametrize(
    ("skin", "polite"), [("classic", False), ("harbour", True), ("neon", False)]
)
def test_a_sip_is_acted_out(golden, skin, polite):
    hands = ["4 5", "6 3", "8 9", "K K"]
    player = seated(Rules.party(social=True), hands, 3, polite=polite, skin=SkinChoice(*[skin] * 5))
    player.play("4").wait(36)
    assert all(seat["sipping"] for seat in player.state["seats"])
    golden(player, f"party-sip-{skin}")
    assert not any(seat["sipping"] for seat in player.wait(60).state["seats"])
