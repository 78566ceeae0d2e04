import pytest

from interpreter.rulebook.outline import node_at
from interpreter.source.nodes import Rewritten
from interpreter.source.trees import plain

THEN = "procedures.attack.do.1.then"
DAMAGE = {"step": "damage", "do": ["hurt(1)"]}
PARRY = {"ask": "parry"}


def value_at(sources, path):
    value = plain(sources.root)
    for key in path.split("."):
        value = value[int(key) if key.isdecimal() else key]
    return value


@pytest.fixture
def ruled(write, load):
    def ruled(body):
        write("rule.yaml", f"extends: duel\n{body}\n")
        return load("rule.yaml")

    return ruled


@pytest.mark.parametrize(
    ("body", "path", "expected"),
    [
        ("change: {settings.goal: 5}", "settings.goal", {"value": "5", "text": "The score that wins."}),
        ("change: {settings.reach: 5}", "settings.reach", "5"),
        ("change: {settings.reach.text: Far}", "settings.reach", {"value": "2", "text": "Far"}),
        ("change: {kinds.fighter.fields.life: 7}", "kinds.fighter.fields.life", "7"),
        (
            "change: {kinds.fighter.fields.skill: 3}",
            "kinds.fighter.fields.skill",
            {"type": "number", "default": "3"},
        ),
        ("change: {kinds.fighter.fields.down: no}", "kinds.fighter.fields.down", {"value": "no"}),
        ("change: {kinds.hero.fields.life: 9}", "kinds.hero", {"is": "fighter", "fields": {"life": "9"}}),
        ("change: {weapons.dagger.price: 3}", "weapons.dagger.price", "3"),
        ("change: {weapons.club.weight: 3}", "weapons.club", {"weight": "3"}),
        ("change: {actions.swing.limit: once per turn}", "actions.swing.limit", "once per turn"),
        (
            "change: {actions.swing.choose.tool.prompt: Which}",
            "actions.swing.choose.tool",
            {"one_of": "weapons", "prompt": "Which"},
        ),
        ("change: {formulas.defence: 2}", "formulas.defence", {"of": {"target": "fighter"}, "value": "2"}),
        ("change: {events: {comet: {}}}", "catalogs.events", {"kind": "event", "entries": {"comet": {}}}),
        (
            "change: {events.flood.effect.rise: stop}",
            "catalogs.events.entries.flood.effect",
            [{"step": "rise", "do": "stop"}],
        ),
        (
            "change: {procedures.attack.do.damage: [a, b]}",
            THEN,
            [PARRY, {"step": "damage", "do": ["a", "b"]}],
        ),
        (
            "change: {procedures.attack.damage: {say: Hi}}",
            THEN,
            [PARRY, {"step": "damage", "do": {"say": "Hi"}}],
        ),
        (
            "change: {procedures.attack.parry.default: yes}",
            THEN,
            [{"ask": "parry", "default": "yes"}, DAMAGE],
        ),
        ("change: {procedures.attack.parry: [a, b]}", THEN, ["a", "b", DAMAGE]),
        ("add: {weapons.whip: {price: 4}}", "weapons.whip", {"price": "4"}),
        ("add: {enemies.orc: {}}", "enemies", {"orc": {}}),
        (
            "add: {triggers: {a: {after: swing}, b: {before: swing}}}",
            "triggers",
            {"a": {"after": "swing"}, "b": {"before": "swing"}},
        ),
        ("add: {actions.swing.needs.up: {check: yes}}", "actions.swing.needs", {"up": {"check": "yes"}}),
        ("add: {kinds.player.fields.gold: 0}", "kinds.player", {"fields": {"gold": "0"}}),
        ("add: {phases.turn.actions: [rest]}", "phases.turn.actions", ["swing", "rest"]),
        ("add: {actions.swing.do: {say: Hi}}", "actions.swing.do", ["attack()", {"say": "Hi"}]),
        ("add: {weapons.club.holds: heavy}", "weapons.club.holds", ["heavy"]),
        ("insert: {procedures.attack.do: {before: damage, steps: [a]}}", THEN, [PARRY, "a", DAMAGE]),
        ("insert: {procedures.attack: {after: damage, steps: a}}", THEN, [PARRY, DAMAGE, "a"]),
        (
            "insert: {procedures.attack.do: [{before: parry, steps: a}, {after: parry, steps: b}]}",
            THEN,
            ["a", PARRY, "b", DAMAGE],
        ),
        ("insert: {actions.swing.do: {before: attack(), steps: a}}", "actions.swing.do", ["a", "attack()"]),
        (
            "insert: {phases.game.phases: {after: setup, items: [dawn]}}",
            "phases.game.phases",
            ["setup", "dawn", "turn"],
        ),
        ("insert: {phases.game.phases: {items: dusk}}", "phases.game.phases", ["setup", "turn", "dusk"]),
        ("insert: {phases.turn.start: {steps: a}}", "phases.turn.start", ["a"]),
        ("remove: [procedures.attack.do.damage]", THEN, [PARRY]),
        ("remove: [phases.game.phases.setup]", "phases.game.phases", ["turn"]),
        ("remove: weapons.dagger.holds.vicious", "weapons.dagger.holds", ["concealed"]),
        ("remove: [events.flood]\nadd: {events.flood: {}}", "catalogs.events.entries", {"flood": {}}),
    ],
)
def test_edits(ruled, body, path, expected):
    sources, messages = ruled(body)
    assert messages == []
    assert value_at(sources, path) == expected


