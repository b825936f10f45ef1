"""Where a release's files go. They share a folder named after their contents, which only the page
points to, so no cache can give a player parts of two releases."""

import base64
import hashlib
from collections.abc import Mapping

FOLDER = "release/"
# From a release's folder to the top of the site.
WAY_UP = "../../"


def version_of(files: Mapping[str, bytes]) -> str:
    """Changes when any file or any name does."""
    listing = "\n".join(f"{name} {checksum(files[name])}" for name in sorted(files))
    return hashlib.sha256(listing.encode()).hexdigest()[:12]


def folder_of(version: str) -> str:
    return f"{FOLDER}{version}/"


def checksum(data: bytes) -> str:
    """As the service worker computes it."""
    return base64.b64encode(hashlib.sha256(data).digest()).decode()
