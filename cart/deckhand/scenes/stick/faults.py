"""What the player is told when saving has stopped, and what they can do about it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from deckhand.console.stick.store import Ejected, Full, InUse, StickError, WriteProtected
from deckhand.save.envelope import NewerSave
from deckhand.save.slot import SLOTS, SaveChanged, Slot
from deckhand.scenes import routes
from deckhand.scenes.dialog import Action, Dialog, confirm
from deckhand.slices import at_once

if TYPE_CHECKING:
    from deckhand.app import App

Answers = list[tuple[str, Action]]

_WAITING = "You can play on: it saves when it can."
_ADVICE = {
    Full: f"Delete snapshots to make room. {_WAITING}",
    InUse: "You can play, but nothing is saved until that copy closes.",
    NewerSave: "You can play, and save to another profile.",
    SaveChanged: "Which do you want to go on with?",
}


def explain(app: "App", fault: StickError, retry: Callable[[], None], more: Answers) -> None:
    """The first answer is always harmless, as this may open under a busy thumb."""
    text = f"{fault} {_ADVICE.get(type(fault), _WAITING)}"
    app.audio.play("fault")
    if isinstance(fault, NewerSave | SaveChanged):
        answers = [("Play on without saving", None), *_other_saves(app, fault), *more]
    else:
        answers = [_retry(app, fault, retry), *more, ("Play on", None)]
    app.push(Dialog(app, "Not saved", text, answers))


def attempt(app: "App", action: Callable[[], object]) -> bool:
    """Do something to the stick now. If it cannot be done, say why and offer a retry."""
    try:
        action()
    except StickError as error:
        app.audio.play("fault")
        answers = [_retry(app, error, partial(attempt, app, action)), ("Cancel", None)]
        app.push(Dialog(app, "Memory stick", str(error), answers))
        return False
    return True


def play_profile(app: "App", number: int) -> None:
    """Switch to a profile, asking first if that would lose progress."""

    def switch() -> None:
        app.saves.switch_to(number)
        routes.open_title(app)
        app.effects.toast(f"Profile {number + 1}: {app.prefs.name}")

    app.saves.flush()
    if app.saves.unsaved:
        text = "The latest progress is not on the stick, and will be lost."
        confirm(app, "Leave it unsaved?", text, partial(attempt, app, switch))
    else:
        attempt(app, switch)


def _retry(app: "App", fault: StickError, retry: Callable[[], object]) -> tuple[str, Action]:
    def after(remedy: Callable[[], None], sound: str) -> None:
        app.audio.play(sound)
        remedy()
        retry()

    if isinstance(fault, Ejected):
        return "Insert it and retry", partial(after, app.saves.insert, "insert")
    if isinstance(fault, WriteProtected) and app.saves.stick.protected:
        return "Unlock it and retry", partial(after, partial(app.saves.protect, False), "toggle")
    return "Retry", retry


def _other_saves(app: "App", fault: StickError) -> Answers:
    answers: Answers = []
    if isinstance(fault, SaveChanged):
        answers.append(("Load the stick's save", partial(play_profile, app, app.saves.slot_number)))
    if free := _empty_slot(app):
        answers.append((f"Save this one as {free.name}", partial(app.saves.move_to, free.number)))
    return answers


def _empty_slot(app: "App") -> Slot | None:
    for slot in (Slot(app.saves.stick, number) for number in SLOTS):
        try:
            at_once(slot.look())
        except StickError:
            continue
        if slot.empty:
            return slot
    return None
