"""The command line. Each subcommand is the `command` of its own module, loaded only when it is used.

A command reads its options, asks a `Workspace`, a session or an analysis, and hands the result to `render`.
It decides nothing about rules. `options` holds the options that several share, and `Group`, the one place
where an error becomes a message and an exit status.

Imports are most of a short command's time, so this module and `options` import the core only inside
functions. To add a command, write its module and list it in `SUMMARIES`.
"""

import gc
import os
import sys
from importlib import import_module

import click

from interpreter.commands.options import Group, note_repeated
from interpreter.render.terminal import prepare_streams

SUMMARIES = {
    "serve": "Open the workbench in your browser.",
    "new": "Start a game or a house rule.",
    "validate": "Check rules and scenarios for mistakes.",
    "run": "Play scenarios and check their results.",
    "roll": "Roll dice.",
    "odds": "Work out exact odds.",
    "simulate": "Let bots play many games.",
    "tune": "Find the value that meets a target.",
    "compare": "Show what a change to the rules does.",
    "balance": "Find what is too strong, too weak or never used.",
    "play": "Play a game at the terminal.",
    "export": "Turn a saved game into a scenario.",
    "show": "Look up a book's catalogs and rules.",
    "print": "Make pages to print: rules, cards and boards.",
    "pack": "Put a game or a house rule into one file.",
    "unpack": "Take the files out of a pack.",
    "lsp": "Help a text editor, as its language server.",
    "schema": "Write a JSON Schema for editors.",
}

# These keep nearly all that they make until they end, so they collect no garbage unless they watch.
# `compare` starts to when it has played the scenarios.
_BRIEF = ("validate", "run", "roll", "show", "compare")


class LazyGroup(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUMMARIES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUMMARIES:
            return None
        command: click.Command = import_module(f"interpreter.commands.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in SUMMARIES and not args[0].startswith("-") and not ctx.resilient_parsing:
            from interpreter.source.diagnostics import suggest

            ctx.fail(f"There is no command {args[0]!r}. {suggest(args[0], SUMMARIES)}")
        name, command, arguments = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            note_repeated(command, arguments)
        return name, command, arguments

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(SUMMARIES.items()))


def _show_version(ctx: click.Context, option: click.Parameter, asked: bool) -> None:
    if asked:
        from importlib.metadata import PackageNotFoundError, version

        try:
            click.echo(f"rulebrew, version {version('rulebrew')}")
        except PackageNotFoundError:
            click.echo("rulebrew, run from a checkout that is not installed")
        ctx.exit()


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--version", is_flag=True, expose_value=False, callback=_show_version, help="Show the version.")
def rulebrew() -> None:
    """Change a rule of a tabletop game, then see what it did to the scenarios and the odds."""


def collect_seldom() -> None:
    """Loading makes many small objects and little garbage, so frequent collections only cost time."""
    gc.set_threshold(200_000)


def main() -> None:
    # NumPy, under SciPy and Matplotlib, would start a busy thread for each core, and gets no work from us.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_seldom()
    if sys.argv[1:2] and sys.argv[1] in _BRIEF:
        gc.disable()
    prepare_streams()
    try:
        rulebrew(prog_name="rulebrew")
    finally:
        # Python would otherwise take every book apart on its way out.
        gc.freeze()
