"""`rulebrew export`"""

import re
from pathlib import Path

import click

from interpreter.commands.game_voice import voice_of_game
from interpreter.commands.options import (
    lang_option,
    note_unused,
    overwrite_option,
    reader_option,
    rule_options,
)
from interpreter.render.recaps import recap_as_html, recap_as_markdown
from interpreter.render.terminal import errors, output
from interpreter.rulebook.locations import real
from interpreter.scenarios.parties.members import things_meant
from interpreter.scenarios.parties.writing import party_file
from interpreter.session import Session
from interpreter.session.excerpts import exported, step_title
from interpreter.session.recap import recap_of
from interpreter.session.start import Request, open_game
from interpreter.source.atomic_writes import NotWritten, holds_something, write_safely
from interpreter.source.diagnostics import argument_error
from interpreter.source.plain_text import clean, counted
from interpreter.source.shell_words import as_argument
from interpreter.terminal.screen import NOTE


@click.command("export")
@click.argument("save", type=click.Path(path_type=Path))
@click.option("--steps", metavar="N|N..M|last", help="Only these steps, from a position of their own.")
@click.option("--list", "listing", is_flag=True, help="List the steps with their numbers.")
@click.option("--things", metavar="EXPRESSION", help="Write these, such as `heroes`, as a party for --bring.")
@click.option("--recap", is_flag=True, help="Write the story: Markdown, or a page for -o FILE.html.")
@reader_option("The game master's recap also has secrets and private notes.")
@lang_option
@click.option("--title", help="The title of the scenario or the recap.")
@click.option("-o", "--output", "file", type=click.Path(path_type=Path), help="Write it to this file.")
@overwrite_option
@rule_options
def command(
    save: Path,
    steps: str | None,
    listing: bool,
    things: str | None,
    recap: bool,
    reader: str | None,
    lang: str | None,
    title: str | None,
    file: Path | None,
    overwrite: bool,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
) -> None:
    """Turn a saved game into a scenario or a recap, or take a party out of it.

    The scenario names its rulebook instead of carrying it, and expects whatever each step changed.
    """
    if things is not None and (steps is not None or listing or title is not None):
        raise click.UsageError("--things does not go with --steps, --list or --title.")
    if recap and (steps is not None or listing or things is not None):
        raise click.UsageError("--recap does not go with --steps, --list or --things.")
    if not recap and (reader or lang):
        raise click.UsageError("--for and --lang go only with --recap.")
    if listing:
        note_unused("with --list", "steps", "title", "file", "overwrite")
    elif file is None:
        note_unused("without --output", "overwrite")
    if file and (recap or things is not None):
        _check_name(file, recap)
    opened = open_game(Request(str(save), house_rules, settings), must_be_save=True)
    if opened.difference:
        raise opened.difference
    played = opened.timeline.finished_steps()
    if listing:
        for number, step in enumerate(played[1:], 1):
            output().print(f"{number:{len(str(len(played)))}}  {step_title(step)}")
        return
    if file and real(file) == opened.save:
        raise NotWritten(file, "it is the saved game itself. Name another file")
    if file and holds_something(file) and not overwrite:
        raise NotWritten(file, "it holds something else. Name another file, or add --overwrite")
    if recap:
        session = Session(opened, voice_of_game(opened, lang))
        story = recap_of(session.perspective(session.host) if reader == "gm" else session.perspective())
        story = story._replace(title=title or story.title)
        is_page = file and file.suffix.lower() in (".html", ".htm")
        text, remark = (recap_as_html if is_page else recap_as_markdown)(story), ""
        use = "{} is for the game master alone" if reader == "gm" else "{} holds no secrets"
    elif things is None:
        first, last = (0, len(played) - 1) if steps is None else _range(steps, len(played) - 1)
        text, remark = exported(
            opened, first, last, real(file).parent if file else Path(), title and title.strip()
        )
        use = "`rulebrew run {}` plays it"
    else:
        game = opened.timeline.game
        text, left_out = party_file(game, things_meant(game, opened.timeline.script, things))
        remark, use = " ".join(left_out), "`rulebrew play BOOK --bring {}` begins a game with it"
    if file:
        write_safely(file, text)
        remark = f"{remark} Written: {use.format(as_argument(file))}.".strip()
    else:
        click.echo(text.encode(), nl=False)
    if remark:
        errors().print(clean(remark), style=NOTE)


def _check_name(file: Path, is_recap: bool) -> None:
    """Other programs, and our own, take a file for what its name says."""
    usual = (".md", ".html", ".htm", ".markdown", ".txt") if is_recap else (".yaml", ".yml")
    if file.suffix.lower() not in ("", *usual):
        raise click.BadParameter(f"Give a name that ends in {usual[0]} or {usual[1]}.", param_hint="--output")


def _range(written: str, count: int) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9}|last)(?:(?:\.\.|-| to )([0-9]{1,9}|last))?", written.strip())
    ends = [count if each == "last" else int(each) for each in found.groups() if each] if found else []
    if ends and 1 <= ends[0] <= ends[-1] <= count:
        return ends[0], ends[-1]
    message = f"This game has {counted(count, 'finished step')}, and this names none of them."
    remedy = "Write `--steps 3`, `--steps 3..5` or `--steps last`. `--list` shows the numbers."
    raise argument_error("bad-option", message, written, "--steps", remedy)
