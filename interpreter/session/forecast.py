"""The chances of what an answer would bring about, up to the end of its action."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from interpreter.game import Game, Refusal
from interpreter.game.acts import Act, at_rest
from interpreter.game.known_game import Unseen, guesses, holds_hidden
from interpreter.game.observation import Observation
from interpreter.game.pauses import may_pause
from interpreter.game.sealed_choices import is_turned_up, yet_to_choose
from interpreter.runtime import trace
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.values import Deck, Phrase, Tally, Template, Thing, Value, Word
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.runtime.world import Unset, World
from interpreter.scenarios import Played, answers_itself

# Counts of acts, not seconds, so that the same question gets the same answer on any machine.
EXACT_ACTS, SAMPLED_ACTS = 4_000, 8_000
# Where cards are hidden, positions are guessed until so many acts are spent.
FEWEST_GUESSES, MOST_GUESSES = 3, 300
MOST_TRIES, LONGEST_TRY = 2_000, 400
# Dice that explode never quite stop. What is left is then too small to show.
NEGLIGIBLE = Fraction(1, 100_000)
# Guessing a position with so many slots takes about as long as one act.
_SLOTS_PER_ACT = 50

# ("field", thing, name), ("gains" or "loses", holder, label), ("enters" or "leaves", label),
# ("says", template) or ("ends", over).
Subject = tuple[Value, ...]


class _Branch(NamedTuple):
    game: Game
    effects: dict[Subject, Value]
    # How many actions are under way. At 0 the forecast ends.
    depth: int


@dataclass
class Forecast:
    """`tries` is 0 if the chances are exact. A subject's chances leave out the case that nothing happens."""

    chances: dict[Subject, dict[Value, Fraction]] = field(default_factory=lambda: defaultdict(dict))
    tries: int = 0
    # How many guesses at what is hidden were averaged; 0 if that made no difference.
    guesses: int = 0
    # Whether it is for a sealed choice, beside which the others were made at random.
    is_sealed: bool = False
    # The chance of the branches that were given up before the action ended.
    cut_short: Fraction = Fraction(0)
    # The questions that took their defaults, with an example of each default.
    assumed: dict[str, tuple[World, Value]] = field(default_factory=dict)
    # For each line that may be said, the ways in which it was filled.
    said: dict[Template, dict[Phrase, World]] = field(default_factory=lambda: defaultdict(dict))
    # A world that knows each thing that is mentioned.
    worlds: dict[Hashable, World] = field(default_factory=dict)


def forecast(game: Game, history: Sequence[Played], generator: Random) -> Forecast:
    """`history` is the answer in question, played from `game`. It may be empty."""
    return _explored(game, [each.after for each in history], generator).result


def _explored(game: Game, answered: Sequence[Game], generator: Random) -> "_Explorer":
    explorer, start = _Explorer(game), _Branch(game, {}, 1)
    for after in answered:
        start = explorer.follow(start, after)
    if not explorer.exactly(start):
        explorer.by_trying(start, generator)
    return explorer


def forecast_over_guesses(seen: Observation, acts: Sequence[Act]) -> Forecast:
    """The forecast for a seat that cannot see everything: the average over positions that it might be in."""
    return _over_guesses(
        seen, lambda guess: list(accumulate(acts, lambda game, act: act.apply(game), initial=guess))[1:]
    )


def forecast_of_sealed(seen: Observation, given: Mapping[Thing, Sequence[Act]]) -> Forecast:
    """All that would follow until the next turn, once these actors have sealed these answers."""
    generator = Random(0)

    def sealed(game: Game) -> list[Game]:
        left, games = {actor: iter(acts) for actor, acts in given.items()}, list[Game]()
        while (actors := yet_to_choose(game)) and not (games and is_turned_up(game)):
            act = next(left[actors[0]], None) if actors[0] in left else None
            games.append(game := act.apply(game) if act else game.answer(game.random_answer(generator)))
        return games

    return replace(_over_guesses(seen, sealed), is_sealed=True)


