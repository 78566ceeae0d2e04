"""The events of one act, and the question that follows, as a seat sees them."""

from collections.abc import Iterator, Sequence

from interpreter.game.game import Game
from interpreter.game.observation.concealment import open_question, open_workings
from interpreter.game.observation.doubts import Doubts, piece_of, waits_at
from interpreter.game.observation.sight import Sight, leaves
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.runtime import trace
from interpreter.runtime.audiences import HIDDEN, Veil, includes
from interpreter.runtime.trace import Event
from interpreter.runtime.types import DeckOf
from interpreter.runtime.values import Die, Thing, Value
from interpreter.runtime.waits import ACTION, ONE, Decision, Draw, Pending, Roll
from interpreter.runtime.world import PHASES, VEIL

# Two, so that no question or draw can be seen to have only one outcome.
_OPTIONS = (HIDDEN, None)
_TELLING = frozenset((trace.Drew, trace.Shown, trace.Veiled))
_WORKINGS = (trace.Reached, trace.Modified, trace.Named)
_RULE_EVENTS = (trace.Entered, trace.Left, trace.Modified)


def is_working(event: Event) -> bool:
    """Whether the event tells how a rule went, and not what happened at the table."""
    if type(event) is trace.Entered or type(event) is trace.Left:
        return event.rule.sort not in ("phase", "action")
    return type(event) in _WORKINGS


def is_asked(game: Game, seat: Thing | None) -> bool:
    return isinstance(game.pending, Decision) and game.seat(game.pending.who) == seat


def sees_through(veil: Veil | None, seat: Thing | None) -> bool:
    return veil is None or includes(veil.seats, seat)


def sees_the_wait(game: Game, seat: Thing | None) -> bool:
    """Whether the seat can tell what the game waits for."""
    veil = game.world[VEIL]
    return sees_through(veil.outer if veil and veil.question else veil, seat) or is_asked(game, seat)


def seen_pending(doubts: Doubts) -> Pending:
    game, seat = doubts.sight.game, doubts.sight.seat
    pending = game.pending
    if isinstance(pending, Draw):
        return pending._replace(cards=_OPTIONS, source=pending.source if sees_the_wait(game, seat) else "")
    if isinstance(pending, Roll) and not sees_the_wait(game, seat):
        return Roll(Die(HIDDEN, _OPTIONS), 1, pending.span)
    if isinstance(pending, Roll) and pending.workings is not None:
        return pending._replace(workings=None)
    if not isinstance(pending, Decision) or is_asked(game, seat):
        return pending
    if choosers := yet_to_choose(game):
        return Decision(game.world[PHASES][-1], choosers[0], ONE, _OPTIONS)
    if not sees_the_wait(game, seat):
        return Decision(HIDDEN, pending.who, ONE, _OPTIONS)
    if _is_open(doubts, pending) and (opened := open_question(pending, doubts.sight.concealed)):
        return opened
    shape = ACTION if pending.shape == ACTION else ONE
    move, menu, actors = pending.move, pending.menu, pending.actors
    return Decision(pending.name, pending.who, shape, _OPTIONS, move=move, menu=menu, actors=actors)


def _is_open(doubts: Doubts, decision: Decision) -> bool:
    """Whether the seat could work the question out from what it knows."""
    game, wait = doubts.sight.game, waits_at(doubts.sight.game)
    is_action = decision.menu is not None or decision.move is not None
    if (doubts.sight.holders and is_action) or not _sees_answer(doubts.sight, decision):
        return False
    if decision.menu is not None:
        return not any(doubts.touch_rule(each.path) for each in decision.menu.actions)
    return wait is not None and game.world[VEIL] is None and not doubts.touch_rule(wait[0], by_holding=False)


def _sees_answer(sight: Sight, decision: Decision) -> bool:
    game, piece = sight.game, piece_of(decision)
    if not sees_through(game.world[VEIL], sight.seat):
        return False
    if piece is None or piece.seen_by is None or game.frames is None:
        return True
    return sight.is_among(piece.seen_by, *game.frames[1][1])


def teaches_nothing(doubts: Doubts, after: Sight) -> bool:
    """Whether an act was plainly in the open, and left all that is hidden as it was."""
    before, pending = doubts.sight, doubts.sight.game.pending
    return (
        not after.changed
        and before.game.world[VEIL] is None
        and _TELLING.isdisjoint(map(type, after.game.events))
        and before.concealed == after.concealed
        and not (isinstance(pending, Decision) and (piece := piece_of(pending)) and piece.seen_by)
        and (HIDDEN,) not in doubts.unseen.values()
    )


