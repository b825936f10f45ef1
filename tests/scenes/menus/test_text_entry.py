import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand.gfx.text import BOLD, LARGE
from deckhand.scenes.menus import text_entry
from deckhand.scenes.menus.text_entry import TextEntry, key_area
from deckhand.scenes.menus.text_field import WHEEL, TextField, cased


@pytest.fixture
def accepted():
    return []


@pytest.fixture
def enter(player, accepted):
    def open_entry(text="Ada", **options):
        player.app.nav.push(
            TextEntry(player.app.ctx, "Your name", text, accepted.append, **options)
        )
        return player.wait(1)

    return open_entry


def text(player):
    return player.state["text"]


def click(player, *areas):
    for area in areas:
        player.click(area.centre_x, area.centre_y)
    return player


def test_up_and_down_change_the_character_and_keep_its_case(enter):
    player = enter()
    assert text(player.press("up", "up")) == "Cda"
    assert text(player.press("right", "down")) == "Cca"


def test_left_and_right_move_along_the_text(enter):
    player = enter()
    assert player.press("right", "right").state["cursor"] == 2
    assert player.press("left").state["cursor"] == 1
    assert player.press("left", "left").state["cursor"] == 2


def test_cross_duplicates_the_character(enter):
    player = enter().press("right", "cross")
    assert (text(player), player.state["cursor"]) == ("Adda", 2)


def test_square_deletes_the_character(enter):
    assert text(enter().press("right", "square")) == "Aa"


def test_triangle_switches_case(enter):
    assert text(enter().press("triangle", "right", "triangle")) == "aDa"


def test_circle_accepts(enter, accepted):
    assert enter().press("up", "circle").scene == "main_menu"
    assert accepted == ["Bda"]


def test_the_pad_reaches_every_accent_and_quote(enter):
    player, seen = enter("a"), ""
    for _ in WHEEL:
        seen += text(player.press("up"))
    assert set("éëñøß'\"") <= set(seen)
    assert text(player.press("r", "r", "r")) == "à"


def test_every_character_on_the_wheel_can_be_drawn(window):
    both_cases = WHEEL + "".join(cased(char, True) for char in WHEEL)
    assert BOLD.drawable(both_cases) == LARGE.drawable(both_cases) == both_cases


def test_typing_replaces_the_offered_name_and_is_kept_as_typed(enter, accepted):
    enter().run("type D'Éloïse!\nbackspace").press("circle")
    assert accepted == ["D'Éloïse"]


def test_backspace_starts_at_the_end_of_the_offered_name(enter):
    assert text(enter().run("backspace\ntype e")) == "Ade"


def test_an_accent_typed_after_its_letter_joins_it(enter):
    assert text(enter().run("type Zoe\u0308")) == "Zoë"


def test_an_eleventh_character_is_refused_with_the_reason(enter):
    player = enter().run("type Bartholomew")
    assert text(player.press("cross")) == "Bartholome"
    assert "room for 10" in player.state["complaint"]


def test_a_blank_name_is_refused(enter, accepted):
    player = enter("A").press("square", "circle")
    assert "at least one" in player.state["complaint"]
    assert not accepted


def test_a_check_refuses_in_its_own_words_and_keeps_the_text(enter, accepted):
    def check(code):
        raise ValueError(f"{code} is mistyped")

    player = enter("", length=11, check=check).run("type 12345-67890").press("circle")
    assert player.state["complaint"] == "12345-67890 is mistyped"
    assert (text(player), accepted) == ("12345-67890", [])


def test_there_are_three_ways_out_without_accepting(enter, accepted):
    assert enter("A").press("square", "square").scene == "main_menu"
    assert click(enter(), text_entry.CANCEL_KEY).scene == "main_menu"
    assert enter().press("start").scene == "title"
    assert not accepted


def test_a_name_by_pointer_alone(enter, accepted):
    z, o, x, e = (key_area(WHEEL.index(char)) for char in "zoxë")
    player = click(enter(), z, text_entry.CASE_KEY, o, x, text_entry.DELETE_KEY, e)
    first = player.app.scene.cell_area(0)
    click(player, first, first.moved(0, 24), text_entry.DONE_KEY)
    assert accepted == ["Yoë"]


EDITS = st.one_of(
    st.tuples(st.sampled_from(["move", "spin", "move_to"]), st.integers(-13, 13)),
    st.tuples(st.just("insert"), st.characters() | st.sampled_from("ßİǆ\u0308\u0344")),
    st.tuples(st.sampled_from(["duplicate", "delete", "backspace", "switch_case"])),
)


@given(st.lists(EDITS, max_size=40))
def test_no_edits_make_a_text_that_could_not_be_saved(edits):
    field = TextField("Ada", 10)
    for name, *arguments in edits:
        getattr(field, name)(*arguments)
        assert len(field.text) <= 10
        assert field.text.isprintable()
        assert field.char or not field.text


def test_golden_with_the_widest_name(enter, golden):
    golden(enter().run('type WÆWMŒWMÅW"').wait(10), "menu-text-entry")
