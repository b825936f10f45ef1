"""A kept picture is never stale: each frame is the one that painting afresh gives."""

from dataclasses import replace

import pytest
import pyxel

from deckhand.gfx import picture
from deckhand.gfx.still import Cutout, Still
from deckhand.president import Rules
from deckhand.words import NAME_LENGTH
from tests.player import Player
from tests.scenes.onetwo.racing import racing
from tools.sticks import well_played
from tools.walk import at_table, play_on


def afresh(*arguments):
    arguments[-1]()


@pytest.fixture
def checked(monkeypatch):
    """A kind of Player that draws every frame both ways. It lists the scenes that kept one."""
    keeping, cutting = Still.draw, Cutout.draw

    class Checked(Player):
        kept = set()  # noqa: RUF012

        def tick(self, frame=None):
            super().tick(frame)
            painted = []
            usual = self._pixels(
                lambda still, shows, paint: keeping(still, shows, lambda: painted.append(paint())),
                cutting,
            )
            if not painted:
                self.kept.add(self.scene)
            is_fresh = usual == self._pixels(afresh, afresh)
            assert is_fresh, f"{self.scene} is stale in frame {self.app.frame_count}"

        def _pixels(self, draw_still, draw_cutout):
            monkeypatch.setattr(Cutout, "draw", draw_cutout)
            monkeypatch.setattr(Still, "draw", draw_still)
            self.app.draw()
            return picture.grab(0, 0, pyxel.width, pyxel.height)

    return Checked


@pytest.mark.parametrize("rules", [Rules.classic(), Rules.party(5, circle=True, social=True)])
def test_a_game_of_president_and_its_results(checked, rules):
    player = at_table(checked(), rules, "normal")
    prefs = player.app.prefs
    prefs.pace = 5
    for change in (
        {"polite": False},
        {"show_counts": False},
        {"show_counts": True, "name": "Zoë"},
        {"sort_descending": True},
        {"skin": replace(prefs.skin, faces="neon", table="harbour")},
    ):
        play_on(player, turns=1).wait(40)
        vars(prefs).update(change)
        player.wait(5).press("start").wait(12).press("start")
    play_on(player).wait(20)
    if player.scene == "ceremony":
        player.press("circle")
    player.until("results").wait(120).press("right").wait(40)
    assert player.kept >= {"president", "actions", "main_menu", "results"}


@pytest.mark.parametrize("preset, players", [("daifugo", 8), ("daifugo", 3), ("contest", 5)])
def test_a_table_under_house_rules_with_the_widest_name(checked, preset, players):
    player = checked()
    player.app.prefs.name, player.app.prefs.pace = "W" * NAME_LENGTH, 5
    play_on(at_table(player, Rules.preset(preset).changed(players=players), "normal"), turns=6)
    assert "president" in player.kept


def test_a_race_with_stumbles_and_a_pause(checked):
    player = checked("onetwo").wait(120).press("start").wait(5).press("start")
    while player.scene == "onetwo":
        player.run("press l\nwait 25\npress r\nwait 25\npress right\nwait 5")
    assert player.kept >= {"onetwo", "main_menu"}


def test_a_long_run_that_dies_out(checked):
    stocks = ("5 6 7 8 9 T J Q K", "2")
    player = racing(["4 K 9 Q", "9 9 9 9"], stocks, tops="3 6", player=checked("onetwo"))
    for card in range(9):
        player.app.prefs.flashing = card < 5
        player.press("l", "l").wait(26)
    assert "onetwo" in player.wait(110).kept


def test_the_skin_picker(checked):
    player = checked().until("title").press("start").choose("Skins").wait(100)
    for button in ("down", "cross", "right", "down", "triangle", "left", "left"):
        player.press(button).wait(20)
    assert "skins" in player.kept


def test_the_title_the_scores_and_the_list_of_replays(checked):
    player = checked(store=well_played()).until("title").wait(60)
    for button in ("right", "up", "right", "down"):
        player.press(button).wait(25)
    for menu in ("Scores", "Replays"):
        player.press("start").wait(10).choose(menu)
        for button in ("right", "down", "down", "left"):
            player.press(button).wait(5)
        player.press("start")
    assert player.scene == "title"
