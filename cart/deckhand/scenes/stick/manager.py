"""The stick manager: three profiles above, the stick itself and its buttons below."""

from functools import partial

from deckhand.console.host import Host
from deckhand.console.pad import Button
from deckhand.console.stick.store import StickError
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import BLACK, FAINT, GREY, INK, NAVY
from deckhand.gfx.text import BOLD, SMALL
from deckhand.save.contents import Contents, survey
from deckhand.save.slot import SLOTS, Slot
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.menus.base import at_stake
from deckhand.scenes.scene import Scene
from deckhand.scenes.stick import faults, files, profile_card
from deckhand.scenes.stick.gallery import Gallery
from deckhand.scenes.stick.notice import MANAGER, StickNotice
from deckhand.scenes.stick.reader import StickReader
from deckhand.slices import Steps, at_once
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item, moved

CARDS = [Rect(9 + 156 * n, 21, profile_card.WIDTH, profile_card.HEIGHT) for n in SLOTS]
BUTTONS = Rect(270, 167, 206, 87)
GAP = 5
SURVEY_EVERY_TICKS = 30
BLINK_TICKS = 4


class StickManager(Scene):
    name = MANAGER
    in_menu = True

    def __init__(self, ctx: Context, host: Host, notice: StickNotice) -> None:
        super().__init__(ctx)
        self._host = host
        self._notice = notice
        self._saves, self._stick = ctx.saves, ctx.saves.stick
        self._contents: Contents | None = None
        self._survey: Steps[None] | None = None
        self._reader = StickReader(self._stick.inserted, self._stick.protected)
        self._boxes = CARDS + _button_boxes(len(self._buttons()))
        self._index = ctx.saves.slot_number

    def on_reveal(self) -> None:
        self._look_now()

    def update(self) -> None:
        ctx = self.ctx
        self._keep_looking()
        self._reader.update(self._stick.inserted, self._stick.protected)
        self._index = _move_cursor(ctx, self._boxes, self._index)
        if (data := self._host.take_file()) is not None:
            files.offer_import(ctx, data)
        elif ctx.pad.pressed(Button.SQUARE):
            ctx.audio.play("back")
            ctx.nav.pop()
        elif ctx.pad.pressed(Button.TRIANGLE) and self._can_delete:
            self._ask_to_delete(self._index)
        elif ctx.pointer.clicked(self._reader.switch):
            self._slide_switch()
        elif ctx.pointer.clicked(self._reader.body):
            self._eject_or_insert()
        elif ctx.pad.pressed(Button.CROSS | Button.CIRCLE) or ctx.pointer.clicked(
            self._boxes[self._index]
        ):
            self._activate(self._items()[self._index])

    def draw(self) -> None:
        widgets.backdrop(self.age)
        widgets.top_bar("Memory stick", self._condition())
        for number in SLOTS:
            in_play, current = number == self._saves.slot_number, number == self._index
            profile_card.draw(CARDS[number], number, self._slot(number), in_play, current)
        lamp_lit = self._saves.writing and self.age // BLINK_TICKS % 2 == 0
        self._reader.draw(lamp_lit)
        for index, item in enumerate(self._buttons(), start=len(SLOTS)):
            _draw_button(self._boxes[index], item, index == self._index)

    def hints(self) -> list[Hint]:
        item = self._items()[self._index]
        verb = item.label if self._index not in SLOTS else item.note
        return [
            *([Hint(Button.CROSS | Button.CIRCLE, verb)] if item.enabled else []),
            *([Hint(Button.TRIANGLE, "Delete")] if self._can_delete else []),
            Hint(Button.SQUARE, "Back"),
        ]

    def state(self) -> dict[str, object]:
        labels = [item.label for item in self._items()]
        return {
            "items": labels,
            "item": labels[self._index],
            "profiles": [profile_card.status(self._slot(number)) for number in SLOTS],
            "in_play": self._saves.slot_number + 1,
            "free": self._contents.usage.free if self._contents else None,
            "inserted": self._stick.inserted,
            "protected": self._stick.protected,
            "fault": self._saves.fault.brief if self._saves.fault else None,
        }

    # What is on show

    def _slot(self, number: int) -> Slot | None:
        return self._contents.slots[number] if self._contents else None

    def _condition(self) -> str:
        if not self._stick.inserted:
            return "ejected"
        return "write-protected" if self._stick.protected else ""

    def _items(self) -> list[Item]:
        return [*map(self._profile_item, SLOTS), *self._buttons()]

    def _profile_item(self, number: int) -> Item:
        slot = self._slot(number)
        if number == self._saves.slot_number:
            verb, action = "Go on playing", self.ctx.nav.close_menus
        else:
            verb = "New player" if slot and slot.empty else "Play as this profile"
            action = partial(faults.play_profile, self.ctx, number)
        usable = bool(slot and not slot.newer)
        return Item(f"Profile {number + 1}", action, note=verb, enabled=usable)

    def _buttons(self) -> list[Item]:
        ctx, inserted, protected = self.ctx, self._stick.inserted, self._stick.protected
        photos = self._contents.photo_count if self._contents else 0
        buttons = [
            Item(
                "Eject" if inserted else "Insert",
                self._eject_or_insert,
                note="Stick is in" if inserted else "Stick is out",
            ),
            Item(
                "Unlock" if protected else "Lock",
                self._slide_switch,
                note=f"Write-protect {'on' if protected else 'off'}",
            ),
            Item(
                "Snapshots",
                lambda: ctx.nav.push(Gallery(ctx)),
                note=f"{photos or 'None'} on the stick" if inserted else "Needs the stick",
                enabled=inserted,
            ),
            Item("Retry" if self._saves.fault else "Save now", self._save, note=self._progress()),
        ]
        if self._host.can_transfer_files:
            export = partial(files.offer_download, ctx, self._host)
            buttons.append(Item("Export", export, note="To a file", enabled=inserted))
            buttons.append(Item("Import", self._host.ask_for_file, note="From a file"))
        return buttons

    def _progress(self) -> str:
        if self.ctx.why_unsaved:
            return "Not in a demo" if self.ctx.demo else "Not in this run"
        if self._saves.fault:
            return self._saves.fault.brief.capitalize()
        return "Writing…" if self._saves.writing else "Up to date"

    @property
    def _can_delete(self) -> bool:
        slot = self._slot(self._index) if self._index in SLOTS else None
        return bool(slot and not slot.empty and not slot.newer)

    def _look(self) -> Steps[None]:
        try:
            self._contents = yield from survey(self._stick)
            self._reader.usage = self._contents.usage
        except StickError:
            self._contents = None

    def _look_now(self) -> None:
        self._survey = None
        at_once(self._look())

    def _keep_looking(self) -> None:
        if not self._survey and self.age % SURVEY_EVERY_TICKS == 0:
            self._survey = self._look()
        if self._survey and next(self._survey, "done"):
            self._survey = None

    # What can be done

    def _activate(self, item: Item) -> None:
        self.ctx.audio.play("confirm" if item.enabled else "refuse")
        if item.enabled and item.action:
            item.action()

    def _eject_or_insert(self) -> None:
        if self._stick.inserted:
            self.ctx.audio.play("eject")
            self._saves.eject()
        else:
            self.ctx.audio.play("insert")
            self._saves.insert()
        self._look_now()

    def _slide_switch(self) -> None:
        self.ctx.audio.play("toggle")
        self._saves.protect(not self._stick.protected)

    def _save(self) -> None:
        self._saves.save()
        if self._saves.fault:
            self._saves.flush()
        if self._saves.fault:
            self._notice.explain(self._saves.fault)

    def _ask_to_delete(self, number: int) -> None:
        slot = self._slot(number)
        whose = f"{slot.label.title}'s" if slot and slot.label else "Its"
        text = f"{whose} matches, scores, ladder and settings will be gone for good."
        if self.ctx.link and number == self._saves.slot_number:
            text += " The link is switched off."
        if at_stake(self.ctx) and number == self._saves.slot_number:
            text += " The race under way goes with them."
        delete = partial(faults.attempt, self.ctx, partial(self._delete, number))
        self.ctx.audio.play("open")
        confirm(self.ctx, f"Delete profile {number + 1}?", text, delete)

    def _delete(self, number: int) -> None:
        self._saves.delete(number)
        if number == self._saves.slot_number:
            self.ctx.nav.open_title()
        self.ctx.effects.toast(f"Profile {number + 1} is deleted")
        self._look_now()


