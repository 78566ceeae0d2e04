"""A count beside a name, in a field that lists things."""

import pytest

from tests.diagnostics.fixing import check_fixes, diagnose

BOOK = """\
format: 1
name: Raid
players: 1
kinds:
  enemy: {}
  scene: {fields: {fight: list of enemy}}
catalogs:
  opponents: {kind: enemy, entries: {guard: {}, chief: {}}}
  mission:
    kind: scene
    entries:
      gate:
        fight: WRITTEN
phases: {game: {do: [{say: "{count(gate.fight)} of {count(opponents)}"}]}}
"""


@pytest.mark.parametrize(
    "written",
    [
        *(
            f"[chief, {each}]"
            for each in ("2 guard", "2 guards", "2 gaurd", "2x guard", "guard x2", "guard (2)")
        ),
        "[2 * guard]",
        "2 guard",
    ],
)
def test_the_remedy_lists_the_name_for_each(written, tmp_path, monkeypatch):
    (tmp_path / "rulebook.yaml").write_text(BOOK.replace("WRITTEN", written))
    monkeypatch.chdir(tmp_path)
    _, (message,) = diagnose(["validate"])
    assert message["line"] == 13 and "guard, guard" in message["remedy"]
    check_fixes(["validate"], [message])
