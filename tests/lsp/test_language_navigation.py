"""Hover, definition, references, rename and the outline."""

import pytest

from interpreter.source.diagnostics import Fix, apply_fix
from interpreter.workspace.language.hover import hover
from interpreter.workspace.language.outline import project_outline
from interpreter.workspace.language.references import definitions, references
from interpreter.workspace.language.rename import RenameRefused, rename

BOOK, RULES, SCENARIOS, HARD = (
    "game/rulebook.yaml",
    "game/rules.yaml",
    "game/scenarios/turns.yaml",
    "hard.yaml",
)
GERMAN = "game/lang/de.yaml"


def test_hover_tells_what_a_name_is(desk):
    span, about = hover(*desk.at(SCENARIOS, "player1.go‸ld"))
    assert span.text == "gold"
    assert about.title == "gold: a field of player"
    assert about.sentences == ("What you can spend.", "It is a number.")
    assert about.code == "gold: {default: 5, text: What you can spend.}"


@pytest.mark.parametrize(
    ("file", "marked", "words"),
    [
        (RULES, "wor‸th(actor)", "`worth(digger: player)` gives a number."),
        (RULES, "he‸ld(", "All that the thing holds."),
        (RULES, "- act‸or.gold", "Whoever takes this action"),
        (RULES, "co‸st: {", "What must be paid"),
        (RULES, "l‸et face", "Gives a value a name"),
        (RULES, "1d‸6", "One die with 6 sides."),
        (HARD, "settings.go‸al", "original * 2  # was 30"),
        (HARD, "orig‸inal", "The value that this house rule replaces"),
        (HARD, "phases.turn.act‸ions", "[dig, buy, rest]"),
        (GERMAN, "actions.d‸ig", "Roll for gold."),
    ],
)
def test_hover_explains(desk, file, marked, words):
    about = hover(*desk.at(file, marked)).help
    assert words in " ".join([*about.sentences, about.code])


@pytest.mark.parametrize(
    ("file", "marked", "place"),
    [
        (RULES, "of {go‸al}", f"{BOOK}:6:3"),
        (SCENARIOS, "player1 b‸uy", f"{RULES}:15:3"),
        (HARD, ", actions.re‸st]", f"{RULES}:23:3"),
        (HARD, "after: d‸ig", f"{RULES}:7:3"),
        (HARD, "extends: ga‸me", f"{BOOK}:1:1"),
        (BOOK, "rul‸es.yaml", f"{RULES}:1:1"),
    ],
)
def test_definition(desk, file, marked, place):
    assert [str(each) for each in definitions(*desk.at(file, marked))] == [place]


def test_names_are_still_found_in_a_file_with_a_syntax_error(desk):
    document, _ = desk.at(RULES, "cost: {go‸", "cost: {gold: tool.price}")
    offset = document.file.text.index("worth(actor)")
    assert [str(each) for each in definitions(document, offset)] == [f"{RULES}:2:3"]


def test_references_reach_every_sort_of_file(desk):
    found = references(*desk.at(RULES, "  d‸ig:"))
    assert [(span.file.name, span.line, declares) for span, declares in found] == [
        (RULES, 7, True), (GERMAN, 3, False), (BOOK, 22, False), (HARD, 9, False),
    ]  # fmt: skip


def renamed(desk, file, marked, name):
    edits = rename(*desk.at(file, marked), name)
    return {
        path.relative_to(desk.folder).as_posix(): apply_fix(Fix("", tuple(own)), path.read_text("utf-8"))
        for path, own in edits.items()
    }


def test_rename_changes_uses_and_leaves_prose(desk):
    texts = renamed(desk, SCENARIOS, "{go‸ld: 6}", "złoto")
    assert {name: text.count("złoto") for name, text in texts.items()} == {
        BOOK: 2, RULES: 3, SCENARIOS: 2, HARD: 1, GERMAN: 3,
    }  # fmt: skip
    assert "Roll for gold." in texts[RULES]
    assert '{actor.złoto} of {goal}": "Von {goal} hat {actor} nun {actor.złoto}"' in texts[GERMAN]


