"""The Star Trek Adventures book as a whole: its scenarios, data checks, house rules and manual page."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import load_book
from interpreter.source.diagnostics import InputError

ROOT = Path(__file__).parents[2]
BOOK = ROOT / "rulebooks" / "star-trek-adventures"


def test_every_published_scenario_fails_under_the_summary(tmp_path: Path) -> None:
    """So each of them shows a real difference. The last only shows where one of the limits ends."""
    scenarios = yaml.load((BOOK / "scenarios" / "published.yaml").read_text("utf-8"), yaml.BaseLoader)
    del scenarios["with"]
    scenarios["rulebook"] = "star-trek-adventures"
    scenarios["scenarios"].popitem()
    path = tmp_path / "summary.yaml"
    path.write_text(yaml.safe_dump(scenarios), encoding="utf-8")

    result = json.loads(CliRunner().invoke(rulebrew, ["run", str(path), "--format", "json"]).stdout)

    assert (result["passed"], result["failed"]) == (0, 10)


@pytest.mark.parametrize("name", ["venom-dart", "suppressing-fire", "dodge"])
def test_a_sample_house_rule_takes_at_most_fifteen_lines(name: str) -> None:
    assert len((BOOK / "house-rules" / f"{name}.yaml").read_text("utf-8").splitlines()) <= 15


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("crew", "reason: 12", "reason: 13", "Doctor Tavek needs attributes from 7 to 12"),
        ("crew", "presence: 7", "presence: 6", "Doctor Tavek needs attributes from 7 to 12"),
        ("crew", "conn: 1", "conn: 0", "Doctor Tavek needs disciplines from 1 to 5"),
        ("crew", "command: 5", "command: 6", "Commander Okafor needs disciplines from 1 to 5"),
        ("opponents", "[club, unarmed_strike]", "[club]", "Bruiser should hold unarmed_strike"),
        ("station", "work_track: 12", "work_track: 21", "a work track of 5 to 20"),
        ("station", "magnitude: 3", "magnitude: 0", "a magnitude of 1 to 5"),
    ],
)
def test_content_outside_the_ranges_is_an_error_in_its_file(
    tmp_path: Path, file: str, old: str, new: str, words: str
) -> None:
    copy = shutil.copytree(BOOK, tmp_path / "book")
    changed = copy / "mission" / f"{file}.yaml"
    text = changed.read_text("utf-8")
    assert text.count(old) == 1
    changed.write_text(text.replace(old, new), encoding="utf-8")

    with pytest.raises(InputError) as raised:
        load_book(copy)

    [diagnostic] = raised.value.diagnostics
    assert words in diagnostic.message
    assert diagnostic.span.file.name.endswith(f"{file}.yaml")


def test_the_manual_lists_every_setting_with_its_default() -> None:
    page = (ROOT / "docs" / "star-trek-adventures.md").read_text("utf-8")
    for path in [*BOOK.glob("rules/*.yaml"), *BOOK.glob("mission/*.yaml")]:
        settings = yaml.load(path.read_text("utf-8"), yaml.BaseLoader).get("settings", {})
        listed = ", ".join(f"`{name}` {setting['value']}" for name, setting in settings.items())
        assert not settings or f"| `{path.name}` | {listed} |" in page
