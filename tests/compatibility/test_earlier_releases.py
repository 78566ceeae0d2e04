"""A house rule of the first release that does not fit today's book is played with the book as it was."""

from pathlib import Path

import pytest
import yaml

import interpreter
from interpreter.game import load_book
from interpreter.rulebook.bundled import bundled_folder
from interpreter.rulebook.loader import load_bundle, load_sources
from interpreter.source.diagnostics import Report
from interpreter.source.trees import plain
from tests.compatibility.first_books import digests
from tests.compatibility.test_later_names import TREK, command, written

FIRST = yaml.safe_load(Path(__file__).with_name("first-books.yaml").read_text("utf-8"))


@pytest.mark.parametrize("book", FIRST)
def test_the_way_back_gives_exactly_the_first_release(book):
    """After a change to a bundled book, undo it in the book's releases/1.yaml."""
    release, report = bundled_folder(book) / "releases" / "1.yaml", Report()
    sources = load_sources(book, report, release=release if release.exists() else None)
    assert report.diagnostics == []
    assert digests(plain(sources.root)) == FIRST[book]


OLD_SCENE = {"fields": {"setting": "zone"}, "procedures": {"unfold": {}}}


@pytest.mark.parametrize(
    ("verbs", "claim"),
    [
        ({"add": {"kinds.scene.fields.complete": 41}}, "spores.complete == 41"),
        ({"add": {"kinds.challenge.fields.setting": 41}}, "meltdown.setting == 41"),
        ({"change": {"kinds.scene": OLD_SCENE}}, "spores.setting == greenhouse"),
        ({"change": {"kinds.item.fields": {"in_hand": False}}}, "not knife.in_hand"),
        (
            {
                "remove": ["settings.starting_determination"],
                "change": {"kinds.officer.fields.determination": 2},
            },
            "okafor.determination == 2",
        ),
    ],
)
def test_an_old_house_rule_keeps_its_meaning(tmp_path, verbs, claim):
    verbs = verbs | {"add": verbs.get("add", {}) | {"checks.claim": {"check": claim, "message": "Not so"}}}
    book = load_book(written(tmp_path, TREK, **verbs))
    assert "earlier-release" in [each.code for each in book.warnings]


def test_a_house_rule_may_forbid_buying_momentum_in_todays_book(tmp_path):
    assert load_book(written(tmp_path, TREK, remove=["actions.buy_momentum"])).sources.release is None


def test_a_mission_in_steps_leaves_the_sample_to_its_scenarios(tmp_path):
    scenes = {"only": {"setting": "concourse", "unfold": [{"say": "Nothing happens"}]}}
    rule = written(tmp_path, TREK, change={"mission": scenes})
    scenarios = tmp_path / "scenarios.yaml"
    scenarios.write_text(f"""\
rulebook: {rule.name}
settings: {{firefight_rounds: 2}}
scenarios:
  The reactor:
    steps:
      - {{run: table.challenge = meltdown, expect: [not realign_core.finished]}}
""")
    assert "1 scenario passed" in command("run", scenarios)


def test_printing_marks_only_what_the_house_rule_does(tmp_path):
    rule = written(tmp_path, TREK, add={"kinds.scene.fields.complete": 41}, change={"weapons.knife.dice": 3})
    assert "⌂2" not in (page := command("print", rule)) and "first released" not in page
    cards = command("print", rule, "--changed")
    assert "Knife" in cards and "Okafor" not in cards


CAVE = {
    "rulebook.yaml": """\
format: 1
name: Cave
players: 1
settings: {depth: 3, lamps: 1, ropes: 2}
formulas: {descent: {value: depth + lamps + ropes}}
phases: {game: {do: [{say: "{descent()}"}, finish with out]}}
endings: {out: {text: You are out.}}
""",
    "releases/1.yaml": """\
extends: ..
remove: [settings.lamps, settings.ropes]
change: {formulas.descent: depth}
""",
    "releases/2.yaml": "extends: ..\nremove: [settings.ropes]\nchange: {formulas.descent: depth + lamps}\n",
    "scenarios/all.yaml": """\
rulebook: ..
scenarios:
  Deep: {steps: [{expect: [depth == 3]}]}
  Coiled: {steps: [{expect: [ropes > 0]}]}
  With ropes: {steps: [{expect: [descent() == 6]}]}
""",
    "own-ropes.yaml": "extends: .\nadd: {settings.ropes: 10}\nchange: {formulas.descent: original + ropes}\n",
    "own-lamps.yaml": "extends: .\nadd: {settings.lamps: 20}\nchange: {formulas.descent: original + lamps}\n",
    "deeper.yaml": "extends: .\nchange: {settings.depth: 5}\n",
}


