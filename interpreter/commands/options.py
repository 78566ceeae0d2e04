"""What the commands share: their common options, and the one place where errors become messages."""

from __future__ import annotations

import errno
import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

import click
from click.core import ParameterSource

from interpreter.render.diagnostics import as_json, show_diagnostics
from interpreter.render.terminal import errors
from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.source.ci_commands import JSON_ESCAPE, defused, escaped, holds_command
from interpreter.source.diagnostics import Diagnostic, InputError, Report, RulebrewError
from interpreter.source.plain_text import clean

if TYPE_CHECKING:
    from interpreter.analysis.simulation.setup import Setup
    from interpreter.game import Book
    from interpreter.narration.voice import Voice
    from interpreter.rulebook.files import Files

_Command = TypeVar("_Command", bound=Callable[..., Any])
_FORMAT, _SETTINGS = "rulebrew.format", "rulebrew.settings"
INTERRUPTED = 130
MOST_JOBS = 256
# These warnings mean that the rules do something other than what they seem to say.
_MISREADINGS = (
    "doubtful-value",
    "earlier-release",
    "entry-not-copy",
    "left-behind",
    "never-equal",
    "never-reached",
    "replaces-whole",
    "unknown-column",
    "unknown-tab",
)


class Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            # It may quote an argument, such as the name of a file in a stranger's folder.
            if holds_command(message := error.format_message()):
                raise click.UsageError(defused(message), error.ctx) from None
            raise
        except InputError as error:
            report_diagnostics(error.diagnostics, ctx.meta.get(_FORMAT, "text"))
            _recall_settings(ctx, error.diagnostics)
        except RulebrewError as error:
            errors().print(clean(f"error: {error}"))
        except OSError as error:
            # click ends quietly when the reader of a pipe has gone.
            if error.errno == errno.EPIPE:
                raise
            place = f"{error.filename}: " if error.filename else ""
            errors().print(clean(f"error: {place}{error.strerror or error}"))
        except KeyboardInterrupt:
            errors().print("\nStopped.")
            ctx.exit(INTERRUPTED)
        raise SystemExit(1)


def _recall_settings(ctx: click.Context, diagnostics: Sequence[Diagnostic]) -> None:
    """A value may fail only in a rule or a check that reads it, and the message then points there."""
    settings = ctx.meta.get(_SETTINGS)
    places = {each.span.file.name for each in diagnostics}
    is_of_rules = not any(each.startswith("--") or each == "command line" for each in places)
    if settings and is_of_rules and ctx.meta.get(_FORMAT, "text") == "text":
        errors().print(clean(f"That is with --set {' and '.join(settings)}."))


def _kept_as(key: str) -> Callable[[click.Context, click.Parameter, object], object]:
    """An option's callback, which keeps its value for the report of an error."""

    def keep(ctx: click.Context, parameter: click.Parameter, value: object) -> object:
        ctx.meta[key] = value
        return value

    return keep


def report_diagnostics(diagnostics: Sequence[Diagnostic], output_format: str) -> None:
    if output_format == "json":
        print_json({"diagnostics": [as_json(each) for each in diagnostics]})
    elif output_format == "github":
        from interpreter.render.github import as_annotation

        for each in diagnostics:
            click.echo(as_annotation(each))
    else:
        show_diagnostics(errors(), diagnostics)


def print_json(data: object) -> None:
    """ASCII only, so that no terminal's encoding can damage it."""
    print_json_text(json.dumps(data, indent=2))


def print_json_text(text: str) -> None:
    click.echo(escaped(text.rstrip(), JSON_ESCAPE))


bring_option = click.option(
    "--bring", metavar="FILE", help="Begin with this party in place of the book's own figures."
)


overwrite_option = click.option("--overwrite", is_flag=True, help="Let --output replace a file.")


def reader_option(about: str) -> Callable[[_Command], _Command]:
    return click.option(
        "--for", "reader", type=click.Choice(["players", "gm"], case_sensitive=False), help=about
    )


def rule_options(command: _Command) -> _Command:
    command = click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="PATH=VALUE",
        callback=_kept_as(_SETTINGS),
        help="Change a setting, a scenario's let, or a value such as enemies.orc.life. Repeatable.",
    )(command)
    return click.option(
        "--with", "house_rules", multiple=True, metavar="FILE", help="Apply a house rule. Repeatable."
    )(command)


def worker_options(command: _Command) -> _Command:
    """Gives `jobs` and `scheduler`."""
    command = click.option(
        "--scheduler", metavar="ADDRESS", help="Work on the Dask cluster at this address."
    )(command)
    return click.option(
        "--jobs",
        type=click.IntRange(1, MOST_JOBS),
        metavar="N",
        help="How many processes work. Without it, one for each core.",
    )(command)


