"""The editor's questions, with places as the page counts them."""

RULE = "extends: pig\nadd: {settings.extra: 5}\nchange: {text: 🎲 Cafe\u0301, settings.goal: 50 + extra}\n"
# The die takes two UTF-16 units, and the accent one of its own.
USE = {"file": "rule.yaml", "position": {"line": 2, "character": 45}}
USE_PLACE = {"file": "rule.yaml", "start": USE["position"], "end": {"line": 2, "character": 50}}


def ask(jobs, job, text=RULE, **params):
    reply = jobs(f"editor.{job}", "rule.yaml", {"rule.yaml": text}, **params)[-1]
    return reply["result"] if "result" in reply else reply["error"]["message"]


def test_completion_replaces_the_word_up_to_the_cursor(jobs):
    cursor = {"line": 2, "character": 47}
    found = ask(jobs, "complete", RULE.replace("extra}", "ex"), file="rule.yaml", position=cursor)
    assert (found["start"], found["end"]) == (USE["position"], cursor)
    assert {"label": "extra", "sort": "setting", "detail": "a number"}.items() <= next(
        each for each in found["items"] if each["label"] == "extra"
    ).items()


def test_hover_definition_and_references(jobs):
    assert ask(jobs, "hover", **USE) == {
        "place": USE_PLACE, "title": "extra: a setting", "sentences": ["It is a number."], "code": "extra: 5",
    }  # fmt: skip
    assert ask(jobs, "definition", **USE)["places"][0]["start"] == {"line": 1, "character": 15}
    assert [each["declares"] for each in ask(jobs, "references", **USE)["places"]] == [True, False]


def test_rename_keeps_the_rest_as_it_was_typed(jobs):
    assert ask(jobs, "renamable", **USE) == {"name": "extra", "place": USE_PLACE}
    assert ask(jobs, "rename", **USE, name="bonus") == {
        "changes": [{"file": "rule.yaml", "before": RULE, "after": RULE.replace("extra", "bonus")}],
        "count": 2,
    }
    assert "is taken" in ask(jobs, "rename", **USE, name="goal")


def test_the_outline_has_the_house_rule_and_then_its_book(jobs):
    own, base = ask(jobs, "outline")["files"]
    assert (own["file"], own["role"], own["own"]) == ("rule.yaml", "house-rule", True)
    assert (base["file"], base["role"], base["own"]) == ("bundled:pig/rulebook.yaml", "rules", False)
    goal = next(each for each in base["sections"] if each["name"] == "settings")["rules"][0]
    assert (goal["id"], goal["path"], goal["status"]) == ("goal", "settings.goal", "changed")
