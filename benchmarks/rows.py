"""What is compared with what, and what we aim for."""

from typing import Literal, NamedTuple

from benchmarks.workloads import HERE
from interpreter.rulebook.bundled import bundled_folder, bundled_names


class Side(NamedTuple):
    """A workload by its name and arguments, or with `clock`, the arguments of a whole Python process."""

    title: str
    words: tuple[str, ...]
    clock: Literal["cpu", "wall"] | None = None
    in_first_release: bool = False

    @property
    def needs_peers(self) -> bool:
        return self.words[0].startswith("peers.")


class Row(NamedTuple):
    """With `rate` the ratio is ours to theirs in units a second; without, in time. So is the `aim`."""

    name: str
    title: str
    ours: Side
    other: Side
    aim: float | None
    rate: str = ""


def side(title: str, line: str, clock: Literal["cpu", "wall"] | None = None) -> Side:
    return Side(title, tuple(line.split()), clock)


def _size(name: str) -> int:
    folder = bundled_folder(name)
    assert folder is not None
    return sum(path.stat().st_size for path in folder.rglob("*.yaml"))


def _growth(name: str, title: str, small: int) -> Row:
    larger, smaller = (side(f"{size:,}", f"growth.{name} {size}") for size in (10 * small, small))
    return Row(f"growth-{name}", f"{10 * small:,} {title}", larger, smaller, 12)


def _jobs(jobs: int) -> Side:
    return side(
        f"--jobs {jobs}", f"cli.py simulate old-world --bot greedy --games 200 --seed 1 --jobs {jobs}", "wall"
    )


def _command(*words: str, in_first_release: bool = False) -> Side:
    return Side("the first release" if in_first_release else "", ("cli.py", *words), "cpu", in_first_release)


def _release(name: str, title: str, aim: float, *words: str) -> Row:
    return Row(f"release-{name}", title, _command(*words), _command(*words, in_first_release=True), aim)


def _table_answer(book: str) -> Row:
    allowed = side("five times Session.apply, or 100 ms", f"table.allowance {book}")
    return Row(
        f"table-{book}",
        f"An answer reaches every seat of {book}",
        side("", f"table.answers {book}"),
        allowed,
        1,
    )


def _random_games(book: str) -> Row:
    ours = side("", f"ours.games {book}")
    first = ours._replace(title="the first release", in_first_release=True)
    return Row(f"release-games-{book}", f"Random games of {book}", ours, first, 1.8, "games")


def _bot_games(book: str, bot: str, games: int, aim: float = 1) -> Row:
    ours = side("", f"either_release.actions {book} {bot} {games}")
    first = ours._replace(title="the first release", in_first_release=True)
    return Row(f"release-bots-{bot}-{book}", f"`{bot}` on {book}", ours, first, aim, "actions")


LARGEST_BOOK = max(bundled_names(), key=_size)
_TIC_TAC_TOE = side("", "ours.games tic-tac-toe")
_DOMINOES = "OpenSpiel python_block_dominoes"
_D20 = side("d20", "peers.rolls 4d6kh3+2")
_IMPORTS = Side("importing four libraries", ("-c", "import yaml, jsonschema, lark, click"), "cpu")
_COMPARE = ("compare", "warrior-wizard-rogue", str(HERE / "books" / "tough.yaml"))
_FIRST_VALIDATE = _command("validate", LARGEST_BOOK, in_first_release=True)._replace(
    title="the first release's validate"
)

