"""The Link screen: host a table, or join one that is nearby, remembered or typed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pyxel

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BLACK, FAINT, GREY, INK, NAVY, TEAL
from deckhand.gfx.text import BODY, BOLD
from deckhand.link.address import Address
from deckhand.link.keyring import Keyring
from deckhand.link.radio import Nearby, Radio
from deckhand.president.people import NICKNAMES
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm
from deckhand.scenes.link import entry, signal
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu

LIST = Rect(8, 24, 196, 220)
NOTE = Rect(214, 186, 258, 63)
CENTRE = (NOTE.centre_x, 98)
FRIENDS = ((-100, -44), (100, -40), (-96, 42), (98, 46))
MOST_NEARBY = 4
OPEN_TO_NETWORK = (
    "This opens the game to your network: anybody on it can load the page, and can sit down at "
    "the table. It closes when you quit."
)
NO_SERVER = (
    "A page cannot host by itself. Ask a friend to choose Host in the desktop game, "
    "then scan its code."
)


class Doors(NamedTuple):
    join: entry.Join
    host: Callable[[str], None]  # "lan" or "local" to start a server; "" for this page's own


class LinkHome(Scene):
    name = "link"

    def __init__(self, ctx: Context, radio: Radio, doors: Doors) -> None:
        super().__init__(ctx)
        self._radio, self._doors = radio, doors
        self._nearby: list[Nearby] = []
        self.menu = Menu(ctx, [], LIST, value_width=88)

    def on_reveal(self) -> None:
        self.ctx.audio.music("title")
        self._keyring = Keyring.on(self._radio)
        self._build()

    def on_close(self) -> None:
        self._radio.stop_looking()

    def _build(self) -> None:
        """The cursor stays with its item, as a table may be found at any moment."""
        ctx, radio, join = self.ctx, self._radio, self._doors.join
        hosting = "Open a table, and show the code that friends scan to sit down at it."
        can_host = radio.can_serve or bool(radio.home)
        items = [
            Item("Host", self._host, note=hosting if can_host else NO_SERVER, enabled=can_host)
        ]
        last = Address("")
        if ticket := self._keyring.tonights(radio.date()):
            last = Address.parse(ticket.address)
            note = f"Back to your place at {last.short}."
            items.insert(0, Item(f"Rejoin {last.code}", partial(join, last), note=note))
        for address, machine in (each for each in self._nearby if each.address.code != last.code):
            note = f"A table on {BODY.fit(machine, 120)}, on your own network."
            items.append(Item(f"Join {address.code}", partial(join, address), note=note))
        if radio.home:
            by_code = partial(entry.ask_for_code, ctx, Address(radio.home), join)
            items.append(
                Item("Join by code", by_code, note="The four letters on the host's screen.")
            )
        else:
            note = "Type the address on the host's screen."
            note += " Tables on your own network appear here by themselves." * radio.can_serve
            items.append(
                Item("Join by address", partial(entry.ask_for_address, ctx, join), note=note)
            )
        rename = partial(entry.ask_for_name, ctx, radio, lambda: None)
        items += [
            Item("Name", rename, lambda: self._name, note="What the others see at the table."),
            Item(
                "Face",
                value=lambda: f"{self._keyring.face % len(NICKNAMES) + 1} of {len(NICKNAMES)}",
                change=self._change_face,
                note="If a friend has taken it, you get the next one.",
            ),
        ]
        if radio.server and radio.server.url:
            note = "Friends may still be playing at your table. This closes it."
            items.append(Item("Stop hosting", self._stop_hosting, note=note))
        self.menu.replace_items(items, min(30, LIST.height // len(items)))

    @property
    def _name(self) -> str:
        return self._keyring.name or self.ctx.prefs.name

    def _change_face(self, step: int) -> None:
        self._keyring.face = (self._keyring.face + step) % len(NICKNAMES)
        self._keyring.store(self._radio)

    def _host(self) -> None:
        host = self._doors.host
        if not self._radio.can_serve:
            host("")
            return
        answers = [
            ("Open to my network", partial(host, "lan")),
            ("This computer only", partial(host, "local")),
            ("Not now", None),
        ]
        self.ctx.nav.push(Dialog(self.ctx, "Host a table?", OPEN_TO_NETWORK, answers))

    def _stop_hosting(self) -> None:
        def stop() -> None:
            self._radio.stop_server()
            self._build()

        confirm(self.ctx, "Stop hosting?", "Anybody who is still at the table is cut off.", stop)

    def update(self) -> None:
        if self.ctx.pad.pressed(Button.SQUARE):
            self.ctx.audio.play("back")
            self.ctx.nav.open_title()
            return
        if (nearby := self._radio.look_around()[:MOST_NEARBY]) != self._nearby:
            if len(nearby) > len(self._nearby):
                self.ctx.audio.play("join")
            self._nearby = nearby
            self._build()
        self.menu.update()

    def draw(self) -> None:
        widgets.backdrop(self.age)
        (x, y), skin, face = CENTRE, self.ctx.skin, self._keyring.face % len(NICKNAMES)
        signal.draw_waves(x, y, 140, self.age, (TEAL[3], TEAL[2], TEAL[1], NAVY[3]))
        widgets.top_bar("LINK", "Play with friends, each on their own screen")
        widgets.panel(LIST.inset(-3))
        self.menu.draw()
        if self._radio.can_serve and not self._nearby and len(self.menu.items) < 7:
            dots = "." * (self.age // 20 % 4)
            BODY.draw(LIST.x + 8, LIST.bottom - 16, f"Looking for tables nearby{dots}", FAINT)
        for place, (dx, dy) in enumerate(FRIENDS):
            bob = round(2 * pyxel.sin(2 * self.age + 100 * place))
            self._draw_phone(x + dx, y + dy + bob, (face + 1 + place) % len(NICKNAMES))
        widgets.panel(Rect(x - 42, y - 46, 84, 84), BLACK, ACCENT)
        skin.draw_avatar(face, "happy", x - 20, y - 24, scale=2)
        widgets.tag(x, y + 36, self._name, INK, BLACK, BOLD)
        widgets.panel(NOTE)
        BOLD.draw(NOTE.x + 8, NOTE.y + 4, self.menu.item.label, ACCENT)
        BODY.paragraph(NOTE.x + 8, NOTE.y + 20, self.menu.item.note, NOTE.width - 16)

    def _draw_phone(self, x: int, y: int, face: int) -> None:
        widgets.panel(Rect(x - 23, y - 30, 46, 60), GREY[1], FAINT)
        self.ctx.skin.draw_avatar(face, "calm", x - 20, y - 22)
        pyxel.rect(x - 5, y - 27, 10, 1, GREY[4])
        pyxel.circb(x, y + 23, 2, GREY[4])

    def hints(self) -> list[Hint]:
        change = [Hint(Button.LEFT | Button.RIGHT, "Change")] * bool(self.menu.item.change)
        choose = [Hint(Button.CROSS | Button.CIRCLE, "Choose")] * (not change)
        return [
            Hint(Button.UP | Button.DOWN, "Move"),
            *change,
            *choose,
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        return self.menu.state() | {"note": self.menu.item.note}
