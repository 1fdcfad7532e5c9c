"""Measures all that depends on the weights: the app's difficulty table and strategy guide, and docs/bots.md's tables.

usage: python -m benchmarks.win_rates [--jobs N] [--master-deals N] [--mix-deals N] [PART ...]
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from benchmarks import move_usage, strategy, strength
from dreamwalk.bots.threads import on_one_core
from dreamwalk.lab.mixes import mixes_of_size

ROOT = Path(__file__).parents[1]
PAGE, DIFFICULTY = ROOT / "docs/bots.md", ROOT / "src/dreamwalk/lab/difficulty.json"
FRESH_SEED = 5_000_000  # No weights are trained, tuned or chosen on the deals from here on.
PARTS = ("strength", "difficulty", "moves", "strategy")


def strength_table(options: argparse.Namespace) -> list[str]:
    def cell(rules: str, bot: str, games: int) -> str:
        asked = argparse.Namespace(games=games, seed=FRESH_SEED, jobs=options.jobs, weights=None, against=None)
        return strength.cell(rules, bot, asked)

    deals = strength.DEALS["expert"]
    rows = [f"| Rules | `expert`, {deals:,} deals | `master`, {options.master_deals:,} deals |", "|---|---|---|"]
    for rules in strength.RULES:
        searched = cell(rules, "master", options.master_deals) if rules in strength.SEARCHED else ""
        rows.append(f"| `{rules}` | {cell(rules, 'expert', deals)} | {searched} |")
        print(rows[-1], flush=True)
    return rows


def difficulty_table(options: argparse.Namespace) -> list[str]:
    command = ["difficulty", str(DIFFICULTY), "--games", str(options.mix_deals), "--jobs", str(options.jobs)]
    subprocess.run([sys.executable, "-m", "dreamwalk", *command], check=True)
    table = json.loads(DIFFICULTY.read_bytes())
    alone = {mix: table["mixes"][mix] for mix in ("base", *mixes_of_size(1))}
    rates = (f"`{mix}` {100 * each['yardstick'] / each['games']:.0f}" for mix, each in alone.items())
    mean, most = (100 * error for error in table["errors"])
    return [
        f"With each level alone, it wins this percentage of {alone['base']['games']:,} deals: {', '.join(rates)}.",
        "",
        f"In all, {len(table['mixes'])} mixes are measured, on at least {options.mix_deals} deals each."
        f" To test the estimate, we left {len(table['left_out'])} larger mixes out of its fit. It missed them by"
        f" {mean:.0f} points on average and by {most:.0f} at most, which includes the noise of their own deals.",
    ]


def put(part: str, lines: list[str]) -> None:
    marked = re.compile(rf"(<!-- {part} -->\n).*?(<!-- end -->)", re.DOTALL)
    text = marked.sub(lambda found: found[1] + "\n".join(lines) + "\n" + found[2], PAGE.read_text("utf-8"))
    PAGE.write_text(text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--master-deals", type=int, default=strength.DEALS["master"])
    parser.add_argument("--mix-deals", type=int, default=200)
    options = parser.parse_args()
    measures = {"strength": strength_table, "difficulty": difficulty_table, "moves": lambda _: move_usage.table(400)}
    for part in options.parts:
        if part == "strategy":
            with on_one_core():
                strategy.main(strategy.GAMES)
        else:
            put(part, measures[part](options))


if __name__ == "__main__":
    main()
