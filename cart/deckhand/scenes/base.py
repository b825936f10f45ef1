"""What the app asks of a scene. It stands apart from `Scene` so that a context can name it."""

from abc import ABC, abstractmethod

from deckhand.ui.hints import Hint
from deckhand.ui.touch_panel import TouchPanel


class BaseScene(ABC):
    """Only the scene on top of the stack is updated, once a tick."""

    name: str  # as a script's `state` reports it
    overlay = False  # the scene beneath shows through
    dims_beneath = False  # an overlay that greys that scene out
    moves_beneath = False  # an overlay that keeps that scene moving
    in_menu = False  # START closes it, with every other menu
    realtime = False  # nothing may open over it unasked
    secret = False  # never drawn beneath an overlay
    wants_text = False  # letter keys type, instead of working the pad
    wants_keys = False  # host keys are reported by name, for rebinding
    split_keyboard = False  # the keyboard is two players' pads
    takes_doubles = False  # the press that opened it is meant to be repeated at once
    age = 0  # ticks spent on top

    @property
    def asking(self) -> object:
        """Changes when the scene turns to a new question, which is then guarded as a scene is."""
        return None

    @property
    def edited(self) -> bool:
        """It holds changes that closing it would lose."""
        return False

    @property
    def stake(self) -> str:
        """What closing it now would cost, as a sentence; "" for nothing."""
        return ""

    @property
    def deal_code(self) -> str:
        """The one that it shows, for the menu over it to copy; "" for none."""
        return ""

    @property
    def unranked(self) -> bool:
        """Its game is no part of the player's match, which waits."""
        return False

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def draw(self) -> None:
        """Paint the screen, whose corner is (0, 0), and change nothing."""

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    def think_ahead(self) -> bool:
        """A frame has time for one slice of work that changes nothing. False if there is none."""
        return False

    @property
    def has_thought_ahead(self) -> bool:
        """It has a result that need not wait for its tick, and asks for a `caught_up` frame."""
        return False

    def state(self) -> dict[str, object]:
        """What the scene shows, as plain JSON values."""
        return {}

    @abstractmethod
    def muted_devices(self) -> set[str]:
        """Those that may press nothing but START."""

    @abstractmethod
    def on_start(self) -> None:
        """START was pressed. The scene is not updated in that tick."""

    def touch_panel(self) -> TouchPanel | None:
        """What a phone shows in place of its pad, if anything."""
        return None

    def asks_before_closing(self) -> bool:
        """START is closing every menu. One that would lose work asks about it, and stops that."""
        return False

    def on_interrupt(self) -> None:  # noqa: B027
        """The machine stalled, a pad was unplugged or the game was hidden."""

    def on_rename(self) -> None:  # noqa: B027
        """The player has changed their name, in a scene above this one."""

    def on_reveal(self) -> None:  # noqa: B027
        """The scene is on top: for the first time, or again because the one above has closed."""

    def on_close(self) -> None:  # noqa: B027
        """The scene has left the stack, for whatever reason."""