@pytest.mark.parametrize(
    ("body", "code", "underlined", "remedy"),
    [
        ("change: {weapons.daggr.price: 3}", "missing-target", "daggr", "`dagger`"),
        ("change: {weapons.dagger.prise: 3}", "missing-target", "prise", "`price`"),
        ("change: {weapons.club.wieght: 3}", "missing-target", "wieght", "`weight`"),
        ("change: {weapon.club.price: 3}", "missing-target", "weapon", "`weapons`"),
        ("change: {goal: 3}", "missing-target", "goal", "`settings.goal`"),
        ("change: {dagger.price: 3}", "missing-target", "dagger", "`weapons.dagger.price`"),
        ("change: {weapons.lance: {}}", "missing-target", "lance", "`add`"),
        ("change: {actions.swing.limmit: 1 per turn}", "missing-target", "limmit", "`limit`"),
        ("change: {weapons.dagger.price.gold: 3}", "missing-target", "gold", "as a whole"),
        ("change: {procedures.attack.do.damge: a}", "missing-target", "damge", "`damage`"),
        ("change: {settings.goal: }", "missing-value", "settings.goal", "`remove`"),
        ("change: {include: [a.yaml]}", "fixed-target", "include", "`add`"),
        ("add: {weapons.dagger: {price: 1}}", "already-there", "weapons.dagger", "`change`"),
        ("add: {weapons: {whip: {}, club: {}}}", "already-there", "club", "`change`"),
        ("add: {actions.rest: {doo: stop}}", "unknown-key", "doo", "`do`"),
        ("add: {actions.swing.limmit: 1 per turn}", "unknown-key", "limmit", "`limit`"),
        ("add: {wepons.whip: {}}", "missing-target", "wepons", "`weapons`"),
        (
            "insert: {procedures.attack.do: {after: dammage, steps: a}}",
            "missing-target",
            "dammage",
            "`damage`",
        ),
        ("insert: {procedures.attack.do: {steps: {sya: Hi}}}", "unknown-key", "sya", "`say`"),
        ("insert: {settings.goal: {items: a}}", "not-a-list", "settings.goal", "`add`"),
        ("insert: {actions.swing.do: {before: a, after: a, steps: b}}", "misplaced-key", "after", "Keep one"),
        (
            "add: {phases.game.phases: turn}\nremove: [phases.game.phases.turn]",
            "ambiguous-target",
            "turn",
            "name",
        ),
        ("remove: [actions.swng]", "missing-target", "swng", "`swing`"),
        ("remove: [formulas.defence.value]", "missing-key", "formulas.defence.value", "`defence`"),
        ("weapons: {whip: {}}", "unknown-key", "weapons", "`add:`"),
        (
            "change: {weapons.dagger: {price: 3}}",
            "replaces-whole",
            "weapons.dagger",
            "`weapons.dagger.price`",
        ),
    ],
)
def test_mistakes_point_into_the_house_rule(ruled, body, code, underlined, remedy):
    _, (found,) = ruled(body)
    assert (found.code, found.span.file.name, found.span.text) == (code, "rule.yaml", underlined)
    assert remedy in found.remedy


