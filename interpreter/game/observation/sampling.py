"""Makes up a game that a seat cannot tell from the true one.

Every random choice is made from a list whose content and order the seat knows. Two games that it cannot
tell apart therefore give the same sample for the same generator.
"""

from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from random import Random

from interpreter.compiler.secret_flow import HOLDING, Sources
from interpreter.game.game import Game
from interpreter.game.observation.concealment import mentions
from interpreter.game.observation.doubts import Doubts, flow_of, waits_at
from interpreter.game.observation.events import is_asked
from interpreter.game.observation.guesses import Copy, Spread, guesses_for
from interpreter.game.observation.memory import (
    Cards,
    Memory,
    Pile,
    cards_in,
    holds_one,
    is_face_down,
    piles_at,
    without,
)
from interpreter.game.observation.sight import leaves, withdraw
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.game.sealing import Sealed
from interpreter.runtime import decks
from interpreter.runtime.limits import Fault
from interpreter.runtime.types import DeckOf
from interpreter.runtime.values import Thing, Value, is_text
from interpreter.runtime.waits import IDLE, Decision, Draw, Frames, Move
from interpreter.runtime.world import HELD, HOLDER, SEALED, World, attach, complete, make
from interpreter.source.diagnostics import RulebrewError


class Sampler:
    """Does once the work that all samples of one observation share."""

    def __init__(self, doubts: Doubts, memory: Memory, unknown: frozenset[Thing]) -> None:
        self.doubts, self.memory, self.sight = doubts, memory, doubts.sight
        self.game = self.sight.game.with_trace(False)
        self.world = world = self.game.world[:]
        self.guessed: list[int] = []
        # For each pool: its cards, sorted, and how many of them go to each pile.
        self.cards: dict[Pile, list[Value]] = defaultdict(list)
        self.room: dict[Pile, list[tuple[Pile, int]]] = defaultdict(list)
        for address in self.sight.covered:
            owner, field = self.sight.places[address]
            for pile in () if owner in self.sight.concealed else piles_at(address, field):
                if is_face_down(self.sight, pile):
                    self._pool(pile, holds_one(field))
        for card, pool in memory.astray:
            self.cards[memory.pools.get(pool, pool)].append(card)
        for cards in self.cards.values():
            cards.sort()
        pooled = {card for cards in self.cards.values() for card in cards if type(card) is Thing}
        withdraw(world, (unknown - pooled).union(self.sight.concealed))

    def _pool(self, pile: Pile, single: bool) -> None:
        cards, known = cards_in(self.world, pile), self.memory.known.get(pile, ())
        if pile in self.memory.pools or pile[1]:
            pool, rest = self.memory.pools.get(pile, pile), without(cards, known)
            if rest or (len(cards) > 1 and not pile[1]):
                self.cards[pool] += rest
                self.room[pool].append((pile, len(rest)))
        elif (single or cards) and not (known and known == cards):
            self.guessed.append(pile[0])

    def _has_several_guesses(self, address: int) -> bool:
        return len(set(guesses_for(self.game).of_field(self.world, *self.sight.places[address]))) > 1

    @cached_property
    def spreads(self) -> list[list[Spread]]:
        """For each field whose places are guessed together, the ways to fill them."""
        sight, by_field = self.sight, defaultdict(list)
        for address in self.guessed:
            by_field[sight.places[address].field].append(address)
        single = {field: each for field, each in by_field.items() if type(self.world[each[0]]) is not tuple}
        if not single:
            return []
        shown = {
            at for (at, _), cards in self.memory.known.items() if cards == cards_in(self.world, (at, ""))
        }
        seen = (sight.places.keys() - sight.hidden) | shown
        found = (guesses_for(self.game).together(self.world, *each, seen) for each in single.items())
        return [each for each in found if each]

    def is_in_doubt(self, value: Value, sources: Sources) -> bool:
        """Whether a paused rule's value must be guessed. Holdings count if it names a concealed thing."""
        return self.doubts.touch(sources if mentions(value, self.sight.concealed) else sources - {HOLDING})

    @cached_property
    def deals_only_decks(self) -> bool:
        mixed = (piles for pool, piles in self.room.items() if len(set(self.cards[pool])) > 1)
        game, dealt = self.game, (pile for piles in mixed for pile, count in piles if count)
        return not (
            any(self._has_several_guesses(each) for each in self.guessed)
            or game.world[SEALED]
            or any(not part for _, part in dealt)
        )

    def sample(self, generator: Random) -> Game:
        return _Sample(self, generator).game()


