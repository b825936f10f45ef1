"""Choosing, editing, naming and sharing rule sets."""

import pytest

from deckhand.gfx.text import BODY, BOLD
from deckhand.president import Game, Rules
from deckhand.president.options import OPTIONS
from deckhand.president.wording import BLUNT, POLITE
from deckhand.save.rule_sets import MOST_RULE_SETS, RuleSet
from deckhand.scenes.menus import figures
from deckhand.scenes.rules import gallery, pane
from deckhand.scenes.rules.glossary import glossary
from deckhand.scenes.title.picker import RULES_SIGN
from tests.president.games import DAIFUGO
from tests.scenes.president.seated import Seated

HOME = DAIFUGO.changed(players=5, jack_back=True)
MEANINGS = [(name, value) for name, values in OPTIONS.items() for value in values]


def at_gallery(*rule_sets):
    player = Seated().until("title").wait(30)
    player.app.profile.rule_sets += rule_sets
    return player.press("up", "cross")


def editing(label, *rule_sets):
    return at_gallery(*rule_sets).point_at(label).press("triangle")


@pytest.mark.parametrize("words", [BLUNT, POLITE], ids=["blunt", "polite"])
def test_every_value_has_words_and_an_example_that_fit(window, words):
    for name, value in MEANINGS:
        meaning = glossary(words)[name][value]
        assert BODY.width(meaning.label) <= 82, meaning
        assert BOLD.width(meaning.option) <= 100, meaning
        assert len(BODY.wrap(meaning.text, pane.TEXT.width)) <= 3, meaning
        assert figures.example_width(meaning.example) <= figures.INSIDE.width, meaning
        assert BODY.width(meaning.example.says) <= figures.INSIDE.width, meaning


@pytest.mark.parametrize(
    ("name", "value"),
    [(n, v) for n, v in MEANINGS if glossary(BLUNT)[n][v].example.legal is not None],
)
def test_the_engine_agrees_with_every_tick_and_cross(name, value):
    example = glossary(BLUNT)[name][value].example
    *table, answer = plays = example.groups[::2]
    rules = Rules.of({"jokers": 1, "players": 3, name: value})
    game = Game.from_hands(rules, [f"{each} 3" for each in plays] + ["3"] * (3 - len(plays)))
    for move in table:
        game.play(move)
    assert (game.refusal(answer) is None) == example.legal


def test_the_title_leads_to_the_presets_with_classic_first(golden):
    player = at_gallery(RuleSet("Home", HOME))
    assert player.state["items"][:6] == [
        "Classic",
        "Party",
        "52-card",
        "Daifugō",
        "Contest",
        "Home",
    ]
    golden(player.point_at("Daifugō").wait(20), "rules-gallery")
    golden(player.point_at("Home"), "rules-gallery-own")
    player.choose("Daifugō").choose("I know").point_at("Players").press("left", "left")
    golden(player.wait(130), "rules-setup-8")
    assert player.press("circle").state["rules"] == "daifugo 8"


def test_each_set_has_its_own_match():
    player = at_gallery(RuleSet("Home", HOME), RuleSet("Away", HOME))
    for label in ("Home", "Away", "Contest"):
        player.choose(label).choose("Deal").my_turn()
        assert player.press("start").state["standing"] == "No title yet · game 1"
        player.choose("Change game").wait(30).press("up", "cross")
    assert list(player.restart().app.profile.matches) == ["Home", "Away", "contest"]


def test_a_preset_is_changed_named_saved_and_shared_by_its_code(golden):
    player = editing("Daifugō").point_at("Players").press("right").choose("Jack back")
    golden(player.wait(20), "rules-editor")
    player.choose("Name").run("backspace\n" * 7 + "type Party\npress circle")
    assert player.state["complaint"] == "There are rules called Party already"
    player.run("backspace\n" * 5 + "type Home\npress circle")
    golden(player, "rules-editor-summary")
    assert player.choose("Save").state["item"] == "Home"
    assert player.restart().app.profile.rule_sets == [RuleSet("Home", HOME)]

    friend, code = at_gallery().choose("Enter a code"), player.state["code"]
    assert "mistyped" in friend.run(f"type {code[:-1]}Z\npress circle").state["complaint"]
    friend.run(f"backspace\ntype {code[-1]}\npress circle").choose("Save")
    assert friend.app.profile.rule_sets == [RuleSet("House 1", HOME)]


