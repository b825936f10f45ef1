"""The clipboard of a browser. The page's side of this is resources/web/clipboard.js."""

from typing import Any

from deckhand.console.clipboard import Clipboard


class BrowserClipboard(Clipboard):
    def __init__(self, page: Any) -> None:
        self._clipboard = page.copier

    def copy(self, text: str) -> None:
        self._clipboard.copy(text)

    def copied(self) -> bool | None:
        return {"copied": True, "refused": False}.get(self._clipboard.outcome)

    def ask_to_paste(self) -> None:
        self.paste_fault = ""
        self._clipboard.askToPaste()

    def cancel_paste(self) -> None:
        self.paste_fault = ""
        self._clipboard.cancelPaste()

    def take_pasted(self, shortcut: bool = False) -> str:
        """The page refuses nothing: where it may not read, it shows a box to paste into."""
        text = self._clipboard.takePasted()
        return "" if text is None else self._received(text)
