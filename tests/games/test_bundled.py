import json

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.rulebook.bundled import bundled_names


def results(*arguments):
    return json.loads(
        CliRunner().invoke(rulebrew, [*arguments, "--format", "json"], catch_exceptions=False).stdout
    )


@pytest.mark.parametrize("book", bundled_names())
def test_a_bundled_book_has_no_mistake_and_no_warning(book):
    assert results("validate", book) == {"diagnostics": []}


@pytest.mark.parametrize("book", bundled_names())
def test_its_scenarios_pass_and_reach_every_rule(book):
    run = results("run", book, "--coverage")
    assert [each for each in run["scenarios"] if not each["passed"]] == []
    assert run["coverage"]["missed"] == []
    assert run["passed"] > 0 and run["diagnostics"] == []
