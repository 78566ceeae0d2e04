"""Changes each number and comparison of a book, one at a time, and lists what no scenario notices."""

import gc
import json
import signal
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import click

from benchmarks.mutants import Mutant, mutants_of, words_of
from interpreter.rulebook.files import Content, Files
from interpreter.rulebook.garbage import collector_paused
from interpreter.scenarios import Library, Overrides, Scenario, run_scenario
from interpreter.source.decoding import display_name
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Node, loose_scalar
from interpreter.source.trees import plain

# Of the processor's time, for loading and playing one scenario.
SECONDS = 2
INVALID, SURVIVED = "invalid", "survived"


class Endless(BaseException):
    """Not an Exception, so that nothing in the interpreter can catch it."""


@contextmanager
def time_limit() -> Iterator[None]:
    def stop(*unused: object) -> None:
        raise Endless

    earlier = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


class SharingLibrary(Library):
    """Loads books afresh, but reads each scenario file only once for all mutants."""

    def __init__(self, files: Files, documents: dict[Path, Node | None], setting: str | None = None) -> None:
        super().__init__(Overrides(settings=(setting,) if setting else ()), files)
        self.documents = documents

    def _document(self, path: Path, report: Report) -> Node | None:
        if path not in self.documents:
            self.documents[path] = super()._document(path, report)
        return self.documents[path]


@dataclass(frozen=True)
class Witness:
    """A scenario. Its `clues` are the rules that it reaches, and the words in those rules and in itself."""

    path: Path
    title: str
    clues: frozenset[str]

    @property
    def name(self) -> str:
        return f"{self.path.name}: {self.title}"


class Audit:
    def __init__(self, reference: str) -> None:
        """Raises `InputError` unless the book is sound and all its scenarios pass."""
        self.files, self.documents = Files(), dict[Path, Node | None]()
        library, report = SharingLibrary(self.files, self.documents), Report()
        book = library.book(loose_scalar(reference, "command line"), report)
        report.raise_errors()
        assert book and book.sources and book.sources.folder
        self.root, self.folder = book.sources.root, book.sources.folder
        self._rule_words: dict[str, set[str]] = {}
        scenarios = [
            each for path in library.own_files(book, "scenarios") for each in library.scenarios(path, report)
        ]
        report.raise_errors()
        self.witnesses = [self._witness(each) for each in scenarios]
        self.frequency = Counter(clue for each in self.witnesses for clue in each.clues)
        # The files may be edited while a long audit runs.
        self.contents: dict[Path, Content] = {
            self.files.real(path): path.read_bytes() for path in self.files.tried if path.is_file()
        }
        self.files.buffers = self.contents
        self.paths = {display_name(path): path for path in self.contents}

    def _witness(self, scenario: Scenario) -> Witness:
        result = run_scenario(scenario)
        if result.failure:
            raise result.failure
        document = self.documents[scenario.path]
        assert document
        own = next(node for title, node in document.pairs_of("scenarios") if title.text == scenario.title)
        clues = words_of(scenario.header) | words_of(plain(own))
        clues |= {f"written {word}" for word in words_of(plain(own))}
        clues |= {f"about {word[:5]}" for word in words_of(f"{scenario.title} {scenario.path.stem}".lower())}
        for point in result.reached:
            clues |= {point.path, *self._words_in(point.path)}
        return Witness(scenario.path, scenario.title, frozenset(clues))

    def _words_in(self, path: str) -> set[str]:
        if path not in self._rule_words:
            node: Node | None = self.root
            for key in path.split("."):
                node = node and node.get(key)
            self._rule_words[path] = words_of(plain(node)) if node else set()
        return self._rule_words[path]

    def likeliest(self, mutant: Mutant, favourites: list[str]) -> list[Witness]:
        """The rarer a clue that a scenario shares with the mutant, the sooner that scenario is tried."""
        path, names = mutant.path, set(mutant.path) | words_of(mutant.scalar.text)
        weights = dict.fromkeys([*names, *(f"written {name}" for name in names)], 1)
        topic = f"{' '.join(path).replace('_', ' ')} {Path(mutant.span.file.name).stem}"
        weights |= {f"about {word[:5]}": 1 for word in words_of(topic)}
        weights |= {".".join(path[:length]): 10 for length in range(2, len(path) + 1)}

        def rank(witness: Witness) -> tuple[int, float]:
            shared = sum(weights[clue] / self.frequency[clue] for clue in witness.clues & weights.keys())
            return favourites.index(witness.name) if witness.name in favourites else len(favourites), -shared

        return sorted(self.witnesses, key=rank)

    def verdict(self, mutant: Mutant, witnesses: list[Witness]) -> str:
        """The name of the first scenario that fails, or INVALID, or SURVIVED."""
        path = self.paths[mutant.span.file.name]
        original = self.contents[path]
        if not mutant.setting:
            self.contents[path] = mutant.file_text
        try:
            library = SharingLibrary(self.files, self.documents, mutant.setting)
            culprit = next((each for each in witnesses if not _passes(library, each)), None)
            if culprit is None:
                return SURVIVED
            return INVALID if _is_invalid(library, culprit) else culprit.name
        finally:
            self.contents[path] = original


