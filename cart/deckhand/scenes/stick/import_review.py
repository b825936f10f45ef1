"""An import before it happens: each slot as it is and as it would be, and what else comes."""

from collections.abc import Callable
from functools import partial

from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, BAD, BLACK, FAINT, GOOD, INK, MIST, NAVY
from deckhand.gfx.still import Still
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.save import stick_paths
from deckhand.save.import_plan import ImportPlan, Occupant
from deckhand.save.saved_profile import SavedProfile
from deckhand.save.slot import SLOTS
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog
from deckhand.scenes.menus.base import MenuScene
from deckhand.scenes.scene import GO_ON
from deckhand.scenes.stick import buttons
from deckhand.scenes.stick.exporting import show_left_out
from deckhand.scenes.stick.faults import Answers
from deckhand.ui import widgets
from deckhand.ui.hints import Hint
from deckhand.ui.menu import Item
from deckhand.words import counted, listed

CARDS = [Rect(9 + 156 * number, 19, 150, 144) for number in SLOTS]
NOTES = Rect(9, buttons.AREA.y + 1, buttons.AREA.x - 15, buttons.AREA.height - buttons.GAP - 3)
BOXES = CARDS + [box.moved(0, 1) for box in buttons.boxes(4)]
FIRST_STOPS = (len(SLOTS), len(SLOTS) + 1, *SLOTS)  # Import, Replace, then the slots
HALF_HEIGHT = 56
PROGRESS_LINES = 3


class ImportReview(MenuScene):
    name = "import"

    def __init__(self, ctx: Context, plan: ImportPlan, on_import: Callable[[], None]) -> None:
        super().__init__(ctx)
        self._plan = plan
        self._on_import = on_import
        self._still = Still()
        self._revision = 0
        self._take_stock()
        stops = FIRST_STOPS[1:] if plan.unplaced and not plan.targets else FIRST_STOPS
        self._index = next((at for at in stops if self._items[at].enabled), FIRST_STOPS[0])

    @property
    def asking(self) -> object:
        return self._revision

    def on_reveal(self) -> None:
        self._take_stock()

    def update(self) -> None:
        ctx = self.ctx
        self._index = buttons.move_cursor(ctx, BOXES, self._index)
        item = self._items[self._index]
        if ctx.pad.pressed(Button.SQUARE):
            self.back()
        elif ctx.pad.pressed(GO_ON) or ctx.pointer.clicked(BOXES[self._index]):
            ctx.audio.play("confirm" if item.enabled else "refuse")
            if item.enabled and item.action:
                item.action()

    def draw(self) -> None:
        self._still.draw((self._revision, self._index), self._paint)

    def hints(self) -> list[Hint]:
        item = self._items[self._index]
        verb = "Choose who goes here" if self._index in SLOTS else item.label
        return [*[Hint(GO_ON, verb)] * item.enabled, Hint(Button.SQUARE, "Cancel")]

    def state(self) -> dict[str, object]:
        coming = map(self._coming_to, SLOTS)
        return {
            "items": [item.label for item in self._items],
            "item": self._items[self._index].label,
            "now": [_title(occupant) for occupant in self._plan.occupants],
            "coming": [save.name if save else None for save in coming],
            "notes": [text for text, _ in self._notes],
            "left_out": self._left_out,
        }

    # The choice

    def _coming_to(self, number: int) -> SavedProfile | None:
        source = self._plan.source_for(number)
        return None if source is None else self._plan.incoming.saves[source]

    def _take_stock(self) -> None:
        """Fitting the files to the room is too slow for every frame."""
        plan = self._plan
        self._revision += 1
        self._left_out = plan.left_out
        self._notes = _notes(plan)
        cards = [
            Item(
                occupant.slot.name,
                partial(self._ask_who, occupant),
                enabled=bool(plan.incoming.saves) and not occupant.must_stay,
            )
            for occupant in plan.occupants
        ]
        left_out = Item(
            "Left out",
            lambda: show_left_out(self.ctx, self._left_out),
            note=counted(len(self._left_out), "thing") if self._left_out else "Nothing",
            enabled=bool(self._left_out),
        )
        self._items = [
            *cards,
            self._import_item(),
            self._slots_item(),
            self._extras_item(),
            left_out,
        ]

    def _import_item(self) -> Item:
        plan = self._plan
        if not plan.targets and not plan.extras:
            note = "Pick a slot first" if plan.unplaced else "Nothing to bring"
            return Item("Import", note=note, enabled=False)
        note = f"Replaces {counted(len(plan.replaced), 'profile')}"
        return Item(
            "Import", self._on_import, note=note if plan.replaced else "Keeps your profiles"
        )

    def _slots_item(self) -> Item:
        plan = self._plan
        if plan.replaced:
            return Item("Keep mine", partial(self._change, plan.add), note="Use empty slots")
        in_the_way = [plan.occupants[source] for source in plan.incoming.saves]
        can_replace = any(
            not each.is_free and not each.must_stay and plan.twin_of(number) != number
            for each, number in zip(in_the_way, plan.incoming.saves, strict=True)
        )
        replace = partial(self._change, plan.replace)
        return Item("Replace", replace, note="To restore a backup", enabled=can_replace)

    def _extras_item(self) -> Item:
        plan = self._plan

        def switch() -> None:
            plan.with_extras = not plan.with_extras

        words = ("Profiles only", "Leave the rest out")
        label, note = words if plan.with_extras else ("Everything", "Bring the rest too")
        can_choose = bool(plan.new_extras and plan.incoming.saves)
        return Item(label, partial(self._change, switch), note=note, enabled=can_choose)

    def _ask_who(self, occupant: Occupant) -> None:
        plan, number = self._plan, occupant.slot.number
        stay = "Leave it empty" if occupant.is_free else "Keep it"
        answers: Answers = [(stay, partial(self._change, partial(plan.put, None, number)))]
        for source, save in plan.incoming.saves.items():
            put = partial(self._change, partial(plan.put, source, number))
            answers.append((f"{save.name}, {save.when}", put))
        text = "Who comes here from the file?"
        if not occupant.is_free:
            text = f"Keep {_title(occupant)}, or replace that with one from the file?"
        self.ctx.nav.push(Dialog(self.ctx, occupant.slot.name, text, answers))

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self._take_stock()

    # The picture

    def _paint(self) -> None:
        widgets.backdrop()
        widgets.top_bar("Import", "nothing has changed yet")
        for number, occupant in enumerate(self._plan.occupants):
            is_twin = number in map(self._plan.twin_of, self._plan.incoming.saves)
            _draw_card(occupant, self._coming_to(number), is_twin, number == self._index)
        widgets.panel(NOTES, NAVY[1], NAVY[3])
        width, most = NOTES.width - 14, (NOTES.height - 4) // BODY.height
        lines = [(line, colour) for text, colour in self._notes for line in BODY.wrap(text, width)]
        for row, (line, colour) in enumerate(lines[:most]):
            cut = BODY.fit(f"{line}…", width) if row == most - 1 < len(lines) - 1 else line
            BODY.draw(NOTES.x + 7, NOTES.y + 3 + row * BODY.height, cut, colour)
        for index in range(len(SLOTS), len(BOXES)):
            buttons.draw(BOXES[index], self._items[index], index == self._index)


