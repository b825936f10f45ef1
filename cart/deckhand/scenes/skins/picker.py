"""A tab for each part of a skin, over a table that wears whatever the cursor is on."""

from dataclasses import asdict, replace
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, FAINT, INK, NAVY
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY
from deckhand.save.preferences import DEFAULT_SKIN, SkinChoice
from deckhand.scenes.context import Context
from deckhand.scenes.menus.draft import DraftScene
from deckhand.scenes.skins import own, preview
from deckhand.scenes.skins.lists import STARTER, FaultList, SkinList
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, Menu
from deckhand.ui.skin import port_skin
from deckhand.ui.skin.layout import PARTS
from deckhand.ui.skin.skin_library import BUILT_IN, Offer, SkinLibrary, namesake, prizes
from deckhand.words import counted

OWN = "own"  # the last tab, about the player's own skins
TABS = (*PARTS, OWN)
TITLES = ("Card faces", "Card backs", "Table", "Avatars", "Status icons", "Your own")
SLICES_A_TICK = 2

TAB_AREAS = [Rect(2 + 80 * place, 17, 77, 28) for place in range(len(TABS))]
SIDE = Rect(4, 50, 146, 202)
LIST = Rect(SIDE.x + 4, SIDE.y + 9, SIDE.width - 8, 108)
NOTE = Rect(SIDE.x + 7, SIDE.y + 129, SIDE.width - 12, 50)
SWITCH = Rect(SIDE.x + 4, SIDE.bottom - 18, SIDE.width - 8, 15)