def _over_guesses(seen: Observation, answer: Callable[[Game], list[Game]]) -> Forecast:
    """`answer` gives the game after each act that it plays in a guess."""
    found, spent = list[Forecast](), 0
    for count, guess in enumerate(islice(guesses(seen), MOST_GUESSES)):
        if spent > SAMPLED_ACTS and count >= FEWEST_GUESSES:
            break
        try:
            answered = answer(guess)
        except Refusal:
            continue
        explorer = _explored(guess, answered, Random(0))
        found.append(explorer.result)
        spent += explorer.followed + len(guess.world) // _SLOTS_PER_ACT
    if not found:
        raise Unseen
    for each in found:
        each.chances = {subject: ways for subject, ways in each.chances.items() if _is_seen(subject, seen)}
    return found[0] if all(each.chances == found[0].chances for each in found) else _averaged(found)


def _is_seen(subject: Subject, seen: Observation) -> bool:
    things = [each for each in subject[1:] if isinstance(each, Thing)]
    return all(map(seen.sees_thing, things)) and not (
        subject[0] == "field" and holds_hidden(value_now(seen.position, subject))
    )


def _averaged(found: Sequence[Forecast]) -> Forecast:
    whole = Forecast(guesses=len(found))
    for each in found:
        whole.cut_short += each.cut_short / len(found)
        whole.assumed |= each.assumed
        whole.worlds |= each.worlds
        for template, phrases in each.said.items():
            whole.said[template] |= phrases
        for subject, ways in each.chances.items():
            for value, chance in ways.items():
                whole.chances[subject][value] = whole.chances[subject].get(value, 0) + chance / len(found)
    # One guess's default would pass for what another seat holds.
    for name, (world, default) in whole.assumed.items():
        if any(name in each.assumed and each.assumed[name][1] != default for each in found):
            whole.assumed[name] = world, HIDDEN
    return whole


