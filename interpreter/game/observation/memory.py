"""What a seat remembers of the cards that it cannot see.

Cards lie in piles: a secret field, or a part of a deck. Piles between which cards have moved out of sight
belong to one *pool*: the seat knows which cards the pool has, but not where each lies. Cards that have left
a pile unseen, and have not turned up, still belong to its pool.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from interpreter.game.game import Game
from interpreter.game.observation.doubts import Doubts, flow_of
from interpreter.game.observation.sight import Sight
from interpreter.runtime import trace
from interpreter.runtime.types import DeckOf, Field, ListOf, Type
from interpreter.runtime.values import Deck, Value
from interpreter.runtime.waits import Decision
from interpreter.runtime.world import Unset, World

# The address of a field, and for a deck the name of one of its parts.
Pile = tuple[int, str]
Cards = tuple[Value, ...]
_LONGEST_VIEW = 200
_INPUTS = (trace.Answered, trace.Rolled, trace.Drew)


def piles_at(address: int, of: Field) -> list[Pile]:
    return [(address, part) for part in (Deck._fields if isinstance(of.type, DeckOf) else ("",))]


def cards_in(world: World, pile: Pile) -> Cards:
    value = world[pile[0]] if pile[0] < len(world) else None
    if value is None or value is Unset:
        return ()
    value = getattr(value, pile[1]) if pile[1] else value
    return value if type(value) is tuple else (value,)


def is_face_down(sight: Sight, pile: Pile) -> bool:
    return pile[0] in sight.hidden or pile[1] in ("top", "bag", "bottom")


def holds_one(of: Field) -> bool:
    return not isinstance(of.type, ListOf | DeckOf)


def _card_type(of: Field) -> Type:
    return of.type.item if isinstance(of.type, ListOf | DeckOf) else of.type


def without(cards: Iterable[Value], others: Sequence[Value]) -> list[Value]:
    if not others:
        return list(cards)
    left: dict[Value, int] = {}
    for card in others:
        left[card] = left.get(card, 0) + 1
    kept = []
    for card in cards:
        if left.get(card):
            left[card] -= 1
        else:
            kept.append(card)
    return kept


@dataclass(frozen=True)
class Memory:
    """A face-down pile that is not among the `pools` holds something that the seat can only guess."""

    # For each pile, the pile after which its pool is named.
    pools: dict[Pile, Pile] = field(default_factory=dict)
    # The cards that the seat knows to lie in a face-down pile.
    known: dict[Pile, Cards] = field(default_factory=dict)
    # The cards that have left a pile unseen, each with that pile's pool.
    astray: tuple[tuple[Value, Pile], ...] = ()
    # The cards that the seat has seen since the turn began, and that may be about to land face down.
    in_view: Cards = ()

    @classmethod
    def at_first_sight(cls, sight: Sight) -> "Memory":
        """Cards are pooled by their type, if a deck has that type. What lies as the book lays it is known."""
        memory, game = cls(), sight.game
        start = game.book.starting_world(len(game.players))
        for address, (_, of) in sight.places.items():
            for pile in piles_at(address, of):
                cards = cards_in(game.world, pile)
                if not holds_one(of) and (not cards or cards == cards_in(start, pile)):
                    memory.pools[pile] = pile
        for address, (_, of) in sight.places.items():
            for pile in piles_at(address, of):
                if pile not in memory.pools and is_face_down(sight, pile):
                    memory._pool_by_type(sight, pile)
        return memory

    def _pool_by_type(self, sight: Sight, pile: Pile) -> None:
        wanted = DeckOf(_card_type(sight.places[pile[0]].field))
        decks = [at for at, (_, of) in sight.places.items() if type(of.type) is DeckOf and of.type == wanted]
        if decks:
            self._join(pile, self.pools.setdefault((decks[0], "bag"), (decks[0], "bag")))
        else:
            self.pools.pop(pile, None)

    def _join(self, pile: Pile, pool: Pile) -> None:
        """A pool's old name stays among the keys, so that cards that are astray still find it."""
        pool = self.pools.get(pool, pool)
        if (old := self.pools.setdefault(pile, pool)) != pool:
            first = min(old, pool)
            self.pools.update({each: first for each, name in self.pools.items() if name in (old, pool)})

    def after(
        self, before: Sight, doubts: Doubts, seen: Sequence[trace.Event], sighted: list[Value]
    ) -> "Memory":
        """`sighted` has each value that the act has shown to the seat."""
        after = doubts.sight
        moved = [
            pile
            for address in after.changed
            for pile in piles_at(address, after.places[address].field)
            if not (pile[1] and _lies_still(before, after, pile))
        ]
        # A secret that is no card may have been set anew, to the same value or not.
        moved += [
            pile
            for pile in self.known
            if pile not in self.pools and pile not in moved and _changes(after, pile)
        ]
        shown = [each for each in seen if isinstance(each, trace.Shown)]
        memory = self
        if moved or shown or (self.astray and sighted):
            memory = _Moves(self, before, doubts).follow(moved, shown, sighted, _told_card(after, seen))
        return memory.with_view(after.game, sighted)

    def with_view(self, game: Game, sighted: Sequence[Value]) -> "Memory":
        if isinstance(game.pending, Decision) and game.pending.is_turn:
            return replace(self, in_view=()) if self.in_view else self
        return replace(self, in_view=(*self.in_view, *sighted)[-_LONGEST_VIEW:]) if sighted else self


