"""A stand-in for resources/web/storage.js, which counts as a browser does."""

from deckhand.console.browser_store import PER_FILE

QUOTA = 5 * 1024 * 1024


class Thrown(Exception):
    def __init__(self, name):
        self.name = name


class Tenure:
    """`answer` is what the browser says when it is asked; None is a prompt left open."""

    def __init__(self, answer=False):
        self.answer, self.asked = answer, 0
        self.lasting, self.asking, self.due = False, False, True

    def ask(self):
        self.asked += 1
        self.lasting, self.asking = self.lasting or bool(self.answer), self.answer is None

    def postpone(self):
        self.due = False


class Storage:
    def __init__(self, files=None, room=QUOTA):
        self.items = {path: data.decode("latin-1") for path, data in (files or {}).items()}
        self.room, self.others, self.ours = room, 0, True
        self.tenure = Tenure()

    @property
    def left(self):
        ours = sum(PER_FILE + len(key) + len(text) for key, text in self.items.items())
        return self.room - self.others - ours

    def fill(self, path):
        """To the last character, as an older release could."""
        self.items[path] = ""
        self.items[path] = "x" * self.left
        return self

    def keys(self):
        return list(self.items)

    def size(self, key):
        return len(self.items[key]) if key in self.items else None

    def read(self, key):
        return self.items.get(key)

    def write(self, key, text):
        freed = len(self.items[key]) if key in self.items else -PER_FILE - len(key)
        if len(text) - freed > self.left:
            raise Thrown("QuotaExceededError")
        self.items[key] = text

    def remove(self, key):
        self.items.pop(key, None)

    def quota(self):
        return self.room, self.others

    def lock(self):
        return self.ours

    def unlock(self):
        pass
