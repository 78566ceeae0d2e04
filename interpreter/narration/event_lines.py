"""The line for one event, whatever came before it."""

from dataclasses import replace

from interpreter.ir.rules import FIRST_PHASE
from interpreter.narration.fragments import Fragments, as_sentence, joined, plain
from interpreter.narration.game_access import host_of, origin_of
from interpreter.narration.records import Cards, Dice, Fragment, Line, Sort
from interpreter.narration.voice import Voice
from interpreter.runtime import trace
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import ACTION, DONE, Draw, Over, Roll
from interpreter.runtime.world import PLAYERS, World
from interpreter.source.plain_text import one_line


def phase_line(voice: Voice, world: World, event: trace.Entered) -> Line | None:
    """None for the phase that merely holds all others."""
    rule, actor = event.rule, dict(event.values).get("actor")
    title, declared = plain(voice.name(rule.name, rule.path)), voice.declaration(rule.path)
    # Every phase has an actor, but one that was merely inherited from the host means nothing.
    own = declared and any(declared.get(key) for key in ("for_each", "by", "actions"))
    if rule.name == FIRST_PHASE and not own:
        return None
    # Where the turn is offered to several, a figure that merely opened the phase has no part of its own.
    is_shared = declared and declared.get("offer_to") and not declared.get("for_each")
    if is_shared and isinstance(actor, Thing) and world[actor].kind.slot != PLAYERS:
        actor = None
    if actor is not None and (own or actor != host_of(world)):
        title = voice.worded("phase_of", phase=title, actor=voice.fragments(world, actor))
    return Line("phase", as_sentence(title), 0, rule.span, rule.path)


def headline(voice: Voice, world: World, event: trace.Event) -> Line | None:
    """The line for an action, a pass or the game's end."""
    match event:
        case trace.Entered(rule) if rule.sort == "action":
            return _action(voice, world, event)
        case trace.Answered(asked, answer) if asked.is_turn and answer == DONE and not asked.forced:
            return Line(
                "headline", as_sentence(voice.worded("passed", who=voice.fragments(world, asked.who)))
            )
        case trace.Ended(over):
            return _ending(voice, world, over)
    return None


def talk_line(voice: Voice, world: World, event: trace.Event) -> Line | None:
    """The line for what is said, rolled, drawn or answered, and for a thing that comes or goes."""

    def told(sort: Sort, key: str, **values: Value) -> Line:
        parts = {name: voice.fragments(world, each) for name, each in values.items()}
        return _talk(sort, voice.worded(key, **parts))

    match event:
        case trace.Said(phrase, span, to):
            said = addressed(voice, world, phrase, to)
            return replace(_talk("say", said), span=span) if any(each.text for each in said) else None
        case trace.Shown() if event.value is not HIDDEN:
            return _shown(voice, world, event)
        case trace.Rolled(roll, faces):
            return _roll(voice, world, roll, faces)
        case trace.Drew(draw, card) if card is not HIDDEN and (draw.source or not draw.forced):
            return _draw(voice, world, draw, card)
        case trace.Answered(asked, answer) if asked.shape != ACTION and not (asked.move or asked.forced):
            question = asked.prompt or f"{voice.word(asked.name)}?"
            return told("answer", "answered", question=question, who=asked.who, answer=answer)
        case trace.Made(thing):
            return told("change", "made", thing=thing)
        case trace.Given(thing, holder):
            rated = Fragment(voice.rated(world, thing), "thing", origin_of(world, thing).id)
            return _talk(
                "change", voice.worded("given", thing=(rated,), holder=voice.fragments(world, holder))
            )
        case trace.Removed(thing, None):
            return told("change", "removed", thing=thing)
        case trace.Removed(thing, holder, expired):
            return told("change", "expired" if expired else "lost", thing=thing, holder=holder)
    return None


def addressed(voice: Voice, world: World, said: Value, to: trace.Seats) -> Fragments:
    """A phrase, and who alone is told of it."""
    return voice.fragments(world, said) + _audience(voice, world, to)


