"""Chromium is sent the keys of other layouts, and of Safari, as the browser's own input."""

import pytest

from tests.shipped.browser_player import KeyboardPlayer
from tests.shipped.engines import ENGINE

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(ENGINE != "chromium", reason="only DevTools can send any key at any place"),
]

TRIAL = """
from deckhand.scenes.controls.menu import Trial
app.nav.reset(Trial(app.ctx))
"""
ENTRY = """
from deckhand.scenes.menus.text_entry import TextEntry
app.nav.push(TextEntry(app.ctx, "Name", "", print))
"""
# A quick tap is gone before anybody could ask, so every tick's buttons are noted.
WATCH = """
seen, tick = set(), app.tick
def watch(frame):
    seen.update(pad.buttons for pad in frame.pads.values())
    tick(frame)
app.tick = watch
"""
LAYOUT_MAP = "Object.defineProperty(navigator, 'keyboard', { value: %s })"
AZERTY = """{ getLayoutMap: async () => new Map([..."QWERTYUIOPASDFGHJKLZXCVBNM"].map(
  (key, at) => [`Key${key}`, "azertyuiopqsdfghjklwxcvbn,"[at]])) }"""
CTRL, CMD, KEYPAD = 2, 4, 3


class LayoutPlayer(KeyboardPlayer):
    def __init__(self, page, keyboard):
        super().__init__(page)
        page.add_init_script(LAYOUT_MAP % keyboard)
        self.devtools = page.context.new_cdp_session(page)

    def send(self, kind, code, key, **more):
        text = {"text": key} if len(key) == 1 and kind == "Down" and "modifiers" not in more else {}
        event = {"type": f"key{kind}", "code": code, "key": key}
        self.devtools.send("Input.dispatchKeyEvent", event | text | more)
        return self

    def tap(self, code, key, **more):
        return self.send("Down", code, key, **more).send("Up", code, key, **more).settle()

    def held_by(self, code, key, **more):
        held = self.send("Down", code, key, **more).settle().state["held"]
        assert self.send("Up", code, key, **more).settle().state["held"] == []
        return held

    @property
    def names(self):
        labels = self.ask("app.profile.bindings.keymap.labels")
        return " ".join(labels[key] for key in "ZXAS")


def test_a_browser_that_tells_only_its_language(new_page, site):
    player = LayoutPlayer(new_page(locale="de-DE"), "undefined").open(site)
    player.execute(TRIAL + WATCH)
    assert player.names == "Y X A S"
    assert player.held_by("KeyZ", "y") == ["cross"]

    for side, number in {"Left": 37, "Up": 38, "Right": 39, "Down": 40}.items():  # as Safari 26
        safari = {"location": KEYPAD, "isKeypad": True, "windowsVirtualKeyCode": number}
        assert player.held_by(f"Arrow{side}", f"Arrow{side}", **safari) == [side.lower()]
    assert player.held_by("Numpad8", "ArrowUp", location=KEYPAD) == []

    assert (player.held_by("KeyA", "ф"), player.names) == (["square"], "Я Ч Ф Ы")
    player.send("Down", "KeyX", "ч").settle().send("Up", "KeyX", "x").settle()
    assert player.state["held"] == []

    player.execute("seen.clear()")
    player.page.evaluate("""() => ["keydown", "keyup"].forEach((kind) =>
      dispatchEvent(new KeyboardEvent(kind, { code: "KeyV", key: "м" })))""")
    assert player.settle().ask("sorted(seen)") == [1]

    player.send("Down", "KeyZ", "я").settle().page.evaluate("dispatchEvent(new Event('blur'))")
    assert player.settle().state["held"] == []

    player.execute(ENTRY + "app.doubles.forget()")
    assert player.tap("KeyZ", "я").tap("KeyA", "ф").state["text"].lower() == "яф"


def test_a_browser_that_tells_the_layout(new_page, site):
    player = LayoutPlayer(new_page(), AZERTY).open(site)
    player.execute(TRIAL)
    assert player.names == "W X Q S"
    assert (player.held_by("KeyZ", "w"), player.held_by("KeyW", "z")) == (["cross"], ["r"])

    player.page.evaluate("""() => {
      window.stopped = [];
      KeyboardEvent.prototype.preventDefault = function () { stopped.push(this.type); };
    }""")
    for modifiers in (CTRL, CMD):
        for letter in "vc":
            assert player.held_by(f"Key{letter.upper()}", letter, modifiers=modifiers) == []
    assert "keydown" not in player.page.evaluate("stopped")
