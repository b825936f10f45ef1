"""The stick manager: three profiles above, the stick itself and its buttons below."""

from functools import partial

from deckhand.console.host import Host
from deckhand.console.pad import Button
from deckhand.console.stick.store import DiskFull, Full, Missing, NoRoom, StickError, WriteProtected
from deckhand.gfx.geometry import Rect
from deckhand.save.contents import Contents, survey
from deckhand.save.slot import SLOTS, Slot
from deckhand.scenes.context import Context
from deckhand.scenes.scene import Scene
from deckhand.scenes.stick import buttons, deletion, faults, files, profile_card, room
from deckhand.scenes.stick.gallery import Gallery
from deckhand.scenes.stick.notice import MANAGER, Errand, StickNotice
from deckhand.scenes.stick.reader import StickReader
from deckhand.scenes.stick.reminder import is_worth_keeping
from deckhand.slices import Steps, at_once
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item

CARDS = [Rect(9 + 156 * n, 21, profile_card.WIDTH, profile_card.HEIGHT) for n in SLOTS]
SURVEY_EVERY_TICKS = 30
BLINK_TICKS = 4
NO_ROOM_AT_ALL: dict[type[StickError], str] = {DiskFull: "The disk is full", Full: "No room at all"}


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
        self._missing = False
        self._lasting: bool | None = None  # in a browser
        self._can_undo = False
        self._index = ctx.saves.slot_number
        if is_worth_keeping(ctx.profile):
            notice.reminder.ask()

    def on_reveal(self) -> None:
        self._look_now()

    def update(self) -> None:
        ctx = self.ctx
        self._keep_looking()
        self._reader.update(self._inserted, self._protected)
        self._index = buttons.move_cursor(ctx, self._boxes, self._index)
        errand, self._notice.errand = self._notice.errand, None
        if errand is Errand.EXPORT:
            self._export()
        elif errand is Errand.MAKE_ROOM:
            room.show(ctx, self._host)
        elif (data := self._host.take_file()) is not None:
            files.offer_import(ctx, data)
        elif ctx.pad.pressed(Button.SQUARE):
            ctx.audio.play("back")
            ctx.nav.pop()
        elif ctx.pad.pressed(Button.TRIANGLE) and self._can_delete:
            deletion.offer(ctx, self._index, self._slot(self._index), self._look_now)
        elif ctx.pad.pressed(Button.TRIANGLE) and self._can_show_room:
            ctx.audio.play("open")
            room.show(ctx, self._host)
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
        fault = self._saves.fault
        self._reader.draw(lamp_lit, NO_ROOM_AT_ALL.get(type(fault), "") if fault else "")
        boxes = self._boxes
        for index, item in enumerate(self._buttons(), start=len(SLOTS)):
            buttons.draw(boxes[index], item, index == self._index)

    def hints(self) -> list[Hint]:
        item = self._items()[self._index]
        verb = item.label if self._index not in SLOTS else item.note
        return [
            *([Hint(Button.CROSS | Button.CIRCLE, verb)] if item.enabled else []),
            *([Hint(Button.TRIANGLE, "Delete")] if self._can_delete else []),
            *([Hint(Button.TRIANGLE, "What takes room")] if self._can_show_room else []),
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
            "capacity": self._contents.usage.capacity if self._contents else None,
            "inserted": self._inserted,
            "protected": self._protected,
            "lasting": self._lasting,
            "fault": self._saves.fault.brief if self._saves.fault else None,
        }

    # What is on show

    def _slot(self, number: int) -> Slot | None:
        return self._contents.slots[number] if self._contents else None

    @property
    def _boxes(self) -> list[Rect]:
        return CARDS + buttons.boxes(len(self._buttons()))

    @property
    def _inserted(self) -> bool:
        return self._stick.inserted and not self._missing

    @property
    def _protected(self) -> bool:
        """By its switch, or by what holds it."""
        return self._stick.protected or self._is_read_only

    @property
    def _is_read_only(self) -> bool:
        fault = self._saves.fault
        return isinstance(fault, WriteProtected) and not self._stick.protected

    def _condition(self) -> str:
        if not self._inserted:
            return "ejected: its folder has gone" if self._missing else "ejected"
        if self._protected:
            return "write-protected"
        if self._lasting is None:
            return ""
        return "the browser keeps it" if self._lasting else "the browser may erase it: export it"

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
        ctx, inserted, protected = self.ctx, self._inserted, self._protected
        photos = self._contents.photo_count if self._contents else 0
        items = [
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
            items.append(Item("Export", self._export, note="To a file", enabled=inserted))
            items.append(Item("Import", self._host.ask_for_file, note="From a file"))
        if self._can_undo:
            undo = partial(files.offer_undo, ctx)
            items.append(Item("Undo import", undo, note="The last one", enabled=inserted))
        return items

    def _progress(self) -> str:
        if self.ctx.why_unsaved:
            return "Not in a demo" if self.ctx.demo else "Not in this run"
        if isinstance(self._saves.fault, NoRoom):
            return "A snapshot waits"
        if self._saves.fault:
            return self._saves.fault.brief.capitalize()
        return "Writing…" if self._saves.writing else "Up to date"

    @property
    def _can_delete(self) -> bool:
        slot = self._slot(self._index) if self._index in SLOTS else None
        return bool(slot and (slot.lost or not slot.empty) and not slot.newer)

    @property
    def _can_show_room(self) -> bool:
        return self._index not in SLOTS and self._contents is not None

    def _look(self) -> Steps[None]:
        tenure = self._notice.reminder.tenure
        self._lasting = bool(tenure.lasting) if tenure else None
        try:
            self._contents = yield from survey(self._stick)
            self._can_undo = files.can_undo(self.ctx)
        except StickError as error:
            self._contents, self._missing = None, isinstance(error, Missing)
            if self._missing:
                self._saves.check()
            return
        self._index = min(self._index, len(self._items()) - 1)
        self._reader.usage, self._missing = self._contents.usage, False
        if self._contents.slots[self._saves.slot_number].lost:
            self._saves.save()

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
        if self._missing and self._saves.fault:
            self._notice.explain(self._saves.fault)
        elif self._stick.inserted:
            self.ctx.audio.play("eject")
            self._saves.eject()
        else:
            self.ctx.audio.play("insert")
            self._saves.insert()
        self._look_now()

    def _slide_switch(self) -> None:
        if self._is_read_only and self._saves.fault:
            self._notice.explain(self._saves.fault)
        else:
            self.ctx.audio.play("toggle")
            self._saves.protect(not self._stick.protected)

    def _export(self) -> None:
        files.offer_download(self.ctx, self._host)
        if self._notice.reminder.tenure:
            self._notice.reminder.tenure.postpone()

    def _save(self) -> None:
        self._saves.save()
        if self._saves.fault:
            self._saves.flush()
        if self._saves.fault:
            self._notice.explain(self._saves.fault)
