"""`dreamwalk simulate`."""

import json
import secrets
import time

import click

from dreamwalk.cli.options import rules_option, seed_option
from dreamwalk.rules import MAX_SEED


@click.command()
@rules_option
@click.option("--bot", default="expert", show_default=True, metavar="NAME", help="random, greedy, expert or master.")
@click.option("--games", default=1000, show_default=True, type=click.IntRange(min=1), help="How many games.")
@seed_option
@click.option("--jobs", default=1, show_default=True, type=click.IntRange(1, 256), help="How many processes.")
@click.option("--json", "as_json", is_flag=True, help="Print the totals as JSON.")
def command(rules: str, bot: str, games: int, seed: int | None, jobs: int, as_json: bool) -> None:
    """Let a bot play many games, and count its wins."""
    from dreamwalk.cli.progress import progress_bar
    from dreamwalk.lab.simulate import simulate

    seed = secrets.randbelow(MAX_SEED + 1) if seed is None else seed
    began = time.perf_counter()
    with progress_bar(bot, games) as show:
        for tally in simulate(rules, bot, games, seed, jobs):
            show(tally.games, f"wins {tally.wins / tally.games:.1%}")
    seconds, (low, high) = time.perf_counter() - began, tally.interval()
    if as_json:
        totals = {"games": tally.games, "wins": tally.wins, "turns": tally.turns}
        click.echo(json.dumps({**totals, "seconds": seconds, "interval": [low, high]}))
    else:
        rate = tally.wins / tally.games
        click.echo(f"{bot} won {tally.wins:,} of {tally.games:,} games: {rate:.1%} ({low:.1%} to {high:.1%})")
        click.echo(f"{tally.turns:,} turns in {seconds:.1f} s, from seed {seed}")
