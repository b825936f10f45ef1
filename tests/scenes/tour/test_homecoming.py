from deckhand.president.cast import CAST
from deckhand.scenes.tour.ending import LINES, TALLY_AT, Homecoming
from tests.player import Player


def watch(stars=19, then=lambda: None):
    return Player(scene=lambda ctx: Homecoming(ctx, stars, then))


def test_every_line_and_all_the_cast_come_before_the_stars():
    player, lines, names = watch(), set(), set()
    for _ in range(TALLY_AT // 50 - 1):
        state = player.wait(50).state
        lines.add(state["text"])
        names.update(state["passing"])
    assert lines == set(LINES)
    assert names == {character.name for character in CAST()}
    assert player.app.ctx.audio.tune == "homecoming"


def test_a_double_press_skips_to_the_stars_and_a_click_then_leaves():
    left = []
    player = watch(27, lambda: left.append(True)).wait(30).double("press cross")
    assert player.state["text"].startswith("Every last one")
    assert not left
    player.wait(30).click(240, 120)
    assert left == [True]


def test_fireworks_do_not_flare_with_flashing_off():
    def heart_of_first_shell(flashing):
        player = watch()
        player.app.ctx.prefs.flashing = flashing
        return player.wait(35).screen().convert("RGB").getpixel((64, 84))

    assert heart_of_first_shell(True) == (255, 255, 255)
    assert heart_of_first_shell(False) != (255, 255, 255)


def test_the_harbour(golden):
    golden(watch().wait(700), "tour-homecoming")
