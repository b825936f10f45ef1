"""What the player is told when saving has stopped, and what they can do about it."""

from collections.abc import Callable
from functools import partial

from deckhand.console.stick.store import Ejected, Full, InUse, StickError, WriteProtected
from deckhand.save.envelope import NewerSave
from deckhand.save.slot import SLOTS, SaveChanged, Slot
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Action, Dialog, confirm
from deckhand.scenes.menus.base import give_up_race, leave_game
from deckhand.slices import at_once

Answers = list[tuple[str, Action]]

_WAITING = "You can play on: it saves when it can."
_ADVICE = {
    Full: f"Delete snapshots to make room. {_WAITING}",
    InUse: "You can play, but nothing is saved until that copy closes.",
    NewerSave: "You can play, and save to another profile.",
    SaveChanged: "Which do you want to go on with?",
}


def explain(ctx: Context, fault: StickError, retry: Callable[[], None], more: Answers) -> None:
    """The first answer is always harmless, as this may open under a busy thumb."""
    text = f"{fault} {_ADVICE.get(type(fault), _WAITING)}"
    ctx.audio.play("fault")
    if isinstance(fault, NewerSave | SaveChanged):
        answers = [("Play on without saving", None), *_other_saves(ctx, fault), *more]
    else:
        answers = [_retry(ctx, fault, retry), *more, ("Play on", None)]
    ctx.nav.push(Dialog(ctx, "Not saved", text, answers))


def attempt(ctx: Context, action: Callable[[], object]) -> bool:
    """Do something to the stick now. If it cannot be done, say why and offer a retry."""
    try:
        action()
    except StickError as error:
        ctx.audio.play("fault")
        answers = [_retry(ctx, error, partial(attempt, ctx, action)), ("Cancel", None)]
        ctx.nav.push(Dialog(ctx, "Memory stick", str(error), answers))
        return False
    return True


def play_profile(ctx: Context, number: int) -> None:
    """Switch to a profile, asking first if that would lose progress."""

    def switch() -> None:
        give_up_race(ctx)
        ctx.saves.switch_to(number)
        ctx.nav.open_title()
        ctx.effects.toast(f"Profile {number + 1}: {ctx.prefs.name}")

    go = partial(leave_game, ctx, partial(attempt, ctx, switch))
    ctx.saves.flush()
    if ctx.saves.unsaved:
        text = "The latest progress is not on the stick, and will be lost."
        confirm(ctx, "Leave it unsaved?", text, go)
    else:
        go()


def _retry(ctx: Context, fault: StickError, retry: Callable[[], object]) -> tuple[str, Action]:
    def after(remedy: Callable[[], None], sound: str) -> None:
        ctx.audio.play(sound)
        remedy()
        retry()

    if isinstance(fault, Ejected):
        return "Insert it and retry", partial(after, ctx.saves.insert, "insert")
    if isinstance(fault, WriteProtected) and ctx.saves.stick.protected:
        return "Unlock it and retry", partial(after, partial(ctx.saves.protect, False), "toggle")
    return "Retry", retry


def _other_saves(ctx: Context, fault: StickError) -> Answers:
    answers: Answers = []
    if isinstance(fault, SaveChanged):
        answers.append(("Load the stick's save", partial(play_profile, ctx, ctx.saves.slot_number)))
    if free := _empty_slot(ctx):
        answers.append((f"Save this one as {free.name}", partial(ctx.saves.move_to, free.number)))
    return answers


def _empty_slot(ctx: Context) -> Slot | None:
    for slot in (Slot(ctx.saves.stick, number) for number in SLOTS):
        try:
            at_once(slot.look())
        except StickError:
            continue
        if slot.empty:
            return slot
    return None
