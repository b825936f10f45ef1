"""The Second Helping: her cutaway, the places aboard, and the table on which races are run."""

from tools.art.scenery import below, crate, cutaway, outdoors, wheelhouse


def draw_all() -> None:
    cutaway.ship().save("art/ship.png")
    crate.lid().save("art/crate.png")
    for place in (
        outdoors.deck,
        outdoors.platform,
        outdoors.sunset,
        below.galley,
        below.engine,
        below.hold,
        wheelhouse.bridge,
    ):
        place().save(f"art/places/{place.__name__}.png")
