"""A clipboard that a test fills and reads."""

from deckhand.console.clipboard import Clipboard
from deckhand.console.frame import Frame


class PretendClipboard(Clipboard):
    """`text` is None where it cannot be read. `answer` is what `copied` says."""

    text, answer, asked = "", True, False

    def copy(self, text):
        self.text = text

    def copied(self):
        return self.answer

    def ask_to_paste(self):
        self.asked = True

    def deliver(self, player):
        """As the next poll would."""
        assert self.asked
        self.asked = False
        player.tick(Frame({}, pasted=self._received(self.text)))
        return player.wait(1)


def paste(player, text):
    player.tick(Frame({}, pasted=text))
    return player.wait(1)
