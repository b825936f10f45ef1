"""Ten kana are the widest name: it stays on the screen, and clear of all other lettering."""

import pytest

from deckhand.gfx.still import Cutout, Still
from deckhand.gfx.text import Font
from deckhand.link.protocol import Configure, Start
from deckhand.link.settings import TableSettings
from deckhand.manifest import WIDTH
from deckhand.president import Rules
from tests.player import Player
from tests.scenes.link.evening import Evening
from tools.walk import at_table, play_on

NAME = "ぬ" * 10
EIGHT = Rules.preset("daifugo").changed(players=8)


@pytest.fixture
def lettering(monkeypatch):
    """lettering(player) checks the front scene's names, and returns all that it writes."""

    def check(player):
        drawn = []

        def note(font, x, y, text, *_):
            drawn.append((text, x, x + font.width(text), y + font.height // 2))

        with monkeypatch.context() as patch:
            patch.setattr(Font, "draw", note)
            for kept in (Still, Cutout):
                patch.setattr(kept, "draw", lambda *arguments: arguments[-1]())
            player.app.scene.draw()
        names = [each for each in drawn if NAME[:3] in each[0]]
        assert names
        for name in names:
            _, left, right, y = name
            beside = [each for each in drawn if each != name and abs(each[3] - y) < 5]
            assert left >= 0 and right <= WIDTH
            assert [each for each in beside if each[1] < right and left < each[2]] == []
        return " ".join(text for text, *_ in drawn)

    return check


def test_in_a_full_lobby_and_at_its_table(lettering):
    evening = Evening()
    host = evening.join(NAME)
    guest = evening.phone(NAME[1:] + "ね", host.code)
    host.wish(Configure(TableSettings(EIGHT)))
    assert f"Waiting for {NAME} to deal" in lettering(guest.wait(60))
    host.wish(Start())
    lettering(guest.until("president").wait(120))


def test_in_the_results_and_the_list_of_replays(lettering):
    player = Player()
    player.app.prefs.name, player.app.prefs.pace = NAME, 5
    play_on(at_table(player, EIGHT, "easy")).wait(20)
    if player.scene == "ceremony":
        player.press("circle")
    lettering(player.until("results").wait(120))
    lettering(player.press("start").choose("Replays").wait(20))
