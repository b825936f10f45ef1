"""A real window under real X keyboard layouts, with keys struck by their hardware numbers."""

import shutil
import subprocess

import pytest

from deckhand.console.keymap import LAYOUTS
from tests.shipped.conftest import virtual_display
from tests.shipped.window_player import WindowPlayer

pytestmark = pytest.mark.skipif(
    not (shutil.which("xdotool") and shutil.which("setxkbmap")),
    reason="needs xdotool and setxkbmap",
)
KEYCODES = {"Z": 52, "X": 53, "A": 38, "S": 39, "Q": 24, "W": 25, "V": 55, "I": 31, "L": 46}
KEYCODES |= {"1": 10, "9": 18, "BACKQUOTE": 49, "EQUALS": 21, "PERIOD": 60, "CTRL": 37, "CAPS": 66}
CLUSTER = {"Z": "cross", "X": "circle", "A": "square", "S": "triangle", "Q": "l", "W": "r"}
CLUSTER |= {"V": "select"}
STRIKE = """
import ctypes
from deckhand.console.bindings import Bindings
x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
x11.XOpenDisplay.restype = ctypes.c_void_p
server = ctypes.c_void_p(x11.XOpenDisplay(None))
def strike(events):
    for keycode, down in events:
        xtest.XTestFakeKeyEvent(server, keycode, down, 5)  # with no delay, SDL sees a repeat
    x11.XSync(server, False)
    x11.XSync(server, False)  # by now the window has been sent them all
"""
TRIAL = """
from deckhand.scenes.controls.menu import Trial
app.nav.reset(Trial(app.ctx))
"""


class Typist(WindowPlayer):
    """It strikes keys through XTEST itself, since xdotool undoes a switch of layout."""

    def __init__(self, display, *arguments):
        super().__init__(display, *arguments)
        self._display = display
        ours = ("--all", "--pid", str(self.process.pid), "--class", ".")
        self.run("xdotool", "search", *ours, "windowfocus")
        self.execute(STRIKE + "frames(5)")

    def run(self, *command):
        subprocess.run(command, env=self._display, check=True, timeout=60)

    def use(self, layout, variant="", option=""):
        self.run("setxkbmap", layout, "-variant", variant, "-option", "", "-option", option)
        return self.keys("CTRL")  # X hands the layout over with the next key

    def keys(self, *strokes):
        """A key is tapped; with + it is pressed, and with - let go. All fall in one frame."""
        moves = {"+": [True], "-": [False]}
        events = [
            (KEYCODES[stroke.lstrip("+-")], down)
            for stroke in strokes
            for down in moves.get(stroke[0], [True, False])
        ]
        self.execute(f"strike({events}); frames()")
        return self

    def rest(self):
        self.execute("frames(2); app.doubles.forget()")
        return self

    def names(self, *controls):
        return " ".join(
            self.ask(f"[app.profile.bindings.label('keyboard', c) for c in {controls}]")
        )


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    with virtual_display("800x480") as display:
        typist = Typist(display, "--stick", tmp_path_factory.mktemp("stick"))
        yield typist
        typist.close()


@pytest.fixture
def typist(desk):
    desk.execute(f"app.profile.bindings = Bindings(); app.input.slot_keys = False{TRIAL}")
    return desk.rest()


@pytest.mark.parametrize(
    ("layout", "known_as", "names"),
    [
        (["ru"], "Russian", "Я Ч Ф Ы"),
        (["fr"], "AZERTY", "W X Q S"),
        (["de"], "QWERTZ", "Y X A S"),
        (["gr"], "Greek", "Ζ Χ Α Σ"),
        (["us", "dvorak"], "Dvorak", "; Q A O"),
        (["us", "colemak"], "Colemak", "Z X A R"),
        (["fr", "bepo"], "BÉPO", "À Y A U"),
        (["tr", "f"], "Turkish F", "J Ö U İ"),
        (["ua"], "Ukrainian", "Я Ч Ф І"),
        (["ara"], None, "Z X A S"),
    ],
)
def test_the_controls_keep_their_places_and_take_the_layouts_names(typist, layout, known_as, names):
    typist.use(*layout)
    for key, button in CLUSTER.items():
        assert typist.keys(key).state["held"] == [button]
    assert typist.keys("+I", "+L").rest().state["nub"] == [255, 0]
    assert typist.keys("-I", "-L").rest().state["nub"] == [128, 128]
    assert typist.names("cross", "circle", "square", "triangle") == names
    if known_as:
        found = typist.ask("app.host.keyboard.found.characters")
        assert found | {"LESS": LAYOUTS[known_as]["LESS"]} == LAYOUTS[known_as]


def test_a_key_held_while_the_layout_is_switched_stays_down_and_then_comes_up(typist):
    typist.use("us,ru", option="grp:caps_toggle").keys("+Z")
    assert typist.keys("CAPS").rest().state["held"] == ["cross"]
    assert typist.keys("-Z").rest().state["held"] == []
    assert (typist.keys("X").state["held"], typist.names("circle")) == (["circle"], "Ч")
    assert (typist.keys("CAPS", "Z").state["held"], typist.names("circle")) == (["cross"], "X")


def test_azertys_top_row_plays_the_slots(typist):
    typist.use("fr").execute("app.scene.split_keyboard = app.input.slot_keys = True")
    typist.keys("1", "9")
    pads = "[app.input.pads[half].state.buttons for half in ('keys_left', 'keys_right')]"
    assert typist.ask(pads) == [0x80, 0x8000]


def test_two_dead_keys_can_both_be_bound(typist):
    typist.use("de").execute("app.profile.bindings.keyboard.update(l=['BACKQUOTE'], r=['EQUALS'])")
    assert typist.keys("+EQUALS").state["held"] == ["r"]
    assert typist.keys("-EQUALS", "+BACKQUOTE").rest().state["held"] == ["l"]
    assert typist.keys("-BACKQUOTE").names("l", "r") == "^ ´"
    typist.keys("Z")  # takes any accent that is still waiting


def test_a_name_is_typed_in_the_layouts_letters(typist):
    typist.use("ru").execute(
        "from deckhand.scenes.menus.text_entry import TextEntry\n"
        "app.nav.push(TextEntry(app.ctx, 'Name', '', print))"
    )
    assert typist.rest().keys("Z", "A").rest().state["text"].lower() == "яф"


@pytest.mark.parametrize(("layout", "key"), [(["ru"], "V"), (["us", "dvorak"], "PERIOD")])
def test_ctrl_v_pastes_and_presses_nothing(typist, layout, key):
    typist.use(*layout).keys("+CTRL", key, "Z", "-CTRL")
    assert (typist.ask("app.host.keyboard.paste_pressed()"), typist.state["held"]) == (True, [])
