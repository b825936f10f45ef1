import re

import pytest
from PIL import Image

from deckhand.gfx.text import BODY, BOLD, LARGE
from deckhand.onetwo import Duel, Play
from deckhand.president import Game, IllegalMove, Rules
from deckhand.president.wording import BLUNT, POLITE
from deckhand.scenes.menus import figures
from deckhand.scenes.menus.chapters import CHAPTERS, chapter
from deckhand.scenes.menus.manual import BACK_CORNER, TEXT, TIP_TEXT, set_text

PAGES = [
    pytest.param(page, id=f"{page.title}, {manner}")
    for manner, words in {"blunt": BLUNT, "polite": POLITE}.items()
    for name in CHAPTERS
    for page in chapter(name, words).pages
]
VERDICTS = [
    pytest.param(name, example, id=example.says)
    for name in CHAPTERS
    for page in chapter(name, BLUNT).pages
    for example in page.examples
    if example.legal is not None
]


@pytest.fixture
def player(player):
    return player.choose("Manual")


@pytest.mark.parametrize("page", PAGES)
def test_no_page_overflows(window, page):
    assert LARGE.width(page.title) <= TEXT.width
    assert set_text(page.text)[-1][0] + BODY.height <= TEXT.bottom
    assert len(BODY.wrap(page.tip, TIP_TEXT.width)) * BODY.height <= TIP_TEXT.height
    assert 0 < figures.height(page) <= figures.INSIDE.height
    for example in page.examples:
        assert figures.example_width(example) <= figures.INSIDE.width
        assert BODY.width(example.says) <= figures.INSIDE.width
    for row in page.rows:
        room = figures.INSIDE.width - figures.ICON_COLUMN
        assert BOLD.width(row.term) <= room
        assert BODY.width(row.meaning) <= room


@pytest.mark.parametrize(("name", "example"), VERDICTS)
def test_the_engines_agree_with_every_tick_and_cross(name, example):
    *earlier, table, answer = example.groups[::2]
    if name == "onetwo":
        duel = Duel.from_position([f"{answer} - - -", "T - - -"], ["2", "2"], f"{table} J")
        duel.tick(Play(slot=0, pile=0), None)
        assert (str(duel.tops[0]) == answer) == example.legal
        return
    rules, plays = Rules.preset(name.replace("house", "daifugo")), [*earlier, table, answer]
    game = Game.from_hands(rules, [f"{each} Q" for each in plays] + ["J"] * (4 - len(plays)))
    for move in plays[:-1]:
        game.play(move)
    if example.legal:
        assert game.play(answer)
    else:
        with pytest.raises(IllegalMove):
            game.play(answer)


def test_polite_wording_reaches_every_word_drawn(player, monkeypatch):
    drawn = []
    monkeypatch.setattr("pyxel.text", lambda x, y, text, *_: drawn.append(text))
    player.app.prefs.polite = True
    player.press("square").choose("Manual")
    for each in (chapter(name, POLITE) for name in CHAPTERS):
        player.choose(each.title)
        for _ in each.pages:
            player.press("cross")
    words = " ".join(drawn)
    assert "Vice Deckhand" in words
    assert not re.search(r"asshole|\bsip|dr[iau]nk|tipsy|sober|[{}]", words, re.IGNORECASE)


def test_pages_turn_by_one_wrapping_and_by_three_stopping(player):
    last = len(chapter("classic", BLUNT).pages)
    assert player.choose("Classic").press("left").state["page"] == last
    assert player.press("right", "right").state["page"] == 2
    assert player.press("r").state["page"] == 5
    assert player.press("l", "l").state["page"] == 1
    assert player.press("square").scene == "manual"


def test_reading_by_pointer(player, click_item):
    assert click_item(player, "One-two").click(350, 100).click(350, 100).state["page"] == 3
    assert player.click(BACK_CORNER.x + 9, BACK_CORNER.centre_y).state["page"] == 2
    for _ in range(5):
        player.click(350, 100)
    assert player.scene == "manual"


def test_it_opens_at_the_game_being_played(player):
    player.app.nav.game = "party"
    assert player.press("square", "cross").state["item"] == "Party President"


@pytest.mark.parametrize(("label", "game"), [("Guided", "president"), ("One-two lesson", "onetwo")])
def test_the_hands_on_entries_leave_the_menus_for_the_game(player, label, game):
    player.choose(label)
    assert player.app.nav.game == game
    assert not any(scene.in_menu for scene in player.app.scenes)


def test_golden_contents(player, golden):
    golden(player, "menu-manual")


@pytest.mark.parametrize("name", CHAPTERS)
def test_golden_pages(player, golden, name):
    pages = chapter(name, BLUNT).pages
    sheet = Image.new("RGB", (2 * 480, (len(pages) + 1) // 2 * 272))
    player.choose(chapter(name, BLUNT).title)
    for index in range(len(pages)):
        sheet.paste(player.screen(), (index % 2 * 480, index // 2 * 272))
        player.press("right")
    golden(sheet, f"menu-manual-{name}")
