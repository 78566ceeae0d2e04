"""Lays out the options. An option is explained the first time that it is seen, and then only named."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.text import Text

from interpreter.runtime.values import Die, Value
from interpreter.runtime.waits import SEVERAL, Decision, Move
from interpreter.scenarios.answer_text import sort_of
from interpreter.session import Perspective, Question
from interpreter.session.descriptions import summary
from interpreter.session.inspection import remarks
from interpreter.session.options import Option
from interpreter.source.plain_text import one_line, sentence
from interpreter.terminal.screen import KEY, NOTE, Screen

MOST_EXPLAINED = 16
MOST_LISTED = 80


class _Row(NamedTuple):
    option: Option
    cell: Text
    about: str


class Menus:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._explained: set[str] = {""}

    def lines(self, viewer: Perspective, question: Question, in_full: bool) -> list[Text]:
        game, voice, pending, offer = viewer.game, viewer.voice, question.pending, question.offer
        values = [each.value for each in offer.shown]
        # Where several are chosen, it matters how often each is there.
        pool = pending.options if isinstance(pending, Decision) and pending.shape == SEVERAL else ()
        if not offer.numbered:
            return [Text("  " + _numbers(viewer, pool or values), KEY)]
        listed = offer.shown if in_full else offer.shown[:MOST_LISTED]
        rows = [
            _Row(
                each,
                _cell(f"{number:{len(str(len(listed)))}}", each, pool),
                summary(game, voice, each.value),
            )
            for number, each in enumerate(listed, 1)
        ]
        if len({_actor(each) for each in rows} - {None}) > 1:
            lines = self._by_actor(viewer, rows, in_full)
        else:
            lines = self._plainly(rows, remarks(game, voice, values[:MOST_LISTED]), in_full)
        if left_out := len(values) - len(listed):
            lines.append(Text(f"  … and {left_out:,} more; `options` lists them.", NOTE))
        return lines

    def sides(self, viewer: Perspective, die: Die) -> list[Text]:
        """A face that is no number may be given by the number of its side."""
        if isinstance(die.faces, range):
            return []
        if all(sort_of(each) is int for each in die.faces):
            return [Text("  " + _numbers(viewer, list(dict.fromkeys(die.faces))), KEY)]
        labels = (viewer.label(each) for each in die.faces[:MOST_LISTED])
        return self.screen.columns(
            [Text.assemble((f"{at} ", KEY), each) for at, each in enumerate(labels, 1)]
        )

    def _plainly(self, rows: list[_Row], news: dict[Value, str], in_full: bool) -> list[Text]:
        fresh = any(each.about not in self._explained for each in rows)
        if not in_full and (len(rows) > MOST_EXPLAINED or not (fresh or news)):
            return self.screen.columns([each.cell for each in rows])
        self._explained.update(each.about for each in rows)
        notes = [news.get(each.option.value, each.about * (fresh or in_full)) for each in rows]
        return self._beside([each.cell for each in rows], notes, in_full)

    def _by_actor(self, viewer: Perspective, rows: list[_Row], in_full: bool) -> list[Text]:
        """Actions that several may take are explained once, above the list."""
        legend = {
            each.about: each.option.label for each in rows if in_full or each.about not in self._explained
        }
        legend.pop("", None)
        self._explained.update(legend)
        lines = self._beside([Text(each, NOTE) for each in legend.values()], list(legend), in_full)
        groups = [
            (
                "" if actor is None else sentence(viewer.label(actor)),
                [each.cell for each in own],
            )
            for actor, own in groupby(rows, _actor)
        ]
        width = max(Text(name).cell_len for name, _ in groups)
        for name, cells in groups:
            heading, beside = Text(f"  {name}", "cyan"), width < self.screen.width // 3
            heading.pad_right(width + 2 - heading.cell_len if beside else 0)
            columns = self.screen.columns(cells, margin=width + 2 if beside else 2)
            lines += [heading] * (not beside)
            lines += (
                Text.assemble(heading if beside and not at else " " * (width + 2 if beside else 2), line)
                for at, line in enumerate(columns)
            )
        return lines

    def _beside(self, cells: list[Text], notes: list[str], whole: bool) -> list[Text]:
        width, lines = max((cell.cell_len for cell in cells), default=0), []
        for cell, note in zip(cells, notes, strict=True):
            line = Text.assemble("  ", cell, " " * (width - cell.cell_len + 2), (one_line(note), NOTE))
            line.rstrip()
            if not whole and width + 12 < self.screen.width:
                line.truncate(self.screen.width - 1, overflow="ellipsis")
            lines += self.screen.wrapped(line, width + 2)
        return lines


def _numbers(viewer: Perspective, values: Sequence[Value]) -> str:
    whole = len(values) > 6 and all(type(each) is int for each in values)
    if whole and list(values) == list(range(values[0], values[0] + len(values))):
        return f"{values[0]} … {values[-1]}"
    return viewer.label(tuple(values))


def _cell(number: str, option: Option, pool: Sequence[Value]) -> Text:
    copies = pool.count(option.value)
    more = " …" if option.inside else f" (×{copies})" if copies > 1 else ""
    return Text.assemble((f"{number} ", KEY), option.label, (more, NOTE))


def _actor(row: _Row) -> Value:
    return row.option.value.actor if isinstance(row.option.value, Move) else None
