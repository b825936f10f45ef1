"""The host's keys and gamepad buttons that can be bound: Pyxel's names, and the player's.

A key that types a character is named for its place on a US keyboard, whatever the layout.
"""

from string import ascii_uppercase, digits

_PUNCTUATION = {
    "BACKQUOTE": "`",
    "BACKSLASH": "\\",
    "COLON": ":",
    "COMMA": ",",
    "EQUALS": "=",
    "EXCLAIM": "!",
    "HASH": "#",
    "LEFTBRACKET": "[",
    "LESS": "<",
    "MINUS": "-",
    "PERIOD": ".",
    "PLUS": "+",
    "QUOTE": "'",
    "RIGHTBRACKET": "]",
    "SEMICOLON": ";",
    "SLASH": "/",
}
_KEYPAD = {"DIVIDE": "/", "MULTIPLY": "*", "MINUS": "-", "PLUS": "+", "PERIOD": "."}

# The keys that a layout gives a character, row by row. LESS is Europe's extra key, beside Shift.
POSITIONS = (
    *("BACKQUOTE", *"1234567890", "MINUS", "EQUALS"),
    *(*"QWERTYUIOP", "LEFTBRACKET", "RIGHTBRACKET", "BACKSLASH"),
    *(*"ASDFGHJKL", "SEMICOLON", "QUOTE"),
    *(*"ZXCVBNM", "COMMA", "PERIOD", "SLASH", "LESS"),
)
# Older saves name these characters, which have no US key, and here is where they usually are.
SYMBOLS = {"COLON": "PERIOD", "EXCLAIM": "SLASH", "HASH": "BACKSLASH", "PLUS": "RIGHTBRACKET"}

# These type, or erase, while a name is being entered.
TYPING_KEYS = {
    **{key: key for key in ascii_uppercase + digits},
    **_PUNCTUATION,
    **{f"KP_{digit}": f"Num {digit}" for digit in digits},
    **{f"KP_{name}": f"Num {sign}" for name, sign in _KEYPAD.items()},
    "SPACE": "Space",
    "BACKSPACE": "Bksp",
}

# Ctrl, Alt and the function keys are left to Pyxel, the browser and the desktop.
KEYS = {
    **TYPING_KEYS,
    "UP": "↑",
    "DOWN": "↓",
    "LEFT": "←",
    "RIGHT": "→",
    "TAB": "Tab",
    "LSHIFT": "LShift",
    "RSHIFT": "RShift",
    "INSERT": "Ins",
    "DELETE": "Del",
    "HOME": "Home",
    "END": "End",
    "PAGEUP": "PgUp",
    "PAGEDOWN": "PgDn",
    "RETURN": "Enter",
    "KP_ENTER": "Num Enter",
    "ESCAPE": "Esc",
}

# Axes, which count as buttons when pulled half way.
TRIGGERS = {"TRIGGERLEFT": "Left trigger", "TRIGGERRIGHT": "Right trigger"}

# The face buttons go by position, because every maker letters them differently.
GAMEPAD_BUTTONS = {
    "A": "Bottom button",
    "B": "Right button",
    "X": "Left button",
    "Y": "Top button",
    "DPAD_UP": "D-pad up",
    "DPAD_DOWN": "D-pad down",
    "DPAD_LEFT": "D-pad left",
    "DPAD_RIGHT": "D-pad right",
    "LEFTSHOULDER": "Left shoulder",
    "RIGHTSHOULDER": "Right shoulder",
    "LEFTSTICK": "Left stick in",
    "RIGHTSTICK": "Right stick in",
    "BACK": "Back",
    "START": "Start",
    **TRIGGERS,
}

LABELS = {"keyboard": KEYS, "gamepad": GAMEPAD_BUTTONS}

# In `Frame.keys`, this sets a gamepad's buttons apart from the keys of the same name.
GAMEPAD_PREFIX = "GAMEPAD_"
