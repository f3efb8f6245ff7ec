"""The `monopoly-advisor` program."""

import asyncio
import logging
import sys
from pathlib import Path
from typing import Annotated

import typer

from .config import Config, SetupError, load_config

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
EditionFile = Annotated[
    Path | None, typer.Option(help="Your own box, as a list, CSV or TOML, in place of the channel's board.")
]
Charts = Annotated[Path | None, typer.Option(help="A folder to write the charts in.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


def _config(context: typer.Context, edition_file: Path | None) -> Config:
    config = load_config()
    return config.model_copy(update={"edition_file": edition_file or context.obj or config.edition_file})


@app.callback(invoke_without_command=True)
def start(context: typer.Context, edition_file: EditionFile = None) -> None:
    """Advice for a Monopoly table. With DISCORD_TOKEN set this runs the bot, and without it the chat."""
    context.obj = edition_file
    if context.invoked_subcommand:
        return
    if load_config().token:
        discord(context)
        return
    typer.echo(
        "No DISCORD_TOKEN is set, so this is the chat. To run the bot, get a token at "
        "https://discord.com/developers/applications and put it in .env.",
        err=True,
    )
    chat(context)


@app.command()
def discord(context: typer.Context, edition_file: EditionFile = None) -> None:
    """Run the Discord bot."""
    from .discord_ui.standalone import run

    run(_config(context, edition_file))


@app.command()
def chat(context: typer.Context, charts: Charts = None, edition_file: EditionFile = None, json: Json = False) -> None:
    """Answer lines as they are typed or piped in."""
    from .terminal.session import chat

    chat(_config(context, edition_file), charts, as_json=json)


@app.command()
def ask(
    context: typer.Context,
    lines: Annotated[list[str], typer.Argument(metavar="LINE...")],
    json: Json = False,
    charts: Charts = None,
    edition_file: EditionFile = None,
) -> None:
    """Answer the lines in order. The exit status is 0 if all were answered, and 1 otherwise."""
    from .terminal.session import ask

    raise typer.Exit(0 if asyncio.run(ask(_config(context, edition_file), lines, charts, as_json=json)) else 1)


def main() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    try:
        app(prog_name="monopoly-advisor")
    except SetupError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
