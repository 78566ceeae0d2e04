"""Plays a draft, tells it step by step, and writes it as a scenario."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from interpreter.game import Book, Game, Refusal
from interpreter.game.acts import Act, Played, at_rest, is_certain
from interpreter.narration.records import Line, line
from interpreter.narration.story import told
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import Voice
from interpreter.runtime.limits import FORCED_ANSWERS
from interpreter.runtime.waits import Decision, Draw, Move
from interpreter.scenarios import run_scenario, spell_move
from interpreter.scenarios.chronicle import Chronicle, opens_step
from interpreter.scenarios.excerpts import checked_scenario
from interpreter.session.drafts.prompts import act_of, fault_in_words
from interpreter.session.hints import Hint
from interpreter.source.diagnostics import InputError, RulebrewError
from interpreter.source.plain_text import one_line, sentence
from interpreter.source.trees import Plain

CHECK_KEYS = ("expect", "ending", "winners")


@dataclass(frozen=True)
class Draft:
    """`position` has a scenario's `players`, `given` and `start`. Each pick is the keys of some options.

    `ticks` says of a check, by its key, whether to expect it. Otherwise all are expected but the start's.
    """

    position: dict[str, Plain] = field(default_factory=dict)
    picks: Sequence[Sequence[str]] = ()
    ticks: Mapping[str, bool] = field(default_factory=dict)


class Check(NamedTuple):
    """Something that a step changed, which the scenario may expect."""

    key: str
    text: str
    ticked: bool


@dataclass
class DraftStep:
    """Number 0 is the start. `refused` is the whole step as it is written, if the rules refuse it."""

    number: int
    lines: list[Line] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    refused: dict[str, Plain] | None = None
    # All that could be expected of it, ticked or not.
    conditions: list[str] = field(default_factory=list)
    ends: bool = False


class Replay:
    """Raises `InputError` for a mistake in the position. At a pick that fails it stops, with `trouble`."""

    def __init__(self, book: Book, draft: Draft) -> None:
        self.draft, self._position = draft, checked_scenario(book, draft.position)
        self.voice, self.game = Voice(book), self._position.set_up(traced=True)
        self._transcript, self._chronicle = (
            Transcript(self.voice),
            Chronicle(self.game, self._position.header),
        )
        self._untold: list[Played] = []
        self.steps, self.used, self.trouble = [DraftStep(0)], 0, ""
        # The fields of the given things as the position has them, by the thing's name.
        self.first_values: dict[str, dict[str, str]] = {}
        self._play_picks()
        self._tell()
        self.scenario = self._written()

    def proven_scenario(self) -> dict[str, Plain]:
        """The scenario, once it has been read back and has passed."""
        if self.trouble:
            raise Hint(self.trouble)
        if not (self.scenario.get("steps") or self.scenario.get("start")):
            raise Hint("Nothing happens in this scenario yet. Pick an action first.")
        if failure := run_scenario(checked_scenario(self.game.book, self.scenario)).failure:
            raise failure
        return self.scenario

    def _play_picks(self) -> None:
        openings = deque(each for each in self._position.steps[0].openings if isinstance(each, Act))
        self._play_on(openings)
        for pick in self.draft.picks:
            before = self.game
            try:
                self._pick(act_of(self.game, self.voice, pick))
                self._play_on(openings)
            except RulebrewError as error:
                said = fault_in_words(error) if isinstance(error, InputError) else str(error)
                self.game, self.trouble = before, sentence(one_line(said))
                return
            self.used += 1

    def _play_on(self, openings: deque[Act]) -> None:
        """Plays the position, the start, and all that can be only one thing."""
        for _ in range(FORCED_ANSWERS):
            pending = self.game.pending
            if openings and at_rest(self.game):
                self._play(openings.popleft())
            elif isinstance(pending, Draw) and is_certain(self.game):
                self._play(Act("draw", pending.cards[0]))
            elif isinstance(pending, Decision) and is_certain(self.game):
                self._play(Act("answer", pending.default))
            else:
                return
        raise Hint("The rules go on and on here, and never ask for anything.")

    def _pick(self, act: Act) -> None:
        """An action that is refused between steps is a step too, which expects that refusal."""
        try:
            self._play(act)
        except Refusal as refusal:
            if not (isinstance(act.value, Move) and at_rest(self.game)):
                raise
            self._begin_step({"do": spell_move(self.game, act.value), "refused": refusal.name})
            actor, action = (self.voice.label(self.game.world, each) for each in (act.value.actor, act.value))
            tried = sentence(one_line(self.voice.wording("action", actor=actor, action=action)))
            self.steps[-1].lines += (line("headline", tried), self._transcript.refusal(refusal))

    def _play(self, act: Act) -> None:
        played = Played(self.game, act, act.apply(self.game))
        if opens_step(played):
            self._begin_step()
        self._chronicle.add(played, self._position.script)
        self._untold.append(played)
        self.game = played.after
        if act.sort == "given":
            self.first_values = _values_of(self.game, self.voice, self._position.header.get("given"))

    def _begin_step(self, refused: dict[str, Plain] | None = None) -> None:
        self._tell()
        self.steps.append(DraftStep(len(self.steps), refused=refused))

    def _tell(self) -> None:
        self.steps[-1].lines += told(self._untold, self._transcript) + self._transcript.flush()
        self._untold = []

    def _written(self) -> dict[str, Plain]:
        scenario = self._chronicle.scenario()
        if isinstance(given := scenario.get("given"), dict):
            scenario["given"] = {name: parts for name, parts in given.items() if parts}
        start, recorded = scenario.get("start"), scenario.get("steps")
        if isinstance(start, dict):
            start = self._with_ticked(self.steps[0], start)
            scenario["start"] = start["phase"] if start.keys() == {"phase"} else start
        played = (each for each in (recorded if isinstance(recorded, list) else ()) if isinstance(each, dict))
        steps: list[Plain] = [
            each.refused or self._with_ticked(each, next(played)) for each in self.steps[1:]
        ]
        return {key: part for key, part in (scenario | {"steps": steps}).items() if part}

    def _with_ticked(self, step: DraftStep, written: dict[str, Plain]) -> dict[str, Plain]:
        """Notes the step's checks, and gives it with only those that are ticked."""

        def is_ticked(text: str) -> bool:
            key = f"{step.number} {text}"
            step.checks.append(Check(key, text, self.draft.ticks.get(key, step.number > 0)))
            return step.checks[-1].ticked

        kept = {key: part for key, part in written.items() if key not in CHECK_KEYS}
        conditions = written.get("expect")
        step.conditions = list(map(str, conditions)) if isinstance(conditions, list) else []
        step.ends = "ending" in written
        if ticked := list(filter(is_ticked, step.conditions)):
            kept["expect"] = [*ticked]
        if step.ends and is_ticked(f"the game ends: {written['ending']}"):
            kept |= {key: written[key] for key in ("ending", "winners")}
        return kept


def _values_of(game: Game, voice: Voice, given: Plain) -> dict[str, dict[str, str]]:
    rules, world = game.book.rules, game.world
    things = {game.id_of(each): each for each in (*(entry.thing for entry in rules.entries), *game.things)}
    things["table"] = rules.table
    return {
        name: {
            key: one_line(voice.label(world, world[thing + each.offset]))
            for key, each in world[thing].kind.fields.items()
            if not each.derived
        }
        for name in (given if isinstance(given, dict) else ())
        if (thing := things.get(name.rpartition(".")[2])) is not None
    }
