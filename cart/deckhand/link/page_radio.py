"""Link play in a browser. The page's side of this is resources/web/link.js."""

from typing import Any

from deckhand.link.radio import Alert, Light, Radio, Socket


class PageRadio(Radio):
    missing = ""

    def __init__(self, link: Any) -> None:
        self._link = link
        self.home, self.guest = link.home, link.guest

    def dial(self, url: str) -> Socket:
        socket: Socket = self._link.open(url)
        return socket

    def read_keys(self) -> str:
        return str(self._link.readKeys())

    def write_keys(self, text: str) -> None:
        self._link.writeKeys(text)

    def alert(self, kind: Alert) -> None:
        self._link.alert(kind)

    def show_light(self, light: Light) -> None:
        self._link.showLight(light)

    def show_table(self, query: str) -> None:
        self._link.showTable(query)
