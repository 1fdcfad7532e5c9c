"""Draws the pictures of docs/bots.md. It needs matplotlib.

usage: python -m benchmarks.plots difficulty
       python -m benchmarks.plots curve PICTURE RUN.csv [RUN.csv ...]
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from matplotlib.figure import Figure

from dreamwalk.lab.difficulty import BOTS, difficulty_of

IMAGES = Path(__file__).parent.parent / "docs" / "images"
BOOKS = ("", "book", "lost-steps")
TOWERS = ("", "towers", "dust")
PREMONITIONS = {"": "none", "premonitions": "4", "premonitions-5": "5", "premonitions-6": "6"}
CURVES = {
    "base": "base",
    "towers": "towers",
    "book towers premonitions": "book towers premonitions",
    "towers dust premonitions premonitions-6": "dust premonitions-6",
    "coop": "coop",
    "coop open-hands": "open-hands",
    "book": "book",
    "book lost-steps": "lost-steps",
}
GAMES_A_POINT = 20_000


def difficulty() -> Figure:
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    rows = [f"{book} {towers}".strip() for book in BOOKS for towers in TOWERS]
    panels = [(players, bot) for players in ("", "coop") for bot in BOTS]
    for axes, (players, bot) in zip(figure.subplots(1, len(panels), sharey=True), panels, strict=True):
        rates = [
            [100 * difficulty_of(f"{row} {level} {players}".strip() or "base")[bot].rate for level in PREMONITIONS]
            for row in rows
        ]
        axes.imshow(rates, vmin=0, vmax=100, cmap="cividis", aspect="auto")
        for y, line in enumerate(rates):
            for x, rate in enumerate(line):
                axes.text(x, y, f"{rate:.0f}", ha="center", va="center", color="black" if rate > 55 else "white")
        axes.set_title(f"{bot}, {'two players' if players else 'solo'}")
        axes.set_xticks(range(len(PREMONITIONS)), list(PREMONITIONS.values()))
        axes.set_yticks(range(len(rows)), [row or "base" for row in rows])
        axes.set_xlabel("Premonitions")
    return figure


def win_rates(path: Path) -> dict[str, dict[float, float]]:
    """For each rule set that is drawn, the percent won by thousands of games played."""
    played: Counter[tuple[str, int]] = Counter()
    won: Counter[tuple[str, int]] = Counter()
    with path.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            point = row["rules"], (int(row["games"]) - 1000) // GAMES_A_POINT
            played[point] += int(row["played"])
            won[point] += int(row["won"])
    rates: dict[str, dict[float, float]] = {}
    for (rules, point), games in played.items():
        if rules in CURVES:
            rates.setdefault(rules, {})[(point + 0.5) * GAMES_A_POINT / 1000] = 100 * won[rules, point] / games
    return rates


def curve(paths: list[Path]) -> Figure:
    figure = Figure(figsize=(2.5 + 2.5 * len(paths), 3.8), layout="constrained")
    lines = {}
    for axes, path in zip(figure.subplots(1, len(paths), sharey=True, squeeze=False)[0], paths, strict=True):
        for rules, rates in win_rates(path).items():
            place = list(CURVES).index(rules)
            [lines[CURVES[rules]]] = axes.plot(list(rates), list(rates.values()), f"C{place}-{'osv^DPX<'[place]}", ms=3)
        axes.set(title=f"{path.parent.name}/{path.stem}", xlabel="thousands of games", ylim=(0, 100))
        axes.grid(alpha=0.3)
    figure.axes[0].set_ylabel("percent won in self-play")
    figure.legend(lines.values(), lines.keys(), loc="outside lower center", ncols=len(lines), frameon=False)
    return figure


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["difficulty"]:
            difficulty().savefig(IMAGES / "difficulty.png", dpi=110)
        case ["curve", picture, *names] if names:
            curve([Path(name) for name in names]).savefig(IMAGES / f"{picture}.png", dpi=110)
        case _:
            sys.exit(__doc__)
