"""Checks one scenario against its book, as far as that can be done without playing it."""

from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from interpreter.checker.scripts import Script
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.game import Book
from interpreter.game.acts import Act
from interpreter.game.refusals import NOT_OFFERED
from interpreter.ir.rules import FIRST_PHASE, Snippet
from interpreter.runtime.types import NUMBER, TEXT, THING, TRUTH, Choice, ListOf, fits
from interpreter.scenarios.always import check_standing, offer_names
from interpreter.scenarios.answer_text import TRUTHS, is_done, without_number
from interpreter.scenarios.cursor import too_many_choices
from interpreter.scenarios.do_lines import parse_line
from interpreter.scenarios.entry_fields import entry_fields
from interpreter.scenarios.model import Answers, Knowledge, Line, Recipe, Scenario, Step
from interpreter.scenarios.own_values import lay_over
from interpreter.source.diagnostics import Diagnostic, InputError, Report, suggest, write
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import Plain, descendants, is_empty, plain


def inherited(top: Node, own: Node, key: str) -> Mapping:
    """A scenario's part laid over the file's. Given things merge field by field."""
    merged = Mapping((own.get(key) or top.get(key) or own).span)
    for name, value in (*top.pairs_of(key), *own.pairs_of(key)):
        earlier = merged.get(name.text)
        if key == "given" and isinstance(earlier, Mapping):
            fields = Mapping(value.span)
            for pair in (*earlier.pairs(), *value.pairs()):
                fields.put(*pair)
            value = fields
        merged.put(name, value)
    return merged


class Opening(NamedTuple):
    """A checked `let` and `given`, with the script as they leave it."""

    position: list[Snippet]
    script: Script
    diagnostics: list[Diagnostic]


