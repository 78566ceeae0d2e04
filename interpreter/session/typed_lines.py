"""Turns a typed line into acts. A line is played whole or not at all."""

import re
from collections import Counter
from collections.abc import Sequence

from interpreter.game import Game
from interpreter.narration.own_words import own
from interpreter.narration.voice import Voice
from interpreter.runtime.limits import LONGEST_TEXT
from interpreter.runtime.values import Value
from interpreter.runtime.waits import FREE_TEXT, SEVERAL, SHARE, Decision, Draw, Move, Roll
from interpreter.scenarios import Act, Played, read_face
from interpreter.scenarios.answer_text import sort_of
from interpreter.scenarios.yaml_writer import storable
from interpreter.session.hints import Hint, as_hint
from interpreter.session.option_matching import (
    Unknown,
    Words,
    begun,
    by_name,
    match,
    named,
    quoted,
    words_of,
)
from interpreter.session.options import Offer, Option, first_choice, offer_of, options_for
from interpreter.source import nodes
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import Node, Scalar
from interpreter.source.plain_text import counted

_TIMES = re.compile(r"(.+)[=*×]([0-9]{1,4})")


class Several(Hint):
    """The words fit more than one option, so the menu narrows to these."""

    def __init__(self, options: Sequence[Option], words: Words) -> None:
        self.options, self.words = options, words
        listed = ", ".join(f"`{each.word}`" for each in options[:8]) + ", …" * (len(options) > 8)
        super().__init__(f"That could mean {listed}.")


class Reader:
    def __init__(self, game: Game, voice: Voice, offer: Offer) -> None:
        self.game, self.voice, self.offer = game, voice, offer
        self.history: list[Played] = []

    def line(self, text: str, later: Words = ()) -> list[Played]:
        """`later` are choices that were typed before it was clear whose action they belong to."""
        pending = self.game.pending
        if self._shape == FREE_TEXT:
            enclosed = len(text) > 1 and text[0] == text[-1] == '"'
            self._play(Act("answer", _checked_text(text[1:-1] if enclosed else text)))
            return self.history
        words: Words = words_of(re.sub(r"\s*([=*×])\s*(?=[0-9])", r"\1", text) if '"' not in text else text)
        if not words:
            raise Hint(own(self.voice, "Type a number or a name from the list, or `help`."))
        if isinstance(pending, Roll):
            self._play(Act("roll", self._faces(pending, _flat(words))))
            return self.history
        if self._skips_the_action(words):
            self._play(Act("take", self.offer.legal[0].value))
        else:
            words = [*self._answer(words, last=True), *later]
        while words and isinstance(pending := self.game.pending, Decision) and pending.move:
            self.offer = offer_of(self.game, self.voice)
            if pending.forced and not self._names_an_option(words):
                self._play(Act("answer", pending.default))
            else:
                words = self._answer(words, last=pending.move.action.pieces[-1].name == pending.name)
        if words:
            raise Hint(f"{quoted(words)} is more than this answer takes.")
        self._confirm()
        return self.history

    @property
    def _shape(self) -> str:
        """The game master's actions are offered in place of whatever is being asked."""
        pending, moves = self.game.pending, any(isinstance(each.value, Move) for each in self.offer.legal)
        return pending.shape if isinstance(pending, Decision) and not moves else ""

    def _skips_the_action(self, words: Words) -> bool:
        """Whether the words begin with the first choice of the only action that there is."""
        ahead, turn = first_choice(self.game), self.game.pending
        if not (
            ahead
            and isinstance(turn, Decision)
            and [each.value for each in self.offer.legal] == [turn.default]
        ):
            return False
        if by_name(self.offer, words):
            return False
        return _matches(offer_of(ahead, self.voice), words) or not begun(self.offer.legal, words)

    def _names_an_option(self, words: Words) -> bool:
        return not isinstance(words[0], Scalar) or any(
            _matches(Offer((), options), words) for options in (self.offer.legal, self.offer.others)
        )

    def _play(self, act: Act) -> None:
        # Insisting lets the typed choices meet their own refusal, not that of the defaults.
        after = act.apply(self.game, insist=True)
        self.history.append(Played(self.game, act, after))
        self.game = after

    def _confirm(self) -> None:
        """An action that is still being chosen must have a way to be completed."""
        if isinstance(self.game.pending, Decision) and self.game.pending.move:
            for before, act, _ in reversed(self.history):
                act.apply(before)

    def _answer(self, words: Words, last: bool) -> Words:
        pending = self.game.pending
        if self._shape == FREE_TEXT:
            taken = words if last else words[:1]
            text = taken[0].text if len(taken) == 1 and isinstance(taken[0], Scalar) else _as_typed(taken)
            self._play(Act("answer", _checked_text(text)))
            return words[len(taken) :]
        interruption = named([each for each in self.offer.others if isinstance(each.value, Move)], words)
        if isinstance(pending, Decision) and self._shape in (SEVERAL, SHARE) and not interruption:
            whole = last and not isinstance(words[0], nodes.Sequence)
            self._play(Act("answer", self._selection(pending, words if whole else words[0].listed())))
            return () if whole else words[1:]
        value, words = self._one(words)
        if isinstance(pending, Draw):
            self._play(Act("draw", value))
        else:
            self._play(Act("take" if isinstance(value, Move) else "answer", value))
        return words

    def _one(self, words: Words) -> tuple[Value, Words]:
        found, rest = match(self.offer, words)
        if len(found) == 1 and found[0].inside:
            if not rest:
                raise Several(found[0].inside, ())
            others = [each for each in self.offer.others if each.value.actor == found[0].value]
            found, rest = match(Offer(found[0].inside, found[0].inside, tuple(others)), rest)
        legal = [each for each in found if each in self.offer.legal]
        if len({(each.label, getattr(each.value, "actor", None)) for each in legal}) > 1:
            if self.history:
                raise Hint(str(Several(legal, rest)))
            raise Several([inner for each in legal for inner in each.inside or [each]], rest)
        if not legal and len({each.label for each in found}) > 1:
            raise Hint(str(Several(found, rest)))
        return min(found, key=self._is_out_of_turn).value, rest

    def _is_out_of_turn(self, option: Option) -> bool:
        pending, move = self.game.pending, option.value
        menu = pending.menu if isinstance(pending, Decision) else None
        return isinstance(move, Move) and menu is not None and move.action not in menu.actions

    def _selection(self, decision: Decision, words: Words) -> tuple[Value, ...]:
        offer = Offer(self.offer.shown, self.offer.legal)
        alone = words[0].span.text.casefold() if len(words) == 1 and not named(offer.legal, words) else ""
        chosen: list[Value] = []
        if alone == "all":
            chosen, words = list(decision.options), ()
        elif alone in ("none", "no", "nothing", "0", "-", self.voice.wording("none").casefold()):
            words = ()
        words = _repeated(words)
        while words:
            found, words = match(offer, words)
            if len({each.label for each in found}) > 1:
                raise Hint(str(Several(found, words)))
            left = Counter(decision.options) - Counter(chosen if decision.shape == SEVERAL else ())
            if not (free := [each.value for each in found if left[each.value]]):
                raise Hint(f"`{found[0].label}` cannot be chosen that often.")
            chosen.append(free[0])
        if not decision.well_formed(tuple(chosen)):
            raise Hint(f"That makes {len(chosen)}. {instruction(decision, self.voice)}")
        return tuple(chosen)

    def _faces(self, roll: Roll, words: Words) -> tuple[Value, ...]:
        faces = roll.die.faces
        run = words[0].span.text if len(words) == 1 else ""
        by_side = isinstance(faces, range) or not any(sort_of(each) is int for each in faces)
        if run.isdecimal() and len(run) == roll.dice > 1 and by_side and len(faces) < 10:
            words = words_of(" ".join(run))
        by_label = () if isinstance(faces, range) else options_for(self.game, self.voice, faces)
        given: list[Value] = []
        while words:
            if found := named(by_label, words):
                given.append(found[0][0].value)
                words = found[1]
                continue
            try:
                given.append(read_face(roll.die, words[0], self.game))
            except InputError as error:
                raise as_hint(error.diagnostics) from None
            words = words[1:]
        if len(given) != roll.dice:
            raise Hint(f"That is {counted(len(given), 'face')} for {counted(roll.dice, 'die', 'dice')}.")
        return tuple(given)