class _Sample:
    def __init__(self, sampler: Sampler, generator: Random) -> None:
        self.sampler, self.generator, self.world = sampler, generator, sampler.world[:]
        self.true, self.seat = sampler.game, sampler.sight.seat
        # The cards that were dealt to each pile, and those of each pool that are astray.
        self.dealt: dict[Pile, list[Value]] = {}
        self.left: dict[Pile, list[Value]] = {}
        self.stand_ins: dict[Value, Value] = {}

    def game(self) -> Game:
        sampler, true, world = self.sampler, self.true, self.world
        for pool in sorted(sampler.cards):
            self._deal(pool)
        together = dict(each for ways in sampler.spreads for each in self.generator.choice(ways))
        for address in sampler.guessed:
            if address in together:
                world[address] = together[address]
            else:
                values = guesses_for(true).of_field(world, *sampler.sight.places[address])
                world[address] = self._guess(values, world[address])
        for holder in sampler.sight.holders:
            self._guess_held(holder)
        game = Game(true.book, true.machine, world, self._frames(true.frames), true.pending)
        if any(true.seat(each.actor) != self.seat for each in world[SEALED]):
            world[SEALED] = tuple(self._sealed(game, each) for each in world[SEALED])
        return game if is_asked(true, self.seat) else self._waiting_anew(game)

    def _deal(self, pool: Pile) -> None:
        world, cards = self.world, self.sampler.cards[pool][:]
        self.generator.shuffle(cards)
        for pile, count in self.sampler.room.get(pool, ()):
            address, part = pile
            self.dealt[pile], cards = cards[:count], cards[count:]
            there = cards_in(world, pile)
            known = without(there, without(there, self.sampler.memory.known.get(pile, ())))
            new: Cards = (*sorted(known), *self.dealt[pile])
            if part:
                world[address] = world[address]._replace(
                    **{part: tuple(sorted(new)) if part == "bag" else new}
                )
            else:
                world[address] = new if type(world[address]) is tuple else new[0]
        self.left[pool] = cards

    def _guess(self, values: list[Value], true: Value) -> Value:
        return self._made(self.generator.choice(values)) if values else self._blank(true)

    def _blank(self, true: Value) -> Value:
        """A value of the same type, for a secret that no random game has met."""
        if type(true) is tuple:
            return tuple(map(self._blank, true))
        if type(true) is Thing:
            kind = self.world[true].kind
            entries = [each.thing for each in self.true.book.rules.entries if each.kind is kind]
            return self.generator.choice(entries or self.world[kind.slot] or (true,))
        for choice in self.true.book.checked.context.choices.values():
            if not is_text(true) and true in choice.words:
                return type(true)(self.generator.choice(choice.words))
        return "" if is_text(true) else type(true)() if isinstance(true, int) else true

    def _made(self, value: Value) -> Value:
        if type(value) is Copy:
            with suppress(Fault):
                return complete(self.world, self.true.machine.blocks, make(self.world, value.entry))
            return value.entry
        return tuple(map(self._made, value)) if type(value) is tuple else value

    def _guess_held(self, holder: Thing) -> None:
        """Gives the holder what it might hide, unless the seat would see that."""
        world, sight = self.world, self.sampler.sight
        if world[holder].removed or holder in sight.concealed or self.true.seat(holder) == self.seat:
            return
        for thing in self._guess(guesses_for(self.true).of_holder(world, holder), ()):
            if world[thing + HOLDER] is None and world[thing].entry != thing:
                attach(world, thing, holder)
                scratch = Game(self.true.book, self.true.machine, world, None, IDLE)._scratch()
                seats = self.true.machine.evaluate(scratch, world[holder].kind.holds_seen_by, holder, thing)
                if seats is None or self.seat in seats:
                    parts = [thing]
                    for part in parts:
                        parts += world[part + HELD]
                    withdraw(world, frozenset(parts))

    def _frames(self, frames: Frames) -> Frames:
        """The paused rules, with other values in place of those that the seat cannot know."""
        doubts, flow, paused = self.sampler.doubts, flow_of(self.true.book), []
        while frames is not None:
            name, saved, frames = frames
            if name in ("chosen", "seal_piece"):
                saved = self._pieces(*saved)
            elif any(map(doubts.touch, sources := flow.saved_by(name) or ())):
                saved = tuple(
                    self._saved(value, name, at) if self.sampler.is_in_doubt(value, sources[at]) else value
                    for at, value in enumerate(saved)
                )
            paused.append((name, saved))
        for name, saved in reversed(paused):
            frames = (name, saved, frames)
        return frames

    def _pieces(self, move: Move, values: Cards, *rest: Value) -> Cards:
        first = 2 + len(move.action.context)
        for at, piece in enumerate(move.action.pieces[: len(values) - first], first):
            if piece.span in self.sampler.doubts.unseen:
                scratch = Game(self.true.book, self.true.machine, self.world, None, IDLE)._scratch()
                asked: Decision = self.true.machine.evaluate(scratch, piece.rule, *values[:at])
                answer = asked.random_answer(self.generator) if asked.options else asked.default
                values = (*values[:at], answer, *values[at + 1 :])
        return move, values, *rest

    def _saved(self, value: Value, block: str, at: int) -> Value:
        """A card follows its pile. What is in plain sight stays, and anything else is guessed."""
        if isinstance(value, tuple) and type(value) is not tuple:
            return value
        parts = list(leaves((value,)))
        homes = [self._home(each) for each in parts]
        if parts and all(
            home or self._is_a_known_card(each) for each, home in zip(parts, homes, strict=True)
        ):
            return self._stand_in(value)
        values = guesses_for(self.true).of_saved(block, at)
        if type(value) is tuple:
            values = [each for each in values if type(each) is tuple and len(each) == len(value)]
        return self._guess(values, value)

    def _is_a_known_card(self, value: Value) -> bool:
        sight = self.sampler.sight
        return type(value) is Thing and any(
            value in cards_in(self.true.world, pile) and (pile in self.sampler.memory.pools)
            for address, (_, field) in sight.places.items()
            for pile in piles_at(address, field)
        )

    def _home(self, card: Value) -> list[Value] | None:
        """The cards that were dealt to where this one truly lies, if the seat does not know where that is."""
        memory, world = self.sampler.memory, self.true.world
        for other, pool in reversed(memory.astray):
            if other == card and type(other) is type(card):
                return self.left[memory.pools.get(pool, pool)]
        for pile, dealt in self.dealt.items() if type(card) is Thing else ():
            if card in without(cards_in(world, pile), memory.known.get(pile, ())):
                return dealt
        return None

    def _stand_in(self, value: Value) -> Value:
        if type(value) is tuple:
            return tuple(map(self._stand_in, value))
        if value not in self.stand_ins:
            home = self._home(value)
            self.stand_ins[value] = home.pop() if home else value
        return self.stand_ins[value]

    def _sealed(self, game: Game, sealed: Sealed) -> Sealed:
        """Another seat's choice is made again, at random, in the made-up position."""
        if self.true.seat(sealed.actor) == self.seat:
            return sealed
        chooser = ((sealed.actor, sealed.offered_to),)
        side = game._resume(("call", ("seal_all", sealed.menu, chooser), None), None, [])
        with suppress(RulebrewError):
            while isinstance(side.pending, Decision):
                side = side.answer(side.random_answer(self.generator))
            chosen: Sealed = side.world[SEALED][-1]
            return chosen
        return sealed._replace(move=None, pieces=())

    def _waiting_anew(self, game: Game) -> Game:
        """The true wait may list secrets: a deck's cards, or another seat's options."""
        pending, frames, world = game.pending, game.frames, self.world
        if isinstance(pending, Draw):
            return Game(game.book, game.machine, world, frames, self._draw(world, pending))
        if not isinstance(pending, Decision) or frames is None:
            return game
        if yet_to_choose(game):
            while frames is not None and frames[0] != "seal_next":
                frames = frames[2]
            return game._resume(frames, None, [])
        if pending.menu is not None:
            return game._resume(frames[2], None, [])
        wait = waits_at(self.true)
        if wait is not None and self.sampler.doubts.touch_rule(wait[0]):
            options = self._stand_in(pending.options)
            default = self._stand_in(pending.default)
            pending = pending._replace(options=options, default=default, allowed=None, candidates=None)
        return Game(game.book, game.machine, world, frames, pending)

    def _draw(self, world: World, draw: Draw) -> Draw:
        for address, (_, field) in self.sampler.sight.places.items():
            if isinstance(field.type, DeckOf) and field.name == draw.source:
                top, bag, bottom, _ = self.true.world[address]
                if (top[:1] or bag or bottom[:1]) == draw.cards:
                    return decks.begin_draw(world, address, field, draw.span)
        return draw._replace(cards=self._stand_in(draw.cards))
