"""The clipboard of a browser. The page's side of this is resources/web/clipboard.js."""

from typing import Any

from deckhand.console.clipboard import Clipboard


class BrowserClipboard(Clipboard):
    def __init__(self, page: Any) -> None:
        self._page = page

    def copy(self, text: str) -> None:
        self._page.copier.copy(text)

    def copied(self) -> bool | None:
        return {"copied": True, "refused": False}.get(self._page.copier.outcome)