def instruction(decision: Decision, voice: Voice) -> str:
    least, most, points = decision.least, decision.most, decision.points
    if decision.shape == SHARE and not least and most >= points:
        return own(voice, "Share out {points}.", points=points)
    if decision.shape == SHARE:
        return own(
            voice,
            "Share out {points}, {least} to {most} each.",
            points=points,
            least=least,
            most=min(most, points),
        )
    if least == (most := min(most, len(decision.options))):
        return own(voice, "Choose {most}.", most=most)
    if least:
        return own(voice, "Choose {least} to {most}.", least=least, most=most)
    return own(voice, "Choose up to {most}.", most=most)


def _matches(offer: Offer, words: Words) -> bool:
    try:
        return not isinstance(match(offer, words)[0][0].value, Move)
    except Unknown:
        return False


def _flat(words: Words) -> list[Node]:
    return [inner for each in words for inner in each.listed()]


def _repeated(words: Words) -> list[Node]:
    """`name=2` is `name name`."""
    spelt: list[Node] = []
    for each in words:
        found = _TIMES.fullmatch(each.text) if isinstance(each, Scalar) else None
        spelt += [Scalar(each.span, found[1])] * int(found[2]) if found else [each]
        if len(spelt) > LONGEST_TEXT:
            raise Hint("That is far too many.")
    return spelt


def _as_typed(words: Words) -> str:
    return words[0].span.file.text[words[0].span.start : words[-1].span.end]


def _checked_text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Hint(f"A text may have at most {LONGEST_TEXT:,} characters.")
    return storable(text)
