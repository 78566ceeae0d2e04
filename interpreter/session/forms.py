"""A question as a form to be filled in by pointing. `picks` turns what was filled in into acts."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from interpreter.game import Game
from interpreter.game.acts import Played
from interpreter.game.observation.events import is_asked
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.narration.own_words import own
from interpreter.narration.rule_texts import text_of
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import DONE, ONE, SEVERAL, SHARE, Decision, Draw, Move, Roll
from interpreter.scenarios.answer_text import sort_of
from interpreter.session import views
from interpreter.session.descriptions import summary
from interpreter.session.disclosures import is_secret_answer
from interpreter.session.menus import Group, arranged
from interpreter.session.options import Option, first_choice, offer_of
from interpreter.session.perspective import Perspective
from interpreter.session.picks import key_of, listed_faces, pick_of
from interpreter.session.typed_lines import instruction
from interpreter.source.plain_text import one_line, sentence


@dataclass(frozen=True)
class FormOption:
    """`count` is how often it may be picked. An action's `leads` are its first choice's options, by key."""

    key: str
    value: Value
    label: str
    text: str = ""
    actor: Thing | None = None
    actor_name: str = ""
    count: int = 1
    leads: dict[str, Value] = field(default_factory=dict)
    # The name of an action's only possible first choice, which will not be asked.
    implies: str = ""
    group: Group = field(default_factory=Group)

    @property
    def passes(self) -> bool:
        return self.value is DONE or self.value is None


@dataclass(frozen=True)
class Form:
    """`sort` is a shape of decision, `yes_no`, `number`, `roll` or `draw`. `least` and `most` count keys."""

    sort: str
    text: str
    options: list[FormOption]
    # For a selection, how many to pick, in words.
    how: str = ""
    # The action that is half made, with its choices so far.
    about: str = ""
    # For a turn that has no question of its own, the text of its phase.
    purpose: str = ""
    least: int = 1
    most: int = 1
    # For a share, the points that every option must get.
    least_each: int = 0
    usual: list[str] | None = None
    # A roll's die, by its name and its number of sides.
    die: tuple[str, int] | None = None
    sealed: bool = False
    can_cancel: bool = False


def form_of(game: Game, viewer: Perspective, begun: Sequence[Played], keeps: Callable[[Value], bool]) -> Form:
    """`begun` is the action so far. Of the options, only those are listed that `keeps` allows."""
    game, voice = first_choice(game, of_any_shape=True) or game, viewer.voice
    question, pending = views.question_of(game, voice, offer_of(game, voice)), game.pending
    if isinstance(pending, Roll):
        faces = [
            FormOption(game.id_of(face), face, viewer.label(face), count=pending.dice)
            for face in dict.fromkeys(listed_faces(pending))
        ]
        die = voice.die(pending.die), len(pending.die.faces)
        return Form("roll", question.text, faces, least=pending.dice, most=pending.dice, die=die)
    listed = (each for each in question.offer.legal if not each.inside and keeps(each.value))
    options = form_options(game, viewer, listed)
    places = arranged(game, viewer, [each.value for each in options])
    options = [replace(options[at], group=group) if group.name else options[at] for at, group in places]
    if not isinstance(pending, Decision):
        return Form("draw" if isinstance(pending, Draw) else "action", question.text, options)
    form = Form(
        _sort(pending),
        _prompt(game, voice, pending) if begun else question.text,
        options,
        about=_about(viewer, pending, begun),
        usual=next((pick_of(game, each) for each in views.default_of(game, question.offer)), None),
        sealed=bool(yet_to_choose(game)),
    )
    actors = {each.actor for each in options} - {None}
    if pending.is_turn and len(actors) == 1 and viewer.thing not in actors:
        form = replace(form, text=own(voice, "What does {actor} do?", actor=options[0].actor_name))
    elif pending.is_turn and game.phases:
        phase = voice.declaration(f"phases.{game.phases[-1]}")
        form = replace(form, purpose=text_of(viewer.game, voice, phase))
    if pending.shape == SEVERAL:
        return replace(form, how=instruction(pending, voice), least=pending.least, most=pending.most)
    if pending.shape == SHARE:
        points, how = pending.points, instruction(pending, voice)
        return replace(form, how=how, least=points, most=points, least_each=pending.least)
    return form


def form_options(game: Game, viewer: Perspective, options: Iterable[Option]) -> list[FormOption]:
    pending, known = game.pending, viewer.game
    counts = Counter(pending.cards if isinstance(pending, Draw) else getattr(pending, "options", ()))
    most = pending.most if isinstance(pending, Decision) and pending.shape == SHARE else None
    found = []
    for each in options:
        actor = each.value.actor if isinstance(each.value, Move) else None
        found.append(
            FormOption(
                key_of(game, each.value),
                each.value,
                sentence(each.label),
                summary(known, viewer.voice, each.value),
                actor,
                "" if actor is None else sentence(one_line(viewer.voice.label(game.world, actor))),
                counts[each.value] or 1 if most is None else most,
            )
        )
    return found


def _sort(decision: Decision) -> str:
    sorts = {sort_of(each) for each in decision.options} if decision.shape == ONE else None
    return "yes_no" if sorts == {bool} else "number" if sorts == {int} else decision.shape


def _prompt(game: Game, voice: Voice, decision: Decision) -> str:
    return sentence(one_line(views.asked_in_words(game, voice, decision)))


def _about(viewer: Perspective, decision: Decision, begun: Sequence[Played]) -> str:
    """Leaves out what another seat has chosen in secret."""
    if not begun or decision.move is None:
        return ""
    voice, world, move = viewer.voice, begun[-1].after.world, decision.move
    action = voice.wording("action", actor=voice.label(world, move.actor), action=voice.label(world, move))
    chosen = [
        voice.label(world, act.value)
        for before, act, _ in begun
        if act.value != move
        if viewer.sees_all or is_asked(before, viewer.thing) or not is_secret_answer(before)
    ]
    return sentence(one_line(", ".join([action, *chosen])))
