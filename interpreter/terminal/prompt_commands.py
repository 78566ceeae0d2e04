"""The commands that can be typed at any prompt."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from interpreter.bots.seating import USUAL_OPPONENT
from interpreter.narration.own_words import own
from interpreter.narration.records import Line
from interpreter.rulebook.locations import real
from interpreter.session import Hint, NeedsHost, Session, descriptions
from interpreter.session.corrections import Verb
from interpreter.session.excerpts import exported
from interpreter.session.notes import Note
from interpreter.session.options import anytime_options
from interpreter.session.seats import PERSON
from interpreter.source.atomic_writes import holds_something, write_safely
from interpreter.source.decoding import display_name
from interpreter.source.plain_text import one_line, sentence
from interpreter.source.shell_words import as_argument
from interpreter.terminal.game_display import GameDisplay
from interpreter.terminal.screen import KEY, NOTE, TROUBLE
from interpreter.terminal.shared_screen import Leave


class Order(NamedTuple):
    """`forms` are its lines in the help: how it is typed, and what it does."""

    carry_out: Callable[[GameDisplay, str], None]
    forms: tuple[tuple[str, str], ...]
    takes_words: bool = True


def _count(text: str, name: str) -> int:
    if text and not (text.isdecimal() and len(text) < 7 and int(text)):
        raise Hint(f"Write `{name}`, or `{name} 3` for three at once.")
    return int(text or 1)


def _undo(display: GameDisplay, text: str) -> None:
    if display.narrowed and not text:
        display.widen()
        return
    for done in range(_count(text, "undo")):
        if (answer := _undone(display)) is None:
            if done:
                return
            raise Hint("There is nothing to take back.")
        display.screen.say(own(display.session.voice, "Taken back: {answer}.", answer=answer), NOTE)


def _undone(display: GameDisplay) -> str | None:
    """A person who plays alone is the host, and so is whoever pipes the answers in."""
    session = display.session
    try:
        answer = session.undo(host_agrees=len(session.seats.people) < 2 or not display.keyboard.interactive)
    except NeedsHost:
        host = display.shared.viewer.label(session.seats.things[session.host])
        question = own(
            session.voice, "Something hidden has been seen since. Does {host} allow it?", host=host
        )
        if not display.keyboard.agrees(question):
            raise Hint("Nothing more was taken back.") from None
        answer = session.undo(host_agrees=True)
    display.shared.take_back()
    return answer


def _redo(display: GameDisplay, text: str) -> None:
    if not sum(display.session.redo() for _ in range(_count(text, "redo"))):
        raise Hint("There is nothing to play again.")


def _look(display: GameDisplay, text: str) -> None:
    if not text:
        display.asker.show_position()
    elif isinstance(found := display.shared.private().look(text), Line):
        display.screen.tell([found])
    else:
        for sheet in found:
            display.show_sheet(sheet)


def _options(display: GameDisplay, text: str) -> None:
    display.asker.in_full = True


def _rules(display: GameDisplay, text: str) -> None:
    game, voice = display.shared.viewer.game, display.session.voice
    offer = display.session.question(display.menu).offer
    if not text:
        lines = descriptions.overview(game, voice)
    elif offer.numbered and text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(offer.shown):
        path = descriptions.path_of(game, offer.shown[int(text) - 1].value)
        lines = descriptions.rule_lines(game, voice, path)
    else:
        lines = descriptions.rules_named(game, voice, text)
    display.screen.tell(lines)
    if not lines:
        display.screen.say("The rulebook has no introduction. Try `rules NAME`.")


def _why(display: GameDisplay, text: str) -> None:
    first, _, rest = text.partition(" ")
    asked = display.shared.private()
    display.screen.tell(asked.why_not(rest.strip()) if first == "not" else asked.why(text))


def _odds(display: GameDisplay, text: str) -> None:
    display.screen.tell(map(_with_chance_aligned, display.shared.private().forecast(text, display.menu)))


def _with_chance_aligned(line: Line) -> Line:
    first, *rest = line.fragments
    return (
        replace(line, fragments=(first._replace(text=f"{first.text:>6}"), *rest))
        if first.role == "chance"
        else line
    )


def _hint(display: GameDisplay, text: str) -> None:
    bot = text or USUAL_OPPONENT
    answer = ", ".join(display.shared.private().advice(bot))
    display.screen.say(one_line(f"The {bot} bot would answer: {answer}"))


def _log(display: GameDisplay, text: str) -> None:
    display.screen.tell(display.shared.private().story(_count(text or "10", "log")))


def _seat(display: GameDisplay, text: str) -> None:
    seat, _, bot = text.rpartition(" ")
    if text and not seat:
        raise Hint(f"Write it as `seat {text} bot` or `seat {text} {PERSON}`.")
    if text:
        display.session.give_seat(seat, {"bot": USUAL_OPPONENT, "me": PERSON}.get(bot, bot))
    display.screen.say(seating(display.session), NOTE)


def seating(session: Session) -> str:
    bots = session.seats.bots
    seats = (f"{seat} ({bots[seat]} bot)" if seat in bots else seat for seat in session.seats.things)
    return own(session.voice, "Seats: {seats}.", seats=", ".join(seats))


def _dice(display: GameDisplay, text: str) -> None:
    if text not in ("ask", "roll"):
        raise Hint("Write `dice ask` to use real dice and cards, or `dice roll` to stop.")
    display.session.ask_for_dice(text == "ask")


def _game_master(display: GameDisplay, text: str) -> None:
    game, voice = display.session.game, display.session.voice
    options = anytime_options(game, voice)
    if text and options:
        display.session.interrupt(text)
        return
    rows = [
        (f"gm {each.word}", descriptions.summary(display.shared.viewer.game, voice, each.value))
        for each in options
    ]
    _show_rows(display, [*rows, *(form for name in _CORRECTIONS for form in ORDERS[name].forms)])


def _correction(verb: Verb) -> Callable[[GameDisplay, str], None]:
    def carry_out(display: GameDisplay, text: str) -> None:
        warning = display.session.correct(verb, text)
        display.tell()
        if warning:
            display.screen.say(warning, TROUBLE)

    return carry_out


def _note(is_private: bool) -> Callable[[GameDisplay, str], None]:
    def carry_out(display: GameDisplay, text: str) -> None:
        session = display.session
        session.add_note(Note(text, is_private))
        display.tell()
        if is_private:
            host = display.shared.viewer.label(session.seats.things[session.host])
            display.screen.say(own(session.voice, "Noted, for {host} alone.", host=host), NOTE)

    return carry_out


def save(display: GameDisplay, text: str) -> None:
    saver = display.session.autosave
    if not text and not saver.path:
        raise Hint("Add a name for the file, as in `save my-game.yaml`.")
    path = _file(text) if text else saver.path
    assert path
    name = display_name(path)
    _make_way(display, path, saver.would_overwrite(path))
    saver.save_as(path)
    display.screen.say(f"Saved in {name}, and after every answer from now on.", NOTE)
    _warn_of_secrets(display)


def _warn_of_secrets(display: GameDisplay) -> None:
    if not display.shared.viewer.sees_all:
        display.screen.say("The file holds every secret, so nobody who plays should read it.", NOTE)


def _file(text: str) -> Path:
    path = Path(os.path.expanduser(text.strip("\"'").replace("\0", "")))
    has_its_ending = path.suffix or not path.name or os.path.isdir(path)
    return path if has_its_ending else path.with_name(f"{path.name}.yaml")


def _export(display: GameDisplay, text: str) -> None:
    name, _, number = text.rpartition(" ")
    name, count = (name, _count(number, "export FILE")) if name and number.isdecimal() else (text, 1)
    last = len(display.session.timeline.finished_steps()) - 1
    if not name or not last:
        raise Hint(
            "Add a name for the file, as in `export my-test.yaml`." if last else "No action is complete yet."
        )
    path = _file(name)
    if real(path) == display.session.autosave.path:
        raise Hint("That is the saved game itself. Give another name.")
    _make_way(display, path, holds_something(path))
    scenario, remark = exported(display.session.opened, max(1, last - count + 1), last, real(path).parent)
    write_safely(path, scenario)
    display.screen.say(f"{remark} Written: `rulebrew run {as_argument(path)}` plays it.".strip(), NOTE)
    _warn_of_secrets(display)


def _make_way(display: GameDisplay, path: Path, is_taken: bool) -> None:
    name = display_name(path)
    if is_taken and not display.keyboard.agrees(f"`{name}` holds something else. Replace it?"):
        raise Hint(f"`{name}` holds something else, and was left as it is. Give another name.")


def _help(display: GameDisplay, text: str) -> None:
    if text and text not in ORDERS:
        _rules(display, text)
        return
    if not text:
        display.screen.say(
            "Answer with a number, a name or its first letters. Choices may follow an action's name."
        )
        display.screen.say(
            "Enter gives the answer in [brackets]. Tab completes. `/` before a command insists on it."
        )
    wanted = [text] if text else [name for name in ORDERS if name not in _CORRECTIONS]
    _show_rows(display, [form for name in wanted for form in ORDERS[name].forms])


def _show_rows(display: GameDisplay, rows: list[tuple[str, str]]) -> None:
    width = max(len(form) for form, _ in rows)
    lines = (Text.assemble((f"  {form:{width}}  ", KEY), sentence(about)) for form, about in rows)
    display.screen.show(lines, hanging=width + 2)


def _quit(display: GameDisplay, text: str) -> None:
    raise Leave


_CORRECTIONS = ("set", "add", "give", "remove", "do", "note", "announce")
ORDERS = {
    "undo": Order(_undo, (("undo [N]", "Take back your last answer, and all that followed."),)),
    "redo": Order(_redo, (("redo [N]", "Play it again."),)),
    "look": Order(_look, (("look [THING]", "Show the position, a thing's fields, or any value."),)),
    "options": Order(_options, (("options", "List the answers with what they mean."),), False),
    "rules": Order(_rules, (("rules [NAME]", "Show the game's aim, or one rule."),)),
    "why": Order(
        _why,
        (
            ("why [N]", "Explain the last result, or one further back."),
            ("why not [ACTION]", "Say what stands in the way."),
        ),
    ),
    "odds": Order(_odds, (("odds ANSWER", "Show the chances of what it would bring about."),)),
    "hint": Order(_hint, (("hint [BOT]", "Ask what a bot would do."),)),
    "log": Order(_log, (("log [N]", "Tell the last actions again."),)),
    "seat": Order(_seat, (("seat SEAT bot|person", "Give a seat to a bot, or take it back."),)),
    "dice": Order(_dice, (("dice ask|roll", "Use real dice and cards, or stop using them."),)),
    "gm": Order(_game_master, (("gm", "List what the game master may do at any time."),)),
    "set": Order(_correction("set"), (("set THING.FIELD = VALUE", "Correct a value."),)),
    "add": Order(_correction("add"), (('add WHAT ["Name"]', "Put something into play."),)),
    "give": Order(_correction("give"), (("give WHAT to THING", "Hand something over."),)),
    "remove": Order(_correction("remove"), (("remove WHAT [from THING]", "Take it out of play."),)),
    "do": Order(_correction("do"), (("do STEP", "Run a step of the rulebook's language."),)),
    "note": Order(_note(True), (("note TEXT", "Keep a private note in the game's story."),)),
    "announce": Order(_note(False), (("announce TEXT", "Add a note that everyone is told."),)),
    "save": Order(save, (("save [FILE]", "Save now, and after every answer."),)),
    "export": Order(_export, (("export FILE [N]", "Write the last action, or N, as a scenario."),)),
    "help": Order(_help, (("help", "Show this list."),)),
    "quit": Order(_quit, (("quit", "Leave the game."),), False),
}
OTHER_NAMES = {"?": "help", "back": "undo", "exit": "quit", "rule": "rules", "seats": "seat"}
