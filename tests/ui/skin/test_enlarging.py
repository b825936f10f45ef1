from random import Random

import pytest

from deckhand.cards import Card, Rank, classic_deck
from deckhand.gfx import palette, png
from deckhand.gfx.bitmap import Bitmap
from deckhand.manifest import RESOURCES
from deckhand.ui.skin.enlarging import large_back, large_face
from deckhand.ui.skin.layout import face_corner
from deckhand.ui.skin.skin_library import BUILT_IN


def assert_index_is_doubled(face, large, width, height):
    for y in range(height):
        for x in range(width):
            block = large.crop(2 + 2 * x, 2 + 2 * y, 2, 2).pixels
            assert set(block) == set(face.crop(2 + x, 2 + y, 1, 1).pixels), (x, y)


@pytest.mark.parametrize("name", [*BUILT_IN, "cutlass", "frost", "crown"])
def test_every_rank_is_doubled_exactly_and_the_picture_keeps_its_rows(name):
    sheet = png.decode((RESOURCES / "skins" / name / "faces.png").read_bytes())
    for card in {card for card in classic_deck() if card.rank is not Rank.TRUMP}:
        face, plain = (
            sheet.crop(*face_corner(c), 36, 50) for c in (card, Card(Rank.THREE, card.suit))
        )
        large = large_face(face, plain)
        assert_index_is_doubled(face, large, 11, 14)
        rows = iter(large.crop(28, y, 20, 1) for y in range(2, 64))
        assert all(face.crop(14, y, 20, 1) in rows for y in range(2, 48)), card


def test_any_picture_that_a_player_paints_can_be_enlarged():
    noise = Bitmap(36, 50, bytes(Random(1).choices(range(len(palette.RGB)), k=1800)))
    for face in (noise, Bitmap(36, 50, bytes(1800)), Bitmap(36, 50, bytes([palette.WHITE]) * 1800)):
        for large in (large_face(face, noise), large_face(face, face), large_back(face)):
            assert (large.width, large.height, len(large.pixels)) == (50, 66, 50 * 66)
