"""Which things of a game make up a party."""

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.runtime.types import HEADER_SIZE, THING, ListOf, fits
from interpreter.runtime.values import Thing
from interpreter.runtime.world import HOLDER
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import loose_scalar


def things_meant(game: Game, script: Script, expression: str) -> list[Thing]:
    """The value of `--things`, each once. Raises `InputError`."""
    written, report = loose_scalar(expression, "--things"), Report()
    snippet = script.expression(written, report)
    report.raise_errors()
    if not (fits(snippet.type, THING) or fits(snippet.type, ListOf(THING))):
        remedy = 'Name a kind in the plural, or pick some, as in "h for h in heroes if h.life > 0".'
        raise InputError.at("wrong-type", "This is no thing, and no list of things.", written.span, remedy)
    value = game.evaluate(snippet)
    named = [each for each in (value if type(value) is tuple else [value]) if each is not None]
    things = list(dict.fromkeys(each for thing in named for each in _copies_of(game, thing) or [thing]))
    if game.book.rules.game_master in things or not things:
        message = (
            "The game master is no figure." if things else "There are none of these at the end of this game."
        )
        raise InputError.at("not-a-party", message, written.span, "Name the figures that go on.")
    return things


def _copies_of(game: Game, entry: Thing) -> list[Thing]:
    """Whoever names an entry means the figures that were played as it, and not the untouched original."""
    world = game.world
    copies = (each for each in game.things if each != entry and world[each].entry == entry)
    return [each for each in copies if world[each + HOLDER] is None]


def players_figures(game: Game) -> list[Thing]:
    """What play has made, nobody holds, and names a player as its own."""
    world, first_made = game.world, len(game.book.starting_world(len(game.players)))

    def names_a_player(thing: Thing) -> bool:
        row = world[thing + HEADER_SIZE : thing + HEADER_SIZE + len(world[thing].kind.blank)]
        return any(isinstance(each, Thing) and each in game.players for each in row)

    free = (each for each in game.things if each >= first_made and world[each + HOLDER] is None)
    return [each for each in free if names_a_player(each)]
