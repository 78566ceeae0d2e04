"""Each part of the workbench copes with each part of the language that a bundled example uses."""

import pytest

import interpreter
from interpreter.rulebook.bundled import bundled_names

LARGE = ("old-world", "star-trek-adventures", "warrior-wizard-rogue")
RULE = "mine/house-rule.yaml"


@pytest.mark.parametrize("book", [name for name in bundled_names() if name not in LARGE])
def test_a_new_house_rule_opens_in_every_panel(jobs, book):
    def replies(method, **params):
        found = jobs(method, RULE, **params)
        assert "result" in found[-1], (method, found[-1])
        return [each.get("part") for each in found[:-1]], found[-1]["result"]

    replies("creation.house_rule", name="Mine", base=f"bundled:{book}/rulebook.yaml")
    assert replies("projects.check")[1]["diagnostics"] == []
    for method in ("values.show", "editor.outline", "scenarios.palette", "printing.pages"):
        replies(method)
    replies("scenarios.replay", draft={"position": {"start": "game"}})
    parts, coverage = replies("results.run")
    statuses = [status for part in parts for status in part.get("statuses", {}).values()]
    assert statuses == ["passed"] * len(interpreter.run(book)) and coverage["missed"] == []
    for scenario in parts[0]["scenarios"]:
        assert replies("scenarios.story", scenario=scenario["id"])[1]


@pytest.mark.parametrize(
    ("change", "title", "code", "expected", "actual"),
    [
        ("settings.bet_size: 3", "A called bet doubles what is won", "wrong-score", ["2"], ["4"]),
        (
            "kinds.player.fields.card.seen_by: everyone",
            "After two checks the higher card wins the ante",
            "failed-expectation",
            [],
            [],
        ),
    ],
)
def test_a_changed_score_or_secret_is_told(jobs, change, title, code, expected, actual):
    buffers = {RULE: f"extends: kuhn-poker\nchange: {{{change}}}\n"}
    [reply] = jobs(
        "scenarios.story", RULE, buffers, scenario=f"bundled:kuhn-poker/scenarios/hands.yaml#{title}"
    )
    first = reply["result"]["failures"][0]
    assert (first["mistake"]["code"], first["expected"], first["actual"]) == (code, expected, actual)
