"""President on the screen. `flow` leads from scene to scene, and `table` is the game itself."""

from deckhand.scenes.president.flow import (
    choose_rules,
    enter,
    new_match,
    play_deal,
    play_rules,
    start_guide,
    take_up,
)

__all__ = [
    "choose_rules",
    "enter",
    "new_match",
    "play_deal",
    "play_rules",
    "start_guide",
    "take_up",
]