class ScenarioChecker:
    def __init__(
        self,
        book: Book,
        report: Report,
        symbols: SymbolIndex | None = None,
        openings: dict[Book, Opening] | None = None,
    ) -> None:
        """The scenarios of one file share `openings`, so that the file's position is checked once."""
        self.book, self.script, self.report = book, book.script(symbols), report
        self.rules = self.script.rules
        self._openings = {} if openings is None else openings
        # Names that need no look-up: each stands for some thing.
        self.things = {*self.rules.kinds, *self.rules.entry_ids}
        # A party may bring words that the book lacks, and a question may offer them.
        self._party_words: set[str] = set()
        # The script as the latest step left it. Steps share one, until a `run` may have added names.
        self._left: Script | None = None

    @cached_property
    def windows(self) -> set[str]:
        return offer_names(self.book.rules, turns=False)

    def scenario(self, top: Node, title: Scalar, node: Node, recipe: Recipe) -> Scenario:
        count = node.get("players") or top.get("players")
        players = self._players(count)
        values, given = inherited(top, node, "let"), inherited(top, node, "given")
        lay_over(recipe.overrides.values, values, given)
        party = inherited(top, node, "bring")
        if recipe.overrides.party and not top.get("save"):
            party = inherited(recipe.overrides.party, Mapping(party.span), "things")
        if party.values:
            party, position = self._with_party(party, values, given, players, node.get("start"))
        else:
            position = self._position(values, given, is_own=bool(node.get("let") or node.get("given")))
        self.things.update(party.values, given.values)
        always = check_standing(inherited(top, node, "always").pairs(), self.rules, self.script, self.report)
        steps = [self._start(node.get("start"), position, title.span)]
        written = node.items_of("steps")
        steps += (self._scripted(number, each) for number, each in enumerate(written, 1))
        for step in steps[:-1]:
            if step.unfinished:
                message = "Only the last step can be unfinished."
                self.report.error("bad-step", message, step.span, "Take `unfinished` out.")
        measures, counted = {}, []
        for key, value in inherited(top, node, "measure").pairs():
            if count_of_actions := self.script.times_taken(value, self.report):
                counted.append(key.text)
            measures[key.text] = count_of_actions or self.script.rolling(value, self.report)
        parts: dict[str, Plain] = {
            "players": plain(count) if count else None,
            "bring": plain(party),
            "let": plain(values),
            "given": plain(given),
        }
        header: dict[str, Plain] = {key: part for key, part in parts.items() if part}
        saved, scripted = top.get("save") is not None, (node.get("start"), *written)
        warnings, unjudged = (
            ([], [])
            if saved
            else entry_fields(self.rules, given, scripted, inherited(top, node, "measure"), self.script.names)
        )
        warnings += (each for each in self.report.diagnostics if each.code == "left-behind")
        self.report.extend(warnings)
        return Scenario(
            title.text, node.text_of("text"), title.span, recipe, self.book, players, self.script,
            tuple(steps), always, measures, tuple(values.values), header, saved, warnings, unjudged,
            counted=tuple(counted),
        )  # fmt: skip

    def _position(self, values: Mapping, given: Mapping, is_own: bool) -> list[Snippet]:
        opening = None if is_own else self._openings.get(self.book)
        if opening is None:
            script, report = self.script, Report()
            position = [script.name(name.text, value, report, name.span) for name, value in values.pairs()]
            position += [script.given(given, report)] if given.values else []
            opening = Opening(position, script, report.diagnostics)
        if not is_own:
            self._openings[self.book] = opening
            self.script = opening.script.copy()
            self.script.used |= opening.script.used
            self.rules = self.script.rules
        self.report.extend(opening.diagnostics)
        return opening.position

    def _with_party(
        self, party: Mapping, values: Mapping, given: Mapping, players: int | None, start: Node | None
    ) -> tuple[Mapping, list[Snippet]]:
        """The party as it fits these rules, and the position with it."""
        from interpreter.scenarios.parties.arrival import Arrival
        from interpreter.scenarios.parties.fitting import fitted

        script, report = self.script, self.report
        party = fitted(party, self.book, players or self.rules.player_range[0], report)
        arrival = Arrival(self.book, party)
        self._party_words = {each.text for each in descendants(party) if isinstance(each, Scalar)}
        phase = start.text if isinstance(start, Scalar) else start and start.text_of("phase")
        position = [script.name(name.text, value, report, name.span) for name, value in values.pairs()]
        position += arrival.snippets(script, report, sets_up=phase == FIRST_PHASE)
        aliases, rest = arrival.in_place_of(given, script, report)
        return party, [*position, *aliases, script.given(rest, report)]

    def _players(self, node: Node | None) -> int | None:
        if not isinstance(node, Scalar):
            return None
        self.book.check_players(int(node.text), node.span, self.report)
        return int(node.text)

    def _start(self, node: Node | None, position: list[Snippet], title: Span) -> Step:
        openings = [Act("given", each) for each in position]
        if node is None:
            return Step(0, title, self.script.copy(), tuple(openings))
        phase, actor = node if isinstance(node, Scalar) else node.get("phase"), node.get("actor")
        if isinstance(phase, Scalar):
            written: Plain = {"phase": phase.text, "actor": plain(actor)} if actor else phase.text
            whole = phase.text == FIRST_PHASE and actor is None and self.rules.game_rule
            openings.append(
                Act("start", None if whole else self.script.start(phase, actor, self.report), written)
            )
        elif actor:
            self.report.error(
                "bad-step", "This start has an actor but no phase.", actor.span, "Add `phase:`."
            )
        return self._step(0, (phase or node).span, node, tuple(openings))

    def _scripted(self, number: int, node: Node) -> Step:
        opening = self._opening(node)
        step = self._step(number, (node.get("do") or node.get("run") or node).span, node, opening)
        if not node.get("do") and not node.get("run"):
            for key, _ in node.pairs():
                if key.text in ("dice", "cards", "answers", "refused", "says"):
                    message = f"This step has `{key.text}`, but it does nothing."
                    remedy = (
                        "Add `do` or `run`, or take the dash away so that this belongs to the step above."
                    )
                    self.report.error("bad-step", message, key.span, remedy)
                    break
        return step

    def _opening(self, node: Node) -> tuple[Act | Line, ...]:
        line, steps = node.get("do"), node.get("run")
        if line and steps:
            message = "A step has `do` or `run`, not both."
            self.report.error(
                "bad-step", message, steps.span, "Put a dash before the second, to make it a step."
            )
        if steps:
            self._left = None
            return (Act("run", self.script.steps(steps, self.report), plain(steps)),)
        return (words,) if isinstance(line, Scalar) and (words := self._line(line, needs_actor=True)) else ()

    def _step(self, number: int, span: Span, node: Node, openings: tuple[Act | Line, ...]) -> Step:
        answers, interruptions = [], dict[Node, Act | Line]()
        for question, value in node.pairs_of("answers"):
            answers.append(Answers(question, value, tuple(value.listed())))
            self._answers(answers[-1], interruptions)
        self._left = self._left or self.script.copy()
        step = Step(number, span, self._left, openings, answers=tuple(answers), interruptions=interruptions)
        step.dice, step.cards = self._row(node, "dice"), self._row(node, "cards")
        step.expectations = tuple(
            (each, self.script.expression(each, self.report, TRUTH)) for each in node.items_of("expect")
        )
        step.says = tuple(node.scalars_of("says"))
        step.unfinished = node.flag("unfinished")
        if ending := node.get("ending"):
            endings = [name.text for name, _ in self.rules.root.pairs_of("endings")]
            step.ending = self._known(ending, endings, "ending")
        if refused := node.get("refused"):
            refusals = {NOT_OFFERED, *self.rules.refusals, *self.rules.questions}
            step.refused = self._known(refused, sorted(refusals), "refusal")
        if winners := node.get("winners"):
            step.winners = winners.span, tuple(map(self._winner, winners.listed()))
        step.scores = tuple(
            (
                score.span,
                self.script.expression(who, self.report, THING),
                self.script.expression(score, self.report, NUMBER),
            )
            for who, score in node.pairs_of("scores")
        )
        step.knowledge = tuple(
            Knowledge(
                self.script.expression(seat, self.report, THING),
                each,
                self.script.expression(each, self.report),
                key == "knows",
            )
            for key in ("knows", "does_not_know")
            for seat, values in node.pairs_of(key)
            for each in values.listed()
        )
        return step

    def _row(self, node: Node, key: str) -> tuple[Node, ...]:
        """The brackets may be left out: `dice: 5, 3` and `dice: 5 3` have only one meaning."""
        written = node.get(key)
        if isinstance(written, Scalar):
            with suppress(InputError):
                return tuple(parse_line(written))
        return tuple(node.items_of(key))

    def _winner(self, node: Node) -> Snippet:
        winner = self.script.expression(node, self.report)
        if not (fits(winner.type, THING) or fits(winner.type, ListOf(THING))):
            self.report.error(
                "bad-step", "A winner is a player or a thing.", node.span, "Name one, such as `player1`."
            )
        return winner

    def _known(self, node: Node | None, names: list[str], noun: str) -> Scalar | None:
        if not isinstance(node, Scalar):
            return None
        if node.text not in names:
            message = f"This book has no {noun} called `{node.text}`."
            self.report.error("unknown-name", message, node.span, suggest(node.text, names))
        return node

    def _answers(self, answers: Answers, interruptions: dict[Node, Act | Line]) -> None:
        name = answers.question.text
        if not self.rules.questions.get(name) and name not in self.windows:
            known = [each for each, types in self.rules.questions.items() if types]
            self._known(answers.question, [*known, *sorted(self.windows)], "question")
            return
        for item in answers.items:
            if isinstance(item, Mapping):
                interruptions.update((item, each) for each in self._opening(item))
            elif name not in self.windows:
                self._choice(item, name)
            elif isinstance(item, Scalar) and not self.rules.questions.get(name):
                self._line(item, needs_actor=False)

    def _line(self, line: Scalar, *, needs_actor: bool) -> Line:
        try:
            words = tuple(parse_line(line, self.book.behaviour.joins_calls))
        except InputError as error:
            self.report.add(error.diagnostics[0])
            return ()
        if is_done(words):
            return words
        names = [without_number(each.text)[0] if isinstance(each, Scalar) else "" for each in words]
        known = self.rules.actions_by_name
        if len(names) > 1 and names[0].lower() == "player" and names[1].isdecimal():
            both = words[0].span.part(0, words[1].span.end - words[0].span.start)
            message, remedy = "A player's name has no space in it.", write(f"player{names[1]}", old=both)
            self.report.error("bad-do", message, words[0].span, remedy)
            return ()
        at = int(
            needs_actor
            or (len(words) > 1 and (names[0] not in known or names[0] in self.things and names[1] in known))
        )
        if (
            len(words) <= at
            or not names[0]
            or not names[at]
            or (at and names[0] in known and names[1] not in known)
        ):
            remedy = "Write who acts, then the action, then its choices, as in `do: player1 roll`."
            self.report.error("bad-do", "This needs an actor and an action.", line.span, remedy)
            return ()
        if not needs_actor and at and names[1] not in known and names[0] not in self.things:
            at = 0
        if at:
            self._name(words[0], ())
        actions = known.get(names[at])
        if not actions:
            self._known(Scalar(words[at].span, names[at]), list(known), "action")
            return ()
        pieces, choices = max((each.pieces for each in actions), key=len), words[at + 1 :]
        if len(choices) > len(pieces):
            self.report.add(
                too_many_choices(names[at], [each.name for each in pieces], choices).diagnostics[0]
            )
        elif len(actions) == 1:
            for piece, choice in zip(pieces, choices, strict=False):
                self._choice(choice, piece.name)
        return words

    def _choice(self, node: Node, question: str) -> None:
        types = [
            each.item if isinstance(each, ListOf) else each for each in self.rules.questions.get(question, [])
        ]
        if types and TEXT not in types:
            words = tuple(word for each in types if isinstance(each, Choice) for word in each.words)
            for each in descendants(node):
                self._name(each, (*words, *self._party_words))

    def _name(self, node: Node, words: tuple[str, ...]) -> None:
        """A misspelt name must not pass for an answer that the rules refuse."""
        if not isinstance(node, Scalar) or is_empty(node):
            return
        name = without_number(node.text)[0]
        if name in self.things or name in words or name.lower() in TRUTHS or not name[:1].isalpha():
            return
        scratch = Report()
        self.script.expression(Scalar(node.span, name, node.quoted), scratch)
        for diagnostic in scratch.diagnostics:
            if diagnostic.code == "unknown-name":
                self.report.add(diagnostic)
