"""What a host knows of its keyboard, beyond what Pyxel reports."""


class Keyboard:
    """This one knows nothing."""


class DesktopKeyboard(Keyboard):
    """It is made before the window opens."""
