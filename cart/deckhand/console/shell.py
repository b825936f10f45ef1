"""The handheld's controls: where they are, and what the pointer does to them."""

from enum import Enum, auto

from deckhand.console.pad import AT_REST, CENTRE, Button, PadState
from deckhand.console.pointer import Pointer
from deckhand.gfx.geometry import Rect
from deckhand.manifest import SCREEN_X, SCREEN_Y


class SystemKey(Enum):
    """Keys of the handheld itself, which no game sees."""

    HOME = auto()
    VOLUME_DOWN = auto()
    VOLUME_UP = auto()
    LINK = auto()  # the wireless switch


# All in the window's pixels.
DPAD_CENTRE = (41, 142)
FACE_CENTRE = (598, 142)
NUB = Rect(28, 200, 37, 37)
NUB_TRAVEL = 5
CONTROLS: dict[Button | SystemKey, Rect] = {
    Button.L: Rect(20, 1, 78, 30),
    Button.R: Rect(542, 1, 78, 30),
    Button.UP: Rect(32, 111, 19, 24),
    Button.DOWN: Rect(32, 150, 19, 24),
    Button.LEFT: Rect(10, 133, 24, 19),
    Button.RIGHT: Rect(49, 133, 24, 19),
    Button.TRIANGLE: Rect(587, 109, 23, 23),
    Button.CROSS: Rect(587, 153, 23, 23),
    Button.SQUARE: Rect(565, 131, 23, 23),
    Button.CIRCLE: Rect(609, 131, 23, 23),
    SystemKey.HOME: Rect(88, 296, 40, 14),
    SystemKey.VOLUME_DOWN: Rect(146, 296, 24, 14),
    SystemKey.VOLUME_UP: Rect(198, 296, 24, 14),
    SystemKey.LINK: Rect(396, 296, 26, 14),
    Button.SELECT: Rect(458, 296, 44, 14),
    Button.START: Rect(508, 296, 44, 14),
}


class Shell:
    """Turns a pointer on the shell into a pad. `system_key` is the handheld's own key held."""

    def __init__(self) -> None:
        self.system_key: SystemKey | None = None
        self._dragging_nub = False

    @property
    def in_use(self) -> bool:
        return self._dragging_nub or self.system_key is not None

    def touch(self, pointer: Pointer) -> PadState:
        self.system_key = None
        if not pointer.down:
            self._dragging_nub = False
            return AT_REST
        x, y = pointer.x + SCREEN_X, pointer.y + SCREEN_Y
        self._dragging_nub |= pointer.clicked(NUB.moved(-SCREEN_X, -SCREEN_Y))
        if self._dragging_nub:
            return PadState(0, _axis(x - NUB.centre_x), _axis(y - NUB.centre_y))
        for control, area in CONTROLS.items():
            if area.contains(x, y):
                if isinstance(control, Button):
                    return PadState(control)
                self.system_key = control
        return AT_REST


def _axis(offset: int) -> int:
    return max(0, min(255, CENTRE + offset * CENTRE // (NUB.width // 2)))
