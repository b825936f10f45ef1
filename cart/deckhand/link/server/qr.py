"""An address as a QR code. The server makes it, as a browser's Python has no library for that."""

from functools import lru_cache

import segno


@lru_cache(maxsize=64)
def qr_rows(address: str) -> tuple[str, ...]:
    """Without the quiet zone. To choose the best mask would take several moves' time."""
    code = segno.make_qr(address, error="L", mask=2)
    return tuple("".join(map(str, row)) for row in code.matrix)
