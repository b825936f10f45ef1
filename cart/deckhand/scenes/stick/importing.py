"""From a picked file to its review, the import itself, and taking it back."""

from collections.abc import Callable
from functools import partial

from deckhand.console.stick.store import Full, Refused
from deckhand.save import bookmark, incoming, journal, stick_paths
from deckhand.save.import_plan import ImportPlan
from deckhand.save.transfer import plan_import
from deckhand.save.undo import UndoPlan
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import Dialog, confirm, tell
from deckhand.scenes.menus.base import give_up_race, leave_game
from deckhand.scenes.stick import exporting
from deckhand.scenes.stick.faults import Answers, attempt, play_profile
from deckhand.scenes.stick.import_review import ImportReview
from deckhand.words import listed

NOT_IMPORTED, NOT_UNDONE = "Not imported", "Not undone"


def review(ctx: Context, data: bytes) -> None:
    def look() -> None:
        arrived = incoming.read(data)
        ctx.saves.flush()
        plan = plan_import(ctx.saves.stick, arrived)
        ctx.audio.play("open")
        ctx.nav.push(ImportReview(ctx, plan, partial(_start, ctx, plan)))

    _attempt(ctx, NOT_IMPORTED, look)


def offer_undo(ctx: Context) -> None:
    _attempt(ctx, NOT_UNDONE, partial(_ask_to_undo, ctx))


def _attempt(ctx: Context, title: str, action: Callable[[], None]) -> None:
    """A refusal would only come again, so it has no Retry."""

    def unless_refused() -> None:
        try:
            action()
        except Refused as refusal:
            ctx.audio.play("refuse")
            tell(ctx, title, f"{refusal} Nothing was changed.")

    attempt(ctx, unless_refused)


def _start(ctx: Context, plan: ImportPlan) -> None:
    go = partial(_attempt, ctx, NOT_IMPORTED, partial(_import, ctx, plan))
    ctx.saves.flush()
    if ctx.saves.slot_number not in plan.targets.values():
        go()
    elif ctx.saves.unsaved:
        text = "The latest progress is not on the stick, so not even an undo brings it back."
        confirm(ctx, "Leave it unsaved?", text, partial(leave_game, ctx, go))
    else:
        leave_game(ctx, go)


def _import(ctx: Context, plan: ImportPlan) -> None:
    saves = ctx.saves
    replaces_in_play = saves.slot_number in plan.targets.values()
    if replaces_in_play:
        give_up_race(ctx)
    try:
        plan.carry_out()
    except Full as full:
        _offer_less(ctx, plan, full)
        return
    if isinstance(ctx.nav.scene, ImportReview):
        ctx.nav.pop()
    _take_up(ctx, saves.slot_number if replaces_in_play else None)
    ctx.audio.play("insert")
    _report(ctx, plan)


def _offer_less(ctx: Context, plan: ImportPlan, full: Full) -> None:
    def profiles_only() -> None:
        plan.with_extras = False
        _start(ctx, plan)

    answers: Answers = [("OK", None)]
    if plan.targets and plan.extras:
        answers.append(("Import the profiles only", profiles_only))
    ctx.audio.play("fault")
    ctx.nav.push(Dialog(ctx, NOT_IMPORTED, f"{full} Nothing was changed.", answers))


def _take_up(ctx: Context, number: int | None) -> None:
    """After the stick's files have changed. `number` is a profile to load."""
    ctx.reload_skins()
    if number is not None:
        ctx.saves.switch_to(number)
        ctx.nav.open_title()


def _report(ctx: Context, plan: ImportPlan) -> None:
    saves = plan.incoming.saves
    placed = sorted(plan.targets.items(), key=lambda pair: pair[1])
    lines = [f"{saves[source].name} is Profile {target + 1}." for source, target in placed]
    if words := stick_paths.in_words(plan.extras):
        lines.append(f"The stick has gained {words}.")
    if names := [each.save.name if each.save else "a damaged save" for each in plan.replaced]:
        lines.append(f"Undo import brings back {listed(names)}, now or later under Memory stick.")
    answers: Answers = [("OK", None), ("Undo import", partial(offer_undo, ctx))]
    if plan.to_play and plan.to_play[1] != ctx.saves.slot_number:
        save, number = plan.to_play
        answers.insert(1, (f"Play as {save.name}", partial(play_profile, ctx, number)))
    ctx.nav.push(Dialog(ctx, "Imported", "\n".join(lines), answers))


def _ask_to_undo(ctx: Context) -> None:
    saves = ctx.saves
    saves.flush()
    saves.stick.claim()
    journal.recover(saves.stick)
    plan = UndoPlan(saves.stick)
    losses, touches_in_play = plan.losses, saves.slot_number in plan.slots
    if touches_in_play and saves.unsaved and not plan.slots[saves.slot_number].is_played:
        losses.append(f"{ctx.prefs.name}'s latest progress")
    go = partial(_attempt, ctx, NOT_UNDONE, partial(_undo, ctx, plan))
    undo = partial(leave_game, ctx, go) if touches_in_play else go
    text = "\n".join(plan.changes) or "Only the choice of profile goes back."
    answers: Answers = [("No", None), ("Undo, and lose that" if losses else "Yes", undo)]
    if losses:
        text += f"\nYou would lose what came since: {'; '.join(losses)}."
        if ctx.download:
            answers.insert(1, ("Export first", partial(exporting.export, ctx, ctx.download)))
    ctx.audio.play("fault" if losses else "open")
    title = "Undo, and lose progress?" if losses else "Undo the last import?"
    ctx.nav.push(Dialog(ctx, title, text, answers))


def _undo(ctx: Context, plan: UndoPlan) -> None:
    saves = ctx.saves
    touches_in_play = saves.slot_number in plan.slots
    if touches_in_play:
        give_up_race(ctx)
    saves.flush()
    plan.carry_out()
    _take_up(ctx, bookmark.last_used(saves.stick) if touches_in_play else None)
    if not touches_in_play:
        ctx.nav.scene.on_reveal()  # the manager shows what has just gone
    ctx.effects.toast("The import is undone")
