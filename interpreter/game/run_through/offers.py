"""One function for each menu, which draws candidates until one is legal and then takes it."""

from collections.abc import Callable
from math import floor

from interpreter.compiler.program import Function
from interpreter.game.legality import Legality, all_answers
from interpreter.game.menus import Menus, check_fit, legal_values
from interpreter.game.random_answers import any_answer
from interpreter.game.run_through.answers import Playout, choose
from interpreter.runtime.limits import METER
from interpreter.runtime.tallies import count_action
from interpreter.runtime.values import Thing, Value, Values
from interpreter.runtime.waits import DONE, FREE_TEXT, Action, Menu, Move
from interpreter.runtime.world import TAKEN, Blocks, World

# Gives what the block `offer` of the resumable machine gives back to its rule.
Offer = Callable[[World, Playout, Thing, Values, Values], bool | None]


class Offers:
    def __init__(self, blocks: Blocks, endings: str, menus: Menus) -> None:
        self.blocks, self.endings, self.menus = blocks, endings, menus
        self.possible = Legality(blocks).possible

    def function(self, menu: Menu) -> Function:
        general = self._general(menu)
        if menu.simple and not menu.window and not any(each.free for each in menu.actions):
            if menu.actions and all(each.always_possible for each in menu.actions):
                return self._without_needs(menu, general)
            if len(menu.actions) == 1 and not menu.optional and _is_one_choice(menu.actions[0]):
                return self._one_choice(menu.actions[0], general)
        return general

    def _general(self, menu: Menu) -> Offer:
        blocks, candidates, possible = self.blocks, self.menus.candidates, self.possible
        endings = None if menu.window else blocks[self.endings]

        def offer(world: World, playout: Playout, who: Thing, actors: Values, context: Values) -> bool | None:
            left = candidates(world, menu, actors)
            tested = None if menu.optional else self._until_legal(world, menu, left, context)
            if tested is not None and not any(tested.values()):
                if actors == (who,):
                    check_fit(world, menu, who)
                return False
            playout.left -= 1
            if playout.left < 0 or world[METER]:
                playout.check(world)
            uniform, values = playout.uniform, None
            while values is None:
                move = left.pop(floor(uniform() * len(left)))
                if move is DONE:
                    return False
                action = move[0]
                if tested and move in tested:
                    values = tested[move]
                elif action.entry is not None or action.context:
                    values = legal_values(world, menu, action, move[1], context, possible)
                elif action.always_possible or possible(world, action, move[1:], 0):
                    values = move[1:]
            playout.taken.append(action)
            if world[TAKEN] is not None:
                count_action(world, action.path)
            if action.pieces:
                values = self._with_pieces(world, playout, action, values)
            blocks[action.body](world, playout, *values)
            if endings:
                endings(world)
            return None if action.free else True

        return offer

    def _until_legal(
        self, world: World, menu: Menu, moves: list[Move], context: Values
    ) -> dict[Move, Values | None] | None:
        """Tests moves until one is legal: an offer of nothing is no decision, and uses no random number.

        Gives the values of each that it has tested, or None if there is one that needs no test.
        """
        for action, _, _ in moves:
            if action.always_possible:
                return None
        tested = {}
        for move in moves:
            values = tested[move] = legal_values(world, menu, move[0], move[1], context, self.possible)
            if values:
                break
        return tested

    def _with_pieces(self, world: World, playout: Playout, action: Action, values: Values) -> Values:
        """Chooses the pieces of an action that is known to be possible."""
        blocks, possible, uniform = self.blocks, self.possible, playout.uniform
        for level, piece in enumerate(action.pieces, 1):
            has_needs = piece.matters and (level < action.sure_from or action.checks[level])
            left: list[Value]
            if piece.options is not None:
                options = blocks[piece.options](world, *values)
                if not has_needs:
                    values += (choose(world, playout, options),)
                    continue
                left = list(dict.fromkeys(options))
            else:
                asked = blocks[piece.rule](world, *values)
                left = list(all_answers(world, asked)) if has_needs and asked.shape != FREE_TEXT else []
            playout.left -= 1
            if playout.left < 0 or world[METER]:
                playout.check(world)
            if not left:
                values += (any_answer(asked, playout.choices),)
                continue
            while not possible(
                world, action, more := (*values, left.pop(floor(uniform() * len(left)))), level
            ):
                pass
            values = more
        return values

    def _without_needs(self, menu: Menu, general: Offer) -> Offer:
        """For actions that are always possible. Any unusual case is left to `general`."""
        blocks, endings = self.blocks, self.blocks[self.endings]
        moves = [(action, blocks[action.body]) for action in menu.actions]
        kind, count = menu.actions[0].by, len(moves)
        if menu.optional or any(action.by is not kind for action in menu.actions):
            return general

        def offer(world: World, playout: Playout, who: Thing, actors: Values, context: Values) -> bool | None:
            if len(actors) != 1 or playout.left < 1 or world[METER] or world[TAKEN] is not None:
                return general(world, playout, who, actors, context)
            actor = actors[0]
            origin = world[actor]
            if origin.removed or kind not in origin.kind.lineage:
                return general(world, playout, who, actors, context)
            playout.left -= 1
            action, body = moves[floor(playout.uniform() * count)]
            playout.taken.append(action)
            body(world, playout, actor, None)
            endings(world)
            return True

        return offer

    def _one_choice(self, action: Action, general: Offer) -> Offer:
        """For a lone action whose only condition is that its one piece has an option."""
        assert action.pieces[0].options is not None
        options_of, body = self.blocks[action.pieces[0].options], self.blocks[action.body]
        endings, kind = self.blocks[self.endings], action.by

        def offer(world: World, playout: Playout, who: Thing, actors: Values, context: Values) -> bool | None:
            if len(actors) != 1 or playout.left < 2 or world[METER] or world[TAKEN] is not None:
                return general(world, playout, who, actors, context)
            actor = actors[0]
            origin = world[actor]
            if origin.removed or kind not in origin.kind.lineage:
                return general(world, playout, who, actors, context)
            options = options_of(world, actor, None)
            if not (count := len(options)) or len(set(options)) < count:
                return general(world, playout, who, actors, context)
            playout.left -= 2
            playout.uniform()
            playout.taken.append(action)
            body(world, playout, actor, None, options[floor(playout.uniform() * count)])
            endings(world)
            return True

        return offer


def _is_one_choice(action: Action) -> bool:
    return len(action.pieces) == 1 and action.pieces[0].options is not None and not any(action.checks)