@pytest.fixture
def cave(tmp_path, monkeypatch):
    for name, text in CAVE.items():
        (path := tmp_path / "cave" / name).parent.mkdir(exist_ok=True)
        path.write_text(text)
    monkeypatch.chdir(tmp_path / "cave")


@pytest.mark.usefixtures("cave")
@pytest.mark.filterwarnings("ignore:.*earlier release")
class TestAnyBook:
    @pytest.mark.parametrize(
        ("rules", "settings", "descent"),
        [
            (["deeper.yaml"], {}, 5 + 1 + 2),
            (["own-ropes.yaml"], {}, 3 + 1 + 10),
            (["own-lamps.yaml"], {}, 3 + 20),
            (["deeper.yaml", "own-ropes.yaml"], {"ropes": 30}, 5 + 1 + 30),
        ],
    )
    def test_the_newest_release_that_fits_is_played(self, rules, settings, descent):
        book = interpreter.load(".", house_rules=rules, settings=settings)
        assert book.start().value("descent()") == descent

    def test_the_warning_points_at_what_does_not_fit(self):
        [problem] = interpreter.validate("own-ropes.yaml")
        assert (problem.code, problem.severity, problem.line) == ("earlier-release", "warning", 2)
        assert "`settings.ropes` is already there" in problem.message

    def test_a_wrong_setting_is_no_reason_for_an_earlier_release(self):
        problems = interpreter.validate("deeper.yaml", settings={"ropes": "many"})
        assert {each.severity for each in problems} == {"error"}

    def test_a_rule_that_fits_no_release_gets_todays_errors(self):
        Path("wrong.yaml").write_text("extends: .\nadd: {settings.ropes: 1, settings.depth: 1}\n")
        assert [each.code for each in interpreter.validate("wrong.yaml")] == ["already-there"] * 2

    def test_only_scenarios_about_later_rules_are_set_aside(self):
        assert "1 scenario set aside" in command("run", "own-ropes.yaml")
        results = interpreter.run("own-ropes.yaml")
        assert [(each.title, each.passed) for each in results] == [("Deep", True), ("Coiled", True)]
        Path("both.yaml").write_text("extends: [own-ropes.yaml, deeper.yaml]\n")
        assert [each.title for each in interpreter.run("both.yaml") if not each.passed] == ["Deep"]

    def test_a_comparison_shows_only_what_the_house_rule_does(self):
        told = command("compare", "own-lamps.yaml", "--games", 1, "--jobs", 1)
        assert "Rules: 2 differ" in told
        assert "ropes" not in told.partition("Scenarios")[0]

    def test_a_save_stores_the_release(self):
        sources = load_book("own-lamps.yaml").sources
        assert plain(load_bundle(sources.bundle(), Report()).root) == plain(sources.root)

    def test_commands_that_do_not_play_use_it_too(self):
        assert "ropes" not in command("show", "own-lamps.yaml")
        assert "ropes" not in command("schema", "own-lamps.yaml")
        command("pack", "own-lamps.yaml", "-o", "lamps.rulebrew")
        assert interpreter.load("lamps.rulebrew").start().value("descent()") == 3 + 20

    def test_a_pack_of_the_book_keeps_its_releases(self):
        command("pack", ".", "-o", "../cave.rulebrew")
        Path("../own.yaml").write_text(CAVE["own-lamps.yaml"].replace(": .", ": cave.rulebrew"))
        assert interpreter.load("../own.yaml").start().value("descent()") == 3 + 20

    def test_a_mistake_in_the_book_is_not_hidden_by_a_release(self):
        Path("rulebook.yaml").write_text(CAVE["rulebook.yaml"].replace("+ ropes", "+ ropse"))
        assert "unknown-name" in [each.code for each in interpreter.validate("deeper.yaml")]

    def test_a_release_that_no_longer_fits_is_a_mistake_in_the_book(self):
        assert interpreter.validate(".") == []
        Path("releases/2.yaml").write_text("extends: ..\nremove: [settings.ladders]\n")
        Path("releases/3.yaml").write_text("notes: Not a house rule\n")
        assert [(Path(each.file).name, each.code) for each in interpreter.validate(".")] == [
            ("2.yaml", "missing-target")
        ]

    @pytest.mark.parametrize(
        "call",
        [
            interpreter.load,
            interpreter.run,
            lambda rule: interpreter.odds("depth", book=rule),
            lambda rule: interpreter.sweep(rule, vary={"depth": [1]}, games=1, seed=1),
            lambda rule: interpreter.tune(rule, vary={"depth": [1, 2]}, target="out=50%", games=1, seed=1),
        ],
    )
    def test_a_program_is_warned(self, call):
        with pytest.warns(UserWarning, match="own-ropes.yaml:2: .* earlier release") as told:
            call("own-ropes.yaml")
        assert [each.filename for each in told] == [__file__]
