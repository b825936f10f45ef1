"""Makes the manual's pictures: some stops of the walk, and an animation."""

from itertools import chain
from typing import Self

from PIL import Image

from deckhand.console.frame import Frame
from deckhand.manifest import FPS, ROOT
from deckhand.president.rules import Rules
from deckhand.scenes.career.toast import MedalToast
from tools.driver import Driver
from tools.link_walk import link_walk
from tools.walk import at_table, play_on, walk

FOLDER = ROOT / "docs" / "pictures"
STOPS = (
    *("president", "party", "rules-editor", "cast", "tour-map", "daily", "puzzle", "record"),
    *("one-two", "ship", "talk", "practice", "lobby", "replays-open"),
    *("controls", "text-entry", "skins", "memory-stick", "import"),
)
FRIENDS = ("Zoë", "Иван", "さくら")
TICKS_A_PICTURE = 3
SAVING_TICKS = 130  # for the stick's notice to go


class Camera(Driver):
    """Films the whole handheld, whenever it is rolling."""

    rolling = False
    film: list[Image.Image]

    def tick(self, frame: Frame | None = None) -> None:
        super().tick(frame)
        # Held presses are always filmed, or the shell's buttons would seldom be seen to move.
        if self.rolling and (
            self.app.frame_count % TICKS_A_PICTURE == 0 or self.app.input.pad.pressed()
        ):
            self.film.append(self.window())

    def press(self, *buttons: str) -> Self:
        """At a person's pace."""
        for button in buttons:
            self.run(f"wait 22\nhold {button} 6")
        return self


def animate() -> None:
    camera = Camera().until("title").wait(20)
    camera.film, camera.rolling = [], True
    camera.wait(80)
    play_on(at_table(camera, Rules.classic(), "hard", seed=2), turns=4).wait(60)
    camera.rolling, camera.app.ctx.demo = False, True
    camera.app.nav.open_game("onetwo", direct=True)
    camera.wait(70).rolling = True
    camera.wait(480)
    first, *rest = camera.film
    milliseconds = 1000 * TICKS_A_PICTURE // FPS
    first.save(
        FOLDER / "play.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0
    )


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, driver in chain(walk(), link_walk(FRIENDS)):
        if name in STOPS:
            driver.app.steward.toast = MedalToast(driver.app.ctx)
            driver.wait(SAVING_TICKS).screen().save(FOLDER / f"{name}.png", optimize=True)
    animate()


if __name__ == "__main__":
    main()
