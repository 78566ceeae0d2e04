"""Puts the pending question: who is asked, the position if it is news, and the menu."""

from rich.text import Text

from interpreter.game import Game
from interpreter.narration.own_words import own
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Value
from interpreter.runtime.waits import FREE_TEXT, IDLE, SEVERAL, SHARE, Decision, Draw, Move, Roll
from interpreter.session.inspection import position
from interpreter.session.options import Offer
from interpreter.session.typed_lines import instruction
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import one_line, sentence
from interpreter.terminal.menus import Menus
from interpreter.terminal.screen import NOTE, QUESTION, Screen

SHORT_VIEW = 5
MOST_CARDS_LISTED = 12


def default_of(game: Game, offer: Offer) -> list[Value]:
    """What Enter answers, as a list of one or none. It never chooses among a turn's actions."""
    pending = game.pending
    if not isinstance(pending, Decision) or (pending.menu and pending.default not in _values(offer)):
        return []
    return [] if pending.is_turn and not pending.forced else [pending.default]


def _values(offer: Offer) -> list[Value]:
    return [each.value for each in offer.shown]


class Asker:
    def __init__(self, voice: Voice, screen: Screen) -> None:
        self.voice, self.screen = voice, screen
        # Whether the next menu has every option, each with all of its text.
        self.in_full = False
        self._menus = Menus(voice, screen)
        self._view: list[str] = []
        # Whether a phase has begun since the view was last shown.
        self.new_phase = True

    def show_position(self, game: Game, *, if_news: bool = False) -> None:
        """A long view is news only in a new phase: the transcript has told what one's own actions did."""
        try:
            lines = position(game, self.voice)
        except InputError as error:
            lines = [f"The book's view cannot be shown. {error.diagnostics[0]}"]
        if if_news and (lines == self._view or (len(lines) > SHORT_VIEW and not self.new_phase)):
            return
        self._view, self.new_phase = lines, False
        self.screen.show(Text.assemble(("│ ", NOTE), line) for line in lines)

    def prompt(self, game: Game, offer: Offer) -> str:
        pending = game.pending
        if not isinstance(pending, Decision):
            return ">"
        seat = self.voice.label(game.world, game.seat(pending.who))
        shown = [one_line(self.voice.label(game.world, each)) for each in default_of(game, offer)]
        default = f" [{shown[0][:29] + '…' if len(shown[0]) > 30 else shown[0]}]" if any(shown) else ""
        return f"{sentence(seat)[:30]}{default}>"

    def ask(self, game: Game, offer: Offer) -> None:
        pending, in_full, self.in_full = game.pending, self.in_full, False
        question, how = self._question(game, offer)
        lines = [Text.assemble((sentence(question), QUESTION), (f"  {one_line(how)}".rstrip(), NOTE))] * bool(
            question
        )
        if isinstance(pending, Roll):
            lines += self._menus.sides(game, pending.die)
        elif isinstance(pending, Draw) and len(offer.shown) > MOST_CARDS_LISTED and not in_full:
            note = own(self.voice, "One of {count}; `options` lists them.", count=len(offer.shown))
            lines.append(Text(f"  {note}", NOTE))
        elif not (offer.shown and all(isinstance(each.value, bool) for each in offer.shown)):
            lines += self._menus.lines(game, offer, in_full)
        self.screen.show(lines)

    def _question(self, game: Game, offer: Offer) -> tuple[str, str]:
        voice, world, pending = self.voice, game.world, game.pending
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
        question = voice.label(world, pending.prompt) if pending.prompt else f"{voice.word(pending.name)}?"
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
        return question, self._how(pending, offer)

    def _how(self, decision: Decision, offer: Offer) -> str:
        voice = self.voice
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