def is_same_for_all(before: Game, after: Game) -> bool:
    """Whether an act shows the same to all seats that see the same places."""
    asked, next_asked = before.pending, after.pending
    if before.world[VEIL] is not None or (isinstance(next_asked, Decision) and next_asked.shape != ACTION):
        return False
    if isinstance(asked, Decision) and (piece := piece_of(asked)) and piece.seen_by:
        return False
    for event in after.events:
        match event:
            case trace.Veiled():
                return False
            case trace.Said(to=to) | trace.Shown(to=to) if to is not None:
                return False
            case trace.Entered(rule) if rule.sort == "action":
                # It may have had secret pieces.
                return False
    return True


class Witness:
    """Goes through the events between two sights."""

    def __init__(self, doubts: Doubts, after: Sight, unknown: frozenset[Thing], with_workings: bool) -> None:
        self.doubts, self.before, self.after, self.seat = doubts, doubts.sight, after, after.seat
        self.unknown = unknown
        # What the act gave out of the seat's sight: a card, or HIDDEN for a roll or an answer.
        self.outcome: tuple[Value, ...] = ()
        events = after.game.events
        self.events = list(
            self._seen(events if with_workings else [each for each in events if not is_working(each)])
        )
        self.sighted = list(leaves(self._values()))
        # A thing is known once it is mentioned, or is seen in someone's hands.
        self.unknown -= {each for each in self.sighted if type(each) is Thing}

    def _seen(self, events: Sequence[Event]) -> Iterator[Event]:
        game = self.before.game
        in_the_open = sees_through(game.world[VEIL], self.seat)
        self.unknown |= self._made_in_secret(events, in_the_open)
        # Each is told at the end of the action or phase that last touched its field.
        changes = dict(self._hidden_changes())
        last = {self._address(each): at for at, each in enumerate(events) if type(each) is trace.Changed}
        for at, event in enumerate(events):
            seen: Event | None = event
            match event:
                case trace.Veiled(seats):
                    in_the_open, seen = includes(seats, self.seat), None
                case trace.Answered() | trace.Rolled() | trace.Drew():
                    seen = self._input(event)
                case trace.Said(to=to) if to is not None:
                    seen = event if includes(to, self.seat) else None
                case trace.Shown(to=to):
                    seen = event if includes(to, self.seat) else None
                case trace.Changed():
                    seen = event if self._sees_change(event) else None
                case trace.Made(thing) | trace.Given(thing) | trace.Removed(thing):
                    seen = event if self._sees_thing(thing, isinstance(event, trace.Removed)) else None
                case trace.Ended():
                    pass
                case _ if not in_the_open:
                    seen = None
                case trace.Entered(rule) if rule.sort == "action":
                    seen = self._action(event)
            if (
                changes
                and isinstance(seen, trace.Entered | trace.Left | trace.Ended)
                and not is_working(seen)
            ):
                yield from [changes.pop(address) for address in list(changes) if last.get(address, at) < at]
            if seen is not None:
                yield seen
        yield from changes.values()

    def _input(self, event: trace.Answered | trace.Rolled | trace.Drew) -> Event | None:
        game, waited = self.before.game, seen_pending(self.doubts)
        if isinstance(event, trace.Drew):
            self.outcome = (event.card,)
            assert isinstance(waited, Draw)
            return trace.Drew(waited, HIDDEN) if sees_the_wait(game, self.seat) else None
        if is_asked(game, self.seat):
            return event
        if not sees_the_wait(game, self.seat):
            self.outcome = (HIDDEN,)
            return None
        if isinstance(event, trace.Rolled):
            return event
        assert isinstance(waited, Decision)
        if not _sees_answer(self.before, event.decision):
            self.outcome = (HIDDEN,)
        return trace.Answered(waited, HIDDEN if self.outcome else event.answer)

    def _action(self, event: trace.Entered) -> trace.Entered:
        """Without the secret pieces, and without what a window has handed over."""
        game = self.after.game
        action = next(each for each in game.book.rules.actions if each.path == event.rule.path)
        named = dict(event.values)
        values = [named["actor"], named.get("self"), *(named[name] for name in action.context)]
        for piece in action.pieces:
            value = named[piece.name]
            if piece.seen_by and not self.before.is_among(piece.seen_by, *values):
                asked = self.before.value_of(piece.rule, *values)
                if not asked or game.seat(asked.who) != self.seat:
                    named[piece.name] = (HIDDEN,) * len(value) if type(value) is tuple else HIDDEN
            values.append(value)
        if action.context and self.doubts.touch_rule(action.path):
            named |= dict.fromkeys(action.context, HIDDEN)
        return event._replace(values=tuple(named.items()))

    def _made_in_secret(self, events: Sequence[Event], in_the_open: bool) -> set[Thing]:
        after, first = self.after, len(self.before.game.world)
        made = {each for each in after.concealed if each >= first}
        for event in events if len(after.game.world) > first else ():
            if isinstance(event, trace.Veiled):
                in_the_open = includes(event.seats, self.seat)
            elif isinstance(event, trace.Made) and not in_the_open:
                made.add(event.thing)
        for address in after.changed if len(after.game.world) > first else ():
            value, place = after.game.world[address], after.places[address]
            cards = value.top + value.bag + value.bottom if isinstance(place.field.type, DeckOf) else ()
            hidden = leaves((value,)) if address in after.hidden else ()
            made.update(each for each in (*cards, *hidden) if type(each) is Thing and each >= first)
        return made

    def _sees_thing(self, thing: Thing, leaves_play: bool) -> bool:
        if leaves_play:
            return thing not in self.before.concealed and thing not in self.unknown
        return thing not in self.after.concealed and (
            thing in self.before.concealed or thing not in self.unknown
        )

    def _sees_change(self, event: trace.Changed) -> bool:
        if not self._sees_thing(event.thing, False) or event.thing in self.before.concealed:
            return False
        address = self._address(event)
        if address not in self.after.places:
            return True
        hidden = address in self.before.hidden or address in self.after.hidden
        return not hidden and not isinstance(self.after.places[address].field.type, DeckOf)

    def _address(self, event: trace.Changed) -> int:
        if type(event.thing) is not Thing:
            # A grid's cell has no row, and no secrets.
            return 0
        field = self.after.game.world[event.thing].kind.fields.get(event.field)
        return event.thing + field.offset if field else 0

    def _hidden_changes(self) -> Iterator[tuple[int, trace.Changed]]:
        """One change for each secret field that looks different, however it came to be."""
        before, after = self.before, self.after
        old, new = before.game.world, after.game.world
        for address in after.changed:
            owner, field = after.places[address]
            if address not in before.places or old[address] is new[address] or isinstance(field.type, DeckOf):
                continue
            if (address in before.hidden or address in after.hidden) and self._sees_thing(owner, False):
                was, now = before.seen_at(address, old[address]), after.seen_at(address, new[address])
                # A field that is turned up or down shows whatever it holds, changed or not.
                if was != now and (address in before.hidden) == (address in after.hidden):
                    yield address, trace.Changed(owner, field.name, was, now, field.span)

    def _values(self) -> Iterator[Value]:
        for event in self.events:
            match event:
                case trace.Said(phrase):
                    yield phrase.values
                case trace.Shown(value=value) | trace.Changed(after=value):
                    yield value
                case trace.Made(thing) | trace.Given(thing):
                    # A copy shows the card from which it was made.
                    yield thing, self.after.game.world[thing].entry
                case trace.Answered(asked, value) if asked.shape != ACTION:
                    yield value
                case trace.Entered(rule, values) if rule.sort in ("action", "phase"):
                    yield tuple(value for _, value in values)
        before, after = self.before, self.after
        old, new = before.game.world, after.game.world
        for address in after.changed:
            if address not in after.hidden:
                was = () if address in before.hidden or address not in before.places else (old[address],)
                earlier = list(leaves(was))
                yield tuple(each for each in leaves((new[address],)) if each not in earlier)
        yield tuple(
            each for each in before.concealed if each not in after.concealed and not new[each].removed
        )
        pending = after.game.pending
        if isinstance(pending, Decision) and pending.shape != ACTION and is_asked(after.game, self.seat):
            yield pending.options, pending.prompt.values if pending.prompt else ()

    def with_safe_workings(self, doubts: Doubts) -> tuple[Event, ...]:
        """The events, with the workings only if no rule that ran can have touched a secret."""
        titles, frames = set(), self.before.game.frames
        rules = self.after.game.book.rules.by_key
        while frames is not None:
            name, _, frames = frames
            if rule := rules.get(name.partition("_")[0]):
                titles.add(rule.title)
        for event in self.after.game.events:
            if isinstance(event, _RULE_EVENTS):
                titles.add(event.rule.path)
            elif isinstance(event, trace.Reached):
                titles.add(event.point.path)
        if any(doubts.touch_rule(each, by_holding=False) for each in titles):
            return tuple(each for each in self.events if not is_working(each))
        concealed = {*self.before.concealed, *self.after.concealed}
        return tuple(open_workings(self.after.game, self.events, concealed) if concealed else self.events)
