"""`dreamwalk train`: make the network's weights by self-play."""

import math
from pathlib import Path
from typing import Any

import click

from dreamwalk.bots.stages import STAGES
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import parse_rules


class _Number(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number: float = super().convert(value, param, ctx)
        if math.isnan(number):  # It passes every comparison, and would spoil the checkpoint.
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


@click.command()
@click.argument("stage", type=click.Choice(list(STAGES)))
@click.option(
    "--out",
    "folder",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the weights, the checkpoint and the learning curve.",
)
@click.option(
    "--from",
    "start",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Weights to start from, which also set the network's sizes.  [default: none]",
)
@click.option("--jobs", default=1, show_default=True, type=click.IntRange(1, 256), help="How many processes play.")
@click.option("--games", type=click.IntRange(1, 10**9), help="How many games to learn from, in all.  [default: 100000]")
@click.option("--rate", type=_Number(1e-4, 0.1), help="The first learning rate.  [default: 0.001]")
@click.option("--seed", type=click.IntRange(0, 9999), help="Picks the deals and the first weights.  [default: 0]")
@click.option(
    "--search",
    "searched_share",
    type=_Number(0, 1),
    help="The share of decisions that are also searched through the next draw.  [default: 0.03]",
)
@click.option(
    "--end-share",
    type=_Number(0, 1),
    help="How much a game's end counts at first. Raise it while the chances are far off.  [default: 0.06]",
)
@click.option("--copy", "copies", is_flag=True, default=None, help="Learn the shipped weights' values, not from play.")
@click.option("--favor", multiple=True, metavar="WORDS", help="A mix to play more often. It may be repeated.")
def command(stage: str, folder: Path, start: Path | None, jobs: int, favor: tuple[str, ...], **plan: object) -> None:
    """Train the computer player's network.

    STAGE is the set of weights to make. Ctrl-C saves a checkpoint. With one in the folder, on any machine, the run
    goes on from it, and keeps each option that is not given again.
    """
    from contextlib import closing

    from dreamwalk.bots.loading import read_network
    from dreamwalk.hosts.cli.progress import progress_bar

    try:
        from dreamwalk.lab.training.trainer import Trainer
    except ModuleNotFoundError as error:
        if error.name != "torch":
            raise
        raise DreamwalkError("bots.needs-extra", package="PyTorch", extra="train") from error

    network = None
    if start is not None:
        with start.open("rb") as file:
            network = read_network(file, str(start))
    plan["favored"] = [str(parse_rules(mix)) for mix in favor] or None
    trainer = Trainer(
        STAGES[stage], folder, network, {name: value for name, value in plan.items() if value is not None}
    )
    try:
        with (
            progress_bar(stage, trainer.plan.games, trainer.progress.games) as show,
            closing(trainer.run(jobs)) as rounds,
        ):
            for played in rounds:
                show(played, f"wins {trainer.recent_win_rate:.1%}")
    except KeyboardInterrupt:
        click.echo("Stopped. The same command goes on from here.")
    minutes = trainer.progress.cpu_seconds / 60
    click.echo(f"{trainer.weights_path}: {trainer.progress.games:,} games in {minutes:.1f} core-minutes")
