"""A menu whose changes count only once they are confirmed, and are never dropped in silence."""

from abc import abstractmethod
from collections.abc import Callable

from deckhand.scenes.dialog import Dialog
from deckhand.scenes.menus.base import MenuScene


class DraftScene(MenuScene):
    """A subclass says when it is `edited`."""

    unsaved_title: str
    keep_label: str

    @abstractmethod
    def keep(self) -> None:
        """Confirm the changes."""

    def unless_edited(self, leave: Callable[[], object]) -> None:
        """Leave, but ask first if that would lose something."""
        if not self.edited:
            leave()
            return
        answers = [
            ("Keep editing", None),
            (self.keep_label, self.keep),
            ("Drop the changes", leave),
        ]
        self.ctx.nav.push(Dialog(self.ctx, self.unsaved_title, "", answers))

    def cancel(self) -> None:
        """For a button that the hint bar calls Cancel, which needs no question."""
        if self.edited:
            self.ctx.effects.toast("The changes are dropped")
        self.back()

    def asks_before_closing(self) -> bool:
        def leave() -> None:
            self.ctx.nav.pop()
            self.ctx.nav.close_menus()

        if edited := self.edited:
            self.unless_edited(leave)
        return edited
