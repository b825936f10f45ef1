"""The ways from one part of the game to another.

Each imports its scene only when it is taken, which keeps start-up short and lets scenes lead to
each other without importing each other.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from deckhand.app import App

# The games, as `--game` names them, and the rules behind the two that are President.
GAMES = ("president", "party", "onetwo")
RULES_OF = {"president": "classic", "party": "party"}


def switch_on(app: "App", game: str | None) -> None:
    """Boot to the title, or go straight to a game. A demo with none named plays President."""
    if game or app.demo:
        open_game(app, game or GAMES[0], direct=True)
    else:
        from deckhand.scenes.boot import Boot

        app.push(Boot(app))


def open_title(app: "App") -> None:
    from deckhand.scenes.title import Title

    app.reset(Title(app))


def open_game(app: "App", game: str, direct: bool = False) -> None:
    """`direct` asks no questions: it resumes the game, or starts one."""
    app.game = game
    if game in RULES_OF:
        from deckhand.scenes import president

        president.enter(app, RULES_OF[game], direct)
    else:
        from deckhand.scenes import onetwo

        onetwo.enter(app, direct)


def new_match(app: "App") -> None:
    """Set up a match of the President being played, or of Classic."""
    from deckhand.scenes import president

    president.new_match(app, RULES_OF.get(app.game or "", "classic"))


def open_guide(app: "App") -> None:
    from deckhand.scenes import president

    president.start_guide(app)


def open_attract(app: "App") -> None:
    from deckhand.scenes.attract import Attract

    app.reset(Attract(app))


def open_main_menu(app: "App") -> None:
    from deckhand.scenes.menus.main import MainMenu

    app.audio.play("open")
    app.push(MainMenu(app))


def close_menus(app: "App") -> None:
    app.audio.play("back")
    while len(app.scenes) > 1 and any(scene.in_menu for scene in app.scenes):
        app.pop()


def open_skins(app: "App") -> None:
    from deckhand.scenes.skins import SkinPicker

    app.push(SkinPicker(app))


def open_controls(app: "App") -> None:
    from deckhand.scenes.controls import Controls

    app.push(Controls(app))


def open_stick(app: "App") -> None:
    from deckhand.scenes.stick.manager import StickManager

    app.push(StickManager(app))


def open_replays(app: "App") -> None:
    from deckhand.scenes.replays.shelf import ReplayShelf

    app.push(ReplayShelf(app))
