"""`dreamwalk difficulty`."""

import os
from pathlib import Path

import click

from dreamwalk.hosts.cli.options import seed_option


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option("--games", default=200, show_default=True, type=click.IntRange(min=1), help="Per mix and player.")
@seed_option
@click.option("--jobs", default=1, show_default=True, type=click.IntRange(1, 256), help="How many processes.")
def command(file: Path, games: int, seed: int | None, jobs: int) -> None:
    """Measure how hard the mixes of rules are.

    The expert plays each level, each pair and some larger mixes, with slips and without. The wins go into FILE as
    JSON, with an estimate for every other mix.
    """
    from dreamwalk.app.features import daily, journey
    from dreamwalk.hosts.cli.progress import progress_bar
    from dreamwalk.lab.surveying import DifficultySurvey

    if not os.access(file.parent, os.W_OK):  # Better now than after all the games.
        raise click.BadParameter(f"the folder {file.parent} is missing or cannot be written to", param_hint="FILE")
    survey = DifficultySurvey([*daily.WEEK, *(stop.rules for stop in journey.DREAMS.values())], games, seed or 0)
    with progress_bar("mixes", len(survey.deals)) as show:
        for done, mix in enumerate(survey.measure(file, jobs), 1):
            show(done, mix)
    click.echo(f"{file}: {len(survey.deals)} mixes, at least {games:,} games for each player")
