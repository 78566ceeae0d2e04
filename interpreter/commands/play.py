"""`rulebrew play`"""

from pathlib import Path

import click

from interpreter.commands.game_voice import voice_of_game
from interpreter.commands.options import (
    INTERRUPTED,
    bring_option,
    lang_option,
    note_unused,
    rule_options,
    warn_of_misreadings,
)
from interpreter.render.diagnostics import as_text, show_diagnostics
from interpreter.render.terminal import errors
from interpreter.rulebook.locations import real
from interpreter.session import Session
from interpreter.session.start import Opened, Request, WrongRequest, open_game
from interpreter.source.atomic_writes import NotWritten
from interpreter.source.decoding import display_name
from interpreter.source.plain_text import clean
from interpreter.terminal.conversation import Conversation
from interpreter.terminal.game_display import GameDisplay
from interpreter.terminal.keyboard import keyboard_for
from interpreter.terminal.screen import NOTE, Screen


@click.command("play")
@click.argument("target", metavar="BOOK_SCENARIO_OR_SAVE")
@rule_options
@click.option("--players", type=click.IntRange(min=1), help="How many play. Without it, the fewest.")
@click.option("--bot", "bots", multiple=True, metavar="SEAT[=BOT]", help="Give a seat to a bot. Repeatable.")
@click.option("--auto", is_flag=True, help="Give every seat to a bot.")
@click.option("--dice", type=click.Choice(["roll", "ask"]), help="`ask` uses real dice and cards.")
@click.option("--seed", type=int, help="Roll the same dice again.")
@click.option("--save", type=click.Path(path_type=Path), metavar="FILE", help="Save after every answer.")
@click.option("--overwrite", is_flag=True, help="Let --save replace a file that holds something else.")
@bring_option
@click.option("--only", metavar="TEXT", help="Begin from the scenario whose title contains this.")
@click.option("--current-rules", is_flag=True, help="Go on with a saved game by the rulebook as it is now.")
@click.option("--explain", is_flag=True, help="Show where each number came from.")
@click.option("--face-up", is_flag=True, help="Show people every secret, and never hide the screen.")
@lang_option
def command(
    target: str,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    players: int | None,
    bots: tuple[str, ...],
    auto: bool,
    dice: str | None,
    seed: int | None,
    save: Path | None,
    overwrite: bool,
    bring: str | None,
    only: str | None,
    current_rules: bool,
    explain: bool,
    face_up: bool,
    lang: str | None,
) -> None:
    """Play a game at the terminal.

    A book begins a new game, a scenario plays on from its last step, and a save goes on where it stopped.
    The bots are greedy, planner, search, random and default. `--bot search` gives that bot every seat but
    the first.
    """
    try:
        opened = open_game(Request(target, house_rules, settings, players, seed, only, current_rules, bring))
    except WrongRequest as error:
        raise click.UsageError(str(error)) from None
    if save is None:
        note_unused("without --save", "overwrite")
    if opened.save is None:
        note_unused("without a saved game", "current_rules")
    if opened.is_new:
        warn_of_misreadings([opened.timeline.first.book])
    show_diagnostics(errors(), opened.warnings)
    if opened.difference:
        _stop_short(opened, save)
    if dice:
        opened.sitting.ask_dice, opened.sitting.ask_cards = dice == "ask", None
    session, screen = Session(opened, voice_of_game(opened, lang), explain=explain, face_up=face_up), Screen()
    session.seats.arrange(bots, auto)
    keyboard = keyboard_for(screen)
    if save:
        question = f"`{display_name(save)}` holds something else. Replace it?"
        if session.autosave.would_overwrite(save) and not (overwrite or keyboard.agrees(question)):
            reason = (
                "it holds something else. Name another file, add --overwrite, or go on with it by `play FILE`"
            )
            raise NotWritten(save, reason)
        session.autosave.save_as(save)
    conversation = Conversation(GameDisplay(session, screen, keyboard))
    if not conversation.hold():
        raise SystemExit(1)
    raise SystemExit(INTERRUPTED if conversation.interrupted else 0)


def _stop_short(opened: Opened, save: Path | None) -> None:
    """A game that no longer fits goes on only in another file, since its later steps would be lost."""
    failed, console = opened.difference, errors()
    assert failed and failed.step
    for each in failed.diagnostics:
        console.print(as_text(each, failed.details.get(each, ())), end="\n\n")
    where = f"The game and the rules part ways at {failed.step.title}."
    if not failed.step.number or save is None or real(save) == opened.save:
        advice = " To go on from just before it, add `--save` and a new file." * bool(failed.step.number)
        console.print(clean(f"{where} The file is untouched.{advice}"))
        raise SystemExit(1)
    console.print(f"{where} Going on from just before it.", style=NOTE)
