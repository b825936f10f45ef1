"""The aids, each with a switch and a picture of what it does. A change holds at once."""

from functools import partial

from deckhand.cards import parse_card
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import FAINT, NAVY
from deckhand.gfx.text import BODY
from deckhand.manifest import WIDTH
from deckhand.onetwo.aids import SLOT_BUTTONS
from deckhand.scenes.context import Context
from deckhand.scenes.menus.base import MenuScene
from deckhand.scenes.onetwo import controls, scenery
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.ui.skin import CARD_HEIGHT, CARD_WIDTH
from deckhand.ui.tween import ease_out, progress

LIST = Rect(30, 60, WIDTH - 60, 48)
PICTURE = Rect(30, 114, 236, 104)
NOTE = Rect(272, 114, 178, 104)
CAPTION = Rect(30, 224, WIDTH - 60, 24)
HAND = [parse_card(name) for name in ("4h", "9s", "Qd", "7c")]
TURN_TICKS = 70  # the picture plays one slot after another
SWITCHES = {
    "slot_keys": (
        "A key for each slot",
        "One press or tap plays a slot's card on the pile that it fits. "
        "If it fits both, hold {l} or {r} to choose. If it fits neither, you stumble twice.",
    ),
    "auto_refill": (
        "Refill by itself",
        "An empty slot takes the next card from your stock after a moment, with no press. "
        "You can still be quicker by hand.",
    ),
}


class RaceOptions(MenuScene):
    name = "onetwo_options"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        items = [
            Item(label, None, partial(self._words, aid), partial(self._switch, aid), note)
            for aid, (label, note) in SWITCHES.items()
        ]
        self.menu = Menu(ctx, items, LIST.inset(6))

    def update(self) -> None:
        self.run_menu(self.menu)

    def draw(self) -> None:
        scenery.draw("places/deck")
        scenery.banner("Race options")
        for panel in (LIST, PICTURE, NOTE, CAPTION):
            widgets.panel(panel)
        self.menu.draw()
        self._draw_picture()
        BODY.paragraph(NOTE.x + 9, NOTE.y + 9, self._note, NOTE.width - 16)
        caption = "Each choice of options keeps records of its own."
        BODY.centre(CAPTION.centre_x, CAPTION.y + 6, caption, FAINT)

    def hints(self) -> list[Hint]:
        return [
            Hint(Button.UP | Button.DOWN, "Move"),
            Hint(Button.CROSS | Button.CIRCLE, "Switch"),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        return self.menu.state() | {"text": self._note}

    @property
    def _note(self) -> str:
        return self.ctx.input.name_buttons(self.menu.item.note)

    def _words(self, aid: str) -> str:
        return "On" if getattr(self.ctx.profile.aids, aid) else "Off"

    def _switch(self, aid: str, _step: int) -> None:
        aids = self.ctx.profile.aids
        setattr(aids, aid, not getattr(aids, aid))
        self.ctx.save()

    def _draw_picture(self) -> None:
        turn, age = divmod(self.age, TURN_TICKS)
        stock, *places = (
            Rect(PICTURE.x + 9 + 44 * at + 6 * bool(at), PICTURE.y + 22, CARD_WIDTH, CARD_HEIGHT)
            for at in range(len(HAND) + 1)
        )
        skin = self.ctx.skin
        skin.draw_back(stock.x, stock.y)
        if self.menu.index:
            BODY.centre(PICTURE.centre_x, stock.bottom + 11, "No press needed", FAINT)
        for slot, (card, place) in enumerate(zip(HAND, places, strict=True)):
            if slot == turn % len(HAND):
                widgets.rounded(place, NAVY[0])
            else:
                skin.draw_card(card, place.x, place.y)
            if self.menu.index == 0:
                controls.draw_slot_key(
                    self.ctx, SLOT_BUTTONS[slot], place.centre_x, place.bottom + 17
                )
        card, place = HAND[turn % len(HAND)], places[turn % len(HAND)]
        if self.menu.index == 0:
            skin.draw_card(card, place.x, place.y - round(14 * ease_out(progress(age, 8))))
        elif (along := ease_out(progress(age, 14, delay=20))) < 1:
            skin.draw_back(stock.x + (place.x - stock.x) * along, place.y)
        else:
            skin.draw_card(card, place.x, place.y)
