"""The running console. One tick takes a frame of input to the scene on top; one draw paints it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import pyxel

from deckhand.console.frame import KEYBOARDS, TOUCH, Frame
from deckhand.console.host import Host
from deckhand.console.input import Input, KeyNames
from deckhand.console.pad import AT_REST, Button, PadState, merge
from deckhand.console.recording import Recording
from deckhand.console.shell import Shell
from deckhand.console.shell_art import draw_link_on, draw_shell
from deckhand.console.stick.store import MemoryStore, Store
from deckhand.gfx.still import Still
from deckhand.manifest import HEIGHT, WIDTH
from deckhand.routes import Routes
from deckhand.save.preferences import Preferences
from deckhand.save.profile import Profile
from deckhand.save.saves import Saves
from deckhand.scenes import system_keys
from deckhand.scenes.base import BaseScene
from deckhand.scenes.career.steward import Steward
from deckhand.scenes.context import Context
from deckhand.scenes.controls_rescue import ControlsRescue
from deckhand.scenes.games import GAMES
from deckhand.scenes.layout_prompt import LayoutPrompt
from deckhand.scenes.stick.notice import StickNotice
from deckhand.ui import widgets
from deckhand.ui.audio import Audio
from deckhand.ui.double_guard import DoubleGuard
from deckhand.ui.effects import Effects
from deckhand.ui.hints import HintBar

if TYPE_CHECKING:  # the boot screen has no need of these
    from deckhand.link.radio import Radio
    from deckhand.ui.skin import SkinLibrary

POINTER_SHOWN_TICKS = 180


class App:
    def __init__(
        self,
        host: Host,
        store: Store,
        seed: int,
        demo: bool = False,
        audio: Audio | None = None,
        make_radio: "Callable[[], Radio] | None" = None,
        keep: bool = True,
    ) -> None:
        self._make_radio = make_radio
        self.host = host
        self.store = store
        self.saves = Saves(store, host.now, keep=keep and not demo)
        self.running = True
        self.frame_count = 0

        self.recording = Recording()
        self.input = Input(KEYBOARDS[0] if host.has_mouse else TOUCH, self._key_labels)
        self.audio = audio or Audio()
        self.effects = Effects(lambda: self.prefs)
        self.nav: Routes = Routes(self, self.input, self.effects)
        self.ctx = Context(
            nav=self.nav,
            input=self.input,
            audio=self.audio,
            effects=self.effects,
            saves=self.saves,
            skin=lambda: self.skin_library.skin(self.prefs.skin),
            seed=seed,
            demo=demo,
            reload_skins=lambda: self.skin_library.reload(),
            download=host.download if host.can_transfer_files else None,
        )

        self.doubles = DoubleGuard(self._typed_by)
        self.hint_bar = HintBar()
        self.notice = StickNotice(self.ctx)
        self.steward = Steward(self.ctx)
        self._rescue = ControlsRescue(self.ctx)
        self._layout_prompt = LayoutPrompt(self.ctx, host.keyboard)
        self._shell = Shell()
        # The scenes under an overlay are not updated, so they keep still.
        self._beneath = Still("beneath")
        self._volumes: tuple[int, int] | None = None
        self._pointer_ticks = 0

    @property
    def scenes(self) -> list[BaseScene]:
        return self.nav.scenes

    @property
    def scene(self) -> BaseScene:
        return self.nav.scene

    @property
    def profile(self) -> Profile:
        return self.saves.profile

    @property
    def prefs(self) -> Preferences:
        return self.saves.profile.prefs

    @cached_property
    def skin_library(self) -> "SkinLibrary":
        from deckhand.ui.skin import SkinLibrary

        return SkinLibrary(self.saves.stick)

    @cached_property
    def radio(self) -> "Radio":
        """Solo play never asks for it."""
        from deckhand.link.radio import Radio

        return (self._make_radio or Radio)()

    def demo_console(self) -> "App":
        """A second console that looks and sounds like this one, already playing by itself."""
        seed = self.ctx.new_seed()
        console = App(self.host, MemoryStore(), seed, demo=True, audio=self.audio)
        console.profile.prefs = self.prefs
        console.skin_library = self.skin_library
        console.nav.switch_on(GAMES[seed % len(GAMES)])
        return console

    def quit(self) -> None:
        self.running = False

    # One tick

    def tick_by_hand(self, frame: Frame) -> None:
        """A hand slips. A script means every press, and a recording has only those that count."""
        scene = self.scene
        screen, guarded = (self.nav.reveals, scene.asking), not scene.takes_doubles
        self.tick(self.doubles.filter(frame, self.frame_count, screen, guarded))

    def tick(self, frame: Frame) -> None:
        self.recording.add(frame)
        held_before = self._shell.system_key
        self._read(frame)
        if self.ctx.link:
            self.ctx.link.update()
        if frame.interrupted:
            self.scene.on_interrupt()
        if (key := self._shell.system_key) and key is not held_before:
            system_keys.press(self.ctx, key)
        elif self.input.pad.pressed(Button.START):
            self.scene.on_start()
        else:
            self.scene.age += 1
            self.scene.update()
        self.steward.update()
        self.saves.update()
        self.notice.update()
        self._rescue.update()
        self._layout_prompt.update()
        self.effects.update()
        self._apply_preferences()
        self.audio.update()
        self.hint_bar.show(self.scene.hints(), self.input.key_names)
        self.frame_count += 1

    def _read(self, frame: Frame) -> None:
        pointer = self.input.pointer
        pointer.update(frame.pointer)
        self._pointer_ticks = POINTER_SHOWN_TICKS if pointer.moved else self._pointer_ticks - 1
        if pointer.down or self._shell.in_use:
            touched = self._shell.touch(pointer) if self.host.shell_shown else AT_REST
            hinted = PadState(self.hint_bar.clicked(pointer))
            touch = merge((frame.pads.get(TOUCH, AT_REST), touched, hinted))
            frame = frame._replace(pads=frame.pads | {TOUCH: touch})
        self.input.read(frame, self.scene.muted_devices() if frame.pads else ())

    def _apply_preferences(self) -> None:
        prefs = self.prefs
        self.host.keyboard.name_keys(self.profile.bindings)
        self.host.show_shell(prefs.shell and not (self.ctx.link and self.ctx.link.fills_window))
        self.host.set_fullscreen(prefs.fullscreen)
        # Only on a change, so that a menu can let the player hear a volume before it is applied.
        if self._volumes != (prefs.music_volume, prefs.effects_volume):
            self._volumes = (prefs.music_volume, prefs.effects_volume)
            self.audio.set_volumes(*self._volumes)

    def follow_fullscreen(self) -> None:
        """The preference says what is so, however the player has switched it."""
        if (switched := self.host.take_fullscreen_switch()) not in (None, self.prefs.fullscreen):
            self.prefs.fullscreen = bool(switched)
            self.ctx.save()

    def _key_labels(self) -> KeyNames:
        return self.profile.bindings.key_labels(self.scene.wants_text)

    def _typed_by(self, button: Button) -> set[str]:
        """What its keys would type in a text entry."""
        bindings = self.profile.bindings
        keys = [] if self.scene.wants_text else bindings.keyboard[button.name.lower()]
        keymaps = (bindings.keymap, self.host.keyboard.found)
        return {each for key in keys for keymap in keymaps for each in keymap.typed_by(key)}

    # One picture

    def draw(self, bare: bool = False) -> None:
        """`bare` leaves out all that a snapshot should not show."""
        if self.host.shell_shown:
            draw_shell(self.input.pad.state, self._shell.system_key, self.saves.writing)
            if link := self.ctx.link:
                draw_link_on(lit=link.light == "on" or self.frame_count % 30 < 15)
        else:
            self.host.clear_shell()
        left, top = self.host.screen_origin
        pyxel.clip(left, top, WIDTH, HEIGHT)
        pyxel.camera(-left, -top)
        self.draw_scenes()
        self.effects.draw_shake()
        self.hint_bar.draw()
        if not bare:
            self.effects.draw()
            self.steward.draw()
            self.notice.draw()
        pyxel.camera()
        pyxel.clip()
        if self._pointer_ticks > 0 and self.host.has_mouse and not bare:
            widgets.draw_pointer(left + self.input.pointer.x, top + self.input.pointer.y)

    def draw_scenes(self) -> None:
        """The scene on top, over as many as show through it."""
        if self.scene.overlay and self.scene.moves_beneath:
            self._draw_beneath()
        elif self.scene.overlay:
            self._beneath.draw(self.nav.reveals, self._draw_beneath)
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
