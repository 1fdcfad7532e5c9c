"""The `dreamwalk` command.

To add a command, add a module here that defines a Click command called `command`; the module's name is the
command's. `--help` imports every such module, so NumPy, Starlette and Rich are imported inside the function. Raise
`DreamwalkError`, `OSError` or `click.ClickException` for bad input, and `main` reports it in one line.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import click

from dreamwalk.bots.threads import ask_for_one_thread
from dreamwalk.errors import DreamwalkError
from dreamwalk.hosts.cli.group import group
from dreamwalk.hosts.cli.options import Settings
from dreamwalk.hosts.terminal.streams import explain_os_error, one_line, prepare_streams
from dreamwalk.words import catalog

OUTPUT_CLOSED = 1  # As Click and Rich have it.
BAD_INPUT = 2
INTERRUPTED = 130


def main(args: Sequence[str] | None = None) -> NoReturn:
    prepare_streams()
    ask_for_one_thread()
    settings = Settings()
    try:
        status = group.main(args, "dreamwalk", standalone_mode=False, obj=settings)
        sys.stdout.flush()
    except DreamwalkError as error:
        _fail(error.say(settings.lang))
    except click.ClickException as error:
        _fail(error.format_message())
    except (click.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        _settle_output()
        sys.exit(OUTPUT_CLOSED)
    except OSError as error:
        _fail(explain_os_error(error, catalog(settings.lang)))
    sys.exit(status if isinstance(status, int) else 0)


def _fail(message: str) -> NoReturn:
    _settle_output()
    with suppress(OSError):
        click.echo(f"dreamwalk: {one_line(message)}", err=True)
    sys.exit(BAD_INPUT)


def _settle_output() -> None:
    """Flush what can be written and drop the rest, or Python would complain of it again on the way out."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
