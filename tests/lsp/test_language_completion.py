"""Completion in text as it stands while someone types. `‸` is the cursor."""

import pytest

from interpreter.runtime.builtins import BUILTINS
from interpreter.workspace.language.completion import complete

BOOK, RULES, SCENARIOS, HARD = (
    "game/rulebook.yaml",
    "game/rules.yaml",
    "game/scenarios/turns.yaml",
    "hard.yaml",
)
STEP, COST = "- actor.gold += face + worth(actor)", "cost: {gold: tool.price}"
SAY, DO = '"{actor} now has {actor.gold} of {goal}"', "do: player1 buy spade"
SUM, EXPECT = "sum(tool.price for tool in held(digger, item))", "expect: player1.gold == 2"
PATH = "settings.goal: original * 2"

# The file, what is replaced, what has been typed there, and the first suggestions in any order.
CASES = [
    (RULES, STEP, "- actor.‸", "gold tired"),
    (RULES, STEP, "- actor.go‸ld += 1", "gold tired"),
    (RULES, STEP, "- actor.gold += ‸", "actor face"),
    (RULES, STEP, "- actor.gold += max(1, actor.‸", "gold tired"),
    (RULES, STEP, "- let x = 1 if actor.‸", "gold tired"),
    (RULES, STEP, "- if: fa‸", "actor face"),
    (RULES, STEP, "- if: actor.‸", "gold tired"),
    (RULES, STEP, "- if: actor.tired ‸", "and or"),
    (RULES, STEP, "- if: spade.made_of == ‸", "tin iron"),
    (RULES, STEP, "- if: has(actor, ‸", "player item spade"),
    (RULES, STEP, "- if: yes\n            ‸", "then else"),
    (RULES, STEP, "- ‸", "if for_each while repeat say ask give offer step secretly show"),
    (RULES, STEP, "- end ‸", "game turn"),
    (RULES, STEP, "- finish with ‸", "rich"),
    (RULES, STEP, "- give: ‸", "spade"),
    (RULES, STEP, "- {give: spade, to: ‸", "actor face"),
    (RULES, STEP, "- {give: spade, with: {‸", "price made_of"),
    (RULES, STEP, "- {give: spade, until: end of ‸}", "game turn"),
    (RULES, STEP, "- for_each: p in players\n            do: p.‸", "gold tired"),
    (RULES, STEP, "- actor.gold = settings.‸", "goal"),
    (RULES, STEP, "- let x = worth(1, ‸", "actor face digger"),
    (RULES, "", "lookups:\n  weight: {tin: 1, ‸", "iron"),
    (RULES, COST, "cost: {go‸", "gold"),
    (RULES, COST, "cost: {‸}", "gold"),
    (RULES, COST, "cost:\n      ‸", "gold"),
    (RULES, COST, "cost: {gold: tool.‸", "price made_of"),
    (RULES, COST, "limit: once per ‸", "game turn"),
    (RULES, COST, "free: ‸", "yes no"),
    (RULES, COST, "‸", "name text by tags of cost limit free anytime"),
    (RULES, SAY, '"{actor} has {actor.‸', "gold tired"),
    (RULES, SAY, '"{actor} has {‸} left"', "actor face"),
    (RULES, SAY, "'It''s {actor.‸}'", "gold tired"),
    (RULES, SAY, ">\n          Look,\n          {actor.‸} is much", "gold tired"),
    (RULES, SUM, "sum(tool.‸ for tool in held(digger, item))", "price made_of"),
    (RULES, SUM, ">-\n      sum(tool.‸\n      for tool in held(digger, item))", "price made_of"),
    (RULES, SUM, "highest(equipment, by = it.‸", "price made_of"),
    (RULES, "{digger: player}", "{digger: ‸}", "player item metal"),
    (RULES, "", "triggers:\n  t:\n    after: ‸", "dig buy rest"),
    (RULES, "", "triggers:\n  t:\n    after: buy\n    when: tool.‸", "price made_of"),
    (RULES, "", "modifiers:\n  m:\n    formula: worth\n    when: ‸", "digger"),
    (RULES, "", "catalogs:\n  relics:\n    kind: ‸", "player item"),
    (RULES, "", "catalogs:\n  relics:\n    ‸", "kind"),
    (BOOK, "actions: [dig, buy, rest]}", "actions: [dig, ‸", "dig buy rest"),
    (BOOK, "{price: 4, made_of: iron}", "{price: 4, ‸", "made_of"),
    (BOOK, "made_of: iron", "made_of: ‸", "tin iron"),
    (BOOK, "has {goal} gold", "has {go‸ gold", "goal"),
    (BOOK, "[rules.yaml]", "[ru‸]", "lang rules.yaml scenarios"),
    (HARD, PATH, "‸", "settings choices kinds equipment phases endings formulas actions"),
    (HARD, PATH, "actions.‸", "dig buy rest"),
    (HARD, PATH, f"{PATH}\n  actions.buy.‸", "choose needs cost do"),
    (HARD, PATH, "actions.dig.do.‸", "pay_out"),
    (HARD, PATH, "equipment.spade.made_of: ‸", "original tin iron"),
    (HARD, PATH, "actions.buy.cost.gold: tool.‸", "price made_of"),
    (HARD, "actor.gold += 1}", "actor.‸", "gold tired"),
    (HARD, "after: dig", "after: ‸", "dig buy rest"),
    (HARD, "items: [beg]", "items: [‸]", "dig buy beg"),
    (HARD, "actions.rest]\n", "actions.rest, endings.‸", "rich"),
    (
        HARD,
        "insert:\n",
        "insert:\n  actions.dig.do:\n    after: pay_out\n    steps:\n      - let x = ‸\n",
        "actor face",
    ),
    (SCENARIOS, DO, "do: ‸", "player1 player2 done"),
    (SCENARIOS, DO, "do: player1 ‸", "dig buy rest"),
    (SCENARIOS, DO, "do: player1 buy ‸", "relic spade"),
    (SCENARIOS, EXPECT, "refused: ‸", "new_tool"),
    (SCENARIOS, EXPECT, "answers: {‸", "tool"),
    (SCENARIOS, EXPECT, "answers: {tool: ‸", "relic spade"),
    (SCENARIOS, EXPECT, "expect: player1.‸", "gold tired"),
    (SCENARIOS, EXPECT, "expect: [relic.‸", "price made_of"),
    (SCENARIOS, EXPECT, "expect: ‸", "relic player1 player2"),
    (SCENARIOS, EXPECT, "ending: ‸", "rich"),
    (SCENARIOS, "{gold: 6}", "{‸", "gold tired"),
    (SCENARIOS, "{is: spade}", "{is: spade, made_of: ‸}", "tin iron"),
    (SCENARIOS, "start: game", "settings:\n      ‸", "goal"),
    (SCENARIOS, "start: game", "measure: {cost: relic.‸}", "price made_of"),
]