def _passes(library: Library, witness: Witness) -> bool:
    try:
        # In a long audit one collection can outlast the limit, and would pass for an endless scenario.
        with collector_paused(), time_limit():
            found = library.scenarios(witness.path, Report(), lambda title: title == witness.title)
            return bool(found) and run_scenario(found[0]).passed
    except (Endless, InputError):
        return False


def _is_invalid(library: Library, witness: Witness) -> bool:
    return not library.scenarios(witness.path, Report(), lambda title: title == witness.title)


def spare_the_collector() -> None:
    """Loading a book makes many objects, and each collection would walk all that the audit keeps."""
    gc.freeze()
    gc.set_threshold(100_000)


@click.command(help=__doc__)
@click.argument("book")
@click.option("--file", "parts", multiple=True, help="Change only files whose path holds this text.")
@click.option("--tries", type=click.IntRange(1), help="Give up on a change after so many scenarios.")
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A JSON file of verdicts. The next run first tries the scenario that noticed each change.",
)
@click.option("--resume", is_flag=True, help="Trust the record for the changes that were noticed.")
def main(book: str, parts: tuple[str, ...], tries: int | None, record: Path | None, resume: bool) -> None:
    try:
        audit = Audit(book)
    except InputError as error:
        problems = "\n".join(f"{each.span}: {each.message}" for each in error.diagnostics)
        raise click.ClickException(f"The book and its scenarios must pass first.\n{problems}") from None
    try:
        verdicts = dict[str, str](json.loads(record.read_text("utf-8")) if record and record.exists() else {})
    except (ValueError, TypeError):
        raise click.ClickException(f"{record} is not a record of this command. Name a new file.") from None
    spare_the_collector()
    counts, latest = Counter[str](), ""
    for mutant in mutants_of(audit.root):
        if parts and not any(part in mutant.span.file.name for part in parts):
            continue
        verdict = verdicts.get(mutant.title, SURVIVED)
        if verdict == SURVIVED or not resume:
            verdict = audit.verdict(mutant, audit.likeliest(mutant, [verdict, latest])[:tries])
            verdicts[mutant.title] = verdict
            if record:
                record.write_text(json.dumps(verdicts, indent=1), "utf-8")
        if verdict == SURVIVED:
            name = audit.paths[mutant.span.file.name].relative_to(audit.folder)
            click.echo(f"{name}:{mutant.span.line}: {mutant.title}")
        latest = latest if verdict in (INVALID, SURVIVED) else verdict
        counts[verdict if verdict in (INVALID, SURVIVED) else "noticed"] += 1
    click.echo(
        f"{counts.total()} changes, {len(audit.witnesses)} scenarios: {counts['noticed']} noticed, "
        f"{counts[INVALID]} {INVALID}, {counts[SURVIVED]} {SURVIVED}."
    )


if __name__ == "__main__":
    main()
