"""`dreamwalk serve`, which is also what `dreamwalk` alone does."""

from pathlib import Path

import click

from dreamwalk.hosts.cli.options import lang_option
from dreamwalk.words import catalog


@click.command()
@click.option("--host", metavar="H", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8642, or the next free one]")
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where the games are kept.  [default: your user data folder]",
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option("--lan", is_flag=True, help="Let phones on your network in, and print a QR code for them.")
@click.option("--public-url", metavar="URL", help="The address that a reverse proxy serves this table at.")
@click.option("--partner-bot", default="expert", hidden=True)
@click.option("--partner-pace", type=click.FloatRange(0, 60), default=1.2, hidden=True)
@lang_option
def command(
    host: str | None,
    port: int | None,
    data: Path | None,
    no_browser: bool,
    lan: bool,
    public_url: str | None,
    partner_bot: str,
    partner_pace: float,
    lang: str,
) -> None:
    """Serve the table and open it in your browser."""
    from platformdirs import user_data_path

    from dreamwalk.app.store.database import FILE_NAME, FileTrouble
    from dreamwalk.hosts.server.address import parse_public_url
    from dreamwalk.hosts.server.launch import Options, serve

    words = catalog(lang)
    if lan and host is not None:
        raise click.UsageError(words.say("server.start.lan-and-host"))
    folder = (data or user_data_path("dreamwalk", appauthor=False)).expanduser().absolute()
    listen_on = "0.0.0.0" if lan else "127.0.0.1" if host is None else host.strip("[]")
    url = None if public_url is None else parse_public_url(public_url)
    try:
        serve(Options(folder, listen_on, port, url, not no_browser, partner_bot, partner_pace), words)
    except FileTrouble as error:
        raise click.ClickException(f"{folder / FILE_NAME}: {error.say(lang)}") from error