def labels(*cursor):
    return [each.label for each in complete(*cursor).suggestions]


@pytest.mark.parametrize(("file", "old", "typed", "first"), CASES, ids=[case[2] for case in CASES])
def test_the_likeliest_come_first(desk, file, old, typed, first):
    assert set(labels(*desk.at(file, typed, old))[: len(first.split())]) == set(first.split())


@pytest.mark.parametrize("typed", ['"Plain wo‸rds"', '"A {{bra‸ce"', "Hello  # actor.‸"])
def test_prose_and_comments_get_nothing(desk, typed):
    assert labels(*desk.at(RULES, typed, SAY)) == []


def test_mistakes_on_other_lines_and_in_other_files_do_not_stop_it(desk):
    path = desk.folder / RULES
    path.write_text(path.read_text().replace(COST, "cost: {gold").replace("text: What", 'text: "What'))
    desk.at(BOOK, "players: [2‸", "players: 2")
    assert labels(*desk.at(RULES, "- actor.‸", STEP))[:2] == ["gold", "tired"]


def test_every_built_in_is_offered_with_its_signature(desk):
    typed, found = complete(*desk.at(RULES, "cou‸", SUM))
    offered = {each.label: each for each in found}
    assert typed.text == "cou"
    assert set(BUILTINS) <= set(offered)
    assert offered["count"].insert == "count("
    assert "`count(list)`: How many items the list has." in offered["count"].help.sentences


def test_a_key_brings_its_description_and_one_colon(desk):
    new = {each.label: each for each in complete(*desk.at(RULES, "li‸", COST)).suggestions}
    assert new["limit"].insert == "limit: "
    assert "once per PHASE" in new["limit"].help.sentences[0]
    assert "limit" in [each.insert for each in complete(*desk.at(RULES, "li‸: 1", COST)).suggestions]


def test_tokens_are_counted_of_entries_kinds_and_fields(desk):
    offered = labels(*desk.at(BOOK, "players: 2\nlayout:\n  tokens:\n    ‸", "players: 2"))
    assert {"spade", "item", "gold"} <= set(offered)
