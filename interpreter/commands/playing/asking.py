"""Puts the pending question: who is asked, the position if it is news, and the menu."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from interpreter.commands.playing.describing import summary
from interpreter.commands.playing.looking import position, remarks
from interpreter.commands.playing.options import Offer, Option
from interpreter.commands.playing.reading import instruction
from interpreter.commands.playing.screen import KEY, NOTE, QUESTION, Screen
from interpreter.game import Game
from interpreter.render.terminal import one_line
from interpreter.render.transcript import sentence
from interpreter.render.voice import Voice
from interpreter.runtime.values import Value
from interpreter.runtime.waits import FREE_TEXT, IDLE, SEVERAL, SHARE, Decision, Draw, Move, Roll
from interpreter.source.diagnostics import InputError

SHORT_VIEW = 10
MOST_DESCRIBED = 20
MOST_LISTED = 80
MOST_CARDS_LISTED = 12


def default_of(game: Game, offer: Offer) -> list[Value]:
    """What Enter answers, as a list of one or none. It never chooses among a turn's actions."""
    pending = game.pending
    if not isinstance(pending, Decision) or (pending.menu and pending.default not in _values(offer)):
        return []
    return [] if pending.is_turn and not pending.forced else [pending.default]


def _values(offer: Offer) -> list[Value]:
    return [each.value for each in offer.shown]