def test_original_is_what_was_replaced(write, load):
    write("a.yaml", "extends: duel\nchange: {settings.goal: original + 1, weapons.club.weight: original * 2}")
    write("b.yaml", "extends: a.yaml\nchange: {settings.goal: original * 3}")
    sources, messages = load("b.yaml", settings=["goal=original - 4"])
    assert messages == []
    node, seen = node_at(sources.root, "settings", "goal", "value"), []
    while isinstance(node, Rewritten):
        seen.append((node.span.file.name, node.text))
        node = node.original
    assert seen == [("--set", "original - 4"), ("b.yaml", "original * 3"), ("a.yaml", "original + 1")]
    assert node.text == "10"
    assert node_at(sources.root, "weapons", "club", "weight").original.text == "1"


def test_changes_are_recorded_in_full(ruled):
    sources, _ = ruled("name: Wet\nadd: {events.rain: {}}\nremove: procedures.attack.damage")
    (rule,) = sources.house_rules
    assert (rule.name, rule.file) == ("Wet", "house-rules/rule.yaml")
    assert [(change.verb, ".".join(change.path)) for change in rule.changes] == [
        ("add", "catalogs.events.entries.rain"),
        ("remove", "procedures.attack.do.damage"),
    ]


def test_an_alias_is_changed_apart_from_its_anchor(write, load):
    write("duel/rulebook.yaml", "weapons: {a: &a {price: 1}, b: *a}")
    write("rule.yaml", "extends: duel\nchange: {weapons.b.price: 2}")
    assert value_at(load("rule.yaml")[0], "weapons") == {"a": {"price": "1"}, "b": {"price": "2"}}


@pytest.mark.parametrize(
    ("one", "other", "clash"),
    [
        ("change: {settings.goal: 1}", "change: {settings.goal.value: 2}", True),
        ("change: {settings.reach: 1}", "change: {settings.reach.value: 2}", True),
        ("change: {events: {}}", "change: {catalogs.events.entries.flood.name: Wet}", True),
        ("remove: weapons.dagger", "change: {weapons.dagger.price: 2}", True),
        ("remove: weapons.dagger", "remove: weapons.dagger", True),
        ("add: {weapons.whip: {}}", "add: {weapons: {whip: {}}}", True),
        (
            "change: {procedures.attack: stop}",
            "insert: {procedures.attack.do: {after: damage, steps: a}}",
            True,
        ),
        (
            "remove: procedures.attack.damage",
            "insert: {procedures.attack.do: {after: damage, steps: a}}",
            True,
        ),
        ("change: {weapons.dagger.price: 1}", "change: {weapons.dagger.weight: 2}", False),
        ("add: {enemies: {orc: {}}}", "add: {enemies: {rat: {}}}", False),
        ("add: {phases.turn.actions: a}", "insert: {phases.turn.actions: {before: swing, items: b}}", False),
        (
            "change: {procedures.attack.damage: a}",
            "insert: {procedures.attack.do: {after: damage, steps: b}}",
            False,
        ),
    ],
)
@pytest.mark.parametrize("order", [("one.yaml", "other.yaml"), ("other.yaml", "one.yaml")])
def test_two_house_rules_may_not_alter_the_same_thing(write, load, one, other, clash, order):
    write("one.yaml", f"extends: duel\n{one}")
    write("other.yaml", f"extends: duel\n{other}")
    _, messages = load("duel", *order)
    found = [(each.code, each.notes[0][1].file.name, each.span.file.name) for each in messages]
    assert found == ([("house-rule-conflict", *order)] if clash else [])


def test_a_house_rule_may_alter_what_it_builds_on(write, load):
    write("a.yaml", "extends: duel\nchange: {settings.reach: 3}")
    write("b.yaml", "extends: a.yaml\nchange: {settings.reach: 4}")
    write("c.yaml", "extends: duel\nchange: {settings.reach: 4}")
    for arguments in [
        ("duel", "b.yaml"),
        ("duel", "a.yaml", "b.yaml"),
        ("duel", "b.yaml", "a.yaml"),
        ("a.yaml", "c.yaml"),
    ]:
        sources, messages = load(*arguments)
        assert (messages, value_at(sources, "settings.reach"), len(sources.house_rules)) == ([], "4", 2)
