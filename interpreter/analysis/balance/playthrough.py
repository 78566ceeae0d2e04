"""Plays one numbered game, and notes its trials and what each seat came to have."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from interpreter.analysis.balance.holdings import NOBODY, Holdings
from interpreter.analysis.simulation.one_game import Endless, luck
from interpreter.analysis.simulation.onlookers import Onlookers
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import ENDLESS, Failure
from interpreter.bots import make_bot
from interpreter.bots.registry import looks_ahead
from interpreter.game import Game, Refusal
from interpreter.game.playout import draw, throw
from interpreter.runtime.limits import FUEL, METER, RATION, fresh_budget
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import ONE, SEVERAL, Decision, Draw, Move, Over, Roll
from interpreter.runtime.world import RUN, Origin, World
from interpreter.scenarios import Act
from interpreter.source.diagnostics import InputError

RANDOM = "random"
# In a trial game, how often a seat's choice is made at random after the first time that it is asked.
LATER_TRIALS = 0.5


class Site(NamedTuple):
    """Where seats come by entries: a deck, a question, or else a catalog whose entries they hold."""

    way: Literal["drawn", "chosen", "held"]
    name: str
    # Tells apart the pieces of an action, and the `pick`s of a book, which have no name.
    part: str = ""


@dataclass(slots=True)
class Trial:
    """Chance took `picked` from `options`. `gained` says that the seat then had one more of them."""

    site: Site
    seat: Thing
    options: Sequence[Thing]
    picked: Sequence[Thing]
    gained: bool = False
    # For a choice, whether the seat had all its options beforehand.
    from_hand: bool = False


@dataclass
class Record:
    """One game. After a `failure` only `fault` and the measures of work mean anything."""

    over: Over = field(default_factory=lambda: Over(None))
    failure: Failure | None = None
    fault: str = ""
    trials: list[Trial] = field(default_factory=list)
    # The most of each entry that a seat had at once, and what it had at the end.
    had: dict[Thing, Counter[Thing]] = field(default_factory=dict)
    kept: dict[Thing, list[Thing]] = field(default_factory=dict)
    first_to_act: Thing = NOBODY
    # Actions go by their paths.
    taken: Counter[str] = field(default_factory=Counter)
    offered: set[str] = field(default_factory=set)
    # The things that were in play, in a deck that was drawn from, or on offer.
    met: set[Thing] = field(default_factory=set)
    # The entries of which a copy was in play.
    copied: set[Thing] = field(default_factory=set)
    # How often the rules waited, the steps that they took, and the options and number of real decisions.
    waits: int = 0
    steps: int = 0
    options: int = 0
    # The options that a bot weighed while more than the order of decks was hidden from it.
    guessed: int = 0
    decisions: int = 0


class Playthrough:
    """`bots` has each seat's bot. Random bots make a trial of each choice at `sites`, or of all if None.

    With `with_trials`, some of the other bots' choices there are made at random for them.
    """

    def __init__(
        self,
        setup: Setup,
        holdings: Holdings,
        bots: Mapping[Thing, str],
        sites: Collection[Site] | None,
        with_trials: bool = False,
    ) -> None:
        self._setup, self._holdings, self._sites, self._with_trials = setup, holdings, sites, with_trials
        self._names, self._bots = bots, {seat: make_bot(name) for seat, name in bots.items()}
        self._table, self._record = setup.table(), Record()
        for seat in bots:
            self._record.had[seat], self._record.kept[seat] = Counter(), []
        self._open: list[Trial] = []
        self._asked: Counter[tuple[Site, Thing]] = Counter()
        self._onlookers: Onlookers | None = None

    def play(self, seed: int, index: int) -> Record:
        record = self._record
        try:
            self._play(*luck(seed, index, self._setup.most_dice))
        except Endless:
            record.failure = Failure(ENDLESS)
        except InputError as error:
            first = error.diagnostics[0]
            record.failure = Failure(first.code, first.span.start, first.span.end)
            record.fault = f"{first.message} {first.span.signpost}"
        except Refusal as refusal:
            record.failure = Failure("refused")
            record.fault = f"The rules refuse an answer that they offered: {str(refusal).rstrip('.')}."
        return record

    def _play(self, uniforms: Iterator[float], choices: Random) -> None:
        record, table, dice = self._record, self._table, uniforms.__next__
        thinking = [seat for seat, name in self._names.items() if looks_ahead(name)]
        if thinking and table.book.rules.secrets:
            self._onlookers = Onlookers(table, thinking)
            self._onlookers.apply(Act("start"))
        log: Callable[[Value], None] = self._onlookers.log.append if self._onlookers else lambda value: None
        game = table.begin()
        machine, world, frames, pending = game.machine, game.world[:], game.frames, game.pending
        answers_left = self._setup.most_answers
        self._look(world)
        while isinstance(pending, Decision | Roll | Draw):
            if isinstance(pending, Decision):
                if (answers_left := answers_left - 1) < 0:
                    raise Endless
                if pending.move is None:
                    self._look(world)
                    self._open.clear()
                log(value := self._answer(Game(game.book, machine, world, frames, pending), pending, choices))
                record.steps += _steps_taken(world)
                fresh_budget(world)
            elif isinstance(pending, Draw):
                log(value := draw(pending, dice))
                self._note_draw(world, pending, value)
            else:
                log(faces := throw(pending, dice))
                value = pending.settle(faces)
                if type(pending.die.faces[0]) is Thing:
                    record.met.update(pending.die.faces)
            record.waits += 1
            frames, pending = machine.resume(world, frames, value)
        self._look(world)
        if isinstance(pending, Over):
            record.over = pending
        made = world[len(table.book.rules.world) :]
        record.copied = {each.entry for each in made if type(each) is Origin and each.entry}
        record.met = record.copied.union(filter(None, record.met), *record.had.values())

    def _note_draw(self, world: World, deck: Draw, card: Value) -> None:
        if type(card) is not Thing:
            return
        self._record.met.update(deck.cards)
        if (entries := self._holdings.entries_of(world, deck.cards)) and len(set(entries)) > 1:
            self._look(world)
            site = Site("drawn", deck.source, "" if deck.source else str(deck.span.start))
            actor = self._holdings.seat(world, world[RUN] and world[RUN][0])
            self._begin(Trial(site, actor or self._only_owner(entries), entries, [world[card].entry]))

    def _only_owner(self, entries: Sequence[Thing]) -> Thing:
        owners = [seat for seat, kept in self._record.kept.items() if set(entries) <= set(kept)]
        return owners[0] if len(owners) == 1 else NOBODY

    def _answer(self, game: Game, decision: Decision, choices: Random) -> Value:
        record = self._record
        if decision.menu is not None:
            record.offered.update(each.action.path for each in decision.options if type(each) is Move)
        elif decision.options and type(decision.options[0]) is Thing:
            record.met.update(decision.options)
        seat = self._holdings.seat(game.world, decision.who) or game.seat(decision.who)
        if decision.is_turn and not record.first_to_act and seat != game.book.rules.game_master:
            record.first_to_act = seat
        if decision.forced:
            value = decision.default
        else:
            record.decisions += 1
            record.options += len(decision.options)
            value = self._choice(game, decision, seat, choices)
        if type(value) is Move:
            record.taken[value.action.path] += 1
        return value

    def _choice(self, game: Game, decision: Decision, seat: Thing, choices: Random) -> Value:
        # A player who joins in play is played like the first.
        plays_as = seat if seat in self._bots else next(iter(self._bots))
        is_random = self._names[plays_as] == RANDOM
        if (is_random or self._with_trials) and seat == plays_as:
            site = Site(
                "chosen", decision.move.action.name if decision.move else decision.name, decision.name
            )
            if entries := self._trial_options(game.world, decision, site):
                self._asked[site, seat] += 1
                if is_random or self._asked[site, seat] == 1 or choices.random() < LATER_TRIALS:
                    value = decision.random_answer(choices)
                    picked = [
                        game.world[each].entry for each in ([value] if decision.shape == ONE else value)
                    ]
                    from_hand = set(entries) <= set(self._record.kept[seat])
                    self._begin(Trial(site, seat, entries, picked, from_hand=from_hand))
                    return value
        if is_random:
            return game.random_answer(choices)
        if self._onlookers is None or not looks_ahead(self._names[plays_as]):
            return self._bots[plays_as].answer(game, choices)
        seen = self._onlookers.observation(seat)
        self._record.guessed += 0 if seen.hides_only_decks else len(decision.options)
        return self._bots[plays_as].answer(seen, choices)

    def _trial_options(self, world: World, decision: Decision, site: Site) -> list[Thing] | None:
        """The entries on offer, if a random answer gives each option the same known chance."""
        if decision.unsettled or decision.allowed is not None or decision.shape not in (ONE, SEVERAL):
            return None
        if self._sites is not None and site not in self._sites:
            return None
        entries = self._holdings.entries_of(world, decision.options) or []
        different = len(set(entries))
        return entries if different > 1 and (decision.shape == ONE or different == len(entries)) else None

    def _begin(self, trial: Trial) -> None:
        if 0 < len(trial.picked) < len(trial.options):
            self._record.trials.append(trial)
            self._open.append(trial)

    def _look(self, world: World) -> None:
        """Notes what the seats have now. A card that was drawn since the last decision is its receiver's."""
        record, now = self._record, self._holdings.of(world)
        for seat, entries in now.items():
            if entries == record.kept[seat]:
                continue
            counts = Counter(entries)
            record.had[seat] |= counts
            if self._open:
                gains = counts - Counter(record.kept[seat])
                for trial in self._open:
                    if gains[trial.picked[0]] and (trial.site.way == "drawn" or trial.seat == seat):
                        gains[trial.picked[0]] -= 1
                        trial.seat, trial.gained = seat, True
                self._open = [trial for trial in self._open if not trial.gained]
        record.kept = now


def _steps_taken(world: World) -> int:
    steps: int = RATION - world[FUEL] + (world[METER][0] if world[METER] else 0)
    return steps
