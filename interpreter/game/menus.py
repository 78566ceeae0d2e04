"""Finds the actions that a phase or a window can offer now."""

from collections.abc import Callable

from interpreter.game.legality import Legality, TooManyChoices, overflowed
from interpreter.game.moves import context_for, sources
from interpreter.runtime.limits import METER, STEPS_BETWEEN_DECISIONS, Fault
from interpreter.runtime.values import Phrase, Thing, Value, Values
from interpreter.runtime.waits import (
    ACTION,
    DONE,
    Action,
    Bounce,
    Decision,
    Frames,
    Menu,
    Move,
)
from interpreter.runtime.world import HELD, PASSES, PLAYERS, TRACE, World

# Whether an action is to be offered, given its values and how many of its pieces are among them.
Test = Callable[[World, Action, Values, int], bool]
# Offers are the hottest code of a simulation, and this is twice as quick as a named tuple's own constructor.
_new = tuple.__new__
_MOST_REMEMBERED = 2_000
# An offer that begins after so many steps is not to blame when the budget runs out.
_LATE = STEPS_BETWEEN_DECISIONS * 9 // 10


class Menus:
    def __init__(self, legality: Legality) -> None:
        self.legality, self._possible = legality, legality.possible
        self._decisions: dict[Values, Decision | None] = {}
        self._actions: dict[Values, tuple[Action, ...]] = {}
        # For each menu, the entries whose actions it has.
        self._carriers: dict[Menu, set[Thing | None]] = {}

    def actions_of(self, world: World, menu: Menu, actor: Thing) -> tuple[Action, ...]:
        """The menu's actions that the actor has, whether or not their needs are met."""
        origin = world[actor]
        if origin.removed:
            return ()
        key: Values = (menu, origin.kind, origin.entry)
        if not menu.simple and (held := world[actor + HELD]):
            carriers = self._carriers.get(menu) or self._remember_carriers(menu)
            for each in held:
                if (entry := world[each].entry) in carriers and entry not in key:
                    key += (entry,)
        if (actions := self._actions.get(key)) is None:
            if len(self._actions) > _MOST_REMEMBERED:
                self._actions.clear()
            lineage, carried = origin.kind.lineage, {None, *key[2:]}
            actions = self._actions[key] = tuple(
                [each for each in menu.actions if each.by in lineage and each.entry in carried]
            )
        return actions

    def _remember_carriers(self, menu: Menu) -> set[Thing | None]:
        if len(self._carriers) > _MOST_REMEMBERED:
            self._carriers.clear()
        carriers = self._carriers[menu] = {each.entry for each in menu.actions}
        return carriers

    def candidates(self, world: World, menu: Menu, actors: Values) -> list[Value]:
        """All that the offer might hold, in its order: pairs of an action and its actor, then any `done`."""
        pairs = [(action, actor) for actor in actors for action in self.actions_of(world, menu, actor)]
        return [*pairs, DONE] if menu.optional else [*pairs]

    def offer(
        self,
        world: World,
        frames: Frames,
        menu: Menu,
        who: Thing,
        actors: Values,
        context: Values,
        prompt: Phrase | None,
    ) -> Bounce:
        """The block that compiled rules call to make an offer.

        They get back yes if an action was taken, no if none was, and nothing if it must be made anew.
        """
        if menu.window and world[PASSES]:
            world[PASSES] -= 1
            return frames, False, False
        trace, meter = world[TRACE], world[METER]
        try:
            if menu.simple and trace is None and len(actors) == 1:
                # The decision then depends only on whose it is and on which actions are barred.
                (actor,) = actors
                origin = world[actor]
                key: Values = (menu, who, actor, origin.kind, origin.removed)
                for action in menu.actions:
                    if (
                        not action.always_possible
                        and action.by in origin.kind.lineage
                        and not origin.removed
                        and not self._possible(world, action, (actor, None), 0)
                    ):
                        key += (action,)
                decision = self._decisions.get(key) or self._remember(world, key, menu, who, actors)
            else:
                decision = self._decision(world, menu, who, actors, context, prompt, self._possible)
        except (TooManyChoices, Fault) as stop:
            if not overflowed(stop) or (isinstance(stop, Fault) and meter and meter[0] > _LATE):
                raise
            world[TRACE] = trace
            decision = self._sampled_decision(world, menu, who, actors, context, prompt)
        return (("take", (menu, context), frames), decision, True) if decision else (frames, False, False)

    def _sampled_decision(
        self, world: World, menu: Menu, who: Thing, actors: Values, context: Values, prompt: Phrase | None
    ) -> Decision | None:
        """Also offers what may be impossible. If nothing else is certain, the turn can be given up."""
        doubtful: list[Move] = []

        def may_be_possible(world: World, action: Action, values: Values, level: int) -> bool:
            verdict = self.legality.verdict(world, action, values, level)
            if verdict is None:
                doubtful.append(Move(action, *values[:2]))
            return verdict is not False

        decision = self._decision(world, menu, who, actors, context, prompt, may_be_possible)
        if decision is None or not doubtful:
            return decision
        options = decision.options
        certain = tuple(each for each in options if each not in doubtful)
        if not certain:
            options, certain = (*options, DONE), (DONE,)
        default = DONE if menu.optional else certain[0]
        return decision._replace(options=options, default=default, allowed=certain, unsettled=True)

    def _remember(self, world: World, key: Values, menu: Menu, who: Thing, actors: Values) -> Decision | None:
        if len(self._decisions) > _MOST_REMEMBERED:
            self._decisions.clear()
        decision = self._decisions[key] = self._decision(world, menu, who, actors, (), None, self._possible)
        return decision

    def _decision(
        self,
        world: World,
        menu: Menu,
        who: Thing,
        actors: Values,
        context: Values,
        prompt: Phrase | None,
        possible: Test,
    ) -> Decision | None:
        # Trying actions out is not play, so it leaves no trace.
        trace = world[TRACE]
        if trace is not None:
            world[TRACE] = []
        options: list[Value] = []
        for actor in actors:
            for action in self.actions_of(world, menu, actor):
                if action.entry is None and not action.context:
                    if action.always_possible or possible(world, action, (actor, None), 0):
                        options.append(_new(Move, (action, actor, None)))
                elif values := legal_values(world, menu, action, actor, context, possible):
                    options.append(_new(Move, (action, actor, values[1])))
        world[TRACE] = trace
        if not options and not menu.window and actors == (who,):
            check_fit(world, menu, who)
        if menu.optional:
            options.append(DONE)
        elif not options:
            return None
        default = DONE if menu.optional else options[0]
        return _new(Decision, (
            menu.name, who, ACTION, tuple(options), default, 0, 0, 0, prompt, None, None, None, menu, actors,
            False,
        ))  # fmt: skip


def legal_values(
    world: World, menu: Menu, action: Action, actor: Thing, context: Values, possible: Test
) -> Values | None:
    """What the action's rules take, with the first of the actor's copies through which it is possible."""
    extra = context_for(action, menu, context) if action.context else ()
    for source in (None,) if action.entry is None else sources(world, action, actor):
        if possible(world, action, values := (actor, source, *extra), 0):
            return values
    return None


def check_fit(world: World, menu: Menu, who: Thing) -> None:
    """Fails if a player is offered only other kinds' actions, since the phase would end in silence."""
    kind = world[who].kind
    if kind.slot == PLAYERS and menu.actions and not any(each.by in kind.lineage for each in menu.actions):
        message = (
            f"This phase's actions are taken by things of the kind `{menu.actions[0].by}`, but its "
            "actor is a player."
        )
        raise Fault(
            "wrong-kind", message, "Give the phase a `for_each` or an `offer_to` that lists them.", menu.span
        )
