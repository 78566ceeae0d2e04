"""One function for each menu, which draws candidates until one is legal and then takes it."""

from collections.abc import Callable
from math import floor

from interpreter.compiler.program import Function
from interpreter.compiler.run_through.assumptions import Assumptions
from interpreter.compiler.run_through.rewrites import has_only_options
from interpreter.game.legality import Legality, all_answers
from interpreter.game.menus import Menus, check_fit, legal_values
from interpreter.game.random_answers import any_answer
from interpreter.game.run_through.answers import Playout, choose
from interpreter.ir.rules import Rules
from interpreter.runtime.limits import METER
from interpreter.runtime.tallies import count_action
from interpreter.runtime.values import Thing, Value, Values
from interpreter.runtime.waits import DONE, FREE_TEXT, Action, Menu
from interpreter.runtime.world import TAKEN, Blocks, Origin, World

# Gives what the block `offer` of the resumable machine gives back to its rule.
Offer = Callable[[World, Playout, Thing, Values, Values], bool | None]


class Offers:
    def __init__(self, rules: Rules, blocks: Blocks, menus: Menus, assumptions: Assumptions) -> None:
        self.blocks, self.menus, self.assumptions = blocks, menus, assumptions
        self.endings = rules.endings_rule
        pieces = (piece for action in rules.actions for piece in action.pieces)
        # The rule for the options of each piece whose question need not be built.
        self._options = {each: each.options for each in pieces if has_only_options(rules.by_key[each.rule])}
        self.possible = Legality(blocks).possible

    def function(self, menu: Menu) -> Function:
        general, actions = self._general(menu), menu.actions
        if menu.optional or not menu.simple or not actions or any(each.free for each in actions):
            return general
        if all(each.always_possible for each in actions) and (able := self._able(menu)):
            return self._without_needs(actions, able, general)
        if len(actions) == 1 and self._is_one_choice(actions[0]) and (able := self._able(menu)):
            return self._one_choice(actions[0], able, general)
        return general

    def _general(self, menu: Menu) -> Offer:
        blocks, menus, possible, with_pieces = self.blocks, self.menus, self.possible, self._with_pieces
        endings = None if menu.window else blocks[self.endings]
        done = (DONE,) * menu.optional

        def offer(world: World, playout: Playout, who: Thing, actors: Values, context: Values) -> bool | None:
            # One actor's candidates are its bare actions.
            only: Value = actors[0] if len(actors) == 1 else None
            actor = only
            left: list[Value] = (
                [*menus.actions_of(world, menu, only), *done]
                if only
                else menus.candidates(world, menu, actors)
            )
            tested = None if done else self._until_legal(world, menu, left, only, context)
            if tested is not None and not any(tested.values()):
                if actors == (who,):
                    check_fit(world, menu, who)
                return False
            playout.left -= 1
            if playout.left < 0 or world[METER]:
                playout.check(world)
            uniform, values = playout.uniform, None
            while values is None:
                action = drawn = left.pop(floor(uniform() * len(left)))
                if drawn is DONE:
                    return False
                if not only:
                    action, actor = drawn
                if tested and drawn in tested:
                    values = tested[drawn]
                elif action.entry is not None or action.context:
                    values = legal_values(world, menu, action, actor, context, possible)
                elif action.always_possible or possible(world, action, (actor, None), 0):
                    values = actor, None
            playout.taken.append(action)
            if world[TAKEN] is not None:
                count_action(world, action.path)
            if action.pieces:
                values = with_pieces(world, playout, action, values)
            blocks[action.body](world, playout, *values)
            if endings:
                endings(world)
            return None if action.free else True

        return offer

    def _until_legal(
        self, world: World, menu: Menu, candidates: list[Value], only: Thing | None, context: Values
    ) -> dict[Value, Values | None] | None:
        """Tests until one is legal, since an offer of nothing is no decision and takes no random number.

        Gives the values of each that it has tested, or None if there is one that needs no test.
        """
        for each in candidates:
            if (each if only else each[0]).always_possible:
                return None
        tested = {}
        for each in candidates:
            action, actor = (each, only) if only else each
            values = tested[each] = legal_values(world, menu, action, actor, context, self.possible)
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
                rule = self._options.get(piece)
                options = blocks[rule](world, *values) if rule else blocks[piece.rule](world, *values).options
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

    def _able(self, menu: Menu) -> set[Values]:
        """In a world where nothing is ever made or removed: each lone actor that has all the actions."""
        fixed = self.assumptions.fixed
        if not self.assumptions.settled_size or TAKEN not in fixed:
            return set()
        things = [Thing(at) for at, value in fixed.items() if type(value) is Origin]
        rows: Value = fixed
        return {(each,) for each in things if self.menus.actions_of(rows, menu, each) == menu.actions}

    def _without_needs(self, actions: tuple[Action, ...], able: set[Values], general: Offer) -> Offer:
        """For actions that are always possible. Any unusual case is left to `general`."""
        moves = [(action, self.blocks[action.body]) for action in actions]
        endings, count = self.blocks[self.endings], len(moves)

        def offer(world: World, playout: Playout, who: Thing, actors: Values, context: Values) -> bool | None:
            if actors not in able or playout.left < 1 or world[METER]:
                return general(world, playout, who, actors, context)
            playout.left -= 1
            action, body = moves[floor(playout.uniform() * count)]
            playout.taken.append(action)
            body(world, playout, actors[0], None)
            endings(world)
            return True

        return offer

    def _one_choice(self, action: Action, able: set[Values], general: Offer) -> Offer:
        """For a lone action whose only condition is that its one piece has an option."""
        assert action.pieces[0].options is not None
        options_of, body = self.blocks[action.pieces[0].options], self.blocks[action.body]
        endings = self.blocks[self.endings]

        def offer(world: World, playout: Playout, who: Thing, actors: Values, context: Values) -> bool | None:
            if actors in able and playout.left > 1 and not world[METER]:
                options = options_of(world, actor := actors[0], None)
                if 0 < (count := len(options)) == len({*options}):
                    playout.left -= 2
                    uniform = playout.uniform
                    # The choice of the action takes a number too.
                    uniform()
                    playout.taken.append(action)
                    body(world, playout, actor, None, options[floor(uniform() * count)])
                    endings(world)
                    return True
            return general(world, playout, who, actors, context)

        return offer

    def _is_one_choice(self, action: Action) -> bool:
        return len(action.pieces) == 1 and action.pieces[0] in self._options and not any(action.checks)
