"""What a house rule causes is reported at the house rule, since its author cannot edit the book."""

import pytest

import interpreter

BOOK = """\
format: 1
name: Den
settings: {bite: 2}
kinds: {enemy: {fields: {life: 1}}}
enemies: {rat: {life: 1}, wolf: {life: 3}}
formulas: {threat: {value: rat.life + wolf.life + bite}}
table: {score: 0}
actions: {hunt: {do: table.score += threat()}, rest: {do: stop}}
phases: {game: {for_each: players, actions: [hunt, rest]}}
"""


@pytest.fixture
def messages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def messages(rule, files=()):
        for name, text in {"den.yaml": BOOK, "rule.yaml": rule, **dict(files)}.items():
            (tmp_path / name).write_text(text)
        return interpreter.validate("rule.yaml")

    return messages


def test_what_a_house_rule_leaves_unused_in_the_book_gets_no_warning(messages):
    rule = "extends: den.yaml\nchange: {actions.hunt.do: stop}\nremove: [phases.game.actions.rest]\n"
    assert messages(rule) == []
    [found] = messages(rule + "add: {settings.spare: 1}")
    assert (found.code, found.file) == ("unused-setting", "rule.yaml")


def test_changing_a_setting_that_nothing_reads_is_still_told(messages):
    [found] = messages("extends: den.yaml\nchange: {formulas.threat: 1, settings.bite: 3}")
    assert found.code == "unused-setting"


def test_replacing_entries_that_the_book_uses_is_one_message(messages):
    [found] = messages("extends: den.yaml\nchange: {enemies: {bat: {life: 1}}}")
    assert (found.file, found.line) == ("rule.yaml", 2) and "`rat`, `wolf`" in found.message


def test_a_row_that_takes_a_name_of_the_book_is_blamed_and_an_id_mends_it(messages):
    rule = "extends: den.yaml\ninclude: [enemies.csv]"
    [found] = messages(rule, {"enemies.csv": "Name,Life\nTable,4"})
    assert (found.code, found.file) == ("ambiguous-name", "enemies.csv")
    assert messages(rule, {"enemies.csv": "Name,Life,Id\nTable,4,mimic"}) == []


def test_two_sheets_that_add_one_entry_clash_once(messages):
    files = {
        f"{who}.yaml": f"extends: den.yaml\ninclude: [{{file: {who}.csv, catalog: enemies}}]" for who in "ab"
    }
    files |= {"a.csv": "Name,Life\nBat,1", "b.csv": "Name,Life,Text\nBat,2,Flies"}
    [found] = messages("extends: [a.yaml, b.yaml]", files)
    assert "both alter `enemies.bat`." in found.message
