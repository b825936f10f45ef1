"""The daily deal: the cabin with its calendars, the bay where the boats race, and their sprites."""

from tools.art.daily import places, sprites


def draw_all() -> None:
    for paint in (
        *(places.cabin, places.bay, sprites.leaf, sprites.digits),
        *(sprites.stamps, sprites.boats, sprites.lamps, sprites.buoy),
    ):
        paint().save(f"art/daily/{paint.__name__}.png")
