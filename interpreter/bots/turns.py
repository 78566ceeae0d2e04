"""Where a turn ends. Books do not say which phase is a turn, so it is told by whose the phases are."""

from interpreter.game import Game
from interpreter.runtime.timing import Run
from interpreter.runtime.world import PHASES, RUN


def turn_of(game: Game) -> Run:
    """The innermost run of a phase that has an actor of its own, by `for_each` or by `play … as`.

    Copies of a world share their runs, so two positions lie in one turn if this is the very same object.
    """
    phases, running = game.book.checked.context.phases, game.world[PHASES]
    run: Run = game.world[RUN]
    while run is not None:
        actor, _, outside, outer = run
        if outer is None or outer[0] != actor or phases[running[-1]].node.get("for_each"):
            break
        run, running = outer, outside
    return run
