"""In each engine, a page is what a test asks for, and whatever goes wrong in it is heard."""

import pytest

from tests.shipped.browser_player import UPRIGHT, TouchPlayer
from tools.web.server import serving

pytestmark = [pytest.mark.browser, pytest.mark.core]

NOTE_FINGERS = """
window.heard = [];
for (const kind of ["pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(kind, (e) => heard.push(`${kind} ${e.pointerType} ${e.clientX}`));
}"""
BLANK = """<!doctype html><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,"><html style="touch-action: none">"""


@pytest.fixture
def blank(tmp_path):
    (tmp_path / "index.html").write_text(BLANK, "utf-8")
    with serving(tmp_path) as address:
        yield address


@pytest.mark.parametrize(
    "fault", ["console.error('oops')", "throw Error('oops')", "Promise.reject(Error('oops'))"]
)
def test_an_error_is_a_complaint(new_page, blank, complaints, tmp_path, fault):
    (tmp_path / "index.html").write_text(f"{BLANK}<script>{fault}</script>", "utf-8")
    page = new_page()
    page.goto(blank)
    for _ in range(100):
        page.wait_for_timeout(0 if complaints else 100)
    assert "oops" in complaints.pop()


def test_a_phone_has_its_size_and_two_fingers(new_page, blank):
    player = TouchPlayer(page := new_page(**UPRIGHT))
    page.add_init_script(NOTE_FINGERS)
    page.goto(blank)
    facts = "[innerWidth, innerHeight, matchMedia('(pointer: coarse)').matches]"
    assert page.evaluate(facts) == [360, 640, True]
    for kind, number in (("Start", 0), ("Start", 1), ("End", 1), ("End", 0)):
        player.finger(kind, number, {"x": 10 + 90 * number, "y": 50})
    page.wait_for_function("heard.length >= 4")
    assert page.evaluate("heard") == [
        "pointerdown touch 10",
        "pointerdown touch 100",
        "pointerup touch 100",
        "pointerup touch 10",
    ]
