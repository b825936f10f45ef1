"""Two players take their seats, each by pressing a button on whatever they hold."""

from collections.abc import Callable
from dataclasses import dataclass

from deckhand.console.frame import GAMEPADS, KEYBOARDS, TOUCH
from deckhand.console.pad import Button
from deckhand.gfx.geometry import Rect
from deckhand.gfx.palette import ACCENT, FAINT, INK, NAVY
from deckhand.gfx.text import BODY, BOLD, SMALL, headline
from deckhand.manifest import WIDTH
from deckhand.onetwo.aids import Handicap
from deckhand.onetwo.controller import PLAY_LEFT, PLAY_RIGHT
from deckhand.onetwo.crew import sailor
from deckhand.onetwo.ladder import RIVALS
from deckhand.onetwo.rules import SEATS
from deckhand.scenes.context import Context
from deckhand.scenes.onetwo import controls, portraits, scenery
from deckhand.scenes.onetwo.controls import KEYBOARD_HALVES, WHOLE_KEYBOARD
from deckhand.scenes.onetwo.layout import SEAT_RAMPS
from deckhand.scenes.onetwo.options import RaceOptions
from deckhand.scenes.onetwo.race import Race
from deckhand.scenes.onetwo.two_players import TwoPlayers
from deckhand.scenes.scene import Scene
from deckhand.ui import widgets
from deckhand.ui.hints import Hint

PANELS = (Rect(30, 60, 200, 156), Rect(250, 60, 200, 156))
CAPTION = Rect(30, 224, WIDTH - 60, 24)
HANDICAP, PROMPT = (CAPTION._replace(x=panel.x, width=panel.width) for panel in PANELS)
STEPS = (-1, 1)
BEGIN = Button.CROSS | PLAY_LEFT | PLAY_RIGHT
RACE_BUTTONS = Button.LEFT | Button.RIGHT | PLAY_LEFT | PLAY_RIGHT


@dataclass
class Entrant:
    device: str
    character: int


