"""Deleting a profile from the manager."""

from collections.abc import Callable
from functools import partial

from deckhand.save.slot import Slot
from deckhand.scenes.context import Context
from deckhand.scenes.dialog import confirm
from deckhand.scenes.menus.base import at_stake
from deckhand.scenes.stick.faults import attempt


def offer(ctx: Context, number: int, slot: Slot | None, then: Callable[[], None]) -> None:
    in_play = number == ctx.saves.slot_number

    def delete() -> None:
        ctx.saves.delete(number)
        if in_play:
            ctx.nav.open_title()
        ctx.effects.toast(f"Profile {number + 1} is deleted")
        then()

    whose = f"{slot.label.title}'s" if slot and slot.label else "Its"
    text = f"{whose} matches, scores, ladder and settings will be gone for good."
    if ctx.link and in_play:
        text += " The link is switched off."
    if at_stake(ctx) and in_play:
        text += " The race under way goes with them."
    ctx.audio.play("open")
    confirm(ctx, f"Delete profile {number + 1}?", text, partial(attempt, ctx, delete))
