"""Options and arguments that several commands share."""

from dataclasses import dataclass, field
from pathlib import Path

import click

from dreamwalk import Game
from dreamwalk.record import MAX_BYTES
from dreamwalk.rules import MAX_SEED, RULE_WORDS
from dreamwalk.terminal.language import system_language
from dreamwalk.words import LANGUAGES


@dataclass
class Settings:
    """What `main` must still know once a command has failed."""

    lang: str = field(default_factory=system_language)


def _choose_language(ctx: click.Context, _: click.Parameter, lang: str | None) -> str:
    settings = ctx.ensure_object(Settings)
    settings.lang = lang or settings.lang
    return settings.lang


class _Seed(click.ParamType):
    name = "seed"

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value).strip()
        if not (text.isascii() and text.isdigit() and len(text) < 100 and int(text) <= MAX_SEED):
            self.fail(f"a seed is a whole number from 0 to {MAX_SEED}, not '{text[:40]}'.", param, ctx)
        return int(text)


lang_option = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    is_eager=True,
    callback=_choose_language,
    help="English or Polish.  [default: the system's]",
)
rules_option = click.option(
    "--rules",
    metavar="WORDS",
    default="base",
    show_default=True,
    help=f"Any mix of: {', '.join(RULE_WORDS)}. Quote them or join them with commas.",
)
seed_option = click.option("--seed", type=_Seed(), metavar="N", help="The same seed deals the same cards.")


def open_record(file: str | Path) -> Game:
    """The game in a file, or on standard input for "-". An endless file is not read to its end."""
    with click.open_file(str(file), "rb") as stream:
        return Game.from_text(stream.read(MAX_BYTES + 1))
