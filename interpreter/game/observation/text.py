"""Spells what a seat has seen, so that different sights give different texts."""

import json
from collections.abc import Iterator, Sequence

from interpreter.game.observation.events import is_working
from interpreter.game.observation.hiding_places import rows
from interpreter.game.observation.sight import Sight
from interpreter.runtime import decks, trace
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.labels import id_of
from interpreter.runtime.types import HEADER_SIZE
from interpreter.runtime.values import Deck, Phrase, Thing, Value, is_text
from interpreter.runtime.waits import Decision, Draw, Over, Pending, Roll
from interpreter.runtime.world import HELD, PHASES, RATING, Unset, World


def spelt(world: World, value: Value) -> str:
    if type(value) is tuple:
        return "[" + ", ".join([spelt(world, each) for each in value]) + "]"
    if type(value) is Deck:
        return f"{decks.size(value)} cards and the discards {spelt(world, value.discards)}"
    if type(value) is Phrase:
        return json.dumps(
            value.template.fill([spelt(world, each) for each in value.values]), ensure_ascii=False
        )
    return json.dumps(value, ensure_ascii=False) if is_text(value) else id_of(world, value)


def event_lines(world: World, events: Sequence[trace.Event]) -> Iterator[str]:
    for event in events:
        match event:
            case trace.Answered(asked, answer):
                yield f"{spelt(world, asked.who)} {asked.name}: {spelt(world, answer)}"
            case trace.Rolled(roll, faces):
                yield f"{roll.die.name}: {spelt(world, faces)}"
            case trace.Drew(draw, card):
                yield f"{draw.source or 'pick'}: {spelt(world, card)}"
            case trace.Changed(thing, field, _, after):
                yield f"{spelt(world, thing)}.{field} = {spelt(world, after)}"
            case trace.Said(phrase):
                yield spelt(world, phrase)
            case trace.Shown(what, value, _, _, owner):
                yield f"shown {what} {spelt(world, owner)}: {spelt(world, value)}"
            case trace.Entered(rule, values) if not is_working(event):
                yield f"{rule.sort} {rule.name} {spelt(world, tuple(each for _, each in values))}"
            case trace.Made(thing) | trace.Removed(thing):
                yield f"{type(event).__name__.lower()} {spelt(world, thing)}"
            case trace.Given(thing, holder):
                yield f"{spelt(world, holder)} gets {spelt(world, thing)}"


def glance_lines(before: Sight, after: Sight, unknown: frozenset[Thing]) -> Iterator[str]:
    """What looks different in the places that may hide something. Much of that has no event."""
    old, new = before.game.world, after.game.world
    for address in after.changed:
        owner, field = after.places[address]
        was = before.seen_at(address, old[address]) if address in before.places else None
        now = after.seen_at(address, new[address])
        if was != now and owner not in after.concealed and owner not in unknown:
            yield f"{spelt(new, owner)}.{field.name} is {spelt(new, now)}"
    for thing in before.concealed:
        if thing not in after.concealed and not new[thing].removed:
            yield f"appears {_row(after.masked_world(unknown), thing)}"
    for thing in after.concealed:
        if thing < len(old) and thing not in before.concealed and thing not in unknown:
            yield f"disappears {spelt(new, thing)}"


def position_lines(world: World, start: World) -> Iterator[str]:
    """Every thing in sight, but for the entries that are as they were at the `start`."""
    yield "during " + " ".join(world[PHASES])
    for thing in rows(world):
        end = thing + HEADER_SIZE + len(world[thing].kind.blank)
        as_written = world[thing].entry == thing and all(world[at] is start[at] for at in range(thing, end))
        if world[thing + RATING] is not HIDDEN and not world[thing].removed and not as_written:
            yield _row(world, thing)


def _row(world: World, thing: Thing) -> str:
    origin = world[thing]
    values = {"name": origin.name, "holds": world[thing + HELD], "rating": world[thing + RATING]}
    values |= {name: world[thing + each.offset] for name, each in origin.kind.fields.items() if each.offset}
    parts = (f"{name} {spelt(world, value)}" for name, value in values.items() if value is not Unset)
    return f"{origin.id}: " + ", ".join(parts)


def question_line(world: World, asked: Decision) -> str:
    prompt = f" {spelt(world, asked.prompt)}" if asked.prompt else ""
    bounds = f" {asked.least} to {asked.most} {asked.points}" if asked.most else ""
    return f"asked {asked.name}{prompt}{bounds} of {spelt(world, asked.allowed or asked.options)}"


def waiting_line(world: World, pending: Pending) -> str:
    if isinstance(pending, Decision):
        return f"waiting for {spelt(world, pending.who)} {pending.name}"
    if isinstance(pending, Over):
        return f"over: {pending.ending} {spelt(world, pending.winners)}"
    return "waiting for chance" if isinstance(pending, Roll | Draw) else "at rest"