def _move_cursor(ctx: Context, boxes: list[Rect], index: int) -> int:
    """Left and right go along the boxes in order; up and down to the nearest of the next row."""
    before = index
    index = moved(index, len(boxes), ctx.pad.step_x(), ctx.pad)
    if step := ctx.pad.step_y():
        here, rows = boxes[index], sorted({box.y for box in boxes})
        y = rows[(rows.index(here.y) + step) % len(rows)]
        in_row = (other for other, box in enumerate(boxes) if box.y == y)
        index = min(in_row, key=lambda other: abs(boxes[other].centre_x - here.centre_x))
    for other, box in enumerate(boxes):
        if ctx.pointer.hovered(box) or ctx.pointer.clicked(box):
            index = other
    if index != before:
        ctx.audio.play("cursor")
    return index


def _button_boxes(count: int) -> list[Rect]:
    width, height = BUTTONS.width // 2, BUTTONS.height // (count // 2)
    corners = ((index % 2 * width, index // 2 * height) for index in range(count))
    return [Rect(BUTTONS.x + x, BUTTONS.y + y, width - GAP, height - GAP) for x, y in corners]


def _draw_button(box: Rect, item: Item, current: bool) -> None:
    widgets.panel(box, NAVY[1], NAVY[3])
    colours = (INK, FAINT) if item.enabled else (GREY[5], GREY[5])
    if current:
        widgets.highlight(box)
        colours = (BLACK if item.enabled else GREY[4], GREY[3])
    BOLD.centre(box.centre_x, box.centre_y - 12, item.label, colours[0])
    SMALL.centre(box.centre_x, box.centre_y + 2, item.note, colours[1])
