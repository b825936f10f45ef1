import pytest

from deckhand.gfx.text import BODY
from deckhand.president.cast import CAST, member
from deckhand.president.cast_lines import lines
from deckhand.president.match import Match, MatchKind
from deckhand.president.people import Person
from deckhand.president.rules import Rules
from deckhand.president.sitting import Sitting
from deckhand.scenes.president.billing import billing_for
from deckhand.scenes.president.cast_picker import CARD, tile
from deckhand.scenes.president.chatter import Chatter
from deckhand.scenes.president.setup import Setup, Ways
from deckhand.scenes.president.table import TableScene
from deckhand.ui.widgets import STAGE
from tests.player import Player

SETTLE = 20


@pytest.fixture
def dealt():
    return []


@pytest.fixture
def player(dealt):
    return Player(scene=lambda ctx: Setup(ctx, "daifugo", Ways(dealt.append, print, print)))


def seat(player, row, *steps):
    player.point_at(row).press("triangle").wait(SETTLE)
    return player.press(*steps, "cross").wait(SETTLE)


def seats(player):
    return [player.state["values"][f"Seat {number}"] for number in (2, 3, 4)]


def at_table(keys):
    people = [Person("Ann", 0, human=True), *(member(key).person for key in keys)]
    rules = Rules.preset("daifugo").changed(players=len(people))
    match = Match(rules, "easy", 4, people, kind=MatchKind.DEMO)
    return Player(scene=lambda ctx: TableScene(ctx, Sitting(match), billing_for("daifugo"), print))


def test_the_picker_seats_a_character_in_the_row_under_the_cursor(player, dealt, golden):
    seat(player, "Seat 3", "down")
    assert seats(player) == ["Computer", "Cleaver", "Computer"]
    player.point_at("Seat 4").press("triangle").wait(SETTLE).press("up", "right", "right")
    assert (player.state["item"], player.state["level"]) == ("Sable", "master")
    golden(player.wait(130), "cast-picker")
    player.double("press circle")
    assert (player.scene, dealt) == ("setup", [])
    player.wait(SETTLE).press("circle")
    assert [person.name for person in dealt[0].people[1:]] == ["Juno", "Cleaver", "Sable"]
    assert dealt[0].level == "normal"


def test_nobody_sits_twice_and_a_seat_can_be_given_back(player):
    seat(player, "Seat 2")
    seat(player, "Seat 4", "left")
    assert seats(player) == ["Computer", "Computer", "Barnacle"]
    player.press("triangle").wait(SETTLE).press("triangle").wait(SETTLE)
    assert seats(player) == ["Computer"] * 3


def test_left_and_right_still_step_between_a_person_and_the_computer(player, dealt):
    assert seats(seat(player, "Seat 2").press("right"))[0] == "Guest 1"
    assert seats(player.press("right"))[0] == "Computer"
    assert player.press("circle") and dealt[0].people[1] == Person("Juno", 1)


def test_a_table_of_the_cast_alone_is_of_its_weakest_level(player, dealt):
    for row in ("Seat 2", "Seat 3", "Seat 4"):
        seat(player, row)
    player.press("circle")
    assert dealt[0].level == dealt[0].filed_level == "easy"


def test_a_click_on_a_portrait_opens_the_picker(player):
    player.click(270, 96).wait(SETTLE)
    assert (player.scene, player.state["seat"]) == ("cast", 2)
    for _ in range(2):
        player.click(tile(9).centre_x, tile(9).centre_y)
    assert seats(player)[0] == "Skein"


def test_every_description_fits_the_card(player):
    for character in CAST():
        assert len(BODY.wrap(character.about, CARD.width - 20)) <= 3


def test_every_line_fits_over_the_heads_of_eight(golden):
    player = at_table(["barnacle", "regent", "tally", "heron", "jinx", "dumpling", "floe"])
    golden(player.wait(14), "cast-greeting")
    panels = player.app.nav.scene.stage.panels[1:]
    texts = [text for own in lines().values() for each in own.values() for text in each]
    assert [text for text in texts if BODY.width(text) > CARD.width - 20] == []
    for panel in panels:
        panel.speak(max(texts, key=BODY.width))
        bubble = panel.line_bubble
        assert STAGE.contains(bubble.x, bubble.y) and bubble.right <= STAGE.right
        beneath = (p.face for p in panels if p.face.x < bubble.right and bubble.x < p.face.right)
        assert all(bubble.bottom <= face.y + 2 for face in beneath)


def test_lines_take_no_ticks(monkeypatch):
    def after_a_while():
        player, said = at_table(["cleaver", "ember", "nettle"]), set()
        for _ in range(700):
            said.update(panel.line for panel in player.wait(1).app.nav.scene.stage.panels)
        return player.state, said - {""}

    talking, said = after_a_while()
    monkeypatch.setattr(Chatter, "_voice", lambda *_: None)
    assert len(said) >= 2
    assert after_a_while() == (talking, set())
