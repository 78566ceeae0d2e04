"""What may be picked next in a draft, and the act that a pick stands for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from interpreter.game import Game
from interpreter.game.acts import Act, at_rest
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Value
from interpreter.runtime.waits import IDLE, SEVERAL, SHARE, Decision, Draw, Move, Over, Roll
from interpreter.session.descriptions import summary
from interpreter.session.options import Option, move_options, moves_of, offer_of, things_in_play
from interpreter.session.picks import act_for, key_of, listed_faces
from interpreter.session.reasons import belongs_here, refusal_met
from interpreter.session.typed_lines import instruction
from interpreter.session.views import asked_in_words
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import one_line, sentence


@dataclass(frozen=True)
class Pickable:
    """An option, a face or a card. `count` is how many there are, and `refusal` why it cannot be had."""

    key: str
    label: str
    text: str = ""
    actor: str = ""
    count: int = 1
    refusal: str = ""


@dataclass(frozen=True)
class Prompt:
    """`sort` is the shape of a decision, or `roll`, `draw` or `over`. A pick has `least` to `most` keys."""

    sort: str
    question: str
    options: list[Pickable] = field(default_factory=list)
    how: str = ""
    least: int = 1
    most: int = 1
    sides: int = 0
    between_steps: bool = False


def prompt_of(game: Game, voice: Voice) -> Prompt:
    pending, world = game.pending, game.world
    if isinstance(pending, Over):
        return Prompt("over", voice.ending(world, pending) + ".", between_steps=True)
    if isinstance(pending, Roll):
        die = pending.die
        faces = [
            Pickable(game.id_of(face), one_line(voice.label(world, face)), count=count)
            for face, count in Counter(listed_faces(pending)).items()
        ]
        return Prompt(
            "roll", f"Roll {voice.dice(pending)}", faces, "", pending.dice, pending.dice, len(die.faces)
        )
    options = _pickables(game, voice)
    if isinstance(pending, Draw):
        question = f"Draw from {voice.word(pending.source)}" if pending.source else "Pick at random"
        return Prompt("draw", question, options)
    if not isinstance(pending, Decision):
        return Prompt("action", "What happens next?", options, between_steps=True)
    prompt = Prompt(pending.shape, _question(game, voice, pending), options, between_steps=at_rest(game))
    if pending.shape not in (SEVERAL, SHARE):
        return prompt
    least, most = (
        (pending.points, pending.points) if pending.shape == SHARE else (pending.least, pending.most)
    )
    return replace(prompt, how=instruction(pending, voice), least=least, most=most)


def _question(game: Game, voice: Voice, decision: Decision) -> str:
    asked = asked_in_words(game, voice, decision)
    if decision.is_turn:
        return sentence(
            one_line(f"{voice.name(decision.name, f'phases.{decision.name}')}: what happens next?")
        )
    about = voice.label(game.world, decision.move or decision.who)
    return sentence(one_line(asked if about.casefold() in asked.casefold() else f"{about}: {asked}"))


def _options(game: Game, voice: Voice) -> tuple[dict[str, Option], dict[str, Option]]:
    """Those that are on offer and those that may be refused, by key. Outside phases any action may be."""
    pending = game.pending
    if pending is IDLE:
        moves = (each for each in moves_of(game, things_in_play(game)) if not each.action.context)
        return {}, {key_of(game, each.value): each for each in move_options(game, voice, moves)}
    offer, takes_moves = offer_of(game, voice), isinstance(pending, Decision) and pending.menu is not None
    possible = {key_of(game, each.value): each for each in offer.legal if not each.inside}
    others = (
        each
        for each in offer.others
        if isinstance(each.value, Move) == takes_moves and belongs_here(game, each)
    )
    return possible, {key: each for each in others if (key := key_of(game, each.value)) not in possible}


def _refusal(game: Game, voice: Voice, value: Value) -> str:
    """A position that was put together may lack what a rule takes for granted, such as a figure's place."""
    try:
        refusal = refusal_met(game, value)
    except InputError as error:
        return fault_in_words(error)
    return sentence(one_line(voice.label(refusal.world, refusal.reason))) if refusal else ""


def fault_in_words(error: InputError) -> str:
    found = error.diagnostics[0]
    return one_line(f"The rules cannot go on at “{' '.join(found.span.text.split())}”. {found.message}")


def _pickables(game: Game, voice: Voice) -> list[Pickable]:
    pending, (possible, others) = game.pending, _options(game, voice)
    counts = Counter(pending.cards if isinstance(pending, Draw) else getattr(pending, "options", ()))
    standing = {*game.seats, game.book.rules.table}

    def comes_late(pair: tuple[str, Option]) -> bool:
        """While anyone may act, those whom the scenario has brought in are likeliest to."""
        return pending is IDLE and pair[1].value.actor in standing

    found = []
    for key, option in sorted((possible | others).items(), key=comes_late):
        value = option.value
        refusal = _refusal(game, voice, value) if key in others else ""
        if key in others and not refusal and pending is not IDLE:
            continue
        found.append(
            Pickable(
                key,
                sentence(option.label),
                summary(game, voice, value),
                sentence(one_line(voice.label(game.world, value.actor))) if isinstance(value, Move) else "",
                pending.most if isinstance(pending, Decision) and pending.shape == SHARE else counts[value],
                refusal,
            )
        )
    return found


def act_of(game: Game, voice: Voice, pick: Sequence[str]) -> Act:
    """The act may yet be refused. Raises `Hint` if the pick does not fit what the game waits for."""
    possible, others = ({}, {}) if isinstance(game.pending, Roll) else _options(game, voice)
    return act_for(game, pick, (each.value for each in (possible | others).values()))
