"""The running console. One tick takes a frame of input to the scene on top; one draw paints it."""

import random
from functools import cached_property
from typing import TYPE_CHECKING

import pyxel

from deckhand.console import symbols
from deckhand.console.frame import DEVICES, KEYBOARDS, TOUCH, Frame
from deckhand.console.host import Host
from deckhand.console.pad import AT_REST, Button, Pad, PadState, merge
from deckhand.console.pointer import Pointer
from deckhand.console.recording import Recording
from deckhand.console.shell import Shell
from deckhand.console.shell_art import draw_shell
from deckhand.console.stick.store import Store
from deckhand.gfx.still import Still
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.save.preferences import Preferences
from deckhand.save.profile import Profile
from deckhand.save.saves import Saves
from deckhand.scenes import system_keys
from deckhand.scenes.controls_rescue import ControlsRescue
from deckhand.scenes.scene import Scene
from deckhand.scenes.stick.notice import StickNotice
from deckhand.ui import widgets
from deckhand.ui.audio import Audio
from deckhand.ui.effects import Effects
from deckhand.ui.hints import HintBar, KeyNames

if TYPE_CHECKING:
    from deckhand.ui.skin import Skin, Wardrobe

POINTER_SHOWN_TICKS = 180


class App:
    def __init__(self, host: Host, store: Store, seed: int, demo: bool = False) -> None:
        self.host = host
        self.store = store
        self.saves = Saves(store, host.now, keep=not demo)
        self.demo = demo
        self.running = True
        self.frame_count = 0
        self.game: str | None = None  # one of routes.GAMES, once the title is left
        self.scenes: list[Scene] = []

        self.recording = Recording()
        self.pad = Pad()  # every device as one
        self.pads = {device: Pad() for device in DEVICES}
        self.device = KEYBOARDS[0] if host.has_mouse else TOUCH  # the one last used
        self.pointer = Pointer()
        self.typed = ""
        self.keys: tuple[str, ...] = ()

        self.audio = Audio()
        self.effects = Effects(lambda: self.prefs)
        self.hint_bar = HintBar()
        self.notice = StickNotice(self)
        self._rescue = ControlsRescue(self)
        self._shell = Shell()
        self._beneath = Still()  # the scenes under an overlay are not updated, so they keep still
        self._reveals = 0
        self._seeds = random.Random(seed)
        self._volumes: tuple[int, int] | None = None
        self._pointer_ticks = 0

    @property
    def profile(self) -> Profile:
        return self.saves.profile

    @property
    def prefs(self) -> Preferences:
        return self.saves.profile.prefs

    @cached_property
    def wardrobe(self) -> "Wardrobe":
        from deckhand.ui.skin import Wardrobe

        return Wardrobe(self.saves.stick)

    @property
    def skin(self) -> "Skin":
        return self.wardrobe.skin(self.prefs.skin)

    def save(self) -> None:
        """Ask for the profile to be written. The stick does it over the next frames."""
        self.saves.save()

    def new_seed(self) -> int:
        return self._seeds.getrandbits(32)

    def quit(self) -> None:
        self.running = False

    # The stack of scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._reveal()

    def pop(self) -> None:
        self.scenes.pop().on_close()
        if self.scenes:
            self._reveal()

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().on_close()
        if not scene.overlay:
            self.effects.fade_in()
        self.push(scene)

    def reset(self, scene: Scene) -> None:
        while self.scenes:
            self.scenes.pop().on_close()
        self.effects.fade_in()
        self.push(scene)

    def _reveal(self) -> None:
        self._reveals += 1
        for pad in (self.pad, *self.pads.values()):
            pad.forget_held()
        self.scene.on_reveal()

    # One tick

    def tick(self, frame: Frame) -> None:
        self.recording.add(frame)
        held_before = self._shell.system_key
        self._read(frame)
        if frame.interrupted:
            self.scene.on_interrupt()
        if (key := self._shell.system_key) and key is not held_before:
            system_keys.press(self, key)
        elif self.pad.pressed(Button.START):
            self.scene.on_start()
        else:
            self.scene.age += 1
            self.scene.update()
        self.saves.update()
        self.notice.update()
        self._rescue.update()
        self.effects.update()
        self._apply_preferences()
        self.audio.update()
        self.hint_bar.show(self.scene.hints(), self._key_names)
        self.frame_count += 1

    @property
    def on_keyboard(self) -> bool:
        return self.device in KEYBOARDS

    def _read(self, frame: Frame) -> None:
        self.pointer.update(frame.pointer)
        self.typed, self.keys = frame.typed, frame.keys
        self._pointer_ticks = POINTER_SHOWN_TICKS if self.pointer.moved else self._pointer_ticks - 1
        states = frame.pads
        if self.pointer.down or self._shell.in_use:
            touched = self._shell.touch(self.pointer) if self.host.shell_shown else AT_REST
            hinted = PadState(self.hint_bar.clicked(self.pointer))
            states = states | {TOUCH: merge((states.get(TOUCH, AT_REST), touched, hinted))}
        muted = self.scene.muted_devices() if states else set()
        heard = (
            PadState(state.buttons & Button.START) if device in muted else state
            for device, state in states.items()
        )
        self.pad.update(merge(heard))
        for device, pad in self.pads.items():
            pad.update(states.get(device, AT_REST))
            if (
                device in states
                and device not in muted
                and (pad.pressed() or pad.step_x() or pad.step_y())
            ):
                self.device = device
        if self.typed:
            self.device = KEYBOARDS[0]

    def _apply_preferences(self) -> None:
        prefs = self.prefs
        self.host.show_shell(prefs.shell)
        self.host.set_fullscreen(prefs.fullscreen)
        # Only on a change, so that a menu can let the player hear a volume before it is applied.
        if self._volumes != (prefs.music_volume, prefs.effects_volume):
            self._volumes = (prefs.music_volume, prefs.effects_volume)
            self.audio.set_volumes(*self._volumes)

    def name_button(self, button: Button) -> str:
        """How a sentence names a button to this player: by its key, if they are using keys."""
        return self._key_names.get(button) or symbols.CHARACTERS.get(button, button.name)

    def name_buttons(self, text: str) -> str:
        """Fill in each {cross}, {select} and so on."""
        named = (button for button in Button if button.name.lower() in text)
        return text.format_map({each.name.lower(): self.name_button(each) for each in named})

    @property
    def _key_names(self) -> KeyNames:
        return self.profile.bindings.key_labels(self.scene.wants_text) if self.on_keyboard else {}

    # One picture

    def draw(self, bare: bool = False) -> None:
        """`bare` leaves out all that a snapshot should not show."""
        if self.host.shell_shown:
            draw_shell(self.pad.state, self._shell.system_key, self.saves.writing)
        left, top = self.host.screen_origin
        pyxel.clip(left, top, WIDTH, HEIGHT)
        pyxel.camera(-left, -top)
        self.draw_scenes()
        self.effects.draw_shake()
        self.hint_bar.draw()
        if not bare:
            self.effects.draw()
            self.notice.draw()
        pyxel.camera()
        pyxel.clip()
        if self._pointer_ticks > 0 and self.host.has_mouse and not bare:
            widgets.draw_pointer(left + self.pointer.x, top + self.pointer.y)

    def draw_scenes(self) -> None:
        """The scene on top, over as many as show through it."""
        if self.scene.overlay and self.scene.moves_beneath:
            self._draw_beneath()
        elif self.scene.overlay:
            self._beneath.draw(self._reveals, self._draw_beneath)
        self.scene.draw()

    def _draw_beneath(self) -> None:
        bottom = len(self.scenes) - 1
        while bottom > 0 and self.scenes[bottom].overlay:
            bottom -= 1
        if self.scenes[bottom].secret or self.scenes[bottom].overlay:
            widgets.backdrop()
        for scene in self.scenes[bottom:]:
            if scene.dims_beneath:
                widgets.dim_screen()
            if scene is not self.scene and not scene.secret:
                scene.draw()

    def state(self) -> dict[str, object]:
        return {"frame": self.frame_count, "scene": self.scene.name, **self.scene.state()}