def _audience(voice: Voice, world: World, to: trace.Seats) -> Fragments:
    if to is None:
        return ()
    return (Fragment(" " + voice.wording("only_for", seats=voice.label(world, to)), "aside"),)


def _shown(voice: Voice, world: World, event: trace.Shown) -> Line:
    value = voice.fragments(world, event.value)
    if event.owner is None:
        told = voice.worded("shown", value=value)
    elif event.owner == voice.book.rules.table:
        told = voice.worded("shown", value=plain(f"{voice.word(event.field)} ") + value)
    else:
        owner, field = voice.fragments(world, event.owner), plain(voice.word(event.field))
        told = voice.worded("shown_by", thing=owner, field=field, value=value)
    return replace(_talk("say", told + _audience(voice, world, event.to)), span=event.span)


def _talk(sort: Sort, fragments: Fragments) -> Line:
    return Line(sort, as_sentence(fragments), 1)


def _action(voice: Voice, world: World, event: trace.Entered) -> Line:
    rule, values = event.rule, dict(event.values)
    action = next((each for each in voice.book.rules.actions if each.path == rule.path), None)
    chosen = [
        plain(f"{voice.word(piece.name)}: ") + voice.fragments(world, values[piece.name])
        for piece in (action.pieces if action else ())
        if piece.name in values and values[piece.name] not in ((), "", None)
    ]
    actor = voice.fragments(world, values.get("actor"))
    fragments = voice.worded("action", actor=actor, action=plain(voice.name(rule.name, rule.path)))
    if chosen:
        fragments += plain(" (") + joined("; ", chosen) + plain(")")
    return Line("headline", as_sentence(fragments), 0, rule.span, rule.path)


def _ending(voice: Voice, world: World, over: Over) -> Line:
    path = f"endings.{over.ending}" if over.ending else ""
    declared = voice.declaration(path) if path else None
    fragments = as_sentence(voice.ending_fragments(world, over) + plain("."))
    return Line("ending", fragments, 0, declared.span if declared else None, path)


def _roll(voice: Voice, world: World, roll: Roll, faces: tuple[Value, ...]) -> Line:
    def labels(values: tuple[Value, ...]) -> tuple[str, ...]:
        return tuple(one_line(voice.label(world, each)) for each in values)

    total = voice.label(world, roll.settle(faces)) if roll.total else ""
    scores = tuple(roll.scores[roll.die.faces.index(face)] for face in faces) if roll.scores else ()
    shown = voice.fragments(world, faces)
    if total and len(faces) > 1:
        shown += plain(f" → {total}")
    elif scores and scores != faces:
        shown = voice.worded("scored", faces=shown, scores=voice.fragments(world, scores))
    dice = Dice(one_line(voice.die(roll.die)), len(roll.die.faces), labels(faces), total, labels(scores))
    told = _talk("roll", voice.worded("rolled", dice=plain(voice.dice(roll)), faces=shown))
    signs = tuple(_sign(voice, world, each) for each in faces)
    return replace(told, span=roll.span, dice=dice._replace(signs=signs) if any(signs) else dice)


def _sign(voice: Voice, world: World, face: Value) -> str:
    layout = voice.book.rules.layout
    entry = layout.entries.get(origin_of(world, face).id) if layout and isinstance(face, Thing) else None
    return one_line(entry.sign) if entry else ""


def _draw(voice: Voice, world: World, draw: Draw, card: Value) -> Line:
    label = one_line(voice.label(world, card))
    shown = (
        Fragment(label, "thing", origin_of(world, card).id) if isinstance(card, Thing) else Fragment(label)
    )
    deck = plain(voice.word(draw.source))
    told = _talk("draw", voice.worded("drew" if draw.source else "picked", deck=deck, card=(shown,)))
    return replace(told, span=draw.span, drawn=Cards(draw.source, (shown,)))
