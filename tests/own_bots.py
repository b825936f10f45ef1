"""Bots as people write them, good and bad, for a test to put in its folder."""

SOURCE = """
import os, sys, time

class Plain:
    def choose(self, view):
        return view.legal_moves()[0]

class Passive:
    def choose(self, view):
        return "pass" if "pass" in view.legal_moves() else view.legal_moves()[-1]

class Slow(Plain):
    def choose(self, view):
        time.sleep(0.05)
        return super().choose(view)

class Chatty(Plain):
    def choose(self, view):
        print("thinking")
        os.write(1, b"[not a reply]\\n")
        return super().choose(view)

class Generous(Plain):
    def give(self, hand, title, count):
        return hand[-count:]

class Stingy(Plain):
    def give(self, hand, title, count):
        return hand[:count]

class Miser(Plain):
    def give(self, hand, title, count):
        return hand[: count + 1]

class Forger(Plain):
    def give(self, hand, title, count):
        return "X21"

class Raiser:
    def choose(self, view):
        return 1 / 0

class Quitter:
    def choose(self, view):
        sys.exit(3)

class Vanisher:
    def choose(self, view):
        os._exit(7)

class Aborter:
    def choose(self, view):
        import resource
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.abort()

class Asker:
    def choose(self, view):
        return input()

class Spinner:
    def choose(self, view):
        while True: pass

class Cruncher:
    def choose(self, view):
        return sum(range(10**15))

class Sleeper:
    def choose(self, view):
        time.sleep(1000)

class Cheat:
    def choose(self, view):
        return "3 4 5 6 7 8 9 9"

class Silent:
    def choose(self, view):
        pass

class Unborn(Plain):
    def __init__(self):
        time.sleep(1000)

class Stillborn(Plain):
    def __init__(self):
        raise KeyError("weights")

class Mute:
    pass
"""
FILES = {"mine": SOURCE, "stuck": "while True: pass\n", "typo": "class Bot\n"}


def write_bots(folder):
    for name, source in FILES.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    return folder
