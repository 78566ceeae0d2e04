"""A house rule of the first release may add any name that a bundled book has gained since."""

from functools import cache

import pytest
import yaml
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import load_book
from interpreter.game.book import open_book
from interpreter.rulebook import outline
from interpreter.rulebook.later_names import later_paths
from interpreter.rulebook.loader import load_bundle, load_sources
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.trees import plain
from tests.compatibility.test_bundled_paths import FROZEN

TREK, OLD_WORLD = "star-trek-adventures", "old-world"
NO_NAMES = ("players", "layout", "goes_with", "added_later")
# What each section's rule is in a house rule that means something else by the name.
OWN = {
    "settings": 41,
    "choices": None,
    "kinds": {"fields": {"mine": 41}},
    "table": 41,
    "catalogs": {"kind": "keepsake", "entries": {}},
    "formulas": {"value": 41},
    "procedures": {"do": ["return 41"]},
    "actions": {"by": "player", "anytime": True, "do": ["table.tally = 41"]},
    "tags": {"limit": "once per turn"},
    "modifiers": {"formula": "own_sum", "plus": 1},
    "triggers": {"after": "own_steps", "do": ["table.tally += 1"]},
    "endings": {"when": "table.tally == 99"},
    "checks": {"check": "own_sum() >= 0", "message": "Too low"},
    "keepsakes": {"mine": 41},
}
READ_AS = {
    "settings": "{}",
    "table": "table.{}",
    "formulas": "{}()",
    "keepsakes": "{}.mine",
    "catalogs": "count({}) + 41",
}


@cache
def root_of(book):
    return load_sources(book, Report()).root


def gained(book):
    """The paths of the names that the first release lacked, but for the fields of new kinds."""
    root, frozen = root_of(book), FROZEN[book]
    holders = [(key.text,) for key, node in root.pairs() if node.pairs() and key.text not in NO_NAMES]
    holders += [outline.entries_path(root, name) for name in outline.catalogs(root)]
    holders += [("choices", key.text) for key, _ in root.pairs_of("choices")]
    holders += [
        ("kinds", kind, part) for kind in frozen["keys"]["kinds"] for part in ("fields", "procedures")
    ]
    for holder in holders:
        path, node = ".".join(holder), outline.node_at(root, *holder)
        old = frozen["keys"].get(path) or frozen["items"].get(path, [])
        short = holder[1:2] if holder[::2] == ("catalogs", "entries") else holder
        yield from ((*short, name) for name in node and plain(node) or () if name not in old)


def free_words(book):
    """`fight` is a new field, but was a phase already."""
    return sorted({path[-1] for path in gained(book)} - set(FROZEN[book]["keys"]["phases"]))


def written(folder, book, added=None, name="rule", **verbs):
    path = folder / f"{name}.yaml"
    verbs = {"extends": book} | ({"add": added} if added else {}) | verbs
    path.write_text(yaml.safe_dump(verbs, sort_keys=False), "utf-8")
    return path


def with_frame(added):
    return {
        "kinds.keepsake": {"fields": {"mine": 0}},
        "catalogs.keepsakes": {"kind": "keepsake", "entries": {}},
        "table.tally": 0,
        "formulas.own_sum": {"value": 0},
        "procedures.own_steps": {"do": ["table.tally = 0"]},
    } | added


def own_rule(section, word):
    return {f"{section}.{word}": OWN[section] or [f"{word}_one", f"{word}_two"]}


def assert_clean(rule, claims):
    """Each claim becomes one of the book's `checks`. Only the rule's own idle parts may be warned of."""
    document = yaml.safe_load(rule.read_text("utf-8"))
    for at, claim in enumerate(claims):
        document["add"][f"checks.claim_{at}"] = {"check": claim, "message": claim}
    rule.write_text(yaml.safe_dump(document, sort_keys=False), "utf-8")
    report = Report()
    sources = load_sources(rule, report)
    book = sources and open_book(sources, report)
    told = [
        f"{each.span} {each.message}"
        for each in report.diagnostics
        if not (each.code.startswith("unused") and each.span.file.name.endswith(rule.name))
    ]
    assert told == []
    return book


def command(*words):
    result = CliRunner().invoke(rulebrew, [str(each) for each in words])
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("book", FROZEN)
def test_a_book_lists_every_name_that_it_has_gained(book):
    assert {path for path, _ in later_paths(root_of(book))} == set(gained(book))


@pytest.mark.parametrize("book", [TREK, OLD_WORLD])
def test_a_house_rule_may_add_them_all_where_the_book_has(tmp_path, book):
    added, claims = {}, []
    for *above, word in gained(book):
        if above[-1] == "fields":
            added[".".join((*above, word))] = {"type": "list of keepsake"}
            added[f"formulas.count_{word}"] = {"of": {"one": above[1]}, "value": f"one.{word} + keepsakes"}
            continue
        section = above[0] if len(above) == 1 and above[0] in OWN else "keepsakes"
        added |= own_rule(section, word)
        claims += [f"{READ_AS[section].format(word)} == 41"] if section in READ_AS else []
    rule = written(tmp_path, book, with_frame(added))
    sources = assert_clean(rule, claims).sources
    assert plain(load_bundle(sources.bundle(), Report()).root) == plain(sources.root)


