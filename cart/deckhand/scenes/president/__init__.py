"""President on the screen. `flow` leads from scene to scene, and `table` is the game itself."""

from deckhand.scenes.president.flow import enter, new_match, play_deal, start_guide, take_up

__all__ = ["enter", "new_match", "play_deal", "start_guide", "take_up"]
