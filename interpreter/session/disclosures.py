"""Whether some acts had to do with a secret, which decides how they are taken back and told."""

from collections.abc import Sequence
from itertools import islice

from interpreter.game import Game
from interpreter.game.acts import Played
from interpreter.game.known_game import guesses
from interpreter.game.observation import Observation
from interpreter.game.observation.doubts import piece_of
from interpreter.runtime.trace import Drew, Entered, Rolled, Said, Shown
from interpreter.runtime.waits import Decision, Over
from interpreter.runtime.world import SEALED, VEIL
from interpreter.source.diagnostics import RulebrewError

# What so many guessed games agree on is taken to be known.
GUESSES = 4


def discloses(played: Played, onlooker: tuple[Observation, Observation]) -> bool:
    """Whether anyone may have learnt something from the act. `onlooker` is what all saw before and after."""
    game, (before, after) = played.after, onlooker
    is_sealed = bool(played.before.world[SEALED])
    if isinstance(game.pending, Over):
        return True
    for event in game.events:
        if isinstance(event, Drew | Shown) or (isinstance(event, Said) and event.to is not None):
            return True
        if isinstance(event, Rolled) and played.before.world[VEIL]:
            return True
        if isinstance(event, Entered) and event.rule.sort == "action" and is_sealed:
            return True
    return _hidden_part(played.before, before) != _hidden_part(game, after)


def offers_hidden_options(played: Played, seen: Observation) -> bool:
    """Whether the next question lists what its seat could not have known, such as another's hand."""
    options = getattr(played.after.pending, "options", ())
    try:
        ahead = (played.act.apply(each).pending for each in islice(guesses(seen), GUESSES))
        return any(getattr(each, "options", ()) != options for each in ahead)
    except RulebrewError:
        return True


def _hidden_part(game: Game, seen: Observation) -> Sequence[object]:
    """The true values of the fields that are not seen, and the things that are not."""
    world = game.world
    things = (game.book.rules.table, *game.seats, *game.things)
    return [each for each in things if not seen.sees_thing(each)] + [
        (thing, field.name, world[thing + field.offset])
        for thing in things
        for field in world[thing].kind.fields.values()
        if field.seen_by and not field.derived and not seen.sees(thing, field)
    ]


def is_secret_answer(game: Game) -> bool:
    """Whether the answer to the pending question may be kept from those who do not give it."""
    veil, piece = game.world[VEIL], piece_of(game.pending) if isinstance(game.pending, Decision) else None
    return (veil is not None and veil.seats is not None) or bool(piece and piece.seen_by)


def is_secret_question(game: Game) -> bool:
    """Whether the pending answer, or a piece of an action on offer, is kept from the others."""
    pending = game.pending
    if not isinstance(pending, Decision):
        return False
    actions = pending.menu.actions if pending.menu else (pending.move.action,) if pending.move else ()
    return is_secret_answer(game) or any(piece.seen_by for action in actions for piece in action.pieces)


def sees_more_fields(game: Game, seen: Observation, onlooker: Observation) -> bool:
    """Whether a seat sees a stored field, such as a hand, that is hidden from the onlooker."""
    return any(
        seen.sees(thing, field) and not onlooker.sees(thing, field)
        for thing in (game.book.rules.table, *game.seats, *game.things)
        if onlooker.sees_thing(thing)
        for field in game.world[thing].kind.fields.values()
        if field.seen_by and not field.derived
    )


def derived_in_sight(game: Game, seen: Observation) -> list[bool]:
    """For each derived field that has `seen_by`, whether the seat sees it. A masked world does not tell."""
    rules = game.book.rules
    return [
        seen.sees(thing, field)
        for thing in (rules.table, *game.seats, *game.things, *(each.thing for each in rules.entries))
        for field in game.world[thing].kind.fields.values()
        if field.seen_by and field.derived
    ]
