"""The commands that can be typed at any prompt."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from interpreter.bots import make_bot
from interpreter.game.acts import at_rest
from interpreter.narration.own_words import own
from interpreter.narration.story import step_in_short
from interpreter.narration.transcript import Transcript
from interpreter.render.lines import line_as_text
from interpreter.rulebook.locations import real
from interpreter.runtime.waits import Decision, Move, Over
from interpreter.scenarios import Played
from interpreter.session import descriptions, inspection, reasons
from interpreter.session.corrections import Corrections, correct, entry_changed, needs_decision
from interpreter.session.excerpts import exported, steps_of
from interpreter.session.forecast import forecast
from interpreter.session.options import Offer, anytime_options, first_choice, offer_of
from interpreter.session.seats import PERSON, USUAL_BOT
from interpreter.session.timeline import Moment
from interpreter.session.typed_lines import Reader
from interpreter.source.atomic_writes import holds_something, write_safely
from interpreter.source.decoding import display_name
from interpreter.source.plain_text import one_line, sentence
from interpreter.source.shell_words import as_argument
from interpreter.source.trees import Plain
from interpreter.terminal.forecast_text import forecast_lines
from interpreter.terminal.game_display import Table
from interpreter.terminal.screen import KEY, NOTE, TROUBLE, Hint
from interpreter.terminal.story import told

MOST_SHEETS = 4


class Leave(Exception):
    """The person wants to stop."""


class Order(NamedTuple):
    """`forms` are its lines in the help: how it is typed, and what it does."""

    carry_out: Callable[[Table, str], None]
    forms: tuple[tuple[str, str], ...]
    takes_words: bool = True


def _count(text: str, name: str) -> int:
    if text and not (text.isdecimal() and len(text) < 7 and int(text)):
        raise Hint(f"Write `{name}`, or `{name} 3` for three at once.")
    return int(text or 1)


def _undo(table: Table, text: str) -> None:
    if table.narrowed and not text:
        table.narrowed = None
        return
    for done in range(_count(text, "undo")):
        if not (moments := table.timeline.undo(lambda game: not table.plays_itself(game))):
            if done:
                return
            raise Hint("There is nothing to take back.")
        table.rewound()
        table.screen.say(own(table.voice, "Taken back: {answer}.", answer=_in_short(table, moments[0])), NOTE)


def _in_short(table: Table, moment: Moment) -> str:
    before, act, _ = moment.played
    return step_in_short(act) if act.sort == "run" else one_line(table.voice.label(before.world, act.value))


def _redo(table: Table, text: str) -> None:
    if not sum(bool(table.timeline.redo()) for _ in range(_count(text, "redo"))):
        raise Hint("There is nothing to play again.")
    table.rewound()


def _look(table: Table, text: str) -> None:
    game, voice = table.game, table.voice
    if not text:
        table.asker.show_position(game)
        return
    found = inspection.find_things(game, voice, text, exactly=True)
    if not found:
        try:
            meant = inspection.with_copies(game, table.timeline.script, text)
            value = game.evaluate(inspection.expression(table.timeline.script, meant))
        except Hint:
            if not (found := inspection.find_things(game, voice, text)):
                raise
        else:
            table.screen.say(one_line(f"{meant} = {voice.label(game.world, value)}"))
    if len(found) > MOST_SHEETS:
        raise Hint(f"That could mean {voice.label(game.world, tuple(found[:20]))}.")
    for thing in found:
        table.screen.show(inspection.sheet(game, voice, table.screen, thing))


def _options(table: Table, text: str) -> None:
    table.asker.in_full = True


def _rules(table: Table, text: str) -> None:
    game, voice = table.game, table.voice
    offer = offer_of(ahead, voice) if (ahead := first_choice(game)) else table.offer
    if not text:
        lines = descriptions.overview(game, voice)
    elif offer.numbered and text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(offer.shown):
        lines = descriptions.rule_lines(
            game, voice, descriptions.path_of(game, offer.shown[int(text) - 1].value)
        )
    else:
        lines = descriptions.rules_named(game, voice, text)
    table.screen.show(lines or [Text("The rulebook has no introduction. Try `rules NAME`.")])


def _why(table: Table, text: str) -> None:
    first, _, rest = text.partition(" ")
    table.screen.show(reasons.why_not(table, rest.strip()) if first == "not" else reasons.why(table, text))


def _odds(table: Table, text: str) -> None:
    game = table.game
    if isinstance(game.pending, Over):
        raise Hint("The game is over.")
    if not text and at_rest(game):
        raise Hint("Add an option's number or name, as in `odds 1`. Its choices may follow.")
    history: list[Played] = Reader(game, table.voice, table.offer).line(text) if text else []
    table.screen.show(forecast_lines(forecast(game, history, table.timeline.whims()), game, table.voice))


def _hint(table: Table, text: str) -> None:
    game, bot, generator = table.game, make_bot(text or USUAL_BOT, "typed"), table.timeline.whims()
    if not isinstance(game.pending, Decision):
        raise Hint("Nobody has a decision to make just now.")
    parts: list[str] = []
    while isinstance(game.pending, Decision) and (game.pending.move or not parts):
        answer = bot.answer(game, generator)
        if isinstance(answer, Move) and len(game.pending.actors) > 1:
            parts.append(table.voice.label(game.world, answer.actor))
        parts.append(table.voice.label(game.world, answer))
        game = game.answer(answer)
    table.screen.say(one_line(f"The {text or USUAL_BOT} bot would answer: {', '.join(filter(None, parts))}"))


def _log(table: Table, text: str) -> None:
    steps = reasons.results(table.timeline.moments)[-_count(text or "10", "log") :]
    transcript = Transcript(table.voice)
    table.screen.show(
        [*told((each for step in steps for each in step), transcript), *map(line_as_text, transcript.flush())]
    )


def _seat(table: Table, text: str) -> None:
    seat, _, bot = text.rpartition(" ")
    if text and not seat:
        raise Hint(f"Write it as `seat {text} bot` or `seat {text} {PERSON}`.")
    if text:
        table.seats.give(seat, {"bot": USUAL_BOT, "me": PERSON}.get(bot, bot), "typed")
    table.screen.say(seating(table), NOTE)


def seating(table: Table) -> str:
    bots = table.seats.bots
    seats = (f"{seat} ({bots[seat]} bot)" if seat in bots else seat for seat in table.seats.things)
    return own(table.voice, "Seats: {seats}.", seats=", ".join(seats))


def _dice(table: Table, text: str) -> None:
    if text not in ("ask", "roll"):
        raise Hint("Write `dice ask` to use the dice and cards on your table, or `dice roll` to stop.")
    table.sitting.ask_dice = text == "ask"


def _game_master(table: Table, text: str) -> None:
    game, options = table.game, anytime_options(table.game, table.voice)
    if text and options:
        needs_decision(game)
        table.timeline.add_typed(Reader(game, table.voice, Offer(options, options)).line(text))
        return
    rows = [(f"gm {each.word}", descriptions.summary(game, table.voice, each.value)) for each in options]
    _show_rows(table, [*rows, *(form for name in _CORRECTIONS for form in ORDERS[name].forms)])


def _correction(spell: Callable[[Corrections, str], Plain]) -> Callable[[Table, str], None]:
    def carry_out(table: Table, text: str) -> None:
        correct(table.timeline, spell(Corrections(table.game, table.voice, table.timeline.script), text))
        table.tell()
        if warning := entry_changed(table.game):
            table.screen.say(warning, TROUBLE)

    return carry_out


def save(table: Table, text: str) -> None:
    saver = table.saver
    if not text and not saver.path:
        raise Hint("Add a name for the file, as in `save my-game.yaml`.")
    path = _file(text) if text else saver.path
    assert path
    name = display_name(path)
    _make_way(table, path, saver.would_overwrite(path))
    saver.save_as(path)
    table.screen.say(f"Saved in {name}, and after every answer from now on.", NOTE)


def _file(text: str) -> Path:
    path = Path(os.path.expanduser(text.strip("\"'").replace("\0", "")))
    has_its_ending = path.suffix or not path.name or os.path.isdir(path)
    return path if has_its_ending else path.with_name(f"{path.name}.yaml")


def _export(table: Table, text: str) -> None:
    name, _, number = text.rpartition(" ")
    name, count = (name, _count(number, "export FILE")) if name and number.isdecimal() else (text, 1)
    last = len(steps_of(table.opened)) - 1
    if not name or not last:
        raise Hint(
            "Add a name for the file, as in `export my-test.yaml`." if last else "No action is complete yet."
        )
    path = _file(name)
    if real(path) == table.saver.path:
        raise Hint("That is the saved game itself. Give another name.")
    _make_way(table, path, holds_something(path))
    scenario, remark = exported(table.opened, max(1, last - count + 1), last, real(path).parent)
    write_safely(path, scenario)
    table.screen.say(f"{remark} Written: `rulebrew run {as_argument(path)}` plays it.".strip(), NOTE)


def _make_way(table: Table, path: Path, is_taken: bool) -> None:
    name = display_name(path)
    if is_taken and not table.keyboard.agrees(f"`{name}` holds something else. Replace it?"):
        raise Hint(f"`{name}` holds something else, and was left as it is. Give another name.")


def _help(table: Table, text: str) -> None:
    if text and text not in ORDERS:
        _rules(table, text)
        return
    if not text:
        table.screen.say(
            "Answer with a number, a name or its first letters. Choices may follow an action's name."
        )
        table.screen.say(
            "Enter gives the answer in [brackets]. Tab completes. `/` before a command insists on it."
        )
    wanted = [text] if text else [name for name in ORDERS if name not in _CORRECTIONS]
    _show_rows(table, [form for name in wanted for form in ORDERS[name].forms])


def _show_rows(table: Table, rows: list[tuple[str, str]]) -> None:
    width = max(len(form) for form, _ in rows)
    lines = (Text.assemble((f"  {form:{width}}  ", KEY), sentence(about)) for form, about in rows)
    table.screen.show(lines, hanging=width + 2)


def _quit(table: Table, text: str) -> None:
    raise Leave


_CORRECTIONS = ("set", "add", "give", "remove", "do")
ORDERS = {
    "undo": Order(_undo, (("undo [N]", "Take back your last answer, and all that followed."),)),
    "redo": Order(_redo, (("redo [N]", "Play it again."),)),
    "look": Order(_look, (("look [THING]", "Show the position, a thing's sheet, or any value."),)),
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
    "set": Order(_correction(Corrections.set), (("set THING.FIELD = VALUE", "Correct a value."),)),
    "add": Order(_correction(Corrections.add), (('add WHAT ["Name"]', "Put something into play."),)),
    "give": Order(_correction(Corrections.give), (("give WHAT to THING", "Hand something over."),)),
    "remove": Order(_correction(Corrections.remove), (("remove WHAT [from THING]", "Take it out of play."),)),
    "do": Order(_correction(Corrections.step), (("do STEP", "Run a step of the rulebook's language."),)),
    "save": Order(save, (("save [FILE]", "Save now, and after every answer."),)),
    "export": Order(_export, (("export FILE [N]", "Write the last action, or N, as a scenario."),)),
    "help": Order(_help, (("help", "Show this list."),)),
    "quit": Order(_quit, (("quit", "Leave the game."),), False),
}
OTHER_NAMES = {"?": "help", "back": "undo", "exit": "quit", "rule": "rules", "seats": "seat"}