class _Explorer:
    def __init__(self, game: Game) -> None:
        self.now, self.result, self.followed = game, Forecast(), 0
        # The action that is being chosen has not begun, so it is the one to wait for.
        choosing = isinstance(game.pending, Decision) and game.pending.move is not None
        self._own_action = at_rest(game) or (choosing and not _within_action(game))
        # A question that is part of no action is followed to the end of its phase.
        self._counted: tuple[str, ...] = ("action",) if self._own_action else ("action", "phase")
        # A sealed choice does nothing until all are turned up, and is followed to the next turn after that.
        self._is_sealing = bool(yet_to_choose(game))
        if self._is_sealing:
            self._counted = ()

    def follow(self, branch: _Branch, game: Game) -> _Branch:
        effects, depth = dict(branch.effects), branch.depth
        self.followed += 1
        may_pause()
        self._is_sealing = self._is_sealing and bool(yet_to_choose(game)) and not is_turned_up(game)
        if self._is_sealing:
            return branch
        for event in game.events:
            if isinstance(event, trace.Ended):
                effects["ends", event.over] = True
            elif isinstance(event, trace.Entered | trace.Left) and event.rule.sort in self._counted and depth:
                depth += 1 if isinstance(event, trace.Entered) else -1
                if self._own_action and depth == 1:
                    depth = 0
            elif depth:
                self._note(event, effects, game.world)
        return _Branch(game, effects, 0 if at_rest(game) else depth)

    def _note(self, event: trace.Event, effects: dict[Subject, Value], world: World) -> None:
        subject: Subject
        match event:
            case trace.Changed(thing, name, before, after) if type(thing) is Word or thing < len(
                self.now.world
            ):
                if before is Unset or isinstance(after, Deck | Tally):
                    return
                effects["field", thing, name] = after
                self.result.worlds[after] = world
                return
            case trace.Said(phrase):
                subject = "says", phrase.template
                self.result.said[phrase.template][phrase] = world
            case trace.Given(thing, holder):
                subject = "gains", self._lasting(holder, world), self._lasting(thing, world)
            case trace.Removed(thing, None):
                subject = "leaves", self._lasting(thing, world)
                if thing >= len(self.now.world) and effects.pop(("enters", subject[1]), None):
                    return
            case trace.Removed(thing, holder) if holder is not None:
                subject = "loses", self._lasting(holder, world), self._lasting(thing, world)
            case trace.Made(thing):
                subject = "enters", self._lasting(thing, world)
            case _:
                return
        effects[subject] = True

    def _lasting(self, thing: Thing, world: World) -> Value:
        """A new thing has another place in each branch, so it goes by its entry or kind."""
        if thing < len(self.now.world):
            return thing
        return world[thing].kind.label if world[thing].entry is None else world[thing].entry

    def _answered(self, game: Game, decision: Decision) -> Game:
        if not answers_itself(decision):
            self.result.assumed.setdefault(decision.name, (game.world, decision.default))
        return game.answer(decision.default)

    def exactly(self, start: _Branch) -> bool:
        """False if there are too many branches."""
        layer, ended, budget = [(start, Fraction(1))], list[tuple[_Branch, Fraction]](), EXACT_ACTS
        while layer:
            ended += (each for each in layer if not each[0].depth)
            layer = [each for each in layer if each[0].depth]
            if 0 < (left := sum(chance for _, chance in layer)) < NEGLIGIBLE:
                self.result.cut_short, ended = Fraction(left), ended + layer
                break
            waits = [branch.game.pending for branch, _ in layer]
            if any(isinstance(each, Roll) and each.effort() > 50 * EXACT_ACTS for each in waits):
                return False
            ways = [each.outcomes() if isinstance(each, Roll | Draw) else ((None, 1),) for each in waits]
            if (budget := budget - sum(map(len, ways))) < 0:
                return False
            merged: dict[Hashable, tuple[_Branch, Fraction]] = {}
            for (branch, chance), wait, outcomes in zip(layer, waits, ways, strict=True):
                total = sum(weight for _, weight in outcomes)
                for value, weight in outcomes:
                    game = branch.game
                    after = self._answered(game, wait) if isinstance(wait, Decision) else game.outcome(value)
                    found = self.follow(branch, after)
                    key = found.depth and after.key(), found.depth, frozenset(found.effects.items())
                    merged[key] = found, chance * weight / total + merged.get(key, (found, 0))[1]
            layer = list(merged.values())
        self._add_up(ended)
        return True

    def by_trying(self, start: _Branch, generator: Random) -> None:
        tries: list[_Branch] = []
        spent = 0
        while spent < SAMPLED_ACTS and len(tries) < MOST_TRIES:
            branch, limit = start, spent + LONGEST_TRY
            while branch.depth and (spent := spent + 1) < limit:
                game, wait = branch.game, branch.game.pending
                after = self._answered(game, wait) if isinstance(wait, Decision) else game.chance(generator)
                branch = self.follow(branch, after)
            tries.append(branch)
        self.result.tries = len(tries)
        self.result.cut_short = Fraction(Counter(bool(each.depth) for each in tries)[True], len(tries))
        self._add_up([(each, Fraction(1, len(tries))) for each in tries])

    def _add_up(self, ended: list[tuple[_Branch, Fraction]]) -> None:
        for branch, chance in ended:
            for subject, value in branch.effects.items():
                if subject[0] != "field" or value != value_now(self.now, subject):
                    chances = self.result.chances[subject]
                    chances[value] = chances.get(value, 0) + chance


def _within_action(game: Game) -> bool:
    """Whether the action that is being chosen was offered inside another."""
    frames, waiting = game.frames, 0
    while frames is not None:
        waiting, frames = waiting + (frames[0] == "acted"), frames[2]
    return waiting > 1


def value_now(game: Game, subject: Subject) -> Value:
    _, thing, name = subject
    if isinstance(thing, Word):
        return game.book.rules.cell_value(game.world, thing, name)
    found = game.world[thing].kind.fields.get(name)
    return game.world[thing + found.offset] if found else None
