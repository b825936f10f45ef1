"""The skins of the tour's ports: built in, partial, and won one after another."""

_SCENERY = ("back", "table")
_WITH_FACES = ("faces", *_SCENERY)

# In the order of the tour.
PORT_PARTS = {
    "shingle": _SCENERY,
    "market": _SCENERY,
    "cutlass": _WITH_FACES,
    "cinder": _SCENERY,
    "locks": _SCENERY,
    "frost": _WITH_FACES,
    "lantern": _SCENERY,
    "beacon": _SCENERY,
    "crown": _WITH_FACES,
}
