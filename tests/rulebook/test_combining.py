"""House rules that extend several others."""

import re

import pytest

from interpreter.rulebook.outline import node_at
from interpreter.rulebook.stored_rules import load_bundle
from interpreter.source.diagnostics import Report, apply_fix
from interpreter.source.trees import plain

ADA = "extends: duel\nadd: {weapons.whip: {price: 4}}\nchange: {weapons.whip.weight: 9, settings.reach: 3}\n"
BEN = "extends: duel\nadd: {weapons: {whip: {price: 5}, net: {price: 2}}}\nchange: {settings.goal: 20}\n"


def at(sources, path):
    node = node_at(sources.root, *path.split("."))
    return node and plain(node)


@pytest.fixture
def combine(write, load):
    write("ada.yaml", ADA)
    write("ben.yaml", BEN)

    def combine(text):
        """Also checks that the stored rules, which a save carries, come to the same."""
        write("ours.yaml", text)
        sources, messages = load("ours.yaml")
        if not messages:
            report = Report()
            assert plain(load_bundle(sources.bundle(), report).root) == plain(sources.root)
            assert report.diagnostics == []
        return sources, messages

    return combine


@pytest.mark.parametrize(
    "order", ["[ada.yaml, ben.yaml]", "[ben.yaml, ada.yaml]", "[duel, ben.yaml, ada.yaml]"]
)
@pytest.mark.parametrize(
    ("winner", "whip"), [("ada", {"price": "4", "weight": "9"}), ("ben", {"price": "5"})]
)
def test_the_preferred_rule_wins_in_either_order_and_the_rest_of_both_stays(combine, order, winner, whip):
    sources, messages = combine(f"extends: {order}\nprefer: {winner}.yaml")
    assert (messages, at(sources, "weapons.whip")) == ([], whip)
    others = [at(sources, path) for path in ("weapons.net.price", "settings.reach", "settings.goal.value")]
    assert others == ["2", "3", "20"]


@pytest.mark.parametrize(
    ("winner", "loser", "path", "expected"),
    [
        ("change: {weapons.dagger.price: 1}", "remove: weapons.dagger", "weapons.dagger.price", "1"),
        ("remove: weapons.dagger", "change: {weapons.dagger.price: 1}", "weapons.dagger", None),
        (
            "change: {settings.reach: original + 1}",
            "change: {settings.reach: 7}",
            "settings.reach",
            "original + 1",
        ),
        ("change: {phases.turn.actions: [a]}", "add: {phases.turn.actions: b}", "phases.turn.actions", ["a"]),
        (
            "add: {phases.turn.actions: b}",
            "change: {phases.turn.actions: [a]}",
            "phases.turn.actions",
            ["swing", "b"],
        ),
        (
            "remove: phases.game.phases.turn",
            "insert: {phases.game.phases: {after: turn, items: [b]}}",
            "phases.game.phases",
            ["setup"],
        ),
        (
            "insert: {phases.game.phases: {after: turn, items: [b]}}",
            "remove: phases.game.phases.turn",
            "phases.game.phases",
            ["setup", "turn", "b"],
        ),
    ],
)
@pytest.mark.parametrize("order", ["[a.yaml, b.yaml]", "[b.yaml, a.yaml]"])
def test_every_sort_of_clash_is_settled(write, combine, winner, loser, path, expected, order):
    write("a.yaml", f"extends: duel\n{winner}")
    write("b.yaml", f"extends: duel\n{loser}")
    sources, messages = combine(f"extends: {order}\nprefer: a.yaml")
    assert (messages, at(sources, path)) == ([], expected)


def test_sheets_clash_and_give_way_like_lines(write, combine):
    for name, price in (("a", 1), ("b", 2)):
        write(f"{name}/weapons.csv", f"Name,Price\nSpear,{price}\n{name} knife,3\n")
        write(f"{name}/house-rule.yaml", "extends: ../duel\ninclude: [weapons.csv]")
    assert [each.code for each in combine("extends: [a, b]")[1]] == ["house-rule-conflict"]
    for winner, price in (("a", "1"), ("b", "2")):
        sources, messages = combine(f"extends: [a, b]\nprefer: {winner}")
        assert (messages, at(sources, "weapons.spear.price")) == ([], price)
        assert {"a_knife", "b_knife"} < at(sources, "weapons").keys()


