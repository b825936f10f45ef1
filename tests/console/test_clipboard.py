import ctypes
import subprocess
import sys
from types import SimpleNamespace

import pytest

from deckhand.console.browser_clipboard import BrowserClipboard
from deckhand.console.clipboard import LONGEST_PASTE, DesktopClipboard


@pytest.mark.parametrize(("platform", "program"), [("darwin", "pbcopy"), ("win32", "clip")])
def test_a_desktop_says_whether_its_program_took_the_text(monkeypatch, platform, program):
    calls = []

    def run(command, input, **_):
        calls.append((command, input))
        if len(calls) > 1:
            raise FileNotFoundError
        return SimpleNamespace(stdout=b"")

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


def test_a_mac_is_read_only_when_asked(monkeypatch):
    outputs = [" A\u2013B\n".encode(), b"x" * 99_999, b""]

    def run(command, **_):
        assert command == ["pbpaste"]
        if not outputs:
            raise subprocess.TimeoutExpired(command, 2)
        return SimpleNamespace(stdout=outputs.pop(0))

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(sys, "platform", "darwin")
    clipboard = DesktopClipboard()
    assert clipboard.take_pasted() == ""
    clipboard.ask_to_paste()
    assert [clipboard.take_pasted(), clipboard.take_pasted()] == ["A\u2013B", ""]
    assert len(clipboard.take_pasted(shortcut=True)) == LONGEST_PASTE
    for fault in ("empty", "refused"):
        assert (clipboard.take_pasted(shortcut=True), clipboard.paste_fault) == ("", fault)


def test_windows_is_read_and_its_clipboard_let_go(monkeypatch):
    text, calls = ctypes.create_unicode_buffer("A\u2013B"), []
    user = SimpleNamespace(
        OpenClipboard=lambda _: not calls,
        GetClipboardData=lambda _: 7,
        CloseClipboard=lambda: calls.append("close"),
    )
    kernel = SimpleNamespace(
        GlobalLock=lambda _: ctypes.addressof(text), GlobalUnlock=lambda _: calls.append("unlock")
    )
    windll = SimpleNamespace(user32=user, kernel32=kernel)
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    clipboard = DesktopClipboard()
    assert (clipboard.take_pasted(shortcut=True), calls) == ("A\u2013B", ["unlock", "close"])
    assert (clipboard.take_pasted(shortcut=True), clipboard.paste_fault) == ("", "refused")


def test_half_an_emoji_from_a_page_can_be_written_down():
    page = SimpleNamespace(copier=SimpleNamespace(takePasted=lambda: "AB\ud83d"))
    assert BrowserClipboard(page).take_pasted().encode() == b"AB?"


def test_a_headless_run_leaves_the_clipboard_alone(window):
    window.clipboard.copy("1st of 4")
    assert window.clipboard.copied() is False
