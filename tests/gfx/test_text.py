import os
import shutil
import unicodedata
from collections import defaultdict
from functools import cache

import pytest
import pyxel

from deckhand.gfx import text
from deckhand.gfx.text import BODY, BOLD, FONTS, STAND_IN, Font, can_draw
from deckhand.manifest import RESOURCES
from tools.driver import host
from tools.fonts import bdf
from tools.fonts.repertoire import CHARACTERS

MARGIN = 4
TONES = ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
VOWELS = "".join(unicodedata.normalize("NFC", v + tone) for v in "aăâeêioôơuưy" for tone in TONES)
# Spelled out here, so that the tool's own list is not the measure of itself.
ALPHABETS = {
    "Vietnamese": VOWELS + "dđ",
    "Romanian": "aăâiîsștț",
    "Azerbaijani": "cçeəgğoösşuü",
    "Hausa and Ewe": "bɓdɗkƙyƴɖeɛfƒɣŋoɔvʋ",
    "Greek": "αάβγδεέζηήθιίϊκλμνξοόπρστυύϋφχψωώ",
    "Russian": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "Ukrainian and Belarusian": "гґеєиіїйуў",
    "Serbian and Macedonian": "гѓдђеѐзѕиѝјкќлљнњтћчџ",
    "Kazakh, Tatar and Tajik": "аәгғжҗиӣкқнңоөуұүӯхҳһчҷ",
    "Bashkir and Sakha": "гҕзҙкҡнҥсҫ",
    "kana": "".join(map(chr, [*range(0x3041, 0x3097), *range(0x30A1, 0x30FF)])),
}
each_font = pytest.mark.parametrize("font", FONTS, ids=lambda font: font.name)


@pytest.fixture(autouse=True)
def _pyxel():
    host()


@cache
def picture(font, words):
    """The dots that Pyxel paints."""
    image = pyxel.Image(font.width(words) + 2 * MARGIN, font.height + 2 * MARGIN)
    image.text(MARGIN, MARGIN, font.drawable(words), 1, font.face)
    places = (divmod(at, image.width) for at, dot in enumerate(bytes(image.data_ptr())) if dot)
    return frozenset((x - MARGIN, y - MARGIN) for y, x in places)


@each_font
def test_every_font_has_the_same_characters_and_keeps_them_within_its_line(font):
    glyphs = bdf.read((RESOURCES / "fonts" / f"{font.name}.bdf").read_text("utf-8"))
    assert set(map(chr, glyphs)) == {*CHARACTERS, *"✕○□△"}
    assert {*map(chr, range(0xA1, 0x180))} <= set(CHARACTERS)
    for char in set(CHARACTERS) - {" "}:
        assert font.face.text_width(char), char
        rows = {y for _, y in picture(font, char)}
        assert rows and rows <= set(range(font.height)), char


@each_font
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_no_two_letters_of_an_alphabet_share_a_picture(font, alphabet):
    letters = set(ALPHABETS[alphabet] + ALPHABETS[alphabet].upper())
    assert [char for char in letters if not can_draw(char)] == []
    sharers = defaultdict(list)
    for char in letters:
        sharers[picture(font, char)].append(char)
    assert [chars for chars in sharers.values() if len(chars) > 1] == []


def test_a_change_of_case_never_makes_a_letter_vanish():
    cased = {each for char in CHARACTERS for each in (char.upper(), char.lower())}
    # A small İ is an i with a second dot, which nothing composes.
    assert {each for each in cased if STAND_IN in BODY.drawable(each)} == {STAND_IN, "İ".lower()}


@each_font
def test_what_is_missing_is_a_box(font):
    assert font.drawable("a山😀") == f"a{STAND_IN * 2}"
    dots = picture(font, "山")
    xs, ys = ({dot[axis] for dot in dots} for axis in (0, 1))
    rim = {(x, y) for x in xs for y in ys if x in (min(xs), max(xs)) or y in (min(ys), max(ys))}
    assert rim <= dots and len(dots) < len(xs) * len(ys)


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("か\u3099", "が"),
        ("ｳﾞｧｲｵﾚｯﾄ･ﾊﾟｰ", "ヴァイオレット・パー"),
        ("Ｋｅｎ\u3000２", "Ken 2"),
        ("ﾞ", "゛"),
        ("Zoë ♥\ufe0f", "Zoë ♥"),
        ("é\n½\u00a0…", "é\n½ …"),
    ],
)
def test_other_spellings_are_drawn_as_the_usual_one(typed, drawn):
    assert BODY.drawable(typed) == drawn


def test_can_draw():
    assert all(map(can_draw, "a И ễ ς ー ｶ ♥ ▯"))
    assert not any(map(can_draw, "山한😀ש\n\t\u200b\u0301"))


def test_cutting_short_keeps_a_letter_with_its_accents():
    assert BODY.fit("e\u0323\u0302" * 9, BODY.width("ệệ…")) == "ệệ…"


@pytest.mark.parametrize(
    ("width", "font", "y", "words"),
    [
        (55, "bold", 0, "ぬ" * 5),
        (54, "body", 0, "ぬ" * 5),
        (49, "small", 2, "ぬ" * 5),
        (39, "small", 2, "ぬ" * 4 + "…"),
    ],
)
def test_a_squeezed_name_shrinks_before_it_is_cut(monkeypatch, width, font, y, words):
    drawn = []
    monkeypatch.setattr(
        Font, "draw", lambda self, x, y, text, _: drawn.append((self.name, y, text))
    )
    BOLD.squeeze(0, 0, "ぬ" * 5, width)
    assert drawn == [(font, y, words)]


@pytest.mark.parametrize("width", range(30, 90, 7))
def test_a_line_of_kana_never_starts_with_a_small_one_or_a_long_vowel(width):
    name = "ヴァイオレットガーデンズ"
    lines = BODY.wrap(name, width)
    assert "".join(lines) == name
    assert all(BODY.width(line) <= width and line[0] not in "ァッー" for line in lines)


def test_a_font_loads_from_a_folder_whose_name_is_not_utf_8(tmp_path, monkeypatch):
    home = tmp_path / os.fsdecode(b"Zo\xeb") if os.name == "posix" else tmp_path
    try:
        shutil.copytree(RESOURCES / "fonts", home / "fonts")
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    monkeypatch.setattr(text, "RESOURCES", home)
    monkeypatch.chdir(home)
    assert Font("body", 12).width("Zoë") == BODY.width("Zoë")