class Join(Scene):
    name = "onetwo_join"
    split_keyboard = True

    def __init__(self, ctx: Context, back: Callable[[], object]) -> None:
        super().__init__(ctx)
        self._back = back
        ladder = ctx.profile.ladder
        self._cast = [sailor(key) for key in (*ladder.open_players, *RIVALS[: ladder.beaten])]
        self.entrants: list[Entrant] = []
        self.handicap = Handicap()
        # Running scores, for each handicap and choice of aids, until somebody gives up a seat.
        self._scores: dict[tuple[Handicap, str], list[int]] = {}
        self._unplugs = ctx.input.unplugs

    @property
    def _is_full(self) -> bool:
        return len(self.entrants) == len(SEATS)

    @property
    def _devices(self) -> list[str]:
        return [entrant.device for entrant in self.entrants]

    @property
    def _terms(self) -> tuple[Handicap, str]:
        return self.handicap, self.ctx.profile.aids.key

    @property
    def _wins(self) -> list[int]:
        return self._scores.get(self._terms, [0, 0])

    @property
    def _square_leaves(self) -> bool:
        """With a key for each slot, a half has a □ too, and that one joins."""
        pads = self.ctx.input.pads
        return any(pads[d].pressed(Button.SQUARE) for d in pads if d not in KEYBOARD_HALVES)

    def on_reveal(self) -> None:
        self.ctx.audio.music("ship")
        self.ctx.input.slot_keys = self.ctx.profile.aids.slot_keys

    def update(self) -> None:
        pad = self.ctx.pad
        if self._unplugs != self.ctx.input.unplugs:
            # The pads that come back may have each other's numbers.
            self._unplugs = self.ctx.input.unplugs
            self._keep([entrant for entrant in self.entrants if entrant.device not in GAMEPADS])
        # Once somebody is seated, □ is the play button that their panel says it is.
        if pad.pressed(Button.SELECT) or (self._square_leaves and not self.entrants):
            self._undo()
        elif pad.pressed(Button.TRIANGLE):
            self.ctx.audio.play("open")
            self.ctx.nav.push(RaceOptions(self.ctx))
        elif self._is_full and (pad.pressed(BEGIN) or self.ctx.pointer.clicked(PROMPT)):
            self._begin()
        elif not self._follow_arrows():
            self._follow_pads()
        self.split_keyboard = not self._is_full or bool({*self._devices} & {*KEYBOARD_HALVES})

    def draw(self) -> None:
        scenery.draw("places/deck")
        scenery.banner("Two players")
        for seat, panel in enumerate(PANELS):
            ramp = SEAT_RAMPS[seat]
            widgets.panel(panel, edge=ramp[2])
            row = "BOTTOM" if seat == 0 else "TOP"
            SMALL.centre(panel.centre_x, panel.y + 5, f"PLAYER {seat + 1}: THE {row} ROW", ramp[3])
            if seat < len(self.entrants):
                self._draw_entrant(seat, panel)
            else:
                self._draw_invitation(panel, is_next=seat == len(self.entrants))
        box = PROMPT if self._is_full else CAPTION
        widgets.panel(box)
        BODY.centre(box.centre_x, box.y + 6, BODY.fit(self._caption, box.width - 8))
        if self._is_full:
            self._draw_handicap()

    def hints(self) -> list[Hint]:
        if self._is_full:
            hints = [Hint(Button.CROSS, "Race"), Hint(Button.UP | Button.DOWN, "Head start")]
        elif self.ctx.input.on_keyboard and set(self._devices) & set(KEYBOARDS):
            hints = []
        else:
            hints = [Hint(Button.CROSS, "Join")]
        back = Hint(Button.SELECT, "Undo a seat" if self.entrants else "Back")
        return [*hints, Hint(Button.TRIANGLE, "Options"), back]

    def state(self) -> dict[str, object]:
        return {
            "devices": self._devices,
            "players": [self._cast[entrant.character].name for entrant in self.entrants],
            "text": self._caption,
            "handicap": self._handicap_words,
            "wins": self._wins,
        }

    @property
    def _caption(self) -> str:
        if self._is_full:
            return f"Both aboard! Press {self.ctx.input.name_button(Button.CROSS)} to race."
        left, right = (" ".join(controls.half_keys(self.ctx, half)) for half in KEYBOARD_HALVES)
        if set(self._devices) & set(KEYBOARDS):
            free = left if KEYBOARD_HALVES[1] in self._devices else right
            return f"Sharing the keyboard? Player 2 presses one of {free}."
        return f"Sharing a keyboard? One takes {left}, the other {right}."

    @property
    def _handicap_words(self) -> str:
        seat = self.handicap.seat
        if seat is None or not self._is_full:
            return "No head start"
        return f"Player {seat + 1}: {self.handicap.cards} cards fewer"

    def _follow_arrows(self) -> bool:
        """True if one was clicked, which seats nobody."""
        clicked = self.ctx.pointer.clicked
        for step in STEPS:
            for entrant, panel in zip(self.entrants, PANELS, strict=False):
                if clicked(_face_arrow(panel, step)):
                    self._change_face(entrant, step)
                    return True
            if self._is_full and clicked(_handicap_arrow(step)):
                self._change_handicap(step)
                return True
        return False

    def _follow_pads(self) -> None:
        pads = self.ctx.input.pads
        for entrant in self.entrants:
            step = pads[entrant.device].tap_x()
            if entrant.device == WHOLE_KEYBOARD:
                step = step or self._lent_key(Button.RIGHT) - self._lent_key(Button.LEFT)
            if step:
                self._change_face(entrant, step)
        if self._is_full and (step := self.ctx.pad.step_y()):
            self._change_handicap(-step)  # up is for the top row
        for device, pad in pads.items():
            tapped = device == TOUCH and any(map(self.ctx.pointer.clicked, PANELS))
            if (pad.pressed() or tapped) and self._is_newcomer(device):
                self._seat(device)

    def _is_newcomer(self, device: str) -> bool:
        """One person at the keyboard presses keys of the halves and of the whole alike."""
        taken = self._devices
        if self._is_full or device in taken:
            return False
        if device == WHOLE_KEYBOARD:
            return not set(taken) & set(KEYBOARD_HALVES)
        if device in KEYBOARD_HALVES and WHOLE_KEYBOARD in taken:
            return not self._lent_key(RACE_BUTTONS)
        return True

    def _lent_key(self, buttons: int) -> bool:
        """Did a half report a key that, on the whole keyboard, is one of these buttons?"""
        own = controls.layout_for(self.ctx, WHOLE_KEYBOARD).keys(WHOLE_KEYBOARD, buttons)
        return any(
            own & controls.layout_for(self.ctx, half).keys(half, button)
            for half in KEYBOARD_HALVES
            for button in Button
            if self.ctx.input.pads[half].pressed(button)
        )

    def _seat(self, device: str) -> None:
        taken = self._devices
        faces = [entrant.character for entrant in self.entrants]
        self.entrants.append(Entrant(device, character=int(faces == [0])))
        self.ctx.audio.play("join", 5 * len(taken))
        # The halves take keys from the whole keyboard, so whoever had that gets the other half.
        free = [half for half in KEYBOARD_HALVES if half not in (*taken, device)]
        for entrant in self.entrants:
            if entrant.device == WHOLE_KEYBOARD and len(free) == 1:
                entrant.device = free[0]

    def _change_face(self, entrant: Entrant, step: int) -> None:
        """The other player's face is skipped or, where there is no third, traded."""
        before, count = entrant.character, len(self._cast)
        entrant.character = (before + step) % count
        for other in self.entrants:
            if other is not entrant and other.character == entrant.character:
                if count > len(SEATS):
                    entrant.character = (entrant.character + step) % count
                else:
                    other.character = before
        self.ctx.audio.play("cursor")

    def _change_handicap(self, step: int) -> None:
        before, self.handicap = self.handicap, self.handicap.stepped(step)
        self.ctx.audio.play("refuse" if self.handicap == before else "toggle")

    def _undo(self) -> None:
        self.ctx.audio.play("back")
        if self.entrants:
            self._keep(self.entrants[:-1])
        else:
            self._back()

    def _keep(self, entrants: list[Entrant]) -> None:
        if len(entrants) < len(self.entrants):
            self.entrants, self.handicap, self._scores = entrants, Handicap(), {}

    def _begin(self) -> None:
        def leave() -> None:
            self._unplugs = contest.unplugs
            for entrant, device in zip(self.entrants, contest.devices, strict=True):
                entrant.device = device
            self.ctx.nav.reset(self)

        sailors = [self._cast[entrant.character] for entrant in self.entrants]
        wins = self._scores.setdefault(self._terms, [0, 0])
        contest = TwoPlayers(self.ctx, sailors, self._devices, leave, self.handicap, wins)
        self.ctx.audio.play("confirm")
        self.ctx.nav.reset(Race(self.ctx, contest))

    def _draw_handicap(self) -> None:
        seat = self.handicap.seat
        widgets.panel(HANDICAP)
        colour = INK if seat is None else SEAT_RAMPS[seat][3]
        BODY.centre(HANDICAP.centre_x, HANDICAP.y + 6, self._handicap_words, colour)
        for step in STEPS:
            tint = FAINT if self.handicap.stepped(step) == self.handicap else ACCENT
            x = _handicap_arrow(step).centre_x + 6 * step
            widgets.arrow(x, HANDICAP.centre_y - 1 - 2 * step, 0, -step, tint, size=5)

    def _draw_entrant(self, seat: int, panel: Rect) -> None:
        entrant = self.entrants[seat]
        who, middle = self._cast[entrant.character], panel.centre_x
        window = Rect(middle - 49, panel.y + 16, 98, 68)
        widgets.rounded(window, NAVY[3])
        mood = "happy" if self._is_full else "calm"
        x, y = middle - portraits.SIZE // 2, window.bottom - portraits.SIZE
        portraits.draw(who, mood, x, y, faces_left=bool(seat))
        widgets.arrow(window.x - 12, window.centre_y, -1, 0, size=5)
        widgets.arrow(window.right + 11, window.centre_y, 1, 0, size=5)
        BOLD.centre(middle, panel.y + 87, who.name, SEAT_RAMPS[seat][3])
        SMALL.centre(middle, panel.y + 101, controls.DEVICE_NAMES[entrant.device], FAINT)
        controls.draw_legend(self.ctx, entrant.device, middle, panel.y + 114)
        if any(self._wins):
            SMALL.centre(panel.x + 25, panel.y + 114, "WON", FAINT)
            headline(panel.x + 25, panel.y + 136, str(self._wins[seat]), SEAT_RAMPS[seat], 2)

    def _draw_invitation(self, panel: Rect, is_next: bool) -> None:
        bob = is_next and self.age // 30 % 2
        colour = INK if is_next else FAINT
        portraits.draw_unknown(self._cast[0], panel.centre_x - portraits.SIZE // 2, panel.y + 20)
        BOLD.centre(panel.centre_x, panel.y + 100 - bob, "Press a button to join", colour)
        BODY.centre(panel.centre_x, panel.y + 118, "on a gamepad or the keyboard", FAINT)


def _face_arrow(panel: Rect, step: int) -> Rect:
    """All of the panel beside the face, so that a finger cannot miss."""
    return Rect(panel.x if step < 0 else panel.right - 51, panel.y + 16, 51, 68)


def _handicap_arrow(step: int) -> Rect:
    return HANDICAP._replace(x=HANDICAP.x if step < 0 else HANDICAP.right - 40, width=40)
