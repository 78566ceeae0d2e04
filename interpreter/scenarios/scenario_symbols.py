"""Records the names that a scenario declares and uses, for editors."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from interpreter.checker.scripts import Script
from interpreter.checker.symbols.book_symbols import note_paths
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.game import Book
from interpreter.rulebook.outline import node_at
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sources import Change, Sources
from interpreter.runtime.types import TEXT
from interpreter.scenarios.answer_text import without_number
from interpreter.scenarios.do_lines import parse_line
from interpreter.scenarios.library import Library
from interpreter.scenarios.model import Recipe
from interpreter.scenarios.scenario_checker import ScenarioChecker
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.trees import descendants


def index_scenario_file(
    path: Path, library: Library, index_of: Callable[[Sources], SymbolIndex]
) -> list[SymbolIndex]:
    """`index_of` gives a book's index. Settings change no names, so the books are loaded without them."""
    written = library.files.read(path, Report())
    top = check_shape(written, "scenario", Report()) if written else None
    reference = top and top.get("rulebook")
    if top is None or not isinstance(reference, Scalar):
        return []
    indexes: dict[tuple[str, ...], SymbolIndex] = {}
    for title, node in top.pairs_of("scenarios"):
        house_rules = top.scalars_of("with") + node.scalars_of("with")
        loaded = library.load(reference, Report(), house_rules, beside=path)
        if loaded.sources and loaded.checked:
            names = tuple(each.text for each in house_rules)
            if names not in indexes:
                indexes[names] = SymbolIndex(index_of(loaded.sources))
            book, recipe = Book(loaded.checked, loaded.sources), Recipe(path, title.text, library.overrides)
            _index_scenario(book, top, title, node, recipe, indexes[names])
    return list(indexes.values())


def _index_scenario(
    book: Book, top: Node, title: Scalar, node: Node, recipe: Recipe, index: SymbolIndex
) -> None:
    """Checking it records its expressions and steps. The words outside those are recorded here."""
    checker = ScenarioChecker(book, Report(), index)
    checker.scenario(top, title, node, recipe)
    words = _Words(checker.script, index)
    for part in (top, node):
        for name, _ in part.pairs_of("settings"):
            first, *rest = name.text.split(".")
            if not rest:
                index.use(("values", f"settings.{name.text}"), name.span)
                continue
            is_catalog = node_at(book.rules.root, "catalogs", first) is not None
            path = ("catalogs", first, "entries", *rest) if is_catalog else (first, *rest)
            note_paths(book.rules.root, [Change("change", path, name.span)], index)
        words.use([name for name, _ in part.pairs_of("always")], "questions", "tags", "actions", "phases")
    for section in ("let", "given"):
        own = {name.text: name.span for name, _ in node.pairs_of(section)}
        # A scenario overrides one of its file's names by spelling it alike.
        for name, _ in top.pairs_of(section):
            if name.text in own:
                index.use(own[name.text], name.span)
    for step in (*node.items_of("start"), *node.items_of("steps")):
        words.step(step)


class _Words:
    def __init__(self, script: Script, index: SymbolIndex) -> None:
        self.script, self.index = script, index
        self.actions = {action.name for action in script.rules.actions}

    def use(self, names: Iterable[Scalar], *namespaces: str) -> None:
        for name in names:
            for namespace in namespaces:
                self.index.use((namespace, name.text), name.span)

    def step(self, step: Node) -> None:
        self.use(step.scalars_of("ending"), "endings")
        self.use(step.scalars_of("refused"), "refusals", "questions")
        for line in step.scalars_of("do"):
            self._line(line, names_action=True)
        for row in (*step.items_of("dice"), *step.items_of("cards")):
            self._line(row, names_action=False)
        for question, answers in step.pairs_of("answers"):
            self.use([question], "questions", "tags", "actions")
            types = self.script.rules.questions.get(question.text, [])
            for answer in answers.listed():
                if isinstance(answer, Mapping):
                    self.step(answer)
                elif TEXT not in types:
                    self._line(answer, names_action=not types)

    def _line(self, line: Node, names_action: bool) -> None:
        parts = [line]
        with suppress(InputError):
            parts = parse_line(line) if isinstance(line, Scalar) else parts
        words = [
            Scalar(each.span, without_number(each.text)[0])
            for part in parts
            for each in descendants(part)
            if isinstance(each, Scalar)
        ]
        # The action comes second, or first where a window's actor is left out.
        candidates = [each for each in words[1::-1] if names_action and each.text in self.actions]
        self.use(candidates[:1], "actions")
        for word in words:
            if word not in candidates[:1] and word.text.isidentifier():
                self.script.expression(word, report := Report())
                self.use([word] if report.error_count else [], "kinds")
