import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

from interpreter.scenarios import Overrides

SCENARIO = "rulebook: ..\nscenarios:\n  New:\n    steps:\n      - expect: twice() == 2\n"


def goal(value):
    return f"settings:\n  goal: {value}\n"


def goal_of(book):
    return book.rules.settings["goal"]


def errors(report):
    return [(each.code, each.span.file.name.replace("\\", "/")) for each in report.errors]


def test_a_buffer_stands_for_its_file_until_it_is_dropped(workspace):
    assert goal_of(workspace.check("game").book) == 10
    workspace.set_buffer("game/numbers.yaml", goal(3))
    assert goal_of(workspace.check("game").book) == 3
    assert [each.passed for each in workspace.run(["game"]).results] == [False]
    workspace.drop_buffer("game/numbers.yaml")
    assert [each.passed for each in workspace.run(["game"]).results] == [True]


def test_a_file_saved_by_another_program_is_seen(workspace, game):
    workspace.check("game")
    (game / "numbers.yaml").write_text(goal(11))
    assert goal_of(workspace.check("game").book) == 11


def test_unchanged_files_give_the_same_book(workspace):
    assert workspace.check("game").book is workspace.check("game/numbers.yaml").book


def test_a_buffer_may_hold_bytes(workspace):
    workspace.set_buffer("game/numbers.yaml", goal(4).encode("utf-16"))
    assert goal_of(workspace.check("game").book) == 4


def test_the_last_good_book_outlives_mistakes(workspace):
    good = workspace.check("game").book
    workspace.set_buffer("game/numbers.yaml", goal("nonsense"))
    wrong = workspace.check("game")
    assert (wrong.book, wrong.last_good_book, wrong.is_current) == (None, good, True)
    workspace.set_buffer("game/numbers.yaml", "settings: [")
    unreadable = workspace.check("game")
    assert (unreadable.last_good_book, unreadable.is_current) == (good, False)
    assert unreadable.checked is wrong.checked and unreadable.diagnostics


def test_a_whole_book_can_be_unsaved(workspace):
    workspace.set_buffer("new/rulebook.yaml", "format: 1\nname: New\ninclude: [parts/a.yaml]")
    workspace.set_buffer("new/parts/a.yaml", goal(1) + "formulas: {twice: {value: goal * 2}}")
    workspace.set_buffer("new/scenarios/deep/a.yaml", SCENARIO.replace("..", "../.."))
    workspace.set_buffer("new/house-rules/far.yaml", "extends: ..\nchange: {settings.goal: 5}")
    assert [each.passed for each in workspace.run(["new"]).results] == [True]
    assert goal_of(workspace.check("new", Overrides(("far",))).book) == 5
    workspace.set_buffer("new/lang/de.yaml", "nmaes: {}")
    assert errors(workspace.validate(["new"]).report) == [("unknown-key", "new/lang/de.yaml")]


def test_a_target_is_sorted_by_its_buffer(workspace):
    workspace.set_buffer("a.yaml", "extends: game\nchange: {settings.goal: 1}")
    assert [each.scenario.title for each in workspace.run(["a.yaml"]).results] == ["Twenty"]
    workspace.set_buffer("a.yaml", SCENARIO.replace("..", "game"))
    assert [each.scenario.title for each in workspace.run(["a.yaml"]).results] == ["New"]


def test_scenarios_are_checked_again_after_an_edit_to_either_side(workspace):
    assert errors(workspace.validate(["game"]).report) == []
    workspace.set_buffer("game/scenarios/goal.yaml", SCENARIO.replace("twice", "thrice"))
    assert errors(workspace.validate(["game"]).report) == [("unknown-name", "game/scenarios/goal.yaml")]
    workspace.set_buffer("game/numbers.yaml", goal(1) + "formulas: {thrice: {value: goal * 3}}")
    assert errors(workspace.validate(["game"]).report) == []


def test_a_job_keeps_the_buffers_that_it_began_with(workspace):
    library = workspace.library()
    workspace.set_buffer("game/numbers.yaml", goal(3))
    assert goal_of(library.open("game")) == 10


def test_earlier_books_are_let_go(workspace):
    books = []
    for value in range(5):
        workspace.set_buffer("game/numbers.yaml", goal(value))
        workspace.validate(["game"])
        books.append(weakref.ref(workspace.check("game").book))
    gc.collect()
    assert [each() is not None for each in books] == [False] * 4 + [True]


def test_threads_get_their_own_answers(workspace):
    def edit(number):
        path = f"rule{number % 4}-{number}.yaml"
        workspace.set_buffer(path, f"extends: game\nchange: {{settings.goal: {number}}}")
        return goal_of(workspace.check(path).book)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(edit, range(40))) == list(range(40))
