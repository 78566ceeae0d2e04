"""Turns a draft that was played once into an odds question, which leaves its dice and cards open."""

from random import Random

from interpreter.game import Game
from interpreter.game.acts import at_rest
from interpreter.runtime.waits import Draw, Roll
from interpreter.scenarios import START, Notes, Scenario, advance
from interpreter.scenarios.excerpts import checked_scenario
from interpreter.scenarios.failures import StepFailed
from interpreter.session.drafts.draft import CHECK_KEYS, Replay
from interpreter.session.drafts.measures import ENDING, measures_of
from interpreter.session.drafts.prompts import fault_in_words
from interpreter.session.hints import Hint
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import one_line
from interpreter.source.trees import Plain

_CHANCE = ("dice", "cards")
_TRIALS, _MOST_CHANCES = 40, 2_000


def questions_of(played: Replay, title: str) -> dict[str, dict[str, Plain]]:
    """By title. Only a question without measures is asked for its ending, so both together make two."""
    scenario = played.proven_scenario()
    # Midway, a value may be offered that the rules clear again before it is measured.
    if not at_rest(played.game):
        raise Hint("The rules still wait for a roll, a card or an answer. Play this step to its end first.")
    ticked = [each for each in measures_of(played) if each.ticked]
    if not ticked:
        raise Hint(
            "Tick something to measure. If nothing is offered, play it with dice that change something."
        )
    measures: dict[str, Plain] = {each.text: each.key for each in ticked if each.key != ENDING}
    asked: dict[str, Plain] = {"measure": measures} if measures else {}
    script = _left_open(scenario, _CHANCE)
    # The first step may need what the start dealt: a hero, a card, or the first turn.
    if _trouble_with_other_dice(checked_scenario(played.game.book, script | asked)):
        script = _left_open(scenario, ())
        if trouble := _trouble_with_other_dice(checked_scenario(played.game.book, script | asked)):
            raise Hint(trouble)
    questions = {title: script | asked}
    if measures and ticked[-1].key == ENDING:
        questions[f"{title} (the ending)"] = script
    return questions


def _left_open(scenario: dict[str, Plain], open_at_start: tuple[str, ...]) -> dict[str, Plain]:
    def opened(step: dict[str, Plain], chance: tuple[str, ...] = _CHANCE) -> dict[str, Plain]:
        return {key: part for key, part in step.items() if key not in (*chance, *CHECK_KEYS)}

    script = dict(scenario)
    if isinstance(start := script.get("start"), dict):
        start = opened(start, open_at_start)
        script["start"] = start["phase"] if start.keys() == {"phase"} else start
    if isinstance(steps := script.get("steps"), list):
        script["steps"] = [opened(each) for each in steps if isinstance(each, dict) and "refused" not in each]
    return {key: part for key, part in script.items() if part}


def _trouble_with_other_dice(question: Scenario) -> str:
    """How the question leans on the dice that it was played with. A few trials find the likely ways."""
    generator, notes, missing = Random(1), Notes(), dict[str, None]()
    for _ in range(_TRIALS):
        try:
            game = _played_out(question, generator, notes)
        except StepFailed as failed:
            where = f"step {failed.step.number}" if failed.step and failed.step.number else "the start"
            return (
                f"With other dice or cards, {where} cannot be played as you did. "
                f"{one_line(failed.diagnostics[0].message)} Take that back."
            )
        except InputError as error:
            return f"Other dice or cards lead to a mistake. {fault_in_words(error)}"
        if game is None:
            break
        for name, measure in question.measures.items():
            try:
                game.evaluate(measure)
            except InputError:
                missing[f"“{name}”"] = None
    if missing:
        return f"With other dice or cards, there is no {', '.join(missing)} to measure. Untick that."
    if any(step.number == 1 for step in notes.skipped):
        return "With other dice or cards, step 1 is not possible."
    return ""


def _played_out(question: Scenario, generator: Random, notes: Notes) -> Game | None:
    """None if it takes too long to try."""
    game, cursor = question.set_up(), START
    for _ in range(_MOST_CHANCES):
        game, cursor = advance(question, game, cursor, notes=notes)
        if not isinstance(game.pending, Roll | Draw):
            return game
        game = game.chance(generator)
    return None