def test_each_fix_of_a_clash_settles_it_also_among_three(write, combine):
    write("cy.yaml", "extends: duel\nchange: {settings.goal: 30}")
    text = "extends: [ada.yaml, ben.yaml, cy.yaml]  # ours\n"
    for winner in ("ada.yaml", "cy.yaml"):
        _, messages = combine(text)
        assert {each.span.file.name for each in messages} == {"ours.yaml"}
        text = apply_fix(next(fix for each in messages for fix in each.fixes if winner in fix.title), text)
    sources, messages = combine(text)
    assert (messages, at(sources, "weapons.whip.price"), at(sources, "settings.goal.value")) == (
        [],
        "4",
        "30",
    )
    assert "# ours" in text


def test_the_lines_that_a_clash_of_two_options_shows_do_combine_them(combine, load):
    [clash] = load("duel", "ada.yaml", "ben.yaml")[1]
    sources, messages = combine("\n".join(re.findall(r"`(\w+: [^`]+)`", clash.remedy)))
    assert (messages, at(sources, "weapons.whip.price")) == ([], "5")


@pytest.mark.parametrize(
    ("lines", "weapons", "reach"),
    [
        ("extends: ada.yaml\nleave_out: weapons.whip", set(), "3"),
        ("extends: ada.yaml\nleave_out: [settings]", {"whip"}, "2"),
        ("extends: [ada.yaml, ben.yaml]\nleave_out: [weapons.whip]", {"net"}, "3"),
        ("extends: [ada.yaml, ben.yaml]\nleave_out: {ben.yaml: weapons}", {"whip"}, "3"),
    ],
)
def test_a_part_of_an_extended_rule_is_left_out(combine, lines, weapons, reach):
    sources, messages = combine(lines)
    assert messages == []
    assert (at(sources, "weapons").keys() - {"dagger", "club"}, at(sources, "settings.reach")) == (
        weapons,
        reach,
    )


def test_a_rule_that_two_others_extend_applies_once(write, combine):
    write("base.yaml", "extends: duel\nadd: {phases.turn.actions: rest}")
    write("a.yaml", "extends: base.yaml")
    write("duel/house-rules/b.yaml", "extends: ../../base.yaml")
    sources, messages = combine("extends: [a.yaml, b]")
    assert (messages, at(sources, "phases.turn.actions")) == ([], ["swing", "rest"])


@pytest.mark.parametrize(
    ("lines", "code", "place", "advice"),
    [
        ("extends: [ada.yaml]\nprefer: ada.yml", "unknown-name", "ada.yml", "`ada.yaml`"),
        ("extends: ada.yaml\nleave_out: weapons.wip", "missing-target", "weapons.wip", "`weapons.whip`"),
        (
            "extends: ben.yaml\nleave_out: weapons.net.price",
            "missing-target",
            "weapons.net.price",
            "`weapons.net`",
        ),
        ("extends: [ada.yaml, pig]", "wrong-base", "pig", "one game"),
        ("extends: [ada.yaml, ours.yaml]", "extends-cycle", "ours.yaml", "rulebook"),
        ("extends: [ada.yaml, benn.yaml]", "missing-file", "benn.yaml", "`ben.yaml`"),
    ],
)
def test_mistakes_in_combining_are_located(combine, lines, code, place, advice):
    [found] = combine(lines)[1]
    assert (found.code, found.span.text) == (code, place) and advice in found.remedy


def test_an_empty_list_of_rules_to_extend_is_an_error(combine):
    sources, [found] = combine("extends: []")
    assert (sources, found.severity) == (None, "error")


@pytest.mark.parametrize(("value", "codes"), [("8", ["overridden"]), ("original + 1", [])])
def test_one_house_rule_overrides_its_own_files_only_with_a_warning(write, combine, value, codes):
    write("part.yaml", "change: {settings.reach: 5}")
    _, messages = combine(f"extends: duel\ninclude: [part.yaml]\nchange: {{settings.reach: {value}}}")
    assert [each.code for each in messages] == codes
