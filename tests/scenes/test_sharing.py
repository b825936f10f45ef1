"""Codes go to the clipboard from wherever they are shown, and come back from it."""

import pytest

from deckhand.console.frame import Frame
from deckhand.link.address import Address
from deckhand.president import Rules, make_bot
from deckhand.save import ledger
from deckhand.scenes.link import entry
from deckhand.scenes.menus.key_pages import CODE_KEYS
from deckhand.scenes.menus.screen_keys import PASTE_KEY, WIDE_KEYS, key_area
from deckhand.scenes.rules import pane
from deckhand.scenes.sharing import REFUSED
from tests.clipboards import PretendClipboard, paste
from tests.player import Player, host
from tests.president.games import CLASSIC, recorded
from tests.president.test_mangled_codes import DEAL, HOUSE, SLIP
from tests.scenes.link.evening import Evening
from tests.scenes.link.test_joining import hosting
from tests.scenes.president.seated import Seated
from tests.scenes.replays.test_replays import at_list


@pytest.fixture
def board(monkeypatch):
    monkeypatch.setattr(host(), "clipboard", PretendClipboard())
    return host().clipboard


def toast(player):
    return player.app.effects.toast_text


def click(player, area):
    return player.click(area.centre_x, area.centre_y)


def click_keys(player, text):
    for char in text:
        click(player, key_area(CODE_KEYS.place_of(char), CODE_KEYS, WIDE_KEYS))
    return player


def at_gallery():
    player = Player().until("title")
    player.app.nav.open_rule_sets()
    return player.wait(1)


def at_deal_entry():
    return Player("president").press("start").choose("New match").choose("Play a deal code")


def asked(ask, *arguments):
    player, joined = Player().until("title"), []
    ask(player.app.ctx, *arguments, joined.append)
    return player.wait(1), joined


def test_the_menu_copies_the_deal_beneath_it(board):
    player = Player(deal=DEAL).press("start", "select")
    assert (board.text, toast(player)) == (DEAL, f"Copied the deal code: {DEAL}")


def test_the_daily_deal_keeps_its_code_secret(board):
    player = Player("daily").wait(30).press("cross").until("president").press("start", "select")
    assert (player.scene, board.text, toast(player)) == ("main_menu", "", "")


def test_the_list_and_the_viewer_copy_a_replays_code(board):
    record = recorded(CLASSIC, 3)
    player = at_list([record]).press("select")
    assert board.text == record.code
    board.text = ""
    player.press("cross").click(200, 6)
    assert (player.scene, board.text) == ("replay", record.code)


def test_the_gallery_and_the_editor_copy_the_rules_code(board):
    player = at_gallery().press("select")
    assert board.text == Rules.classic().code
    click(player.press("triangle", "down", "down", "right"), pane.CODE)
    assert board.text == player.state["code"] != Rules.classic().code


def test_a_tables_rules_are_copied_without_closing_them(board):
    player = click(Player("president").run("hold square 40"), pane.CODE)
    assert (player.scene, board.text) == ("table_rules", Rules.classic().code)


def test_the_results_show_the_code_and_copy_it(board):
    player = Seated("president").until(lambda state: state["waiting_for"])
    match, record = player.match, player.match.current
    while match.game.turn is not None:
        match.play(make_bot("easy").choose(match.game.view(match.game.turn)))
    ledger.close_game(player.app.profile, match)
    player.app.nav.resume_match("classic")
    assert player.until("results").press("r").scene == "results"
    assert board.text == record.code


def test_the_lobby_and_the_table_menu_copy_the_link(board):
    player = hosting(Evening())
    link = player.choose("Copy the link").state["address"]
    assert (board.text, toast(player)) == (link, f"Copied the link: {link}")
    board.text = ""
    player.choose("Rules and table").press("select")
    assert board.text == link


def test_the_toast_waits_for_the_truth(board):
    board.answer = None
    player = at_gallery().press("select").wait(5)
    assert toast(player) == ""
    board.answer = False
    assert toast(player.wait(1)) == REFUSED


def test_a_pasted_link_replaces_the_field_and_is_played():
    player = paste(at_deal_entry().run("type 12"), f"Try https://a.test/?deal={DEAL}!")
    assert player.state["text"] == DEAL
    assert DEAL in player.press("circle").state["heading"]


def test_text_with_no_code_leaves_the_field_and_a_slip_is_named_at_once():
    player = paste(at_deal_entry().run("type 12"), "see you tonight")
    assert player.state["text"] == "12"
    assert player.state["complaint"] == "There is no deal code in what you pasted"
    assert paste(player, SLIP).state["text"] == SLIP
    assert "mistyped" in player.state["complaint"]


def test_the_shortcuts_own_letter_is_not_typed():
    player = at_deal_entry()
    player.tick(Frame({}, typed="v", pasted=DEAL))
    assert player.state["text"] == DEAL


def test_a_pad_and_a_pointer_paste_too(board):
    board.text = f"ours: {HOUSE.code}"
    player = board.deliver(at_gallery().choose("Enter a code").press("select"))
    assert player.state["text"] == HOUSE.code
    for board.text, words in (("\n", "no text on the clipboard"), (None, "cannot be read")):
        board.deliver(click(player, PASTE_KEY))
        assert words in player.state["complaint"]
        assert player.state["text"] == HOUSE.code


def test_a_typed_code_takes_odd_dashes_and_spaces():
    player = at_deal_entry()
    player.tick(Frame({}, typed="\uff21\u2013\u200b1\u00a02"))
    assert player.state["text"] == "A-1 2"


def test_a_cyrillic_layout_is_named_and_the_keys_on_screen_still_work():
    player, joined = asked(entry.ask_for_code, Address("http://a.test/"))
    assert "Latin letters" in player.run("type \u0438").state["warning"]
    player.run("backspace")
    click_keys(player, "bcdf").press("circle")
    assert joined == [Address("http://a.test/", "BCDF")]


@pytest.mark.parametrize(
    "written",
    ["10.0.0.5:9000/bcdf", "[::1]:9000/bcdf", "https://a.test/index.html?table=bcdf&as=table"],
)
def test_the_keys_on_screen_spell_an_address_as_it_is_written(written):
    player, joined = asked(entry.ask_for_address)
    click_keys(player, written).press("circle")
    assert joined == [Address.parse(written)]


def test_an_address_longer_than_the_screen_is_kept_whole():
    address = Address(f"https://{'long-' * 14}name.test/", "BCDF")
    player, joined = asked(entry.ask_for_address)
    scene = paste(player, f"Come to {address}.").app.scene
    assert 0 < scene.cells.area(scene.field.cursor).right <= 480
    player.press("circle")
    assert joined == [address]
