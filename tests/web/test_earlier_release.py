"""The workbench follows a house rule to the earlier release of its book."""

import pytest

BOOK = """\
format: 1
name: Darts
settings: {needed: 4, bonus: 1}
formulas:
  hits: {of: {face: number}, value: face + bonus >= needed}
"""
FIRST = "extends: ..\nremove: [settings.bonus]\nchange: {formulas.hits.value: face >= needed}\n"
RULE = """\
extends: darts
add:
  settings.bonus: 2
change:
  formulas.hits.value: face + bonus > needed
"""
USE = {"file": "rule.yaml", "position": {"line": 4, "character": 32}}


@pytest.fixture
def ask(jobs, folder):
    (folder / "darts/releases").mkdir(parents=True)
    (folder / "darts/rulebook.yaml").write_text(BOOK)
    (folder / "darts/releases/1.yaml").write_text(FIRST)
    (folder / "rule.yaml").write_text(RULE)

    def ask(method, text=RULE, **params):
        reply = jobs(method, "rule.yaml", {"rule.yaml": text}, **params)[-1]
        assert "result" in reply, reply
        return reply["result"]

    assert ask("projects.check")["earlierRelease"]
    return ask


def test_a_name_that_the_book_took_later_is_the_house_rules_own(ask):
    assert ask("editor.hover", **USE)["code"].endswith("bonus: 2")
    [change] = ask("editor.rename", **USE, name="extra")["changes"]
    assert (change["file"], change["after"]) == ("rule.yaml", RULE.replace("bonus", "extra"))
    assert [each["file"] for each in ask("editor.outline")["files"]] == ["rule.yaml", "darts/rulebook.yaml"]


def test_a_slip_is_shown_in_place_of_the_old_misfit(ask):
    found = ask("projects.check", RULE.replace("> needed", "> neded"))
    [mistake] = [each for each in found["diagnostics"] if each["severity"] == "error"]
    assert "`neded`" in mistake["message"] and found["earlierRelease"]


def test_mending_the_misfit_leads_to_todays_book(ask):
    mended = "extends: darts\nchange:\n  formulas.hits.value: face + bonus > neded\n"
    found = ask("projects.check", mended)
    assert ["`neded`" in each["message"] for each in found["diagnostics"] if each["severity"] == "error"] == [
        True
    ]
    assert not found["earlierRelease"]
