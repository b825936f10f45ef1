"""A seeded monkey that presses, clicks, ejects the stick and cuts the power, in every scene.

It fails on a crash, on a save that will not open, on a screen with no way back to the title, and
on a screen that acts on the second half of a double press.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random

from tqdm import tqdm

from deckhand import codec
from deckhand.app import App
from deckhand.console.frame import DEVICES, Frame
from deckhand.console.host import Host
from deckhand.console.pad import Button
from deckhand.console.script import ScriptReader
from deckhand.console.stick.store import MemoryStore
from deckhand.onetwo.ladder import RIVALS, TO_WIN
from deckhand.president.options import PRESETS
from deckhand.president.rules import RULE_SETS, Rules
from deckhand.runner import script_frames
from deckhand.scenes.games import GAMES, PASTIMES
from deckhand.scenes.stick.files import offer_import
from deckhand.ui.double_guard import DOUBLE_TICKS
from deckhand.ui.widgets import STAGE
from tools.sticks import well_played, well_played_export

BUTTONS = [button.name.lower() for button in Button]
# Confirming and moving lead somewhere more often than backing out does.
FAVOURITES = [*BUTTONS, *["cross", "circle", "down", "right"] * 3]
TEXTS = ["a", "Zoë", "'\"", "日本", "WWWWWWWWWWWW", "Q99ES-XQ7E8", "XVC-PQW-EZ4", "ß", "İ", "{0}%s"]
TEXTS += ["Иван", "Nguyễn", "ヴァイオレット", "see ?deal=Q99ES–XQ7E8, then"]
KEYS = ["Z", "RETURN", "ESCAPE", "F5", "GAMEPAD_A", "GAMEPAD_START", "UP"]
FRAMES_BETWEEN_ESCAPES = 6000
MOST_ESCAPE_MOVES = 80


class Trouble(Exception):
    """The game did not crash, but it broke a promise."""


class Monkey:
    def __init__(self, host: Host, seed: int, draw_every: int = 1) -> None:
        self.host = host
        self.frames = 0
        self.doubles = 0  # whose second half came to a new screen
        self.visits: Counter[str] = Counter()
        self._draw_every = draw_every
        self._random = Random(seed)
        self._store = well_played() if seed % 2 else MemoryStore()
        self._reader = ScriptReader()
        self._switch_on()

    def play(self, frames: int) -> None:
        habits: dict[Callable[[], None], float] = {
            self._press: 100,
            self._point: 25,
            self._double: 10,
            self._fidget: 14,
            self._play_well: 8,
            self._visit_menu: 2,
            self._meddle_with_stick: 1,
            self._import_a_stick: 0.5,
            self._restart: 0.3,
        }
        end, escape_at = self.frames + frames, self.frames + FRAMES_BETWEEN_ESCAPES
        while self.frames < end:
            self._random.choices(list(habits), list(habits.values()))[0]()
            if not self.app.running:
                self._restart()
            if self.frames >= escape_at:
                self._escape()
                escape_at = self.frames + FRAMES_BETWEEN_ESCAPES

    def _tick(self, frame: Frame) -> None:
        self.app.tick_by_hand(frame)
        self.frames += 1
        self.visits[self.app.scene.name] += 1
        if self.frames % self._draw_every == 0:
            self.app.draw()

    def _run(self, script: str) -> None:
        app = self.app
        for frame in script_frames(app, self._reader.parse(script)):
            self._tick(frame)
        if not app.hint_bar.fits:
            raise Trouble(f"the hints of {app.scene.name} run off the screen")
        shown = app.state()
        app.draw()
        if app.state() != shown:
            raise Trouble(f"drawing {app.scene.name} changed it")

    def _press(self) -> None:
        chance = self._random
        buttons = "+".join(chance.choices(FAVOURITES, k=chance.choice((1, 1, 1, 1, 1, 2, 3))))
        self._run(f"hold {buttons} {chance.choice((1, 1, 1, 2, 30))}\nwait {chance.randrange(5)}")

    def _point(self) -> None:
        x, y = self._random.randrange(-80, 560), self._random.randrange(-16, 304)
        self._run(f"{self._random.choice(('click', 'click', 'point'))} {x} {y}")

    def _double(self) -> None:
        chance, app = self._random, self.app
        button = chance.choice(("cross", "circle", "circle", "square", "triangle", "start"))
        click = f"click {chance.randrange(480)} {chance.randrange(272)}"
        step = chance.choice((f"press {button}", click))
        self._run(f"wait {DOUBLE_TICKS}")  # or the first half might itself be a second
        first = app.scene
        self._run(f"{step}\nwait {chance.randrange(DOUBLE_TICKS - 1)}")
        scene, profile = app.scene, codec.encode(app.profile)
        down, up = script_frames(app, self._reader.parse(step))
        self._tick(down)
        if scene is not first and not scene.takes_doubles:
            self.doubles += 1
            changed = app.scene is not scene or codec.encode(app.profile) != profile
            # A bot's move or a ceremony's end may fall in the same tick, and is no slip.
            heard = app.input.pad.state.buttons or app.input.pointer.clicked(STAGE)
            if changed and heard:
                raise Trouble(f"{scene.name} acted on a double {step} meant for {first.name}")
        self._tick(up)

    def _fidget(self) -> None:
        chance = self._random
        enter = chance.choice(("type", "paste"))
        fidgets = [
            f"wait {chance.randrange(200)}",
            f"analog {chance.randrange(256)} {chance.randrange(256)}\nwait 30\nanalog 128 128",
            f"device {chance.choice(DEVICES)}",
            f"{enter} {chance.choice(TEXTS)}" if self.app.scene.wants_text else "stall",
            f"key {chance.choice(KEYS)}" if self.app.scene.wants_keys else "backspace",
        ]
        self._run(chance.choice(fidgets))

    def _play_well(self) -> None:
        """Chance alone seldom finishes a game, so now and then it takes hints, or sits still."""
        for _ in range(self._random.choice((1, 1, 1, 40))):
            state = self.app.state()
            if state.get("waiting_for") == "move":
                self._run("press triangle\nwait 30\npress circle\npress circle")
            elif state["scene"] in ("president", "guide"):
                self._run("analog 255 128\nwait 20\nanalog 128 128\npress circle")
            elif state["scene"] == "onetwo":
                self._run("press l\nwait 19\npress r\nwait 19\npress right")
            elif state["scene"] == "title" and self._random.random() < 0.05:
                self._run("wait 1500")

    def _visit_menu(self) -> None:
        self._run("press start\n" + "press down\n" * self._random.randrange(10) + "press cross")

    def _meddle_with_stick(self) -> None:
        saves = self.app.saves
        self._random.choice((saves.eject, *[saves.insert] * 3))()
        saves.protect(self._random.random() < 0.1)

    def _import_a_stick(self) -> None:
        """As a browser's stick manager does, once a file has been picked."""
        if self.app.scene.name == "title":
            self.app.nav.open_main_menu()
            self.app.nav.open_stick()
            offer_import(self.app.ctx, well_played_export())

    def _restart(self) -> None:
        if self._random.random() < 0.5:
            self.app.saves.close()
        self._switch_on()

    def _switch_on(self) -> None:
        self.app = App(self.host, self._store, self._random.getrandbits(32), self._one_in(12))
        if self.app.saves.report:
            raise Trouble(f"a save did not open whole: {self.app.saves.report}")
        if self._one_in(3):
            self.app.nav.switch_on(None, rules=self._any_rules().key)
        else:
            self.app.nav.switch_on(self._random.choice((None, None, *GAMES, *PASTIMES)))
        if not self.app.nav.game and self._one_in(6):
            self._beat_the_crew()

    def _any_rules(self) -> Rules:
        if self._one_in(3):
            return Rules.preset(self._random.choice(list(PRESETS)))
        while True:
            with suppress(ValueError):  # an impossible pair
                return Rules.from_number(self._random.randrange(RULE_SETS))

    def _beat_the_crew(self) -> None:
        """No monkey will, and the ending lies behind the captain."""
        ladder = self.app.profile.ladder
        for rival in sorted(RIVALS * TO_WIN, key=RIVALS.index):
            ladder.begin(rival)
            ladder.win(2500)
        ladder.taught, ladder.told = True, len(RIVALS) - 1
        self.app.nav.open_game("onetwo")

    def _one_in(self, times: int) -> bool:
        return self._random.randrange(times) == 0

    def _escape(self) -> None:
        """Get to the title with the pad alone, as a lost player would try to."""
        start = self.app.scene.name
        for attempt in range(MOST_ESCAPE_MOVES):
            state = self.app.state()
            if state["scene"] == "title":
                return
            items = state.get("items")
            exits = (
                {"Change game", "Yes", "Drop the changes"} & set(items)
                if isinstance(items, list)
                else set()
            )
            if exits:
                step = "circle" if state["item"] in exits else "down"
                self._run(f"wait {DOUBLE_TICKS}\npress {step}")
            else:
                self._run(f"press {('start', 'square', 'start', 'circle')[attempt % 4]}\nwait 60")
        raise Trouble(f"no way out of {start}: stuck in {self.app.scene.name}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make monkey", description=__doc__)
    parser.add_argument("--frames", type=int, default=1_000_000, help="in all")
    parser.add_argument("--seed", type=int, default=0, help="of the first monkey")
    parser.add_argument("--each", type=int, default=50_000, help="frames before the next seed")
    parser.add_argument("--draw-every", type=int, default=1, metavar="N")
    options = parser.parse_args()
    host = Host(headless=True)
    host.open_window()
    tqdm.monitor_interval = 0  # no second thread, on which Pyxel's images may not be freed
    visits: Counter[str] = Counter()
    for seed in tqdm(range(options.seed, options.seed + max(1, options.frames // options.each))):
        monkey = Monkey(host, seed, options.draw_every)
        try:
            monkey.play(min(options.each, options.frames))
        except Exception:
            where = f"frame {monkey.frames}, in {monkey.app.scene.name}"
            print(f"The monkey with --seed {seed} failed at {where}", file=sys.stderr)
            raise
        visits += monkey.visits
    print(f"{visits.total():,} frames in {len(visits)} scenes, with no crash and no dead end:")
    print(", ".join(f"{scene} {frames:,}" for scene, frames in visits.most_common()))


if __name__ == "__main__":
    main()
