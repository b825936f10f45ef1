"""The driver that tests play with. It also draws after each step, and checks the hint bar."""

from tools.driver import Driver, host

__all__ = ["Player", "host"]


class Player(Driver):
    def run(self, script):
        super().run(script)
        self.app.draw()
        assert self.app.hint_bar.fits, f"the hints of {self.scene} run off the screen"
        return self

    def restart(self, game=None, *, seed=1, clean=True):
        """Switch off, by closing the window or by cutting the power, and on again."""
        if clean:
            self.app.saves.close()
        return Player(game, seed=seed, store=self.store)
