import pytest

from deckhand.save.scores import HIGHEST, Entry
from deckhand.scenes.menus.scores import LEVEL_TABS, TABS, claim_pending


@pytest.fixture
def finished():
    return []


@pytest.fixture
def claim(player, finished):
    def offer_and_claim(*offers):
        for table, value, name in offers:
            player.app.profile.scores.offer(table, value, "hard", name)
        claim_pending(player.app.ctx, lambda: finished.append(True))
        return player.wait(1)

    player.press("start")
    return offer_and_claim


def test_the_tables_turn_by_pad_and_by_pointer(player):
    player.choose("Scores")
    assert player.press("left").state["table"] == "party_reigns"
    assert player.press("l").state["table"] == "points"
    assert player.click(TABS[1].centre_x, TABS[1].centre_y).state["table"] == "reigns"


def test_the_levels_turn_by_pad_and_by_pointer(player):
    player.app.profile.scores.points[:] = [Entry("Al", 9, "hard"), Entry("Bo", 5, "easy")]
    assert player.choose("Scores").state["entries"] == [["Al", 9, "hard"]]
    assert (player.press("down").state["level"], player.state["entries"]) == ("master", [])
    easy = LEVEL_TABS[0]
    assert player.click(easy.centre_x, easy.centre_y).state["entries"] == [["Bo", 5, "easy"]]


def test_a_double_press_does_not_file_a_waiting_score_unnamed(player):
    player.app.profile.scores.offer("points", 90, "easy", "Player")
    assert player.choose("New match").double("press circle").scene == "text_entry"


def test_with_nothing_waiting_the_game_goes_straight_on(claim, finished):
    assert claim().scene == "title"
    assert finished == [True]


def test_each_score_is_named_and_shown_and_the_last_name_is_offered_again(claim, finished):
    player = claim(("points", 240, "Player"), ("reigns", 3, "Player"))
    assert "240 points" in player.state["detail"]
    player.run("type Zoë").press("circle")
    assert (player.state["entries"], player.state["new"]) == ([["Zoë", 240, "hard"]], 0)
    assert player.press("cross").state["table"] == "reigns"
    assert not finished
    assert player.press("circle").scene == "title"
    assert finished == [True]
    assert player.restart().app.profile.scores.reigns == [Entry("Zoë", 3, "hard")]
    assert claim(("points", 90, "Player")).state["text"] == "Zoë"


def test_a_guest_is_offered_their_own_name_and_the_owners_is_not_forgotten(claim, player):
    player.app.profile.scores.last_name = "Zoë"
    assert claim(("points", 100, "Ida")).state["text"] == "Ida"
    assert player.press("circle").app.profile.scores.last_name == "Zoë"


def test_switching_off_during_the_naming_loses_nothing(claim):
    player = claim(("party_reigns", 2, "Player"))
    player.app.ctx.save()
    assert [each.entry.value for each in player.restart().app.profile.scores.pending] == [2]


def test_the_naming_survives_the_menu_and_deleting_everything(claim):
    player = claim(("points", 100, "Al"))
    assert player.press("start").scene == "main_menu"
    assert player.press("start", "square", "square", "square").scene == "text_entry"


def test_a_score_that_went_with_its_profile_is_not_entered(claim, finished):
    player = claim(("points", 100, "Player"))
    player.app.saves.switch_to(1)
    player.press("circle")
    assert (finished, player.app.profile.scores.points) == ([True], [])


def test_golden_empty(player, golden):
    golden(player.choose("Scores").press("right"), "menu-scores-empty")


def test_golden_new_entry(claim, player, golden):
    player.app.profile.scores.points[:] = [Entry("W" * 10, HIGHEST, "hard", True, True)] + [
        Entry(name, 300 - 23 * place, "hard", hinted=place == 2)
        for place, name in enumerate(["Zoë", "O'Hara", "Ida", "Zoë", "Björn", "Ida", "Al"])
    ]
    golden(claim(("points", 250, "Player")), "menu-scores-naming")
    golden(player.press("circle").wait(200), "menu-scores-new")