ROWS = [
    _release("validate", f"validate {LARGEST_BOOK}", 0.4, "validate", LARGEST_BOOK),
    _release("run", f"run {LARGEST_BOOK}", 0.4, "run", LARGEST_BOOK),
    _release("compare-skip-games", "compare, the README's house rule, --skip-games", 0.5,
        *_COMPARE, "--skip-games"),
    _release("compare-defaults", "compare, the README's house rule", 0.5, *_COMPARE),
    _release("roll", "roll 2d6", 0.6, "roll", "2d6"),
    Row("release-edit-rule", "From an edit of a rule file to the rules' diagnostics",
        side("", f"editing.rule_edits {LARGEST_BOOK}"), _FIRST_VALIDATE, 0.1),
    Row("release-edit-scenario", "From an edit of a scenario file to the whole book's diagnostics",
        side("", f"editing.scenario_edits {LARGEST_BOOK}"), _FIRST_VALIDATE, 0.1),
    Row("workbench-keystroke", "From a keystroke in the workbench to its diagnostics",
        side("", f"workbench.keystrokes {LARGEST_BOOK}"), _FIRST_VALIDATE, 0.15),
    Row("workbench-first-figure", "From an edit of a house rule to the first changed scenario or odds figure",
        side("", "workbench.first_figures"), _FIRST_VALIDATE, 0.3),
    *map(_table_answer, ("old-world", "star-trek-adventures", "warrior-wizard-rogue", "hearts")),
    Row("table-neighbour", "An answer at one of ten tables while a bot thinks in its process, by the clock",
        side("", "table.neighbour beside"), side("while no bot thinks", "table.neighbour nowhere"), 1.5),
    Row("table-same-process", "The same, beside what the bot costs as any other busy program would",
        side("", "table.neighbour beside"), side("a bot in another process", "table.neighbour apart"), 1.2),
    Row("tic-tac-toe-python", "Tic-tac-toe, random playouts", _TIC_TAC_TOE,
        side("OpenSpiel python_tic_tac_toe", "peers.games python_tic_tac_toe"), 6, "games"),
    Row("tic-tac-toe-c++", "Tic-tac-toe, random playouts", _TIC_TAC_TOE,
        side("OpenSpiel's C++ game", "peers.games tic_tac_toe"), 0.22, "games"),
    Row("tic-tac-toe-by-hand", "Tic-tac-toe, random playouts", _TIC_TAC_TOE,
        side("hand-written Python", "by_hand.tic_tac_toe"), None, "games"),
    Row("connect-four", "Connect Four, random playouts", side("", "ours.games connect-four 20"),
        side("OpenSpiel's C++ game", "peers.games connect_four"), None, "games"),
    Row("hearts", "Hearts, random playouts of one deal", side("", "ours.games hearts 20"),
        side("OpenSpiel's C++ game", "peers.games hearts"), None, "games"),
    *map(_random_games, ("old-world", "warrior-wizard-rogue", "star-trek-adventures")),
    _bot_games("star-trek-adventures", "greedy", 4, aim=2),
    _bot_games("old-world", "greedy", 20),
    _bot_games("warrior-wizard-rogue", "greedy", 3),
    _bot_games("pig", "greedy", 20),
    _bot_games("tic-tac-toe", "greedy", 100),
    *(_bot_games(book, "random", 100) for book in ("warrior-wizard-rogue", "pig", "tic-tac-toe")),
    Row("large-grid", "Moves on a 40 by 40 grid", side("", "growth.walk 40"),
        side("an 8 by 8 grid", "growth.walk 8"), 0.8, "moves"),
    Row("pig", "Pig, random playouts", side("", "ours.games pig 20"),
        side("OpenSpiel's C++ game", "peers.games pig"), 0.35, "games"),
    Row("old-world", "Old World, random answers", side("", "ours.answers old-world"),
        side(_DOMINOES, "peers.moves python_block_dominoes"), 0.5, "answers"),
    Row("copy", "Copying an Old World game in mid-action", side("", "ours.copies old-world"),
        side(_DOMINOES, "peers.clones python_block_dominoes"), 10, "copies"),
    Row("roll-in-a-game", "Rolling 4d6kh3+2 in a simulated game", side("", "ours.rolls_in_a_game"),
        _D20, 5, "rolls"),
    Row("roll-singly", "Rolling 4d6kh3+2, one call a roll", side("", "ours.single_rolls 4d6kh3+2"),
        _D20, 5, "rolls"),
    Row("odds-keep", "Exact odds of 10d6kh3", side("", "ours.expression_odds 10d6kh3"),
        side("icepool", "peers.keep_highest"), 2),
    Row("odds-sum", "Exact odds of 100d6", side("", "ours.expression_odds 100d6"),
        side("icepool", "peers.many_dice"), 2),
    Row("odds-5d20", "Exact successes and complications on 5d20",
        side("", "ours.scenario_odds five-d20-odds.yaml"),
        side("icepool", "peers.five_d20"), 2),
    Row("odds-duel", "Exact duel, 20 life each", side("", "ours.scenario_odds duel-odds.yaml"),
        side("icepool", "peers.duel"), 1),
    Row("validate", f"validate {LARGEST_BOOK}, whole process",
        side("", f"cli.py validate {LARGEST_BOOK}", "cpu"),
        _IMPORTS, 4),
    Row("validate-rules", f"Loading and checking only the rules of {LARGEST_BOOK}, whole process",
        Side("", ("-c", f"from interpreter.game import load_book; load_book('{LARGEST_BOOK}')"), "cpu"),
        _IMPORTS, None),
    _growth("rulebook", "rules of each of five sorts, loading", 100),
    _growth("sheet", "rows of a CSV file, validating", 500),
    _growth("workbook", "rows of a workbook, validating", 500),
    _growth("fighters", "fighters, one turn each", 100),
    _growth("steps", "steps of a scenario", 300),
    _growth("games", "games of tic-tac-toe", 1000),
    Row("jobs", "200 greedy Old World games, --jobs 2, by the clock", _jobs(2), _jobs(1), None),
]  # fmt: skip

MOST_MEGABYTES = 200
EDITS = side("", f"editing.memory {LARGEST_BOOK}")
MOST_GROWTH_IN_EDITS = 1.2
SERVER_EDITS = side("", "workbench.memory 500")
MOST_SERVER_MEGABYTES = 400
TEN_TABLES = side("", "table.memory 10")
MOST_TABLES_MEGABYTES = 600


def memory_commands() -> list[str]:
    """Two of them differ only in the number of games."""
    commands = [f"simulate tic-tac-toe --jobs 1 --games {games}" for games in (5_000, 50_000)]
    for name in bundled_names():
        folder = bundled_folder(name)
        commands += [f"validate {name}", f"run {name}", f"simulate {name} --jobs 1 --games 50"]
        commands += [f"odds {name}"] * bool(folder and (folder / "odds").is_dir())
    return commands
