"""`new`, `show` and `schema`, as a user calls them."""

import json
import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft7Validator
from referencing import Registry

from interpreter.commands import rulebrew
from interpreter.rulebook.bundled import bundled_folder, bundled_names
from interpreter.rulebook.editor_schemas import DOCUMENTS, editor_schema
from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.merged_text import merged_lines
from interpreter.source.diagnostics import Report
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import plain

pytestmark = pytest.mark.usefixtures("write")


def call(*arguments, status=0):
    result = CliRunner().invoke(rulebrew, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def data(*arguments, status=0):
    return json.loads(call(*arguments, "--format", "json", status=status).stdout)


def faults(schema, text):
    # The empty registry shows that the schema needs no other file.
    return [
        each.message
        for each in Draft7Validator(schema, registry=Registry()).iter_errors(yaml.safe_load(text))
    ]


def assert_sound(folder):
    assert data("validate", folder)["diagnostics"] == []
    results = data("run", folder)
    assert results["passed"] > 0 == results["failed"]
    for path in Path(folder).rglob("*.yaml"):
        text = path.read_text("utf-8")
        pointer = re.match(r"# yaml-language-server: \$schema=(.*)", text)
        assert faults(json.loads((path.parent / pointer[1]).read_text("utf-8")), text) == []


@pytest.mark.parametrize(
    ("folder", "title"), [("my-game", "My game"), ("a/Größe: #1 {x}", "Größe: #1 x"), ("pig", "Pig")]
)
def test_a_new_game_passes_its_scenarios(folder, title):
    call("new", folder)
    assert_sound(folder)
    assert data("show", folder)["name"] == title
    coverage = data("run", folder, "--coverage")["coverage"]
    assert coverage["covered"] == coverage["total"]


@pytest.mark.parametrize("book", bundled_names())
def test_a_new_house_rule_passes_its_scenario(book):
    call("new", "mine", "--extends", book)
    assert_sound("mine")


def test_a_new_house_rule_notices_a_changed_number():
    call("new", "my game")
    call("new", "rules/short", "--extends", "my game")
    rule = Path("rules/short/house-rule.yaml")
    assert "extends: ../../my game/rulebook.yaml" in rule.read_text()
    rule.write_text(rule.read_text().replace("settings.goal: 30", "settings.goal: 20"))
    assert data("run", "rules/short", status=1)["failed"] == 1


def test_the_folder_of_a_new_house_rule_stands_for_it():
    call("new", "short", "--extends", "pig")
    Path("short/house-rule.yaml").write_text("extends: pig\nchange: {settings.goal: 20}")
    assert data("roll", "goal", "--book", "short")["result"] == 20
    assert data("roll", "goal", "--book", "pig", "--with", "short")["result"] == 20
    for sides in (["short"], ["pig", "short"]):
        assert [rule["path"] for rule in data("compare", *sides, "--skip-games")["rules"]] == [
            "settings.goal"
        ]


def test_a_copy_plays_by_its_own_rules(write):
    write("duel/rulebook.yaml", "name: Duel\ninclude: [sub/more.yaml]")
    write("duel/sub/more.yaml", "settings: {goal: 1}\nevaluation: goal")
    write("duel/scenarios/a.yaml", "rulebook: duel\nscenarios: {A: {steps: [{expect: goal == 1}]}}")
    call("new", "copy", "--copy", "duel")
    assert_sound("copy")
    write("copy/sub/more.yaml", "settings: {goal: 2}")
    assert data("run", "copy", status=1)["failed"] == 1


@pytest.mark.parametrize("existing", ["mine/scenarios/first.yaml", "mine/scenarios", "mine"])
def test_new_overwrites_nothing_and_writes_all_or_nothing(write, existing):
    write(existing, "precious")
    before = set(Path().rglob("*"))
    assert "already there" in call("new", "mine", status=1).stderr
    assert (set(Path().rglob("*")), Path(existing).read_text()) == (before, "precious")


def test_new_over_an_unknown_book_writes_nothing():
    assert "`pig`" in call("new", "mine", "--extends", "pgi", status=1).stderr
    assert not Path("mine").exists()


RULE = """\
extends: starter
name: Dear
change:
  equipment.spade.price: original * 2
add:
  equipment.gloves: {name: "[bold]Gloves", price: 1}
  modifiers.luck: {formula: tool_bonus, plus: 1}
insert:
  actions.buy.do: {steps: [let change = actor.gold]}
"""


def test_show_lists_catalogs_with_house_rules_applied(write):
    write("dear.yaml", RULE)
    settings, equipment = data("show", "dear.yaml", "--set", "goal=7")["tables"]
    assert settings["rows"] == [["goal", "7", "The gold that wins."]]
    assert equipment["columns"] == ["id", "name", "price", "bonus"]
    assert equipment["rows"] == [
        ["spade", "", "8", "1"],
        ["lantern", "", "7", "2"],
        ["gloves", "[bold]Gloves", "1", "0"],
    ]
    assert re.search(r"gloves +\[bold\]Gloves +1 +0", call("show", "dear.yaml").stdout)


def test_show_gives_a_rule_with_its_origins_and_names(write):
    write("dear.yaml", RULE)
    (rule,) = data("show", "dear.yaml", "buy")["rules"]
    assert rule["path"] == "actions.buy"
    assert rule["lines"][0]["file"] == "rulebook.yaml"
    assert rule["lines"][-1] == {
        "text": "    - let change = actor.gold",
        "file": "dear.yaml",
        "line": 9,
        "was": "",
    }
    assert rule["names"] == {"actor": "player", "tool": "item", "change": "number"}
    assert rule["fields"]["item"] == {"price": "number", "bonus": "number"}
    assert "price: original * 2  # dear.yaml:4, was 4" in call("show", "dear.yaml", "spade").stdout
    assert data("show", "dear.yaml", "tool_bonus")["rules"][0]["hooks"] == ["modifiers.luck"]


def test_show_finds_paths_and_built_ins_and_suggests():
    assert "cost: {gold: tool.price}" in call("show", "starter", "actions.buy.cost").stdout
    assert "round_down(number)" in call("show", "starter", "builtins").stdout
    assert "`lantern`" in call("show", "starter", "lanturn", status=1).stderr
    assert "`cost`" in call("show", "starter", "actions.buy.cots", status=1).stderr


def test_show_helps_with_a_book_that_has_mistakes(write):
    write("bad.yaml", "extends: starter\nchange: {formulas.tool_bonus: actor.gold}")
    result = call("show", "bad.yaml", "tool_bonus", status=1)
    assert re.search("digger +player", result.stdout)
    assert "`actor`" in result.stderr
    assert "lantern" in call("show", "bad.yaml", status=1).stdout


@pytest.mark.parametrize("book", bundled_names())
def test_shown_rules_read_back_the_same(book):
    root = load_sources(book, report := Report()).root
    text = "\n".join(line.text for key, node in root.pairs() for line in merged_lines(key, node))
    assert plain(parse_yaml("shown", text, report)) == plain(root)
    assert report.diagnostics == []
    assert call("show", book).stdout.startswith(root.text_of("name"))


def test_a_books_schema_knows_its_fields():
    general, special = (json.loads(call("schema", *book).stdout) for book in ([], ["starter"]))
    misspelt = "equipment: {rope: {prise: 3}}"
    assert faults(general, misspelt) == faults(special, misspelt.replace("prise", "price")) == []
    assert "prise" in faults(special, misspelt)[0]
    assert "Added to what you dig up." in json.dumps(special)
    assert '"dig", "buy"' in json.dumps(special["definitions"]["phase"])
    assert faults(special, "phases: {turn: {actions: [written_just_now]}}") == []
    house_rule = json.loads(call("schema", "starter", "--for", "house-rule").stdout)
    assert house_rule["properties"]["change"]["properties"]["equipment.spade.price"] == {
        "description": "Now: 4"
    }
    assert "prise" in faults(house_rule, "extends: starter\nadd: {equipment.rope: {prise: 3}}")[0]


def test_schema_write_brings_a_new_games_schemas_up_to_date():
    call("new", "mine")
    book, schema = Path("mine/rulebook.yaml"), Path("mine/.schemas/rulebook.schema.json")
    book.write_text(
        book.read_text()
        .replace("price: number", "price: number\n      weight: 1")
        .replace("4, bonus", "4, weight: 2, bonus")
    )
    assert faults(json.loads(schema.read_text()), book.read_text())
    call("schema", "mine", "--write")
    assert faults(json.loads(schema.read_text()), book.read_text()) == []


def test_schema_write_follows_no_link(write):
    precious = write("precious.txt", "keep")
    Path("duel/.schemas").mkdir()
    Path("duel/.schemas/rulebook.schema.json").symlink_to(precious)
    call("schema", "duel", "--write", status=1)
    assert precious.read_text() == "keep"


@pytest.mark.parametrize("book", bundled_names())
def test_a_books_own_schemas_accept_its_files(book):
    sources, folder = load_sources(book, Report()), bundled_folder(book)
    texts = {
        "rulebook": sources.texts.values(),
        "house-rule": [path.read_text("utf-8") for path in folder.glob("house-rules/*.yaml")],
        "scenario": [path.read_text("utf-8") for path in sorted(folder.glob("scenarios/*.yaml"))[:2]],
    }
    for document in DOCUMENTS:
        schema = editor_schema(document, sources.root)
        assert [fault for text in texts[document] for fault in faults(schema, text)] == []


@pytest.mark.parametrize(
    "rule",
    [
        "add: {kinds.item.fields.weight: 1, equipment.rope: {weight: 3}}",
        "add: {kinds: {relic: {is: item, fields: {age: 1}}}, equipment: {urn: {is: relic, age: 3}}}",
        "change: {kinds.item.fields: {weight: 1}}\nadd: {equipment.rope: {weight: 3}}",
    ],
)
def test_a_house_rule_may_use_the_fields_that_it_adds(rule):
    schema = json.loads(call("schema", "starter", "--for", "house-rule").stdout)
    assert faults(schema, f"extends: starter\n{rule}") == []
    assert "prise" in faults(schema, "extends: starter\nadd: {equipment: {rope: {prise: 3}}}")[0]


def test_steps_in_a_house_rule_are_known_to_the_editor():
    schema = json.loads(call("schema", "starter", "--for", "house-rule").stdout)
    for rule in ("change: {actions.buy.do: STEPS}", "insert: {actions.buy.do: {steps: STEPS}}"):
        text = f"extends: starter\n{rule}"
        assert faults(schema, text.replace("STEPS", "[original, {give: spade, to: actor}]")) == []
        assert faults(schema, text.replace("STEPS", "[{give: spade}]")) == ["'to' is a required property"]


@pytest.mark.parametrize("document", DOCUMENTS)
def test_no_chain_of_items_is_endless(document):
    """On such a chain yaml-language-server overflows its stack, and offers nothing after `give:`."""
    definitions = editor_schema(document, load_sources("starter", Report()).root)["definitions"]
    for name in definitions:
        chain = [name]
        while target := definitions[chain[-1]].get("items", {}).get("$ref"):
            assert target.rpartition("/")[2] not in chain
            chain.append(target.rpartition("/")[2])
