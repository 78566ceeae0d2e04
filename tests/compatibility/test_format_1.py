"""Files of format 1 keep working. They are frozen: a failure here is mended in the interpreter.

The expected values were worked out from the rules, and the scenarios pin the order of evaluation.
"""

from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner

import interpreter
from interpreter.commands import rulebrew

BOOK = Path(__file__).parent / "format-1" / "keep"
SCENARIOS = {"actions": 14, "expressions": 7, "extended": 1, "house-rules": 3, "order": 9}


def test_the_book_and_its_files_have_no_errors() -> None:
    assert [problem for problem in interpreter.validate(BOOK) if problem.severity == "error"] == []


@pytest.mark.parametrize(("name", "count"), SCENARIOS.items())
def test_the_scenarios_pass(name: str, count: int) -> None:
    results = interpreter.run(BOOK / "scenarios" / f"{name}.yaml")

    assert [(each.title, each.problems) for each in results if not each.passed] == []
    assert len(results) == count


def test_open_dice_give_the_same_odds() -> None:
    [odds] = interpreter.odds(BOOK / "odds" / "blow.yaml")

    miss = Fraction(2, 6) ** 2
    assert odds.measures == {"hit": {False: miss, True: 1 - miss}, "life": {5: miss, 4: 1 - miss}}
    assert odds.unresolved == 0


def test_the_translation_still_speaks() -> None:
    result = CliRunner().invoke(rulebrew, ["run", str(BOOK), "--only", "must reach", "--lang", "de"])

    assert result.exit_code == 0, result.output
    assert "Zuschlagen" in result.stdout and "Daneben, Ada!" in result.stdout
