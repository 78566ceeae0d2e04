"""Sealed choices that people make before the game asks for them."""

from collections.abc import Sequence
from contextlib import suppress

from interpreter.game import Game
from interpreter.game.acts import Act, Played, is_certain
from interpreter.game.observation.events import is_asked
from interpreter.game.sealed_choices import asked_early, is_sealing, yet_to_choose
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision
from interpreter.session.hints import Hint
from interpreter.session.picks import act_for, pick_of
from interpreter.source.diagnostics import RulebrewError

# Each actor's picks, by its id.
Written = dict[str, list[list[str]]]


class EarlyChoices:
    """Keeps each actor's answers until its turn to seal comes, each as it was played in a side game."""

    def __init__(self, game: Game, written: Written) -> None:
        """A written choice that no longer fits the rules is simply asked for again."""
        self._answers: dict[Thing, list[Played]] = {}
        for actor in yet_to_choose(game):
            with suppress(RulebrewError):
                for pick in written.get(game.id_of(actor), ()):
                    side = self._asking(game, actor)
                    self._keep(actor, side, act_for(side, pick))

    @property
    def written(self) -> Written:
        """What a save holds of them."""
        return {
            given[0].before.id_of(actor): [pick_of(each.before, each.act.value) for each in given]
            for actor, given in self._answers.items()
        }

    def _asking(self, game: Game, actor: Thing) -> Game:
        if actor in self._answers:
            return self._answers[actor][-1].after
        return game if is_sealing(game, actor) else asked_early(game, actor)

    def _keep(self, actor: Thing, side: Game, act: Act) -> Game:
        played = Played(side, act, act.apply(side))
        self._answers.setdefault(actor, []).append(played)
        return played.after

    def side_game(self, game: Game, seat: Thing) -> Game | None:
        """A game that asks the seat now for a choice that it has yet to seal, if there is one.

        `game` may be a guess at the true one, so the answers so far are played again.
        """
        for actor in yet_to_choose(game)[1:]:
            if game.seat(actor) == seat:
                side = asked_early(game, actor)
                for each in self.given_by(actor):
                    side = each.act.apply(side)
                if is_sealing(side, actor) and is_asked(side, seat):
                    return side
        return None

    def given_by(self, actor: Thing) -> Sequence[Played]:
        return self._answers.get(actor, ())

    def of_seat(self, game: Game, side: Game, acts: Sequence[Act]) -> dict[Thing, list[Act]]:
        """The answers so far of the seat that the side game asks, by actor, with these further ones."""
        asked = yet_to_choose(side)[0]
        own = (each for each in yet_to_choose(game) if game.seat(each) == game.seat(asked))
        given = {actor: [each.act for each in self.given_by(actor)] for actor in own}
        return given | {asked: [*given[asked], *acts]}

    def awaited_for(self, game: Game, actor: Thing) -> Thing | None:
        """The seat that can go on with the actor's choice now. Another seat is asked only in turn."""
        seat = game.seat(actor)
        if actor in self._answers:
            side = self._answers[actor][-1].after
            return seat if is_sealing(side, actor) and is_asked(side, seat) else None
        is_in_turn = is_sealing(game, actor)
        return game.seat(game.pending.who) if is_in_turn and isinstance(game.pending, Decision) else seat

    def add(self, side: Game, acts: Sequence[Act]) -> None:
        """Keeps answers to the side game's questions, and any that then go without saying."""
        actor, given = yet_to_choose(side)[0], list[Played]()
        for act in acts:
            if act.sort not in ("answer", "take") or not is_sealing(side, actor):
                raise Hint("The game is not waiting for that.")
            given.append(Played(side, act, side := act.apply(side)))
        while is_sealing(side, actor) and is_certain(side) and isinstance(side.pending, Decision):
            act = Act("answer", side.pending.default)
            given.append(Played(side, act, side := act.apply(side)))
        if given:
            self._answers.setdefault(actor, []).extend(given)

    def put_back(self, history: Sequence[Played]) -> None:
        """Keeps sealed answers that an undo of an earlier actor's has taken off the timeline."""
        for played in reversed(history):
            self._answers.setdefault(yet_to_choose(played.before)[0], []).insert(0, played)

    def has_answer(self, game: Game) -> bool:
        return bool(self._answers) and any(each in self._answers for each in yet_to_choose(game)[:1])

    def take(self, game: Game) -> Act:
        """The next answer of the actor whom the game asks."""
        actor = yet_to_choose(game)[0]
        played = self._answers[actor].pop(0)
        if not self._answers[actor]:
            del self._answers[actor]
        return played.act

    def last_of(self, game: Game, seat: Thing) -> Thing | None:
        """The last of the seat's actors that has answers here."""
        actors = (each for each in reversed(yet_to_choose(game)) if each in self._answers)
        return next((each for each in actors if game.seat(each) == seat), None)

    def drop(self, actor: Thing) -> None:
        del self._answers[actor]

    def forget(self) -> None:
        self._answers.clear()
