"""Every diagnostic code has a failing example in examples/ and a row in docs/diagnostics.md.

An example adds to the book in book/, and gives the `command` unless the first of these keys implies it:
`rules` (more sections), `house_rule`, `scenario` (the keys of one), `run` (a step of one) and `files`.
`tabs` are those of shop.xlsx. `at` is what must be underlined.
`«text×3»` repeats the text, with `{n}` counting; in a file's name, the file.
"""

import ast
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.rulebook.sheets.writing import workbook_bytes

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
EXAMPLES = {
    code: example
    for path in sorted(HERE.glob("examples/*.yaml"))
    for code, example in yaml.load(path.read_text("utf-8"), yaml.BaseLoader).items()
}
PAGE = (ROOT / "docs" / "diagnostics.md").read_text("utf-8")
ROWS = re.findall(r"^\| `([a-z0-9-]+)`( \(warning\))? \| .+ \| .+ \|$", PAGE, re.MULTILINE)
REPEAT = re.compile(r"«(.*?)×(\d+)»", re.DOTALL)
REPORTERS = {"error", "warn", "at", "argument_error", "Diagnostic", "Fault", "Repair", "_refuse"}
CODE = re.compile(r"[a-z]+(-[a-z0-9]+)*")
NOT_CODES = re.compile(r"utf-.*|house-rules?|built-ins?")


def codes_in(source):
    """A code is the first argument of a reporter, or waits in a tuple or a constant until it is."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(
                func=ast.Name(id=name) | ast.Attribute(attr=name), args=[ast.Constant(str(text)), *_]
            ):
                if name in REPORTERS and CODE.fullmatch(text):
                    yield text
            case ast.Yield(ast.Tuple([ast.Constant(str(text)), _, ast.Call(ast.Name("showing")), *_])):
                yield text
            case ast.Tuple(parts):
                yield from dashed(parts)
            case ast.Assign(value=value):
                yield from dashed([value])


def dashed(nodes):
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    return [text for text in texts if "-" in text and CODE.fullmatch(text) and not NOT_CODES.fullmatch(text)]


def test_source_page_and_examples_have_the_same_codes():
    in_source = {
        code for path in ROOT.glob("interpreter/**/*.py") for code in codes_in(path.read_text("utf-8"))
    }
    assert {code for code, _ in ROWS} == in_source
    assert len(ROWS) == len(in_source)
    assert set(EXAMPLES) == in_source


def repeated(text):
    return REPEAT.sub(
        lambda found: "".join(found[1].replace("{n}", str(n)) for n in range(int(found[2]))), text
    )


def lay_out(example, folder):
    """Writes the example's files, and gives its command."""
    files, command = {"more.yaml": example.get("rules", "")}, "validate ."
    scenario = f"steps:\n      - run: {example['run']}" if "run" in example else example.get("scenario")
    if scenario:
        files["scenarios/test.yaml"] = f"rulebook: ..\nscenarios:\n  Test:\n    {scenario}"
        command = "run ."
    if "house_rule" in example:
        files["rule.yaml"] = f"extends: .\n{example['house_rule']}"
        command = "validate rule.yaml"
    shutil.copytree(HERE / "book", folder)
    for name, text in (files | example.get("files", {})).items():
        many = REPEAT.search(name)
        for each in [REPEAT.sub(str(n), name) for n in range(int(many[2]))] if many else [name]:
            (folder / each).parent.mkdir(exist_ok=True)
            (folder / each).write_bytes(f"{repeated(text)}\n".encode(errors="surrogateescape"))
    if "tabs" in example:
        (folder / "shop.xlsx").write_bytes(workbook_bytes(example["tabs"]))
    return shlex.split(example.get("command", command))


@pytest.fixture
def output_of(tmp_path, monkeypatch):
    # Without Dask, no example can open a connection.
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.setattr("interpreter.render.diagnostics.MOST_SHOWN", 200)

    def output_of(example):
        command = lay_out(example, tmp_path / "book")
        monkeypatch.chdir(tmp_path / "book")
        return CliRunner().invoke(rulebrew, command, catch_exceptions=False).output

    return output_of


def test_the_book_is_sound_by_itself(output_of):
    assert output_of({}).startswith("No mistakes")


def test_the_page_shows_a_real_message(output_of):
    shown = re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1]
    assert output_of(EXAMPLES["unknown-name"]).startswith(shown)


@pytest.mark.parametrize("code", EXAMPLES)
def test_example(code, output_of):
    example, output = EXAMPLES[code], output_of(EXAMPLES[code])
    heading = f"{'warning' if dict(ROWS).get(code) else 'error'}[{code}]"
    headings = re.findall(r"(?:error|warning)\[[\w-]+\]", output)
    assert heading in headings, output
    assert "among_others" in example or headings == [heading], output
    assert not re.search(r"Traceback|jsonschema|[Ll]ark|Python|NoneType", output)
    if "at" in example:
        line, gap, carets = re.search(r"\d \| (.*)\n *\| ( *)(\^+)", output.partition(heading)[2]).groups()
        assert line[len(gap) : len(gap) + len(carets)] == example["at"], output
