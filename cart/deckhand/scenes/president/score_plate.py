"""The plate on the results screen: a new score's place, and the name that it goes under."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, GOLD, NAVY
from deckhand.gfx.text import BODY, BOLD, SMALL
from deckhand.save.scores import Entry
from deckhand.scenes.context import Context
from deckhand.scenes.menus.scores import HEADINGS, draw_marks, name_to_offer
from deckhand.scenes.menus.text_entry import TextEntry
from deckhand.ui import widgets
from deckhand.ui.tween import overshoot, progress

PLATE = Rect(166, 19, 159, 43)  # over the lower steps
ARRIVES = 10


class Placing(NamedTuple):
    table: str
    entry: Entry
    place: int

    def __str__(self) -> str:
        value = self.entry.value
        feat = HEADINGS["points"].amount(value) if self.table == "points" else f"reign of {value}"
        return f"{self.entry.level.capitalize()} #{self.place + 1}: {feat}"


@dataclass
class Scorer:
    person: str  # their name at the table
    name: str
    placings: list[Placing] = field(default_factory=list)


class ScorePlate:
    """Scores are entered as they are shown, so that no way of leaving can lose one."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.scorer: Scorer | None = None  # the one on show
        self._scorers: dict[str, Scorer] = {}
        self._age = 0

    def enter_scores(self, tables: Collection[str]) -> None:
        scores = self.ctx.profile.scores
        waiting = [pending for pending in scores.pending if pending.table in tables]
        # Best first, so that none moves down after its place is noted.
        for pending in sorted(waiting, key=lambda pending: -pending.entry.value):
            person = pending.entry.name
            new = Scorer(person, name_to_offer(self.ctx, person))
            scorer = self._scorers.setdefault(person, new)
            place = scores.claim(scorer.name, pending)
            scorer.placings.append(Placing(pending.table, pending.entry, place))
            self.scorer = self.scorer or scorer

    def update(self, person: str) -> None:
        """It follows the person whose receipt is up, if they have a score."""
        self._age += 1
        self.scorer = self._scorers.get(person, self.scorer)
        if self._age == ARRIVES and self._is_record:
            self.ctx.audio.play("record")
            self.ctx.effects.burst(PLATE.centre_x, PLATE.centre_y)

    def ask_for_name(self) -> None:
        ctx, scorer = self.ctx, self.scorer
        assert scorer

        def accept(name: str) -> None:
            scorer.name = name
            for table, entry, place in scorer.placings:
                ctx.profile.scores.rename(table, entry.level, place, name)
            if scorer.person == ctx.prefs.name:
                ctx.profile.scores.last_name = name
            ctx.save()

        ctx.audio.play("open")
        ctx.nav.push(TextEntry(ctx, "Whose score?", scorer.name, accept, str(scorer.placings[0])))

    @property
    def _is_record(self) -> bool:
        return bool(self.scorer and any(each.place == 0 for each in self.scorer.placings))

    def draw(self) -> None:
        if not self.scorer or self._age < ARRIVES:
            return
        plate = PLATE.moved(0, round(-50 * (1 - overshoot(progress(self._age, 12, ARRIVES)))))
        widgets.panel(plate, NAVY[1], GOLD[2])
        left, right = plate.x + 6, plate.right - 6
        BOLD.draw(left, plate.y + 2, self.scorer.name, ACCENT)
        SMALL.right(right, plate.y + 5, "RECORD!" if self._is_record else "TOP TEN", GOLD[3])
        lines = self.scorer.placings[:2]
        for row, placing in enumerate(lines):
            y = plate.y + (16 + 12 * row if len(lines) > 1 else 21)
            end = draw_marks(placing.entry, right + 2, y + 1)
            BODY.draw(left, y, BODY.fit(str(placing), end - left))

    def state(self) -> dict[str, object]:
        if not self.scorer:
            return {"score": None}
        return {"score": {"name": self.scorer.name, "places": list(map(str, self.scorer.placings))}}