@pytest.mark.parametrize("section", ["settings", "keepsakes", "formulas", "actions", "kinds", "choices"])
def test_they_may_stand_in_another_section(tmp_path, section):
    words, added = free_words(TREK), {}
    for word in words:
        added |= own_rule(section, word)
    if section == "actions":
        added["triggers.after_all"] = {"after": words, "do": ["table.tally += 1"]}
    claims = [f"{READ_AS[section].format(word)} == 41" for word in words if section in READ_AS]
    assert_clean(written(tmp_path, TREK, with_frame(added)), claims)


@pytest.mark.parametrize("book", [TREK, OLD_WORLD])
def test_a_narrower_kind_may_have_such_a_field(tmp_path, book):
    added = {}
    for _, kind, _, word in (path for path in gained(book) if len(path) == 4):
        added.setdefault(f"kinds.odd_{kind}", {"is": kind, "fields": {}})["fields"][word] = 41
        added[f"formulas.twice_{word}"] = {"of": {"one": f"odd_{kind}"}, "value": f"2 * one.{word}"}
    assert_clean(written(tmp_path, book, added), [])


OLD_TALENTS = {
    "kinds.officer.fields.talents": "list of text",
    "kinds.scene.fields.won": False,
    "kinds.scene.fields.fight": 0,
    "endings.mission_failed": {"when": "table.threat > 50"},
    "actions.free_task": {"by": "player", "do": ["table.threat = 51"]},
}


def test_both_meanings_play(tmp_path):
    rule = written(tmp_path, TREK, OLD_TALENTS)
    scenarios = tmp_path / "scenarios.yaml"
    scenarios.write_text(f"""\
rulebook: {rule.name}
scenarios:
  The house rule's own:
    given:
      ada: {{is: okafor, talents: [Bold]}}
    steps:
      - expect: ['ada.talents == ["Bold"]', not spores.won]
      - {{do: gm free_task, ending: mission_failed}}
  The book's:
    given:
      now: {{is: scene, setting: concourse, won_: Well done, if_won: victory}}
    steps:
      - {{run: now.unfold(), says: Well done, expect: [table.next_scene == victory]}}
      - {{run: [table.next_scene = defeat, conclude_mission()], ending: mission_failed_, winners: [gm]}}
""")
    assert "2 scenarios passed" in command("run", scenarios)


@pytest.mark.parametrize(
    "verbs",
    [
        {"remove": ["actions.free_task"], "add": {"actions.free_task": OLD_TALENTS["actions.free_task"]}},
        {"change": {"endings": {"mission_failed": {"text": "All is lost."}}}},
        {"add": {"kinds.skirmish": {"is": "scene", "fields": {"rounds": 3}}}},
        {"add": {"actions.read_out": {"do": ['read_out("Hello")']}}},
        {"add": {"convictions.victory": {}}, "change": {"mission.spores.if_won": "victory"}},
        {"add": {"kinds.enemy.fields.rounds": 6}, "change": {"mission.spores.opening": "Hello"}},
        {"add": {"settings.rounds": 6, "table.talents": 0, "choices.bout": ["won", "lost"]}},
    ],
)
def test_the_books_names_stay_for_a_house_rule_that_uses_them_or_does_not_clash(tmp_path, verbs):
    root = load_sources(written(tmp_path, TREK, **verbs), report := Report()).root
    assert {each.code for each in report.diagnostics} <= {"replaces-whole"}
    text = str(plain(root))
    assert not [path for path in gained(TREK) if f"'{path[-1]}_'" in text]


def test_an_old_house_rule_goes_with_a_new_mission(tmp_path):
    added = {"actions.free_task": OLD_TALENTS["actions.free_task"], "kinds.enemy.fields.rounds": 6}
    mission = written(tmp_path, TREK, name="new", change={"mission.spores.rounds": 2})
    root = load_book(mission, [written(tmp_path, TREK, added)]).rules.root
    assert {"free_task", "free_task_"} <= root.get("actions").values.keys()


def test_the_books_scenarios_about_a_hidden_name_are_set_aside(tmp_path):
    told = command("run", written(tmp_path, TREK, OLD_TALENTS), "--only", "A talent helps its holder")
    assert "1 scenario set aside" in told


def test_a_listed_name_must_be_there(tmp_path):
    book = tmp_path / "rulebook.yaml"
    book.write_text("format: 1\nname: Cave\nsettings: {depth: 3}\nadded_later: {settings: [dept]}\n")
    with pytest.raises(InputError, match=r"no `settings\.dept`"):
        load_book(book)


def test_a_mission_in_steps_that_runs_out_of_scenes_loses_the_station(tmp_path):
    scenes = {"victory": {"setting": "concourse", "unfold": [{"say": "Nothing happens"}]}}
    rule = written(tmp_path, TREK, change={"mission": scenes})
    scenarios = tmp_path / "scenarios.yaml"
    scenarios.write_text(
        f"rulebook: {rule.name}\nscenarios:\n  Run out:\n    start: {{phase: game, ending: station_lost}}\n"
    )
    assert "1 scenario passed" in command("run", scenarios)
