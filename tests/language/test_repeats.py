"""What is checked once for all the actions of a tag must be what each would have got by itself."""

from random import Random

import pytest
import yaml

from interpreter.checker import check_book
from interpreter.checker.declarations import actions, hooks, repeats
from interpreter.compiler.effects import Effects
from interpreter.compiler.emit import Emitter
from interpreter.compiler.lower import Lowering
from interpreter.source.diagnostics import Report
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import Span

# `bonus` is a setting, which a piece of the same name hides.
TESTS = ["actor.life > 0", "bonus > 1", "table.pot < 9", "any(p.life > bonus for p in players)"]
STEPS = [
    "actor.life -= 1",
    "table.pot += bonus",
    "table.pot += 1d6",
    "heal(actor)",
    "table.pot += actor[skill]",
    "let spare = 2",
    "stop",
    "play rest",
    {"say": "{actor} has [bonus]"},
    {"ask": "again"},
    {"offer": "reply"},
    {"if": "bonus > 1", "then": "table.pot = 0"},
]
SLIPS = ["actor.luck += 1", "table.pot += amount", "table.pot =- 1", "table.pot += nobody"]
PIECES = {"bonus": "1 to 3", "amount": "1 to 2", "target": "players"}


def made_up(random):
    def steps():
        return random.sample(STEPS + SLIPS * (random.random() < 0.25), random.randint(1, 2))

    def action():
        pieces = dict(random.sample(sorted(PIECES.items()), random.choice([0, 0, 1, 2])))
        by, tags = random.choice(["player", "player", "beast"]), random.sample(["deed", "move"], 2)
        return {"by": by, "tags": tags[: random.randint(1, 2)], "choose": pieces, "do": "stop"}

    def trigger():
        time = random.choice(["before", "after", "instead_of"])
        return {time: random.choice(["deed", "move"]), "when": random.choice(TESTS), "do": steps()}

    def tag():
        return {"needs": {"fit": random.choice(TESTS)}, "cost": {"life": random.choice(["1", "bonus"])}}

    return {
        "settings": {"bonus": "2", "skill": "life"},
        "choices": {"skills": ["life", "wits"]},
        "table": {"pot": "0"},
        "kinds": {
            "player": {"fields": {"life": "5", "wits": {"value": "self.life + 1"}, "luck": "1"}},
            "beast": {"fields": {"wits": "1", "life": "3"}},
            "item": {"fields": {"price": "1"}},
        },
        "procedures": {"heal": {"of": {"who": "thing"}, "do": "table.pot -= 1"}},
        "tags": {"deed": tag(), "move": tag()},
        "actions": {"reply": {"do": "stop"}, **{f"act{n}": action() for n in range(6)}},
        "triggers": {f"hook{n}": trigger() for n in range(3)},
        "equipment": {"charm": {"triggers": {"own": trigger()}}},
        "phases": {"rest": {"do": "table.pot += 1"}, "game": {"actions": ["deed", "move"]}},
    }


def spelt(value):
    if isinstance(value, Span):
        return f"{value.start}-{value.end}"
    if isinstance(value, tuple):
        return str([*map(spelt, value)])
    if span := getattr(value, "span", None):
        return type(value).__name__ + str(isinstance(span, Span) and spelt(span))
    return getattr(value, "__name__", None) or repr(value)


def outcome(root):
    report = Report()
    checked = check_book(root, report)
    rules, effects, code = checked.rules, Effects(), []
    for rule in () if report.error_count else rules.by_key.values():
        emitter = Emitter(Lowering(rule, effects), True, spelt)
        code.append((rule.title, emitter.source(), emitter.places))
    points = [(each.sort, each.path, each.span) for each in rules.points]
    return report.diagnostics, code, points, checked.context.used, repr(rules.scopes), repr(rules.questions)


@pytest.mark.parametrize("seed", range(25))
def test_shared_lines_give_the_same_messages_and_code(seed, monkeypatch):
    root = parse_yaml("book", yaml.safe_dump(made_up(Random(seed)), sort_keys=False), Report())
    saved = []

    def counted(scope, lines, purpose, check):
        saved.append(purpose)
        return repeats.checked_once(scope, lines, purpose, lambda: (saved.pop(), check())[1])

    results = []
    for way in (counted, lambda scope, lines, purpose, check: check()):
        for module in (actions, hooks):
            monkeypatch.setattr(module, "checked_once", way)
        results.append(outcome(root))
    assert saved
    assert results[0] == results[1]
    assert results[0][1] or any(slip in root.span.text for slip in SLIPS)
