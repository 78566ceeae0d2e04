"""What programs rely on stays: commands, flags, exit codes, JSON keys, diagnostic codes and Python names.

The lists in interfaces/ are frozen. Each test passes if more is added, and fails if anything goes.
"""

import inspect
import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import pytest
import yaml
from click.testing import CliRunner, Result

import interpreter
from interpreter.commands import rulebrew

HERE = Path(__file__).parent
JSON_TYPES = {dict: "object", list: "list", str: "text", bool: "truth", int: "number", float: "number"}


def frozen(name: str) -> Any:
    return yaml.safe_load((HERE / "interfaces" / f"{name}.yaml").read_text("utf-8"))


def call(command: str) -> Result:
    return CliRunner().invoke(rulebrew, shlex.split(command), catch_exceptions=False)


def paths_in(data: object, path: str = "") -> Iterator[str]:
    """Each value's path and JSON type, as in `scenarios[].title: text`."""
    yield f"{path}: {JSON_TYPES.get(type(data), 'nothing')}"
    if isinstance(data, dict):
        for key, value in data.items():
            yield from paths_in(value, f"{path}.{key}" if path else key)
    elif isinstance(data, list):
        for item in data:
            yield from paths_in(item, f"{path}[]")


@pytest.fixture(autouse=True)
def among_the_frozen_files(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(HERE / "format-1")


@pytest.mark.parametrize(("name", "flags"), frozen("commands").items())
def test_a_command_keeps_its_flags(name: str, flags: list[str]) -> None:
    command = rulebrew.get_command(click.Context(rulebrew), name)
    options = {flag: each for each in command.params for flag in each.opts + each.secondary_opts}

    for flag, _, values in (each.partition(" ") for each in flags):
        assert options[flag].is_flag == (not values), flag
        if "|" in values:
            assert set(values.split("|")) <= set(options[flag].type.choices), flag
        assert options[flag].multiple or not values.endswith("..."), flag


@pytest.mark.parametrize(
    ("command", "exit_code"),
    [
        ("--version", 0),
        ("validate keep", 0),
        ("validate keep --strict", 1),
        ("validate no-such-book", 1),
        ("run keep/scenarios/extended.yaml --coverage", 0),
        ("run keep/scenarios/extended.yaml --set goal=1", 1),
        ("run keep --no-such-flag", 2),
        ("no-such-command", 2),
    ],
)
def test_exit_codes(command: str, exit_code: int) -> None:
    assert call(command).exit_code == exit_code


@pytest.mark.parametrize(("command", "keys"), frozen("json").items(), ids=list(frozen("json")))
def test_json_keeps_its_keys(command: str, keys: dict[str, str], tmp_path: Path) -> None:
    printed = call(f"{command} --format json".replace("FOLDER", shlex.quote(str(tmp_path)))).stdout

    assert {f"{path}: {kind}" for path, kind in keys.items()} - set(paths_in(json.loads(printed))) == set()


@pytest.mark.parametrize(
    ("command", "values"),
    [
        ("roll 2d6+1 --dice 3,5", {"result": 9}),
        ("roll 7/2", {"result": "7/2"}),
        ("odds 2d2", {"measures": {"result": {"2": "1/4", "3": "1/2", "4": "1/4"}}, "unresolved": "0"}),
        ("odds 'd6 > 4'", {"measures": {"result": {"false": "2/3", "true": "1/3"}}}),
        ("run keep/scenarios/house-rules.yaml", {"passed": 3, "failed": 0}),
        (
            "simulate keep --set goal=0 --games 5 --jobs 1",
            {"games": 5, "errors": 0, "endings": {"renowned": 5}, "winners": {"player1": 5, "player2": 5}},
        ),
    ],
)
def test_json_keeps_its_spelling_of_values(command: str, values: dict[str, object]) -> None:
    data = json.loads(call(f"{command} --format json").stdout)

    assert {key: data[key] for key in values} == values


def test_diagnostic_codes_stay() -> None:
    # tests/diagnostics holds that page to the codes that really occur.
    page = (HERE.parents[1] / "docs" / "diagnostics.md").read_text("utf-8")

    assert set(frozen("codes")) - set(re.findall(r"^\| `([a-z0-9-]+)`", page, re.MULTILINE)) == set()


@pytest.mark.parametrize(("name", "parameters"), frozen("python")["calls"].items())
def test_a_python_call_keeps_its_arguments(name: str, parameters: str) -> None:
    owner, _, method = name.partition(".")
    function = getattr(getattr(interpreter, owner), method) if method else getattr(interpreter, owner)
    old = inspect.signature(eval(f"lambda {parameters}: None")).parameters
    new = inspect.signature(function).parameters

    assert owner in interpreter.__all__
    for place, each in enumerate(old.values()):
        assert each.default is each.empty or new[each.name].default == each.default, each
        assert new[each.name].kind in (each.kind, each.POSITIONAL_OR_KEYWORD), each
        assert each.kind == each.KEYWORD_ONLY or list(new)[place] == each.name, each
    assert [each for each in new.values() if each.name not in old and each.default is each.empty] == []


def test_python_objects_keep_their_attributes() -> None:
    book = interpreter.load("keep")
    with pytest.raises(interpreter.InputError) as mistake:
        interpreter.load("keep", settings={"gaol": 1})
    with pytest.raises(interpreter.Refusal) as refusal:
        book.start().answer("Ada").answer("Bo").answer("hero_2 study")
    objects = [
        book,
        book.start(),
        mistake.value,
        mistake.value.problems[0],
        refusal.value,
        interpreter.run("keep/scenarios/extended.yaml")[0],
        interpreter.odds("d6")[0],
        interpreter.simulate(book, games=1, seed=1),
    ]

    assert isinstance(mistake.value, interpreter.RulebrewError) and "RulebrewError" in interpreter.__all__
    assert isinstance(refusal.value, interpreter.RulebrewError) and refusal.value.name == "not_offered"
    for (name, attributes), found in zip(frozen("python")["attributes"].items(), objects, strict=True):
        assert name in interpreter.__all__ and isinstance(found, getattr(interpreter, name))
        assert [each for each in attributes if not hasattr(found, each)] == [], name
