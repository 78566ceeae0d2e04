"""The symbol index: what it says of each name, and that it misses no occurrence."""

from pathlib import Path
from textwrap import dedent

import pytest

from interpreter.checker.symbols.index import SymbolIndex
from interpreter.rulebook.files import display_name
from interpreter.scenarios import run_scenario
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.workspace import Workspace

BUNDLED = Path(__file__).parents[2] / "rulebooks"
MAIN = """
    format: 1
    name: Cave
    include: [beasts.yaml]
    settings:
      "toll": {value: 2, text: What a visit costs.}
    choices: {stat: [might, wits], mood: [calm, wits]}
    dice: {omen: {faces: [1, 3]}}
    lookups: {bonus: {calm: 1}}
    kinds:
      player:
        fields: {gold: 5, might: 1, wits: 2, pet: beast or nothing}
    currencies:
      favour: {available: 3, pay: [say: "{payer} pays {amount}"]}
    formulas:
      price: {of: {animal: beast}, value: "animal.life * toll + bonus[calm]"}
    procedures:
      feed:
        of: {eater: beast, meals: {type: number, default: 1}}
        do:
          - let gain = meals + sum(roll(1, omen))
          - gain += count([b for b in beasts if b.life > gain])
          - eater.life += gain
          - eater.growl()
    actions:
      tame:
        tags: [visit]
        choose: {target: beasts, skill: stat}
        needs: {able: "actor[skill] > 0"}
        cost: {gold: price(target), favour: 1}
        limit: once per game
        do:
          - feed(target, meals = 2)
          - say: "Tamed: {target.life}"
          - if: target is wild.wolf
            then: [finish with tamed]
    triggers:
      scratch: {after: tags.visit, do: [target.life -= 1]}
    phases:
      game: {phases: [turn]}
      turn: {for_each: players, actions: [visit]}
    endings:
      tamed: {winners: players}
"""
BEASTS = """
    kinds:
      beast:
        plural: beasts
        fields: {life: {default: 3, text: How much it can take., resets: end of turn}}
        procedures: {growl: {}}
      dragon: {is: beast, fields: {life: 9, fire: 1}}
    catalogs:
      wild:
        kind: beast
        entries:
          wolf: {life: 4, growl: [self.life += toll]}
"""
TAMING = """
    rulebook: ..
    settings: {toll: 1}
    let: {few: 2}
    scenarios:
      A wolf is tamed:
        given: {grey: {is: wolf, life: few}}
        always: {turn: tame}
        steps:
          - {do: player1 tame grey, answers: {skill: might}, refused: gold}
          - {expect: nobody, ending: tamed}
"""


