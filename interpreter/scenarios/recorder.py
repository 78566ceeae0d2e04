"""Writes a game down, act by act, as the script that plays it again."""

from copy import deepcopy
from dataclasses import dataclass, field

from interpreter.game import Game
from interpreter.game.acts import Act, at_rest
from interpreter.ir.rules import FIRST_PHASE
from interpreter.runtime.values import Value
from interpreter.runtime.waits import SEVERAL, SHARE, Decision, Move
from interpreter.scenarios.answer_text import spell, spell_move
from interpreter.scenarios.do_lines import as_word
from interpreter.source.trees import Plain

# A replay gives only so many answers that are not written down, so a step with more acts leaves out fewer.
LONG_STEP = 1_000


@dataclass
class _Answer:
    """`key` is `do` or `run` for an interruption. An action's choices are added to its text."""

    written: Plain
    key: str = ""
    several: bool = False
    forced: bool = False
    closes_window: bool = False

    def plain(self) -> Plain:
        return {self.key: self.written} if self.key else self.written


@dataclass
class _Step:
    opening: _Answer
    dice: list[Plain] = field(default_factory=list)
    cards: list[Plain] = field(default_factory=list)
    answers: dict[str, list[_Answer]] = field(default_factory=dict)
    acts: int = 0

    def parts(self, finished: bool) -> dict[str, Plain]:
        answers: dict[str, Plain] = {}
        closes_by_default = finished and self.acts < LONG_STEP
        for question, given in self.answers.items():
            kept = list(given)
            while kept and (kept[-1].forced or (closes_by_default and kept[-1].closes_window)):
                kept.pop()
            if len(kept) == 1 and _stands_alone(kept[0]):
                answers[question] = kept[0].written
            elif kept:
                answers[question] = [each.plain() for each in kept]
        parts: dict[str, Plain] = {"dice": self.dice[:], "cards": self.cards[:], "answers": answers}
        parts["unfinished"] = None if finished else "yes"
        return {key: part for key, part in parts.items() if part}


def _stands_alone(answer: _Answer) -> bool:
    """Whether the answer reads the same without a list of answers around it."""
    if answer.several and isinstance(answer.written, list):
        return all(isinstance(each, str) for each in answer.written)
    return not answer.key and isinstance(answer.written, str)


class Recorder:
    def __init__(self) -> None:
        self._steps = [_Step(_Answer(None))]
        # The action whose choices are being made, and how many are still to come.
        self._choosing: tuple[_Answer, int] | None = None

    def copy(self) -> "Recorder":
        """Steps before the last never change, so the copy shares them."""
        twin = Recorder()
        last, twin._choosing = deepcopy((self._steps[-1], self._choosing))
        twin._steps = [*self._steps[:-1], last]
        return twin

    def add(self, game: Game, act: Act) -> None:
        """`game` is the position before the act."""
        step, pending = self._steps[-1], game.pending
        step.acts += 1
        if act.sort == "start":
            step.opening = _Answer(act.written or FIRST_PHASE)
        elif act.sort == "roll":
            step.dice += [game.id_of(face) for face in act.value]
        elif act.sort == "draw":
            step.cards.append(spell(game, act.value))
        elif act.sort == "given":
            pass
        elif at_rest(game):
            self._steps.append(_Step(self._opening(game, act)))
        else:
            assert isinstance(pending, Decision)
            if not pending.is_turn and (answer := self._answer(game, pending, act)):
                step.answers.setdefault(pending.name, []).append(answer)

    def _opening(self, game: Game, act: Act) -> _Answer:
        self._choosing = None
        if act.sort == "run":
            return _Answer(act.written, "run")
        if not isinstance(act.value, Move):
            return _Answer("done", "do")
        line = _Answer(spell_move(game, act.value), "do")
        if pieces := len(act.value.action.pieces):
            self._choosing = line, pieces
        return line

    def _answer(self, game: Game, decision: Decision, act: Act) -> _Answer | None:
        value: Value = act.value
        if act.sort != "answer" or isinstance(value, Move):
            line = self._opening(game, act)
            if isinstance(value, Move) and decision.menu and value.action in decision.menu.actions:
                line.key = ""
            return line
        if decision.move is not None and self._choosing:
            line, left = self._choosing
            line.written = f"{line.written} {as_word(spell(game, value))}"
            self._choosing = (line, left - 1) if left > 1 else None
            return None
        several = decision.shape in (SEVERAL, SHARE)
        return _Answer(spell(game, value), "", several, decision.forced, decision.menu is not None)

    def script(self, game: Game) -> dict[str, Plain]:
        """The `start` and `steps` of a scenario that leads to `game`."""
        first, *rest = self._steps
        finished = at_rest(game)
        written, parts = first.opening.written, first.parts(finished or bool(rest))
        script: dict[str, Plain] = {}
        if parts:
            phase: dict[str, Plain] = {"phase": written} if written else {}
            script["start"] = (written if isinstance(written, dict) else phase) | parts
        elif written:
            script["start"] = written
        script["steps"] = [
            {step.opening.key: step.opening.written, **step.parts(finished or step is not rest[-1])}
            for step in rest
        ]
        return script
