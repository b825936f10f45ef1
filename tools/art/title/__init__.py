"""The title screen's pictures, and the icon that a save carries."""

from tools.art.paint.easel import Easel
from tools.art.title import logo, presets, seascape, tiles


def draw_all() -> None:
    logo.letters().save("art/title/letters.png")
    logo.crest().save("art/title/crest.png")
    seascape.sky().save("art/title/sky.png")
    seascape.clouds().save("art/title/clouds.png")
    seascape.steamer().save("art/title/steamer.png")
    seascape.waves().save("art/title/waves.png")
    tiles.sheet().save("art/title/tiles.png")
    presets.sheet().save("art/title/presets.png")
    _icon().save("art/icon0.png")


def _icon() -> Easel:
    art = Easel(144, 80)
    art.paste(seascape.sky(), 0, -52)
    art.paste(seascape.waves(), 0, 67)
    art.paste(logo.crest(), -28, 4)
    art.paste(logo.small_word(), 2, 41)
    return art
