"""Parts that scenes share: widgets, skins, tweens and sound."""
