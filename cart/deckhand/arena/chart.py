"""The results as a picture: a bar for each bout, with its interval, chance and target."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from deckhand.arena.contest import Showing

COLOURS = {"easy": "#b8dcff", "normal": "#6faaff", "hard": "#3579ec", "master": "#ffd84a"}
OTHER_COLOUR = "#45c463"


def draw_chart(showings: Sequence[Showing], path: Path) -> None:
    figure = Figure(figsize=(8, 1.3 + 0.3 * len(showings)), layout="constrained")
    axes = figure.subplots()
    labels = []
    for row, showing in enumerate(showings):
        bout, _, target = showing.fixture
        share, (low, high) = showing.firsts.value, showing.firsts.interval
        labels.append(str(bout))
        axes.barh(row, share, 0.7, color=COLOURS.get(bout.bot, OTHER_COLOUR))
        axes.plot([low, high], [row, row], "|-", color="black", label="95% interval")
        axes.plot(showing.chance, row, "o", color="white", mec="black", label="chance")
        if target:
            axes.plot(target, row - 0.3, "v", color="#c2202f", label="target")
        axes.text(max(high, showing.chance) + 0.015, row, f"{share:.1%}", va="center")
    axes.set_yticks(range(len(labels)), labels)
    axes.set(xlim=(0, 1), ylim=(len(labels) - 0.4, -0.6), title="Share of first places")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    marks = {line.get_label(): line for line in axes.get_lines()}
    figure.legend(handles=list(marks.values()), loc="outside lower right", ncols=3, frameon=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=100, format="png")