def _notes(plan: ImportPlan) -> list[tuple[str, int]]:
    notes = []
    if names := [save.name for save in plan.unplaced.values()]:
        notes.append((f"No slot for {listed(names)}: pick one to bring them.", BAD))
    for source, why in plan.incoming.unusable.items():
        notes.append((f"The file's Profile {source + 1} {why.partition(':')[0]}.", BAD))
    if words := stick_paths.in_words(plan.extras):
        notes.append((f"{'Also coming' if plan.targets else 'Coming'}: {words}.", INK))
    if not plan.with_extras:
        notes.append((f"Not coming: {stick_paths.in_words(plan.new_extras)}.", ACCENT))
    if titles := plan.extras_replaced:
        named = titles if len(titles) <= 2 else [titles[0], f"{len(titles) - 1} more"]
        notes.append((f"That replaces {listed(named)}.", ACCENT))
    if unfitting := plan.unfitting:
        notes.append((f"No room for {stick_paths.in_words(unfitting)}.", BAD))
    if plan.targets or plan.extras:
        notes.append(("You can undo an import, now or later.", FAINT))
    elif not notes:
        notes.append(("The stick has all that this file would bring.", INK))
    if plan.incoming.saves and not plan.unplaced:
        notes.append(("Pick a slot to choose who goes there.", FAINT))
    return notes


def _title(occupant: Occupant) -> str:
    if occupant.is_free:
        return "Empty"
    if occupant.must_stay:
        return "A newer save" if occupant.slot.newer else "An unreadable save"
    return occupant.save.name if occupant.save else "A damaged save"


def _draw_card(
    occupant: Occupant, coming: SavedProfile | None, is_twin: bool, current: bool
) -> None:
    area = CARDS[occupant.slot.number]
    if current:
        widgets.panel(area.inset(-1), ACCENT, ACCENT)
    widgets.panel(area, NAVY[2] if current else NAVY[1], ACCENT if current else NAVY[3])
    BOLD.draw(area.x + 6, area.y + 2, occupant.slot.name, ACCENT if current else INK)
    now = Rect(area.x + 3, area.y + 18, area.width - 6, HALF_HEIGHT)
    after = now.moved(0, HALF_HEIGHT + 11)

    widgets.rounded(now, NAVY[0])
    if occupant.save and not occupant.is_free:
        _draw_save(now, occupant.save, *(("GOES", BAD) if coming else ("STAYS", FAINT)))
    else:
        colour = FAINT if occupant.is_free else BAD
        BOLD.centre(now.centre_x, now.centre_y - 7, _title(occupant), colour)
    widgets.arrow(area.centre_x, after.y - 4, 0, 1, GOOD if coming else NAVY[4], size=4)
    widgets.rounded(after, NAVY[0])
    if coming:
        _draw_save(after, coming, "COMES", GOOD)
    else:
        words = "The same as in the file" if is_twin else "No change"
        BODY.centre(after.centre_x, after.centre_y - 6, words, FAINT)


def _draw_save(area: Rect, save: SavedProfile, fate: str, colour: int) -> None:
    x, width = area.x + 4, area.width - 8
    widgets.tag(area.right - 19, area.y + 3, fate, BLACK, colour, SMALL)
    BOLD.squeeze(x, area.y + 2, save.name, width - 34)
    BODY.draw(x, area.y + 15, save.when, ACCENT)
    for row, line in enumerate(save.progress[:PROGRESS_LINES]):
        SMALL.draw(x, area.y + 28 + 8 * row, SMALL.fit(line, width), MIST)
