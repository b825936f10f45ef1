import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckhand.gfx.text import can_draw
from deckhand.scenes.menus import screen_keys
from deckhand.scenes.menus.key_pages import CODE_KEYS, LATIN, PAGES, cased, key_face
from deckhand.scenes.menus.screen_keys import key_area, tab_area
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.scenes.menus.text_field import TextField
from tests.clipboards import PretendClipboard, paste

WHEEL = LATIN.wheel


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


@pytest.mark.parametrize("page", [*PAGES, CODE_KEYS], ids=lambda page: page.name)
def test_every_key_can_be_drawn(window, page):
    assert [key for key in page.wheel if not can_draw(key) or not can_draw(cased(key, True))] == []
    assert {len(row) for row in page.rows} == {page.columns}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.parametrize("capitals", [False, True])
def test_the_wheel_passes_every_key_of_a_page(page, capitals):
    field, seen = TextField("", 10), []
    field.capitals = capitals
    for _ in page.wheel:
        field.spin(1, page)
        seen.append(field.text)
    assert seen == [key_face(key, capitals) for key in page.wheel]


NAMES = {"Cyrillic": "Иван", "Greek": "Νίκος", "Vietnamese": "Nguyễn", "Kana": "サくら"}


def page_called(name):
    return next(page for page in PAGES if page.name == name)


@pytest.mark.parametrize("script", NAMES)
def test_a_name_in_another_script_by_pad_alone(enter, accepted, script):
    player, page = enter(""), page_called(script)
    player.press(*["select"] * PAGES.index(page))
    assert player.state["page"] == script
    for char in NAMES[script]:
        player.press("cross")
        rows, steps = divmod(page.place_of(char) - page.place_of(text(player)[-1]), page.columns)
        player.press(*["r" if rows > 0 else "l"] * abs(rows), *["up"] * steps)
        if text(player)[-1] != char:
            player.press("triangle")
    player.press("circle")
    assert accepted == [NAMES[script]]


@pytest.mark.parametrize("script", NAMES)
def test_a_name_in_another_script_by_finger_alone(enter, accepted, script):
    page = page_called(script)
    player = click(enter(), tab_area(page))
    first, *others = (key_area(page.place_of(char), page) for char in NAMES[script])
    click(player, first, screen_keys.CASE_KEY, *others, screen_keys.DONE_KEY)
    assert accepted == [NAMES[script]]


def test_the_keys_open_at_the_script_of_the_name(enter):
    assert text(enter("Иван").press("up")) == "Йван"


def test_a_character_that_cannot_be_drawn_is_named_and_kept(enter, accepted):
    player = enter()
    assert player.run("type Bo").state["warning"] == ""
    assert "One character cannot be drawn" in player.run("type 李a").state["warning"]
    assert "2 characters" in player.run("type 明").state["warning"]
    player.press("circle")
    assert accepted == ["Bo李a明"]


def test_a_long_select_pastes_a_name_and_turns_no_page(enter, window, monkeypatch):
    monkeypatch.setattr(window, "clipboard", board := PretendClipboard())
    board.text = " Zoe\u0308\u00a0B\u200b\n"
    player = board.deliver(enter().run("hold select 40"))
    assert (text(player), player.state["page"]) == ("Zoë B", "Latin")
    assert text(paste(player, "Bartholomew")) == "Bartholome"
    assert "room for 10" in player.state["complaint"]


def test_typing_replaces_the_offered_name_and_is_kept_as_typed(enter, accepted):
    enter().run("type D'Éloïse!\nbackspace").press("circle")
    assert accepted == ["D'Éloïse"]


def test_backspace_starts_at_the_end_of_the_offered_name(enter):
    assert text(enter().run("backspace\ntype e")) == "Ade"


def test_an_accent_typed_after_its_letter_joins_it(enter):
    assert text(enter().run("type Zoe\u0308")) == "Zoë"
    assert text(enter().run("type \uff76\uff9e")) == "ガ"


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
    assert click(enter(), screen_keys.CANCEL_KEY).scene == "main_menu"
    assert enter().press("start").scene == "title"
    assert not accepted


def test_a_name_by_pointer_alone(enter, accepted):
    z, o, x, e = (key_area(WHEEL.index(char)) for char in "zoxë")
    player = click(enter(), z, screen_keys.CASE_KEY, o, x, screen_keys.DELETE_KEY, e)
    first = player.app.scene.cells.area(0)
    click(player, first, first.moved(0, 24), screen_keys.DONE_KEY)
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
