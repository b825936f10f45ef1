"""The small things: title badges, the crown and the broom."""

from tools.art.emblems import badges, regalia


def draw_all() -> None:
    badges.draw()
    regalia.crown().save("art/crown.png")
    regalia.broom().save("art/broom.png")