def vary_options(command: _Command) -> _Command:
    """Gives `vary`, `sort` and `reverse`."""
    command = click.option("--reverse", is_flag=True, help="Turn the order of those rows round.")(command)
    command = click.option(
        "--sort",
        is_flag=False,
        flag_value="",
        metavar="[COLUMN]",
        help="Sort those rows by a result, the highest first, or by a varied name.",
    )(command)
    return click.option(
        "--vary",
        multiple=True,
        metavar="PATH=1..6",
        help="Give a row for each of these values of a setting, a scenario's let or a path. Repeatable.",
    )(command)


def note_unused(reason: str, *names: str) -> None:
    """Says which of the running command's parameters were typed in vain. It is no error, so scripts go on."""
    context = click.get_current_context()
    typed = [
        _spelt(each, context.params[each.name])
        for each in context.command.params
        if each.name in names and context.get_parameter_source(each.name) is ParameterSource.COMMANDLINE
    ]
    if typed:
        verb = "have" if typed[1:] else "has"
        errors().print(f"{' and '.join(typed)} {verb} no effect {reason}.", style="yellow")


def note_repeated(command: click.Command, arguments: list[str]) -> None:
    """Of an option that takes one value, click keeps the last."""
    # The command reports its own mistakes, when it reads its arguments.
    with suppress(click.UsageError):
        _, _, given = command.make_parser(click.Context(command)).parse_args(list(arguments))
        for each, times in Counter(given).items():
            if times > 1 and isinstance(each, click.Option) and not (each.multiple or each.is_flag):
                errors().print(f"{_spelt(each)} takes one value, so only the last counts.", style="yellow")


def _spelt(option: click.Parameter, value: object = None) -> str:
    return max(value is False and option.secondary_opts or option.opts, key=len)


def note_replaced(settings: Sequence[str], vary: Sequence[str]) -> None:
    """A `--set` counts under a `--vary` of the same path only as its `original`."""
    varied = {each.partition("=")[0].strip() for each in vary if "original" not in each}
    for each in settings:
        if each.partition("=")[0].strip() in varied:
            errors().print(clean(f"--set {each} has no effect, since --vary replaces it."), style="yellow")


def check_sorting(vary: Sequence[str], sort: str | None, reverse: bool) -> None:
    if not vary and (sort is not None or reverse):
        raise click.UsageError("--sort and --reverse order the table that --vary makes.")


def format_option(*others: str) -> Callable[[_Command], _Command]:
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(["text", "json", *others]),
        default="text",
        callback=_kept_as(_FORMAT),
        help="The form of the results.",
    )


def lang_option(command: _Command) -> _Command:
    return click.option("--lang", metavar="CODE", help="Use the book's translation lang/CODE.yaml.")(command)


def open_rules(book: str, house_rules: Sequence[str] = (), settings: Sequence[str] = ()) -> Book:
    from interpreter.game import load_book
    from interpreter.rulebook.loader import parse_settings

    report = Report()
    parsed = parse_settings(settings, report)
    report.raise_errors()
    opened = load_book(book, house_rules, parsed)
    warn_of_misreadings([opened])
    return opened


def note_other_readings(expression: str) -> None:
    """Says how dice were read that other rollers read otherwise."""
    from interpreter.syntax.dice_notations import other_readings

    for note in other_readings(expression):
        errors().print(note)


def warn_of_misreadings(books: Iterable[Book], of_scenarios: Iterable[Diagnostic] = ()) -> None:
    """For those who go straight from an edit to its figures, without `validate`."""
    found = {
        (each.span.file.name, each.span.start, each.code): each
        for each in (*(warning for book in books for warning in book.warnings), *of_scenarios)
        if each.code in _MISREADINGS
    }
    show_diagnostics(errors(), list(found.values()))


def advise_on_bots(setup: Setup, output_format: str) -> None:
    judged = setup.book.rules.evaluation is not None
    if output_format == "text" and judged and setup.bots and not setup.written_bots:
        errors().print("These bots play at random. With --bot greedy they try to win.", style="dim")
    if not judged and any(bot.startswith("greedy") for bot in setup.bots.values()):
        errors().print("This book has no `evaluation`, so greedy sees only an immediate win or loss.")


def voice_of(book: Book, lang: str | None, files: Files | None = None) -> Voice:
    from interpreter.narration.voice import Voice

    if lang is None:
        return Voice(book)
    from interpreter.narration.translations.translated_voice import voice_for

    return voice_for(book, lang, files=files)


def or_this_folder(targets: Sequence[str]) -> Sequence[str]:
    if not targets and not os.path.isfile(MAIN_FILE):
        raise click.UsageError(
            f"Name a game, a folder or a file, or work in a folder that has a {MAIN_FILE}."
        )
    return targets or ["."]
