"""What a seat is shown of a game: the position, and the question that it is asked."""

from dataclasses import dataclass

from interpreter.game import Game
from interpreter.game.acts import Act
from interpreter.narration.own_words import own
from interpreter.narration.records import Line, line
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Value
from interpreter.runtime.waits import (
    FREE_TEXT,
    IDLE,
    SEVERAL,
    SHARE,
    Decision,
    Draw,
    Move,
    Over,
    Pending,
    Roll,
)
from interpreter.session.inspection import position
from interpreter.session.options import Offer, first_choice, offer_of
from interpreter.session.typed_lines import instruction
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import one_line, sentence


@dataclass(frozen=True)
class Question:
    """What the game waits for, in words. `text` and `how` may be empty."""

    pending: Pending
    offer: Offer
    text: str
    how: str
    # The id and the name of the seat that is asked. Anyone may give dice, or act while no phase runs.
    seat: str | None = None
    seat_name: str = ""
    # The default as players read it.
    default: str = ""
    # A turn with one action is asked as that action's first choice. This is the action, to be played first.
    implied: tuple[Act, ...] = ()

    def acts(self, value: Value) -> tuple[Act, ...]:
        """What `Session.apply` takes for an option's value, several of them, a text or some faces."""
        if isinstance(self.pending, Roll | Draw):
            return (Act("roll" if isinstance(self.pending, Roll) else "draw", value),)
        return (*self.implied, Act("take" if isinstance(value, Move) else "answer", value))


@dataclass(frozen=True)
class View:
    """A game as it is shown to `seat`, at the session's `revision`."""

    seat: str | None
    revision: int
    position: tuple[Line, ...]
    # The ids of the running phases, outermost first.
    phases: tuple[str, ...]
    # The id of the seat that must decide, if one must.
    waiting_for: str | None
    # There only if this seat may answer it. A sealed choice is asked of all who have yet to make it.
    question: Question | None
    # How the game ended and who won, in words; empty until it has.
    ending: str
    winners: tuple[str, ...]


def view_of(game: Game, voice: Voice, seat: str | None, question: Question | None, revision: int) -> View:
    pending = game.pending
    asked = game.id_of(game.seat(pending.who)) if isinstance(pending, Decision) else None
    over = pending if isinstance(pending, Over) else None
    return View(
        seat,
        revision,
        position_of(game, voice),
        game.phases,
        asked,
        question,
        voice.ending(game.world, over) if over else "",
        tuple(map(game.id_of, over.winners)) if over else (),
    )


def position_of(game: Game, voice: Voice) -> tuple[Line, ...]:
    """The position or, if the book's view fails, a line that says why."""
    try:
        return tuple(position(game, voice))
    except InputError as error:
        return (line("text", f"The book's view cannot be shown. {error.diagnostics[0]}"),)


def question_of(game: Game, voice: Voice, narrowed: Offer | None = None) -> Question:
    ahead = None if narrowed else first_choice(game)
    implied = (Act("answer", game.pending.default),) if ahead and isinstance(game.pending, Decision) else ()
    game = ahead or game
    pending, offer = game.pending, narrowed or offer_of(game, voice)
    text, how = _wording(game, voice, offer)
    if not isinstance(pending, Decision):
        return Question(pending, offer, sentence(text), one_line(how))
    seat = game.seat(pending.who)
    name = sentence(voice.label(game.world, seat))
    default = "".join(one_line(voice.label(game.world, each)) for each in default_of(game, offer))
    return Question(pending, offer, sentence(text), one_line(how), game.id_of(seat), name, default, implied)


def default_of(game: Game, offer: Offer) -> list[Value]:
    """The default, as a list of one or none. There is none among the actions of a turn."""
    pending = game.pending
    if not isinstance(pending, Decision) or (pending.menu and pending.default not in _values(offer)):
        return []
    return [] if pending.is_turn and not pending.forced else [pending.default]


def _values(offer: Offer) -> list[Value]:
    return [each.value for each in offer.shown]


def asked_in_words(game: Game, voice: Voice, decision: Decision) -> str:
    """The book's prompt, or else the question's name."""
    return voice.label(game.world, decision.prompt) if decision.prompt else f"{voice.word(decision.name)}?"


def _wording(game: Game, voice: Voice, offer: Offer) -> tuple[str, str]:
    """The question, and how to answer it."""
    world, pending = game.world, game.pending
    if isinstance(pending, Roll):
        plain, die = isinstance(pending.die.faces, range), voice.die(pending.die)
        question = own(voice, "Roll {dice}.", dice=f"{pending.dice}{'' if plain else ' × '}{die}")
        return question, own(voice, "Type the faces, or Enter to have them rolled.")
    if isinstance(pending, Draw):
        question = own(voice, "Draw from {deck}.", deck=voice.word(pending.source))
        how = own(voice, "Type what came up, or Enter to leave it to chance.")
        return question if pending.source else own(voice, "Pick at random."), how
    if not isinstance(pending, Decision):
        return (own(voice, "No phase is running, so anyone may act.") if pending is IDLE else ""), ""
    question = asked_in_words(game, voice, pending)
    who = voice.label(world, pending.who)
    same_action = len(offer.shown) > len({each.label for each in offer.shown}) == 1
    if pending.menu and (same_action or any(each.inside for each in offer.shown)):
        return own(voice, "Who acts?"), ""
    if pending.is_turn:
        actors = {each.value.actor for each in offer.shown if isinstance(each.value, Move)}
        named = len(actors) == 1 and game.seat(pending.who) not in actors
        return (f"{voice.label(world, actors.pop())}:" if named else ""), ""
    if pending.move:
        action = voice.label(world, pending.move)
        question = question if action.casefold() in question.casefold() else f"{action}: {question}"
    elif pending.who != game.seat(pending.who) and who not in question:
        question = f"{who}: {question}"
    return question, _how(pending, voice, offer)


def _how(decision: Decision, voice: Voice, offer: Offer) -> str:
    if decision.shape == SHARE:
        example = f"{'1' if offer.numbered else offer.shown[0].word}=2"
        return instruction(decision, voice) + " " + own(voice, "As in `{example}`.", example=example)
    if decision.shape == SEVERAL:
        none = own(voice, "Or `{none}`.", none=voice.wording("none"))
        return instruction(decision, voice) + f" {none}" * (not decision.least)
    if decision.shape == FREE_TEXT:
        return own(voice, "Type any text.")
    if all(isinstance(each, bool) for each in decision.options):
        return f"{voice.wording('yes')}/{voice.wording('no')}"
    return ""