def test_an_impossible_pair_says_why_and_an_idle_option_says_so(golden):
    player = editing("52-card").choose("Encore")
    assert player.state["values"]["Encore"] == "Off"
    assert player.state["warning"].startswith("Encore cannot go with “A pass lasts: One turn”")
    golden(player.wait(20), "rules-editor-clash")
    assert "without a joker" in player.choose("Spade three").state["warning"]


def test_by_finger_alone():
    player = Seated().until("title").wait(30).click(RULES_SIGN.centre_x, RULES_SIGN.centre_y)
    row = gallery.LIST.y + 3 * 24 + 10
    assert player.click(60, row).state["item"] == "Daifugō"
    player.click(gallery.EDIT.centre_x, gallery.EDIT.centre_y).click(125, pane.LIST.y + 2 * 18 + 8)
    assert player.state["values"]["Players"] == "3"
    player.click(60, pane.LIST.y + 8).click(gallery.PLAY.centre_x, gallery.PLAY.centre_y)
    assert player.choose("Deal").state["rules"] == "daifugo 3"


@pytest.mark.parametrize("button", ["square", "start"])
def test_changes_are_not_dropped_without_a_word(button):
    player = editing("Classic").choose("Runs").press(button)
    assert player.state["title"] == "These rules are not saved"
    assert player.choose("Keep editing").state["values"]["Runs"] == "On"
    assert player.press(button).choose("Drop").app.profile.rule_sets == []


def test_start_cannot_close_the_editor_from_a_screen_above_it():
    player = editing("Classic").choose("Runs").choose("Name").press("start")
    assert player.press("start").state["title"] == "These rules are not saved"
    assert player.choose("Drop").scene == "title"


def test_renaming_keeps_the_match_and_changing_or_deleting_asks_first():
    player = at_gallery(RuleSet("Home", HOME)).choose("Home").choose("Deal").my_turn()
    player.play(str(player.match.game.legal_moves()[0])).press("start").choose("Change game")
    player.wait(30).press("up", "cross").point_at("Home").press("triangle")
    player.choose("Name").run("backspace\n" * 4 + "type Ship\npress circle").choose("Save")
    assert player.restart().app.profile.matches["Ship"].has_begun
    player.press("triangle").choose("Runs").press("circle")
    assert player.state["title"] == "Change the rules?"
    player.choose("No").choose("Delete").choose("Yes")
    assert (player.app.profile.rule_sets, player.app.profile.matches) == ([], {})
    assert player.scene == "rule_sets"


def test_the_set_up_leads_to_the_editor_and_on_to_the_new_sets_own():
    player = Seated().until("title").wait(10).press("cross").choose("I know")
    player.choose("Length").choose("Change the rules").choose("Revolution").press("circle").choose(
        "Deal"
    )
    assert player.match.rules == Rules.classic().changed(revolution=True)
    assert (player.match.name, player.match.length) == ("House 1", 3)


def test_a_full_shelf_says_so_and_gives_the_code():
    full = [RuleSet(f"Set {number}", HOME) for number in range(MOST_RULE_SETS)]
    assert Rules.classic().code in editing("Classic", *full).choose("Save").state["text"]


@pytest.mark.parametrize(("rules", "name"), [("52-card", "president"), (HOME.code, "House 1")])
def test_the_rules_option_starts_a_match_and_a_reload_goes_on_with_it(rules, name):
    player = Seated(rules=rules).my_turn().wait(60)
    again = Seated(rules=rules, store=player.store, seed=2).my_turn()
    assert (again.state["hand"], list(again.app.profile.matches)) == (player.state["hand"], [name])


def test_a_bad_address_is_explained():
    assert "no rules called 'poker'" in Seated(rules="poker").state["text"]
