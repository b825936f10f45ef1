"""The scenes that are open, bottom first. Only the one on top is updated."""

from deckhand.console.input import Input
from deckhand.scenes.base import BaseScene
from deckhand.ui.effects import Effects


class SceneStack:
    def __init__(self, input: Input, effects: Effects) -> None:
        self.scenes: list[BaseScene] = []
        self.reveals = 0  # how often the top has changed
        self._input = input
        self._effects = effects

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    def push(self, scene: BaseScene) -> None:
        self.scenes.append(scene)
        self._reveal()

    def pop(self) -> None:
        self.scenes.pop().on_close()
        if self.scenes:
            self._reveal()

    def replace(self, scene: BaseScene) -> None:
        self.scenes.pop().on_close()
        if not scene.overlay:
            self._effects.fade_in()
        self.push(scene)

    def reset(self, scene: BaseScene) -> None:
        while self.scenes:
            self.scenes.pop().on_close()
        self._effects.fade_in()
        self.push(scene)

    def _reveal(self) -> None:
        self.reveals += 1
        self._input.forget_held()
        self.scene.on_reveal()
