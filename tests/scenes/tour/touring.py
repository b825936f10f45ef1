"""A Player on the tour, who plays through the pad what the master would."""

from deckhand.president import make_bot
from deckhand.tour.ports import ports
from tests.scenes.president.seated import Seated


class Tourist(Seated):
    @property
    def tour(self):
        return self.app.profile.tour

    def restart(self, game="tour", *, seed=1, clean=True):
        if clean:
            self.app.saves.close()
        return Tourist(game, seed=seed, store=self.store)

    def go_on(self, button="cross"):
        return self.wait(20).press(button)

    def play_game(self, level="master"):
        """From the table to the results, with the nub held over."""
        table = self.app.scene
        self.run("analog 255 128")
        while self.scene != "results":
            self.until(lambda state: state["scene"] != "president" or state["waiting_for"])
            if self.scene == "president" and self.state["waiting_for"] == "move":
                self._make(make_bot(level).choose(table.sitting.views[table.sitting.owner].game))
            elif self.scene == "dialog":
                self.choose("Yes")
            elif self.scene != "results":
                self.press("circle")
        return self.run("analog 128 128")

    def _make(self, move):
        if self.state["raised"]:
            self.press("square")
        if not move.is_pass:
            self.raise_cards(" ".join(map(str, move.cards)))
        if self.state.get("waiting_for") == "move":  # unless a circle has overtaken the turn
            self.press("circle")
        if self.scene == "actions":
            self.choose("Pass" if move.is_pass else "Play")

    def play_port(self):
        """Until the main goal is decided: to the verdict and True, or to a new try and False."""
        while True:
            progress = self.play_game().go_on().state["goals"][0]["progress"]
            decided, between = progress in ("done", "missed"), self.scene == "tour_goals"
            if between or progress != "done":
                self.go_on("triangle" if decided and between else "cross")
            if decided:
                return progress == "done"


def tourist(won=0, seed=1):
    """With that many ports behind them."""
    player = Tourist(seed=seed)
    player.app.profile.prefs.pace = 5
    for port in ports()[:won]:
        player.tour.earned[port.id] = [True, False, False]
        player.tour.at = ports()[min(won, len(ports()) - 1)].id
    player.app.nav.open_tour()
    return player.wait(1)
