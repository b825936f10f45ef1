"""Zips in memory."""

import io
import zipfile
from collections.abc import Mapping


def zipped(contents: Mapping[str, bytes], deflate: bool) -> bytes:
    """With no dates in it, so that the same files always give the same bytes."""
    method = zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in contents.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return packed.getvalue()


def unzipped(packed: bytes, without: tuple[str, ...] = ()) -> dict[str, bytes]:
    """Each file by its name, but for those whose names begin with one of `without`."""
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        names = (name for name in archive.namelist() if not name.endswith("/"))
        return {name: archive.read(name) for name in names if not name.startswith(without)}
