from datetime import date, datetime

import pytest

from deckhand.console.clipboard import Clipboard
from deckhand.daily.months import DayPlace
from deckhand.daily.rota import deal_of, fixture_of
from deckhand.scenes.daily import cabin, flow, layout
from deckhand.scenes.daily.summary import progress_line
from tests.player import host
from tests.scenes.president.seated import Seated

MONDAY = date(2030, 6, 24)


class Pasteboard(Clipboard):
    text = answer = None

    def copy(self, text):
        self.text = text

    def copied(self):
        return self.answer


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    now = [MONDAY]
    monkeypatch.setattr(host(), "now", lambda: datetime.combine(now[-1], datetime.min.time()))
    return now.append


def at_calendar(days=(), clipboard=None, store=None):
    def arrange(ctx):
        for number in days:
            day = MONDAY.replace(day=number)
            place = 1 + number * number % 7 % fixture_of(day).rules.players
            ctx.profile.daily.enter(day, DayPlace(place, hinted=number % 9 == 0))
        flow.enter(ctx, clipboard=clipboard)
        return ctx.nav.scenes.pop()

    return Seated(scene=arrange, store=store).wait(20)


def after_power_cut(player):
    return Seated("daily", store=player.wait(40).store)


def middle(area):
    return area.centre_x, area.centre_y


def test_the_ranked_try_outlasts_power_cuts_and_midnight_and_practice_changes_nothing(set_clock):
    player = at_calendar([22, 23]).double("press cross").my_turn()
    assert player.state["heading"] == "Ranked try · 24 June 2030"
    player.press("triangle").until(lambda state: state["raised"] or state["message"])
    player.play(str(player.app.scene.sitting.views[0].game.moves[0])).my_turn()
    hand, table = player.state["hand"], player.state["table"]
    set_clock(date(2030, 6, 25))
    player = after_power_cut(player).my_turn()
    assert (player.state["hand"], player.state["table"]) == (hand, table)

    player = at_calendar(store=player.store)
    assert (player.state["day"], player.state["offer"]) == ("2030-06-24", "Go on")
    player.press("right", "cross").choose("Finish it").play_out()
    player.app.saves.flush()
    player = Seated("daily", store=player.store).wait(30)  # the result had not been seen
    place = player.state["place"]
    assert (player.scene, player.state["ranked"], player.state["hinted"]) == (
        "daily_result",
        True,
        True,
    )
    assert player.state["line"].endswith("hinted, streak 3")

    player.press("r").my_turn()
    assert player.state["heading"].startswith("Practice")
    player.play_out("easy").wait(30)
    assert not player.state["ranked"]
    diary = after_power_cut(player).app.profile.daily
    assert (diary.placing(MONDAY), diary.days_played) == (DayPlace(place, True), 3)
    assert diary.ranked is diary.practice is None


def test_a_past_day_is_practice_and_a_future_one_is_shut():
    player = at_calendar().press("right", "cross")
    assert (player.scene, player.state["offer"]) == ("daily", "Not yet")
    player.click(*middle(cabin.cell_of(date(2030, 6, 3)))).click(*middle(layout.PLAY))
    player.play_out().wait(30)
    assert (player.state["day"], player.state["line"]) == ("2030-06-03", "")
    assert player.press("cross").state["days_played"] == 0


def test_the_calendar_follows_midnight(set_clock):
    player = at_calendar([24])
    set_clock(date(2030, 6, 25))
    state = player.wait(31).state
    assert (state["day"], state["offer"], state["streak"]) == ("2030-06-25", "Play today's deal", 1)


@pytest.mark.parametrize("wrong", [date.min, date(1970, 1, 1), date.max])
def test_a_try_begun_on_a_wrong_clock_is_saved_and_loses_nothing(set_clock, wrong):
    set_clock(wrong)
    player = at_calendar([22, 23]).press(
        "left", "up", "l", "triangle", "right", "down", "r", "triangle"
    )
    player.press("cross").my_turn()
    set_clock(MONDAY)
    player = after_power_cut(player)
    assert player.app.profile.daily.ranked.day == wrong
    assert at_calendar(store=player.store).press("triangle").state["streak"] == 2


def test_months_are_paged_by_pad_and_pointer_and_a_far_one_is_a_page_away():
    player = at_calendar()
    player.app.profile.daily.enter(date(9999, 2, 1), DayPlace(1))
    player.press("select", "square", "r")
    assert (player.state["day"], player.state["places"]) == ("9999-02-24", "1")
    assert player.click(*middle(layout.EARLIER)).press(*["l"] * 14).state["day"] == "2029-06-24"


@pytest.mark.parametrize(("answer", "told"), [(True, "copied"), (False, "refused")])
def test_the_screen_says_whether_the_line_was_copied(answer, told):
    board = Pasteboard()
    player = at_calendar([24], board).press("cross").wait(20).click(*middle(layout.TELEGRAM))
    assert (player.state["copy"], board.text) == ("waiting", player.state["line"])
    assert deal_of(MONDAY).code not in board.text
    board.answer = answer
    assert player.wait(1).state["copy"] == told


def test_the_tile_sums_it_up():
    lines = [progress_line(at_calendar(days).app.ctx) for days in ([], [22, 23], [23, 24])]
    assert lines == ["A new deal today", "New · streak of 2", "Done · 2 days"]


def test_the_look(golden):
    player = at_calendar([*range(2, 12), *range(14, 25)])
    golden(player, "daily_calendar")
    player.press("cross").until(lambda state: len(state["levels"]) == 4)
    golden(player.wait(120), "daily_result")