def _lies_still(before: Sight, after: Sight, part: Pile) -> bool:
    """Whether this part of a deck is as it was."""
    address, name = part
    return (
        address in before.places
        and getattr(before.game.world[address], name) is getattr(after.game.world[address], name)
        and (address in before.hidden) == (address in after.hidden)
    )


def _changes(sight: Sight, pile: Pile) -> list[trace.Changed]:
    owner, of = sight.places[pile[0]]
    changes = (each for each in sight.game.events if isinstance(each, trace.Changed))
    return [each for each in changes if (each.thing, each.field) == (owner, of.name)]


def _told_card(after: Sight, seen: Sequence[trace.Event]) -> Cards:
    """The card that was just drawn, if a line names it as such and not by coincidence."""
    drew = next(iter(after.game.events), None)
    if not isinstance(drew, trace.Drew) or not drew.draw.source or type(drew.card) is int:
        return ()
    flow = flow_of(after.game.book)
    for event in seen:
        if isinstance(event, trace.Said):
            for value, sources in zip(event.phrase.values, flow.said_at.get(event.span, ()), strict=False):
                if value == drew.card and sources == {drew.draw.span}:
                    return (drew.card,)
    return ()


class _Moves:
    """Works out, for one act, where the cards went."""

    def __init__(self, memory: Memory, before: Sight, doubts: Doubts) -> None:
        self.memory = Memory(dict(memory.pools), dict(memory.known))
        self.before, self.doubts, self.after = before, doubts, doubts.sight
        self.astray, self.in_view = list(memory.astray), list(memory.in_view)
        # What has left each face-down pile in this act, and has not been seen since.
        self.lost: dict[Pile, list[Value]] = {}

    def follow(
        self, moved: list[Pile], shown: list[trace.Shown], sighted: list[Value], told: Cards
    ) -> Memory:
        """`told` has the card that the act drew, if the seat was told that it is the one."""
        gains = {pile: self._take_from(pile) for pile in moved}
        for card in told:
            self._turn_up(card)
            sighted = without(sighted, told)
            self.in_view.append(card)
        # Moves out of sight are matched first: an equal card that is seen meanwhile must not give one away.
        unmatched = {
            pile: list(self._from_other_piles(pile, cards)) for pile, cards in gains.items() if cards
        }
        for card in sighted:
            self._turn_up(card)
        for pile, cards in self.lost.items():
            if cards:
                self.memory.known.pop(pile, None)
        self.in_view += sighted
        for pile, cards in unmatched.items():
            if cards:
                self._from_elsewhere(pile, cards)
        for event in shown:
            self._note_shown(event)
        return replace(self.memory, astray=tuple(self.astray), in_view=tuple(self.in_view))

    def _take_from(self, pile: Pile) -> list[Value]:
        """Notes what has left the pile, and gives what has come to lie face down in it."""
        pools, known = self.memory.pools, self.memory.known
        old, new = cards_in(self.before.game.world, pile), cards_in(self.after.game.world, pile)
        was_down, is_down = is_face_down(self.before, pile), is_face_down(self.after, pile)
        if pile not in pools:
            known.pop(pile, None)
        if old == new and was_down == is_down and pile[0] in self.before.places:
            return []
        single = holds_one(self.after.places[pile[0]].field)
        gone = without(old, new)
        come = without(new, old) if len(old) - len(gone) < len(new) else []
        all_known = not was_down or len(known.get(pile, ())) == len(old)
        if all_known and (not was_down or pile[1] in ("top", "bottom") or len(gone) == len(old)):
            self.in_view += gone
            known[pile] = tuple(without(old, gone))
            pools.setdefault(pile, pile)
        elif pile in pools and gone:
            self.astray += [(card, pools[pile]) for card in gone]
            self.lost[pile] = gone
        elif single:
            known.pop(pile, None)
        if not is_down:
            known.pop(pile, None)
        if not single and len(come) == len(new):
            pools.setdefault(pile, pile)
        return come if is_down else []

    def _from_other_piles(self, pile: Pile, cards: list[Value]) -> Iterator[Value]:
        """Gives the cards that were not astray."""
        for card in cards:
            at = self._find_astray(card, pile)
            if at is None:
                yield card
            else:
                self.memory._join(pile, self.astray.pop(at)[1])

    def _find_astray(self, card: Value, pile: Pile | None = None) -> int | None:
        places = self.after.places
        for at in reversed(range(len(self.astray))):
            other, pool = self.astray[at]
            if other == card and type(other) is type(card):
                types = {type(_card_type(places[each[0]].field)) for each in (pool, pile or pool)}
                if len(types) == 1:
                    return at
        return None

    def _turn_up(self, card: Value) -> None:
        if (at := self._find_astray(card)) is None:
            return
        del self.astray[at]
        for pile, cards in self.lost.items():
            if card in cards:
                cards.remove(card)
                self.memory.known[pile] = tuple(without(self.memory.known.get(pile, ()), (card,)))
                break

    def _from_elsewhere(self, pile: Pile, cards: list[Value]) -> None:
        memory, of = self.memory, self.after.places[pile[0]].field
        spans = [each.span for each in _changes(self.after, pile)]
        scripted = not any(isinstance(each, _INPUTS) for each in self.after.game.events[:1])
        # The flow is costly to work out, and a single field that a rule sets does not need it.
        stored = flow_of(self.after.game.book).stored_at if spans and (scripted or not holds_one(of)) else {}
        if scripted and any(span not in stored for span in spans):
            memory._pool_by_type(self.after, pile)
            return
        # What a rule works out from what the seat knows is known, but which single field it sets may not be.
        worked_out = not any(span not in stored or self.doubts.touch(stored[span]) for span in spans)
        by_hand = not without(cards, self.in_view) and all(type(each) not in (int, bool) for each in cards)
        if holds_one(of):
            memory.known.pop(pile, None)
            if by_hand:
                memory.pools.setdefault(pile, pile)
            else:
                memory.pools.pop(pile, None)
        elif not (by_hand or worked_out or pile[1]):
            memory.pools.pop(pile, None)
        if by_hand or (worked_out and not holds_one(of) and (spans or pile[1] in ("", "bag"))):
            memory.known[pile] = (*memory.known.get(pile, ()), *cards)
            self.in_view = without(self.in_view, cards)

    def _note_shown(self, event: trace.Shown) -> None:
        """Showing a field tells what lies there. Showing other cards tells also where each of them lies."""
        after, world = self.after, self.after.game.world
        cards = event.value if type(event.value) is tuple else (event.value,)
        if event.owner is not None:
            pile = (event.owner + world[event.owner].kind.fields[event.field].offset, "")
            if pile[0] in after.hidden and cards_in(world, pile) == cards:
                self.memory.known[pile] = cards
            return
        down = [
            pile
            for address, (_, of) in after.places.items()
            for pile in piles_at(address, of)
            if is_face_down(after, pile) and pile in self.memory.pools
        ]
        for pile in down:
            if pile[1] == "top" and cards_in(world, pile)[: len(cards)] == cards:
                known = self.memory.known.get(pile, ())
                self.memory.known[pile] = (*known, *without(cards, known))
                return
        for card in cards:
            homes = [pile for pile in down for each in cards_in(world, pile) if each == card]
            if len(homes) == 1 and type(card) is not int and card not in self.memory.known.get(homes[0], ()):
                self.memory.known[homes[0]] = (*self.memory.known.get(homes[0], ()), card)
