"""A tab's keyboard, mouse and touchscreen, as WebDriver's actions."""

import re

from playwright import sync_api as playwright
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.command import Command

from tests.shipped.webdriver.context import StandIn

BUTTONS = {"left": 0, "middle": 1, "right": 2}
# Selenium's ENTER is the keypad's.
ODD_KEYS = {"Enter": Keys.RETURN, "Space": " "}


def perform(page, *sources):
    page.driver.execute(Command.W3C_ACTIONS, {"actions": list(sources)})


def pointer(name, kind, actions):
    return {"type": "pointer", "id": name, "parameters": {"pointerType": kind}, "actions": actions}


def move_to(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}


def key_value(name):
    """WebDriver's for Playwright's "z", "KeyZ", "Digit1" or "PageDown"."""
    if len(name) == 1:
        return name
    if letter := re.fullmatch("(?:Key|Digit)(.)", name):
        return letter[1].lower()
    return ODD_KEYS.get(name) or getattr(Keys, re.sub("(?<=.)(?=[A-Z])", "_", name).upper())


class Keyboard(StandIn):
    original = playwright.Keyboard

    def __init__(self, page):
        self.page = page

    def down(self, key):
        self._send([key], [])

    def up(self, key):
        self._send([], [key])

    def press(self, chord, delay=0):
        keys = re.split(r"(?<=.)\+", chord)
        if keys[1:] and len(keys[-1]) == 1:  # or a driver would add Shift
            keys[-1] = keys[-1].lower()
        self._send(keys, keys[::-1], delay)

    def type(self, text, delay=0):
        for character in text:
            self.press(character, delay)

    def insert_text(self, text):
        self.page.evaluate("text => document.execCommand('insertText', false, text)", text)

    def _send(self, downs, ups, delay=0):
        actions = [{"type": "keyDown", "value": key_value(key)} for key in downs]
        actions += [{"type": "pause", "duration": delay}] * bool(delay)
        actions += [{"type": "keyUp", "value": key_value(key)} for key in ups]
        perform(self.page, {"type": "key", "id": "keyboard", "actions": actions})


class Mouse(StandIn):
    original = playwright.Mouse

    def __init__(self, page):
        self.page = page

    def move(self, x, y):
        self._send(move_to(x, y))

    def down(self, button="left"):
        self._send({"type": "pointerDown", "button": BUTTONS[button]})

    def up(self, button="left"):
        self._send({"type": "pointerUp", "button": BUTTONS[button]})

    def click(self, x, y, button="left", delay=0):
        self.move(x, y)
        self.down(button)
        self.page.wait_for_timeout(delay)
        self.up(button)

    def _send(self, action):
        perform(self.page, pointer("mouse", "mouse", [action]))


class Touchscreen:
    def __init__(self, page):
        self.page = page

    def tap(self, x, y):
        point = {"x": x, "y": y}
        self.page.context.move_fingers(self.page, [("Start", 0, point), ("End", 0, point)])