def test_rename_follows_what_a_house_rule_removes_or_inserts_beside(desk):
    assert "[phases.turn.actions.nap, actions.nap]" in renamed(desk, RULES, "  re‸st:", "nap")[HARD]
    assert "{after: mine," in renamed(desk, RULES, "  d‸ig:", "mine")[HARD]


def test_a_translated_name_that_two_things_share_is_kept_for_the_other(desk):
    desk.at(BOOK, "[tin, iron, gold‸]", "[tin, iron]")
    edits = rename(*desk.at(RULES, "actor.go‸ld +="), "coins")[desk.folder / GERMAN]
    assert "  coins: Gold\n  gold: Gold\n" in apply_fix(Fix("", tuple(edits)), edits[0].span.file.text)


@pytest.mark.parametrize(
    ("file", "marked", "name", "reason"),
    [
        (RULES, "actor.go‸ld +=", "tired", "already a field of player"),
        (RULES, "  d‸ig:", "beg", "already an action"),
        (RULES, "let fa‸ce", "goal", "already means something else"),
        (BOOK, "  go‸al:", "face", "already means something else"),
        (RULES, "  wor‸th:", "sum", "cannot be called `sum`"),
        (RULES, "  d‸ig:", "dig deep", "dig deep"),
        (RULES, "  d‸ig:", "", "name"),
        (RULES, "- act‸or.gold", "me", "fixed meaning"),
        (BOOK, "  ga‸me:", "play", "fixed meaning"),
        (RULES, "Roll f‸or", "x", "no name here"),
    ],
)
def test_rename_is_refused(desk, file, marked, name, reason):
    with pytest.raises(RenameRefused, match=reason):
        rename(*desk.at(file, marked), name)


def test_rename_waits_for_a_mistake_that_may_hide_a_use(desk):
    desk.at(SCENARIOS, "player1.gold == ‸", "player1.gold == 2")
    with pytest.raises(RenameRefused, match="`turns.yaml` has a mistake on line 10"):
        rename(*desk.at(RULES, "actor.go‸ld +="), "coins")


def test_a_bundled_name_stays_but_a_house_rules_own_can_be_renamed(desk):
    (desk.folder / "pig.yaml").write_text(
        "extends: pig\nadd: {settings.extra: 5}\nchange: {settings.goal: 50 + extra}\n"
    )
    with pytest.raises(RenameRefused, match="bundled game"):
        rename(*desk.at("pig.yaml", "go‸al"), "target")
    assert renamed(desk, "pig.yaml", "+ ex‸tra", "more") == {
        "pig.yaml": "extends: pig\nadd: {settings.more: 5}\nchange: {settings.goal: 50 + more}\n"
    }


def test_the_outline_marks_what_the_house_rule_did(desk):
    files = project_outline(desk.open(HARD))
    marked = [
        (document.path.name, rule.path, rule.status)
        for document, sections in files
        for section in sections
        for rule in section.rules
        if rule.status and section.name in ("add", "settings", "phases", "actions")
    ]
    assert marked == [
        (HARD, "actions.beg", "added"),
        ("rulebook.yaml", "settings.goal", "changed"),
        ("rulebook.yaml", "phases.turn", "changed"),
        ("rules.yaml", "actions.rest", "removed"),
    ]


def test_other_programs_yaml_is_left_alone(desk):
    (desk.folder / "compose.yaml").write_text("name: shop\nservices: {}\n")
    assert desk.open("compose.yaml").role is None
    assert hover(*desk.at("compose.yaml", "na‸me")) is None


def test_a_spreadsheets_entries_are_found_but_not_renamed(desk):
    (desk.folder / "game/equipment.csv").write_text("name,price,made_of\nOil Lamp,7,tin\n")
    desk.at(BOOK, "[rules.yaml, equipment.csv]‸", "[rules.yaml]")
    cursor = desk.at(RULES, "give: oil_l‸amp", "give: tool")
    assert [(each.file.name, each.line) for each in definitions(*cursor)] == [("game/equipment.csv", 2)]
    with pytest.raises(RenameRefused, match="equipment.csv"):
        rename(*cursor, "torch")
    outlines = {document.path.name: sections for document, sections in project_outline(desk.open(BOOK))}
    assert [rule.path for rule in outlines["equipment.csv"][0].rules] == ["equipment.oil_lamp"]
