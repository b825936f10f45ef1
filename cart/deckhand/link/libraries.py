"""The libraries that link play needs on a desktop. Under `pyxel play` they may be absent."""

from importlib.util import find_spec

LIBRARIES = ("aiohttp", "segno", "zeroconf")


def what_to_install(*wanted: str) -> str:
    """A sentence, or "" if all are there. It imports none of them."""
    absent = [name for name in wanted or LIBRARIES if find_spec(name) is None]
    return f"Link play needs more libraries. Run: pip install {' '.join(absent)}" if absent else ""
