import subprocess
import sys
from types import SimpleNamespace

import pytest

from deckhand.console.browser_clipboard import BrowserClipboard
from deckhand.console.clipboard import DesktopClipboard


@pytest.mark.parametrize(("platform", "program"), [("darwin", "pbcopy"), ("win32", "clip")])
def test_a_desktop_says_whether_its_program_took_the_text(monkeypatch, platform, program):
    calls = []

    def run(command, input, **_):
        calls.append((command, input))
        if len(calls) > 1:
            raise FileNotFoundError

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(sys, "platform", platform)
    clipboard = DesktopClipboard()
    clipboard.copy("1st of 4")
    assert (calls, clipboard.copied()) == ([([program], b"1st of 4")], True)
    clipboard.copy("2nd of 4")
    assert clipboard.copied() is False


@pytest.mark.parametrize(
    ("outcome", "copied"), [("waiting", None), ("copied", True), ("refused", False)]
)
def test_a_page_answers_when_it_can(outcome, copied):
    texts = []
    page = SimpleNamespace(copier=SimpleNamespace(copy=texts.append, outcome=outcome))
    clipboard = BrowserClipboard(page)
    clipboard.copy("1st of 4")
    assert (texts, clipboard.copied()) == (["1st of 4"], copied)


def test_a_headless_run_leaves_the_clipboard_alone(window):
    window.clipboard.copy("1st of 4")
    assert window.clipboard.copied() is False