class SkinPicker(DraftScene):
    name = "skins"
    unsaved_title = "These picks are not confirmed"
    keep_label = "Confirm"

    def __init__(self, ctx: Context, skin_library: SkinLibrary) -> None:
        super().__init__(ctx)
        self._skin_library = skin_library
        self._catalogue = skin_library.catalogue()
        self._prizes = prizes()
        self._at_prizes = (
            False  # they have a list of their own, so that the others keep their places
        )
        self._picks = ctx.prefs.skin
        self._picked_parts: set[str] = set()
        self._tab = TABS[0]
        self._tab_opened = 0
        self._still = Still()
        self._skins = SkinList(ctx, LIST, self.keep)
        self._faults = FaultList(ctx, self.keep)
        self._open(self._tab)

    @property
    def edited(self) -> bool:
        return self._picks != self.ctx.prefs.skin

    def update(self) -> None:
        self._read_on()
        pad, pointer = self.ctx.pad, self.ctx.pointer
        clicked = [tab for tab, area in zip(TABS, TAB_AREAS, strict=True) if pointer.clicked(area)]
        if pad.pressed(Button.SQUARE):
            self.cancel()
        elif clicked or pad.step_x():
            self.ctx.audio.play("page")
            beside = TABS[(TABS.index(self._tab) + pad.step_x()) % len(TABS)]
            self._open(clicked[0] if clicked else beside)
        elif self._tab != OWN and (pad.pressed(Button.SELECT) or pointer.clicked(SWITCH)):
            self._switch_lists()
        elif pad.pressed(Button.TRIANGLE) and self._tab != OWN:
            parts = () if self._is_locked(self._offer) else self._offer.parts
            self.ctx.audio.play("confirm" if parts else "refuse")
            self._pick(*parts)
        elif self._tab == OWN and (pad.pressed(Button.TRIANGLE) or pointer.clicked(STARTER)):
            own.give_starter(self.ctx, self._look_again)
        else:
            self._menu.update()

    def draw(self) -> None:
        reading = None if self._catalogue.complete else self.age
        shows = (reading, self._picks, self._tab, self._menu.rows(), self._menu.index, self._pose)
        self._still.draw((shows, self._at_prizes), self._paint)

    @property
    def _pose(self) -> tuple[int, float]:
        return preview.pose(self.age - self._tab_opened)

    def _paint(self) -> None:
        skin = self._skin_library.skin(self._previewed)
        if self._at_prizes:  # each is shown at its own port
            preview.draw_room(port_skin(self._offer.key))
        else:
            skin.draw_table()
        widgets.top_bar("Skins", "" if self._catalogue.complete else "Reading the stick…")
        for tab, title, area in zip(TABS, TITLES, TAB_AREAS, strict=True):
            self._draw_tab(tab, title, area)
        if self._tab == OWN:
            self._faults.draw()
            return
        if not self._at_prizes:
            preview.draw_seats(skin, self._tab, self._pose[0])
        preview.draw(skin, self._tab, *self._pose)
        if self._is_locked(self._offer):
            preview.draw_lock(f"Win at {self._offer.name}")
        widgets.panel(SIDE)
        self._skins.draw()
        widgets.rounded(NOTE.inset(-3), NAVY[0])
        note, colour = self._note()
        for row, line in enumerate(BODY.wrap(note, NOTE.width)[: NOTE.height // BODY.height]):
            BODY.draw(NOTE.x, NOTE.y + row * BODY.height, line, colour)
        self._draw_switch()

    def hints(self) -> list[Hint]:
        picking = [Hint(Button.CROSS, "Pick"), Hint(Button.TRIANGLE, "Pick whole skin")]
        return [
            Hint(Button.LEFT | Button.RIGHT, "Part"),
            *(picking if self._tab != OWN else [Hint(Button.TRIANGLE, self._faults.starter)]),
            Hint(Button.CIRCLE, "Confirm"),
            Hint(Button.SQUARE, "Cancel"),
            *[Hint(Button.SELECT, "Skins" if self._at_prizes else "Prizes")] * (self._tab != OWN),
        ]

    def state(self) -> dict[str, object]:
        return {
            "tab": self._tab,
            **self._menu.state(),
            "how_to": self._faults.how_to,
            "note": "" if self._tab == OWN else self._note()[0],
            "prizes": self._at_prizes,
            "picks": asdict(self._picks),
            "preview": asdict(self._previewed),
            "reading": not self._catalogue.complete,
            "faults": [str(fault) for fault in self._catalogue.faults],
        }

    @property
    def _menu(self) -> Menu:
        return self._faults if self._tab == OWN else self._skins

    @property
    def _offers(self) -> list[Offer]:
        if self._at_prizes:
            return [prize for prize in self._prizes if self._tab in prize.parts]
        return self._catalogue.offers

    @property
    def _offer(self) -> Offer:
        return self._offers[self._skins.index]

    def _is_locked(self, offer: Offer) -> bool:
        return offer.ports_needed > self.ctx.profile.tour.ports_won

    @property
    def _previewed(self) -> SkinChoice:
        if self._tab in self._offer.parts:
            return replace(self._picks, **{self._tab: self._offer.key})
        return self._picks

    def _worn(self, part: str) -> Offer:
        """The skin that supplies a part: the one picked, unless it has let the player down."""
        offers = (*self._catalogue.offers, *self._prizes)
        usable = {o.key: o for o in offers if o.unread or part in o.parts}
        return usable[namesake(getattr(self._picks, part), usable) or DEFAULT_SKIN]

    def _look_again(self) -> None:
        self._catalogue = self._skin_library.catalogue()

    def _read_on(self) -> None:
        if not self._catalogue.complete:
            for _ in range(SLICES_A_TICK):
                next(self._catalogue.reading, None)
            self._fill_lists()

    def _open(self, tab: str) -> None:
        self._show(tab, tab != OWN and self._worn(tab) in self._prizes)

    def _switch_lists(self) -> None:
        """From a part that no port gives, it goes to the tables."""
        self.ctx.audio.play("page")
        is_given = any(self._tab in prize.parts for prize in self._prizes)
        self._show(self._tab if is_given else "table", not self._at_prizes)

    def _show(self, tab: str, at_prizes: bool) -> None:
        self._tab, self._at_prizes, self._tab_opened = tab, at_prizes, self.age
        self._fill_lists()
        if tab != OWN:
            self._skins.select(self._skins.picked or 0)

    def _fill_lists(self) -> None:
        offers, part = self._offers, self._tab
        self._faults.show(self._catalogue.faults)
        if part != OWN:
            pick = partial(self._pick, part)
            worn = self._worn(part)
            self._skins.items = [
                Item(o.name, pick, enabled=part in o.parts and not self._is_locked(o))
                for o in offers
            ]
            self._skins.picked = offers.index(worn) if worn in offers else None
            self._skins.locked = [self._is_locked(offer) for offer in offers]
            self._skins.faulty = [bool(offer.faults) for offer in offers]

    def _pick(self, *parts: str) -> None:
        self._picks = replace(self._picks, **dict.fromkeys(parts, self._offer.key))
        self._picked_parts.update(parts)
        self._fill_lists()

    def keep(self) -> None:
        """The skin on show counts as picked, unless the player has picked another for that part."""
        if self._tab != OWN and self._offer is not (worn := self._worn(self._tab)):
            if self._is_locked(self._offer):
                self.ctx.effects.toast(f"Win at {self._offer.name} first")
            elif self._tab in self._picked_parts:
                self.ctx.effects.toast(f"{TITLES[TABS.index(self._tab)]}: your pick, {worn.name}")
            else:
                self._picks = self._previewed
        self.ctx.prefs.skin = self._picks
        self.ctx.save()
        self.ctx.audio.play("confirm")
        self.ctx.nav.pop()

    def _note(self) -> tuple[str, int]:
        """What there is to say about the skin under the cursor, and its colour."""
        offer, part = self._offer, self._tab
        if offer.unread:
            return "Reading…", FAINT
        if part not in offer.parts:
            for fault in offer.faults:
                if not offer.parts or fault.file.lower().endswith(f"/{part}.png"):
                    return f"{fault.file.rpartition('/')[2]} {fault.cause}", BAD
            return f"This skin has no {TITLES[TABS.index(part)].lower()}.", FAINT
        if self._is_locked(offer):
            where = f"Win at {offer.name}, port {offer.ports_needed} of the tour"
            return f"Locked.\n{where}.", ACCENT
        credit = f" by {offer.author}" if offer.author else ""
        source = "built in" if offer.key in BUILT_IN else "on the stick"
        if offer.ports_needed:
            source = "won on the tour"
        picked = "Picked" if offer is self._worn(part) else "Not picked yet"
        return f"{picked}.\n{offer.name}{credit}, {source}.", INK

    def _draw_switch(self) -> None:
        won = sum(not self._is_locked(prize) for prize in self._prizes)
        words = (
            "Back to the skins" if self._at_prizes else f"Tour prizes: {won} of {len(self._prizes)}"
        )
        widgets.panel(SWITCH, NAVY[2], NAVY[4])
        BODY.centre(SWITCH.centre_x, SWITCH.y + 2, words, ACCENT)

    def _draw_tab(self, tab: str, title: str, area: Rect) -> None:
        current = tab == self._tab
        widgets.panel(area, NAVY[3] if current else NAVY[1], ACCENT if current else NAVY[3])
        if current:
            widgets.arrow(area.centre_x, area.bottom + 3, 0, 1)
        BODY.centre(area.centre_x, area.y + 2, title, INK if current else FAINT)
        detail, colour = self._own_summary() if tab == OWN else (self._worn(tab).name, ACCENT)
        BODY.centre(area.centre_x, area.y + 14, BODY.fit(detail, area.width - 5), colour)

    def _own_summary(self) -> tuple[str, int]:
        faults, skins = len(self._catalogue.faults), len(self._catalogue.offers) - len(BUILT_IN)
        if faults:
            return counted(faults, "problem"), BAD
        return counted(skins, "skin") if skins else "No skins", ACCENT
