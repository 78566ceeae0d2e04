"""Says why a script is out of step with its rules: they now ask or roll something that it does not expect."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from interpreter.game import Game, Refusal
from interpreter.game.acts import Played, at_rest
from interpreter.game.refusals import NOT_OFFERED
from interpreter.runtime.waits import DONE, Decision, Draw, Move, Roll
from interpreter.scenarios.answer_text import spell_roll
from interpreter.scenarios.cursor import Cursor, Driver
from interpreter.scenarios.failures import StepFailed
from interpreter.scenarios.model import Step
from interpreter.source.diagnostics import Diagnostic, InputError
from interpreter.source.spans import Span

# How many players in a row may be asked the new question.
MOST_TURNS = 12
MOST_NOTES = 3
_LEFT_OVER = {
    "left-over-dice": "these dice were rolled",
    "left-over-cards": "these cards were drawn",
    "left-over-answer": "this answer was needed",
}
_MISSING = ("missing-dice", "missing-cards")


def with_cause(
    failure: StepFailed, driver: Driver, history: Sequence[Played], refusal: Refusal | None
) -> StepFailed:
    """The same failure, naming the turn, question or roll that the script did not reckon with, if any.

    `driver` stands where the step failed, and `history` is what the step played.
    """
    first, *others = failure.diagnostics
    details = dict(failure.details)
    if _passes_after_done(first, driver, refusal):
        # What else is left over has the same cause.
        told, others = _blame_turn(first, driver.game), others if first.code not in _LEFT_OVER else []
    else:
        notes, remedy = list(dict.fromkeys(_surprises(driver, history))), first.remedy
        if first.code in (*_LEFT_OVER, *_MISSING):
            remedy = f"This may be because {notes[0][0]}. {remedy}" if notes else remedy
            notes = notes or list(dict.fromkeys(_defaults(driver, history)))
        told = replace(first, remedy=remedy, notes=(*first.notes, *notes[:MOST_NOTES]))
    details[told] = details.get(first, [])
    return StepFailed([told, *others], failure.step, details)


def _blame_turn(failure: Diagnostic, game: Game) -> Diagnostic:
    turn = game.pending
    assert isinstance(turn, Decision) and turn.menu
    actions = dict.fromkeys(f"`{each.action.name}`" for each in turn.options if type(each) is Move)
    asks = f"`{turn.name}` offers {game.label_of(turn.who)} {', '.join(actions)}"
    notes = (*failure.notes, ("the question", turn.menu.span))
    if failure.code in _LEFT_OVER:
        message = f"A new question came up before {_LEFT_OVER[failure.code]}: {asks}."
        remedy = "Answer it in a further step, such as `do: done`, and move what is left over to that step."
        return replace(failure, message=message, remedy=remedy, notes=notes)
    where = "before" if failure.code == "refused" else "after"
    remedy = f"A question is still open: {asks}. To pass it by, put `- do: done` {where} this step."
    return replace(failure, remedy=remedy, notes=notes)


def _passes_after_done(failure: Diagnostic, driver: Driver, refusal: Refusal | None) -> bool:
    """Whether the step would go through if the turn that it stopped at had ended by itself."""
    step = driver.step
    assert step
    try:
        if failure.code == "refused" and refusal and refusal.name == NOT_OFFERED:
            unopened = Cursor(driver.at, len(step.openings), len(step.dice), len(step.cards))
            return any(_is_offered(driver, each.game) for each in _after_done(driver, unopened))
        if refusal is None and failure.code in (*_LEFT_OVER, "failed-expectation"):
            fits = _is_used_up if failure.code in _LEFT_OVER else _holds
            return any(fits(step, each) for each in _after_done(driver, driver.cursor()))
    except (InputError, Refusal):
        pass
    return False


def _after_done(driver: Driver, cursor: Cursor) -> Iterator[Driver]:
    """Where the script gets to with one `done`, two and so on, as long as the same phase asks."""
    game, first = driver.game, driver.game.pending
    for _ in range(MOST_TURNS):
        turn = game.pending
        if not (isinstance(turn, Decision) and turn.is_turn and DONE in turn.options):
            return
        if not isinstance(first, Decision) or turn.name != first.name:
            return
        trial = Driver(driver.scenario, game.answer(DONE), cursor)
        trial.play_step()
        if not at_rest(trial.game):
            return
        yield trial
        game, cursor = trial.game, trial.cursor()


def _is_used_up(step: Step, trial: Driver) -> bool:
    used = (trial.dice, trial.cards, *trial.answered)
    written = (step.dice, step.cards, *(each.items for each in step.answers))
    return all(count >= len(items) for count, items in zip(used, written, strict=True))


def _holds(step: Step, trial: Driver) -> bool:
    return all(trial.game.evaluate(condition) for _, condition in step.expectations)


def _is_offered(driver: Driver, game: Game) -> bool:
    try:
        Driver(driver.scenario, game, Cursor(driver.at)).play_step()
    except Refusal:
        return False
    return True


def _surprises(driver: Driver, history: Sequence[Played]) -> Iterator[tuple[str, Span]]:
    """What house rules rolled, drew or asked in the step, apart from the questions that it answers."""
    sources = driver.game.book.sources
    names = {
        change.span.file: rule.name or rule.file
        for rule in (sources.house_rules if sources else ())
        for change in rule.changes
    }
    if not names:
        return
    for game in (*(each.before for each in history), driver.game):
        doing = _doing(game, driver)
        if doing and (place := next((each for each in _places(game) if each.file in names), None)):
            yield f"the house rule `{names[place.file]}` {doing}", place


def _defaults(driver: Driver, history: Sequence[Played]) -> Iterator[tuple[str, Span]]:
    """The book's own questions that the step leaves open. Windows mostly are, so they tell nothing."""
    for game, _, _ in history:
        asked = game.pending
        if isinstance(asked, Decision) and not asked.menu:
            doing, place = _doing(game, driver), next(_places(game), None)
            if doing and place:
                yield f"the book {doing}", place


def _doing(game: Game, driver: Driver) -> str:
    pending = game.pending
    if isinstance(pending, Roll):
        return f"rolls {spell_roll(pending)}"
    if isinstance(pending, Draw):
        return "" if pending.forced else "draws at random"
    if not isinstance(pending, Decision) or pending.is_turn or pending.forced:
        return ""
    scripted = [each.question.text for each in driver.step.answers] if driver.step else []
    # A `do` may give an action's choices.
    if pending.name in scripted or pending.move or driver.scenario.always.covers(pending):
        return ""
    return f"asks `{pending.name}`, which takes its default, `{game.id_of(pending.default)}`"


def _places(game: Game) -> Iterator[Span]:
    """Where each paused rule waits, the innermost first."""
    frames = game.frames
    while frames is not None:
        if place := game.machine.program.place_of_block(frames[0]):
            yield place[1]
        frames = frames[2]