class Cave:
    def __init__(self, folder):
        self.folder, self.workspace = folder, Workspace()
        self.texts = {"rulebook.yaml": dedent(MAIN), "beasts.yaml": dedent(BEASTS)}
        for name, text in self.texts.items():
            (folder / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        assert old in self.texts[name]
        self.texts[name] = self.texts[name].replace(old, new)
        self.workspace.set_buffer(self.folder / name, self.texts[name])

    @property
    def index(self):
        return self.workspace.symbols(self.folder)

    def place(self, marked):
        """The file and offset of the `^` in a piece of text."""
        text = marked.replace("^", "")
        (name,) = [name for name, whole in self.texts.items() if text in whole]
        return display_name(self.folder / name), self.texts[name].index(text) + marked.index("^")

    def symbol(self, marked):
        (occurrence,) = self.index.at(*self.place(marked))
        return occurrence.symbol


@pytest.fixture
def cave(tmp_path):
    return Cave(tmp_path)


def lines(spans):
    return [each.file.line_text(each.line).strip() for each in spans]


@pytest.mark.parametrize(
    ("marked", "sort", "path", "words"),
    [
        ("life * to^ll", "setting", "settings.toll", "a number"),
        ("animal.^life", "field", "kinds.beast.fields.life", "a number"),
        ("Tamed: {target.life^}", "field", "kinds.beast.fields.life", "a number"),
        ("{^life: 9", "field", "kinds.beast.fields.life", "a number"),
        ("{^life: 4", "field", "kinds.beast.fields.life", "a number"),
        ("cost: {^gold", "field", "kinds.player.fields.gold", "a number"),
        ("^favour: 1", "currency", "currencies.favour", ""),
        ("pet: ^beast or", "kind", "kinds.beast", "a kind of thing"),
        ("kind: ^beast", "kind", "kinds.beast", "a kind of thing"),
        ("in ^beasts", "plural", "kinds.beast.plural", "a list of beast"),
        ("^wild.wolf", "catalog", "catalogs.wild", "a list of beast"),
        ("wild.^wolf", "entry", "catalogs.wild.entries.wolf", "a beast"),
        ("skill: ^stat", "choice", "choices.stat", "a list of stat"),
        ("bonus[^calm]", "word", "choices.mood.calm", "a word of mood"),
        ("^bonus[calm]", "lookup", "lookups.bonus", "bonus[calm] gives a number"),
        ("1, ^omen", "die", "dice.omen", "a die"),
        ("^price(target)", "formula", "formulas.price", "price(animal: beast) gives a number"),
        ("^feed(target", "procedure", "procedures.feed", "feed(eater: beast, meals: number)"),
        ("eater.^growl", "procedure", "kinds.beast.procedures.growl", "growl()"),
        ("^growl: [self", "procedure", "kinds.beast.procedures.growl", "growl()"),
        ("^meals = 2", "parameter", "procedures.feed", "a number"),
        ("[^target.life -=", "parameter", "actions.tame", "a beast"),
        ("- ^gain +=", "local", "procedures.feed", "a number"),
        ("if ^b.life", "local", "procedures.feed", "a beast"),
        ("^actor[skill]", "local", "actions.tame", "a player"),
        ("^tame:", "action", "actions.tame", "an action of a player"),
        ("actions: [^visit]", "tag", "tags.visit", ""),
        ("tags.^visit", "tag", "tags.visit", ""),
        ("end of ^turn", "phase", "phases.turn", ""),
        ("per ^game", "phase", "phases.game", ""),
        ("with ^tamed", "ending", "endings.tamed", ""),
        ("^scratch", "trigger", "triggers.scratch", ""),
    ],
)
def test_the_symbol_at_a_place(cave, marked, sort, path, words):
    symbol = cave.symbol(marked)
    assert (symbol.sort, symbol.path, symbol.type_words) == (sort, path, words)


def test_a_declaration_its_text_and_its_uses(cave):
    assert cave.workspace.check(cave.folder).diagnostics == []
    toll = cave.symbol("life * ^toll")
    assert (toll.declaration.text, toll.text) == ("toll", "What a visit costs.")
    assert toll.extent.text == '"toll": {value: 2, text: What a visit costs.}'
    assert [line.partition(":")[0] for line in lines(cave.index.uses(toll))] == ["wolf", "price"]
    assert cave.index.at(*cave.place("name: C^ave")) == []


def test_the_names_in_scope(cave):
    def own(marked):
        found = cave.index.names_at(*cave.place(marked))
        return {each.name: str(each.type) for each in found if each.sort in ("local", "parameter")}

    assert own("let gain = ^meals") == {"eater": "beast", "meals": "number"}
    assert own("eater.life += ^gain") == {"eater": "beast", "meals": "number", "gain": "number"}
    assert own("b.life > ^gain")["b"] == "beast"
    everywhere = {each.name for each in cave.index.names_at(*cave.place("feed(^target"))}
    assert {"actor", "skill", "toll", "wolf", "price", "bonus", "players", "count"} <= everywhere
    assert not {"gain", "life", "turn"} & everywhere


def test_members_also_after_a_name_that_is_unknown(cave):
    beast = ["life", "fire", "growl", "name", "holder", "rating", "entry"]
    assert [each.name for each in cave.index.members(cave.symbol("^eater.life").type)] == beast
    cave.edit("rulebook.yaml", "eater.life", "eater.li")
    cave.edit("rulebook.yaml", "wild.wolf", "wild.w")
    assert [each.name for each in cave.index.members_at(*cave.place("eater.li^"))] == beast
    assert [each.name for each in cave.index.members_at(*cave.place("wild.w^"))] == ["wolf"]


def test_names_that_find_each_other_by_spelling_are_renamed_together(cave):
    together = cave.index.renamed_with(cave.symbol("^wits: 2"))
    paths = {"kinds.player.fields.wits", "choices.stat.wits", "choices.mood.wits"}
    assert {each.path for each in together} == paths
    for marked in ("per ^game", "^actor[skill]", "^count(", "^player:"):
        assert cave.index.spans_to_rename(cave.symbol(marked)) is None


@pytest.mark.parametrize(
    ("name", "old", "new", "code"),
    [
        ("rulebook.yaml", "[beasts.yaml]", "[beast.yaml]", "missing-file"),
        ("beasts.yaml", "{life: 9, fire: 1}}", "{life: 9", "unclosed"),
        ("rulebook.yaml", "meals + sum", "meals + + ) sum", "bad-expression"),
    ],
)
def test_a_book_with_errors_has_an_index_and_no_more_messages(cave, name, old, new, code):
    cave.edit(name, old, new)
    assert [each.code for each in cave.workspace.check(cave.folder).diagnostics] == [code]
    assert lines(cave.index.uses(cave.symbol("^tamed: {"))) == ["then: [finish with tamed]"]


def test_the_words_of_a_house_rules_paths(cave):
    path = cave.folder / "house-rules" / "tough.yaml"
    path.parent.mkdir()
    text = "extends: ..\nchange:\n  wild.wolf.life: original + toll\n"
    path.write_text(text, encoding="utf-8")
    index = cave.workspace.symbols(path)
    found = [index.at(display_name(path), text.index(word)) for word in ("wild", "wolf", "life", "toll")]
    assert [each.symbol.sort for (each,) in found] == ["catalog", "entry", "field", "setting"]


def test_a_script_records_in_an_index_of_its_own(cave):
    own, toll = SymbolIndex(cave.index), cave.symbol("life * ^toll")
    before = cave.index.uses(toll)
    script = cave.workspace.check(cave.folder).book.script(own)
    script.steps(loose_scalar("let due = toll", "first"), Report())
    script.expression(loose_scalar("wolf_2.life + due", "second"), Report())
    assert [each.file.name for each in own.uses(toll)] == ["first"]
    assert [own.at("second", at)[0].symbol.name for at in (0, 8, 15)] == ["wolf", "life", "due"]
    assert own.at("second", 15)[0].symbol.declaration.start == len("let ")
    assert cave.index.uses(toll) == before


def test_the_names_in_a_scenario_file(cave):
    path = cave.folder / "scenarios" / "taming.yaml"
    path.parent.mkdir()
    path.write_text(text := dedent(TAMING), encoding="utf-8")
    (index,) = cave.workspace.scenario_symbols(path)

    def found(marked):
        offset = text.index(marked.replace("^", "")) + marked.index("^")
        return [(each.symbol.sort, each.symbol.name) for each in index.at(display_name(path), offset)]

    assert found("{^toll: 1}") == [("setting", "toll")]
    assert found("is: ^wolf") == [("entry", "wolf")]
    assert found("life: ^few") == [("local", "few")]
    assert found("player1 ^tame") == found("turn: ^tame") == [("action", "tame")]
    assert found("tame ^grey") == [("local", "grey")]
    assert found("{^skill: might}") == [("parameter", "skill")]
    assert found("skill: ^might") == [("word", "might")]
    assert found("refused: ^gold") == [("field", "gold")]
    assert found("ending: ^tamed") == [("ending", "tamed")]
    assert found("^nobody") == []
    tame = cave.symbol("^tame:")
    assert len(index.spans_to_rename(tame)) == 3


def rename_all(workspace, folder, shelf):
    """Gives each name that can be renamed a new one of its own, unlike its namesakes'."""
    edits = {}
    indexes = [index for path in shelf for index in workspace.scenario_symbols(path)]
    book = workspace.symbols(folder)
    for number, symbol in enumerate(book.symbols):
        if symbol.declaration not in edits:
            spans = [span for index in (book, *indexes) for span in index.spans_to_rename(symbol) or ()]
            edits |= dict.fromkeys(spans, f"{symbol.name}_n{number}x")
    texts = {span.file.name: span.file.text for span in edits}
    for span in sorted(edits, key=lambda each: -each.start):
        text = texts[span.file.name]
        texts[span.file.name] = text[: span.start] + edits[span] + text[span.end :]
    for name, text in texts.items():
        workspace.set_buffer(name, text)


@pytest.mark.parametrize(
    "name", ["cave", *sorted(each.parent.name for each in BUNDLED.glob("*/rulebook.yaml"))]
)
def test_a_book_with_every_name_changed_is_the_same_game(name, cave):
    folder = cave.folder if name == "cave" else BUNDLED / name
    before = cave.workspace.check(folder).book.rules
    rename_all(cave.workspace, folder, [])
    check = cave.workspace.check(folder)
    assert list(map(str, check.diagnostics)) == []
    after = check.book.rules
    assert {each.name for each in after.actions}.isdisjoint(each.name for each in before.actions)
    for part in ("by_key", "points", "world"):
        assert len(getattr(after, part)) == len(getattr(before, part))


@pytest.mark.parametrize("name", ["pig", "starter", "d20-skirmish"])
def test_scenarios_with_every_name_changed_still_pass(name):
    workspace, shelf = Workspace(), sorted((BUNDLED / name / "scenarios").glob("*.yaml"))
    rename_all(workspace, BUNDLED / name, shelf)
    library, report = workspace.library(), Report()
    scenarios = [each for path in shelf for each in library.scenarios(path, report)]
    assert list(map(str, report.diagnostics)) == []
    assert {str(run_scenario(each).failure) for each in scenarios} == {"None"}
    assert all("_n" in action.name for action in scenarios[0].book.rules.actions)
