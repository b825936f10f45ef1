"""The small things: title badges, the crown, the broom and the rules' stamps."""

from tools.art.emblems import badges, regalia, stamps


def draw_all() -> None:
    badges.draw()
    regalia.crown().save("art/crown.png")
    regalia.broom().save("art/broom.png")
    stamps.sheet().save("art/stamps.png")