class Asker:
    def __init__(self, voice: Voice, screen: Screen) -> None:
        self.voice, self.screen = voice, screen
        # Whether the next menu has every option, each with all of its text.
        self.in_full = False
        self._described: set[str] = set()
        self._view: list[str] = []
        # Whether a phase has begun since the view was last shown.
        self.new_phase = True

    def show_position(self, game: Game, *, if_news: bool = False) -> None:
        """A long view is news only in a new phase: the transcript has told what one's own actions did."""
        try:
            lines = position(game, self.voice)
        except InputError as error:
            lines = [f"The book's view cannot be shown. {error.diagnostics[0]}"]
        if if_news and (lines == self._view or (len(lines) > SHORT_VIEW and not self.new_phase)):
            return
        self._view, self.new_phase = lines, False
        self.screen.show(Text.assemble(("│ ", NOTE), line) for line in lines)

    def prompt(self, game: Game, offer: Offer) -> str:
        pending = game.pending
        if not isinstance(pending, Decision):
            return ">"
        seat = self.voice.label(game.world, game.seat(pending.who))
        shown = [one_line(self.voice.label(game.world, each)) for each in default_of(game, offer)]
        default = f" [{shown[0][:29] + '…' if len(shown[0]) > 30 else shown[0]}]" if any(shown) else ""
        return f"{sentence(seat)[:30]}{default}>"

    def ask(self, game: Game, offer: Offer) -> None:
        pending, in_full, self.in_full = game.pending, self.in_full, False
        question, how = self._question(game, offer)
        lines = [Text.assemble((sentence(question), QUESTION), (f"  {how}".rstrip(), NOTE))] * bool(question)
        if isinstance(pending, Draw) and len(offer.shown) > MOST_CARDS_LISTED and not in_full:
            lines.append(Text(f"  One of {len(offer.shown)}; `options` lists them.", NOTE))
        elif not (offer.shown and all(isinstance(each.value, bool) for each in offer.shown)):
            lines += self._menu(game, offer, in_full)
        self.screen.show(lines)

    def _question(self, game: Game, offer: Offer) -> tuple[str, str]:
        voice, world, pending = self.voice, game.world, game.pending
        if isinstance(pending, Roll):
            plain = isinstance(pending.die.faces, range)
            dice = f"{pending.dice}{pending.die.name}" if plain else f"{pending.dice} × {pending.die.name}"
            faces = "" if plain else f" ({voice.label(world, tuple(dict.fromkeys(pending.die.faces)))})"
            return f"Roll {voice.word(dice)}.", one_line(
                f"Type the faces{faces}, or Enter to have them rolled."
            )
        if isinstance(pending, Draw):
            what = f"Draw from {voice.word(pending.source)}." if pending.source else "Pick at random."
            return what, "Type what came up, or Enter to leave it to chance."
        if not isinstance(pending, Decision):
            return ("No phase is running, so anyone may act." if pending is IDLE else ""), ""
        question = voice.label(world, pending.prompt) if pending.prompt else f"{voice.word(pending.name)}?"
        who = voice.label(world, pending.who)
        if pending.is_turn:
            actors = {each.value.actor for each in offer.shown if isinstance(each.value, Move)}
            actor = actors.pop() if len(actors) == 1 else pending.who
            return ("" if actor == game.seat(pending.who) else f"{voice.label(world, actor)}:"), ""
        if pending.move:
            question = f"{voice.label(world, pending.move)}: {question}"
        elif pending.who != game.seat(pending.who) and who not in question:
            question = f"{who}: {question}"
        return question, self._how(pending, offer)

    def _how(self, decision: Decision, offer: Offer) -> str:
        if decision.shape == SHARE:
            return f"{instruction(decision)} As in `{'1' if offer.numbered else offer.shown[0].word}=2`."
        if decision.shape == SEVERAL:
            return instruction(decision) + " Or `none`." * (not decision.least)
        if decision.shape == FREE_TEXT:
            return "Type any text."
        if all(isinstance(each, bool) for each in decision.options):
            return one_line(f"{self.voice.wording('yes')}/{self.voice.wording('no')}")
        return ""

    def _menu(self, game: Game, offer: Offer, in_full: bool) -> list[Text]:
        pending, shown = game.pending, offer.shown
        if not offer.numbered:
            several = isinstance(pending, Decision) and pending.shape == SEVERAL
            values = pending.options if several and isinstance(pending, Decision) else _values(offer)
            return [Text("  " + self._numbers(game, values, several), KEY)]
        numbered = list(enumerate(shown if in_full else shown[:MOST_LISTED], 1))
        notes = {number: summary(game, self.voice, each.value) for number, each in numbered}
        fresh = any(note not in self._described for note in notes.values() if note)
        described = any(notes.values()) and (in_full or (fresh and len(shown) <= MOST_DESCRIBED))
        if described:
            self._described.update(notes.values())
        if len(shown) <= MOST_DESCRIBED and (news := remarks(game, self.voice, _values(offer))):
            notes = {n: news.get(each.value, notes[n] * described) for n, each in numbered}
            described = True
        groups = [(actor, list(items)) for actor, items in groupby(numbered, lambda each: _actor(each[1]))]
        several_actors = len({actor for actor, _ in groups} - {None}) > 1
        lines: list[Text] = []
        for actor, items in groups if several_actors else [(None, numbered)]:
            if actor is not None:
                lines.append(Text(f" {sentence(self.voice.label(game.world, actor))}", "cyan"))
            cells = [self._cell(game, number, each, len(str(len(numbered)))) for number, each in items]
            if described:
                width = max(cell.cell_len for cell in cells)
                lines += (
                    self._with_note(c, width, notes[n], in_full)
                    for c, (n, _) in zip(cells, items, strict=True)
                )
            else:
                lines += self.screen.columns(cells)
        if len(numbered) < len(shown):
            lines.append(Text(f"  … and {len(shown) - len(numbered):,} more; `options` lists them.", NOTE))
        return lines

    def _cell(self, game: Game, number: int, option: Option, digits: int) -> Text:
        pending = game.pending
        several = isinstance(pending, Decision) and pending.shape == SEVERAL
        copies = pending.options.count(option.value) if several and isinstance(pending, Decision) else 1
        more = " …" if option.inside else f" (×{copies})" if copies > 1 else ""
        return Text.assemble((f"{number:>{digits}} ", KEY), option.label, (more, NOTE))

    def _with_note(self, cell: Text, width: int, note: str, whole: bool) -> Text:
        line = Text.assemble("  ", cell, " " * (width - cell.cell_len + 2), (note, NOTE))
        line.rstrip()
        if not whole and width + 12 < self.screen.width:
            line.truncate(self.screen.width - 1, overflow="ellipsis")
        return line

    def _numbers(self, game: Game, values: Sequence[Value], several: bool) -> str:
        whole = all(type(each) is int for each in values)
        if (
            whole
            and not several
            and len(values) > 6
            and list(values) == [*range(values[0], values[0] + len(values))]
        ):
            return f"{values[0]} … {values[-1]}"
        return one_line(self.voice.label(game.world, tuple(values)))


def _actor(option: Option) -> Value:
    return option.value.actor if isinstance(option.value, Move) else None
