import pytest

from deckhand.cards import classic_deck
from deckhand.gfx import palette, png
from deckhand.gfx.bitmap import Bitmap
from deckhand.manifest import RESOURCES
from deckhand.ui.skin.dimming import contrast, dimmed, luminance
from deckhand.ui.skin.layout import face_corner
from deckhand.ui.skin.skin_library import BUILT_IN

VISIBLE = range(1, len(palette.RGB))


def test_contrast_agrees_with_published_figures():
    black, white = palette.CHANNELS.index((0, 0, 0)), palette.WHITE
    assert contrast(black, white) == pytest.approx(21)
    assert contrast(white, palette.CHANNELS.index((255, 0, 0))) == pytest.approx(4.0, abs=0.01)


@pytest.mark.parametrize("name", [*BUILT_IN, "cutlass", "frost", "crown"])
def test_every_built_in_card_is_readable_lit_or_dimmed_and_plainly_one_or_the_other(name):
    sheet = png.decode((RESOURCES / "skins" / name / "faces.png").read_bytes())
    for card in set(classic_deck()):
        lit = sheet.crop(*face_corner(card), 36, 50)
        brightest = []
        for face in (lit, dimmed(lit)):
            paper, ink = set(face.crop(3, 3, 9, 22).pixels)
            assert contrast(ink, paper) >= 4.5, card
            brightest.append(max(ink, paper, key=luminance))
        assert contrast(*brightest) > 2, card


def test_even_faint_ink_is_readable_once_dimmed_on_any_paper():
    for paper in VISIBLE:
        for ink in VISIBLE[paper % 7 :: 7]:
            if contrast(ink, paper) >= 1.5:
                face = Bitmap(36, 50, bytes([paper, paper, ink]) * 600)
                assert contrast(*dimmed(face).pixels[1:3]) >= 4.5, (paper, ink)


def test_see_through_pixels_stay_so():
    empty = Bitmap(36, 50, bytes(1800))
    assert dimmed(empty) == empty
