"""A fix takes its mistake away, brings no other, and says what the author meant."""

from pathlib import Path

import pytest
import yaml

from interpreter.source.diagnostics import Report, apply_fix
from interpreter.source.reader import parse_yaml
from tests.diagnostics.fixing import check_fixes, diagnose
from tests.diagnostics.test_codes import EXAMPLES, lay_out
from tests.source.test_typed_files import LAYOUT, REWRITTEN

GROUPS = yaml.load(Path(__file__).with_name("fixes.yaml").read_text("utf-8"), yaml.BaseLoader)
ABOUT_FILES = [
    code
    for code, example in EXAMPLES.items()
    if example.get("command", "validate").startswith("validate") and "«" not in str(example)
]


@pytest.fixture
def found_in(tmp_path, monkeypatch):
    def found_in(example):
        command = ["validate", *lay_out(example, tmp_path / "book")[1:]]
        monkeypatch.chdir(tmp_path / "book")
        return command, diagnose(command)[1]

    return found_in


@pytest.mark.parametrize("code", ABOUT_FILES)
def test_the_example_of_a_code_is_mended_by_its_fix(code, found_in):
    check_fixes(*found_in(EXAMPLES[code]))


@pytest.mark.parametrize(("typed", "meant"), [row for rows in GROUPS.values() for row in rows])
def test_the_fix_says_what_was_meant(typed, meant, found_in):
    command, found = found_in({"rules": typed})
    (message,) = [each for each in found if not each["code"].startswith(("unused", "never-offered"))]
    assert check_fixes(command, [message])[:1] == [meant + "\n"]


@pytest.mark.parametrize(
    "typed", ["goal + 10%", "5k", "2 dozen", "1d20 advantage", "2d6 twice", "3d", "4d6b3", "goal; 2", "3+"]
)
def test_what_cannot_be_known_gets_no_fix(typed, found_in):
    _, (message,) = found_in({"rules": f"procedures: {{p: {{do: return {typed}}}}}"})
    assert (message["code"], message["fixes"]) == ("bad-expression", [])


def slips_in(text):
    parse_yaml("book.yaml", text, report := Report())
    return report.diagnostics


@pytest.mark.parametrize(("typed", "code", "meant"), REWRITTEN)
def test_a_line_is_fixed_as_it_is_shown(typed, code, meant):
    around = 'rule:\n  first: 1\n  {}\n  last: "x"\n'.format
    (found,) = slips_in(around(typed))
    texts = [apply_fix(fix, around(typed)) for fix in found.fixes]
    assert texts == ([] if code == "half-comparison" else [around(meant)])


@pytest.mark.parametrize("typed", [row[0] for row in LAYOUT if row[1] not in ("bad-merge", "bad-key")][:-1])
def test_a_slip_of_layout_is_fixed(typed):
    (found,) = slips_in(typed)
    assert slips_in(apply_fix(found.fixes[0], typed)) == []
