"""What a host knows of its keyboard, beyond what Pyxel reports."""

import pyxel


class Keyboard:
    """This one knows nothing."""

    def paste_pressed(self) -> bool:
        """Whether Ctrl or Cmd with V went down in this frame."""
        return _shortcut(pyxel.KEY_V)

    def copy_pressed(self) -> bool:
        return _shortcut(pyxel.KEY_C)


class DesktopKeyboard(Keyboard):
    """It is made before the window opens."""


def _shortcut(code: int) -> bool:
    return pyxel.btnp(code) and (pyxel.btn(pyxel.KEY_CTRL) or pyxel.btn(pyxel.KEY_GUI))
