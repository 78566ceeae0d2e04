"""Any game, cut off anywhere, can be written down and played again to the very same position."""

from pathlib import Path
from random import Random

import pytest
import yaml

from interpreter.game import Game
from interpreter.rulebook.bundled import bundled_names
from interpreter.runtime.waits import FREE_TEXT, Decision, Draw, Move, Over, Roll
from interpreter.scenarios import Act, Library, Overrides, answers_itself, run_scenario
from interpreter.scenarios.recorder import Recorder
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar

BAZAAR = str(Path(__file__).parent / "bazaar")
TEXTS = [
    "",
    "yes",
    "12",
    "done",
    "lamp#2",
    'a "b" [c], d\\e',
    " it's ",
    "Żółć: #1",
    "two\nlines",
    "'a'",
    "“b”",
]


def next_act(game, generator, tweak):
    pending = game.pending
    if isinstance(pending, Roll):
        return Act("roll", pending.throw(generator))
    if isinstance(pending, Draw):
        return Act("draw", generator.choice(pending.cards))
    if not answers_itself(pending) and generator.random() < 0.1:
        host = game.book.rules.game_master
        moves = [Move(each, host) for each in game.book.rules.actions if each.anytime]
        moves = [each for each in moves if game.can_take(each)]
        if tweak and generator.random() < 0.3:
            return tweak
        if moves:
            return Act("take", generator.choice(moves))
    return Act(
        "answer", generator.choice(TEXTS) if pending.shape == FREE_TEXT else pending.random_answer(generator)
    )


def recorded(book, seed, tweak=None):
    generator, recorder = Random(seed), Recorder()
    game, act, left = Game.set_up(book, traced=True), Act("start"), generator.randrange(1, 150)
    while True:
        recorder.add(game, act)
        recorder, game, left = recorder.copy(), act.apply(game), left - 1
        pending = game.pending
        certain = (
            answers_itself(pending) if isinstance(pending, Decision) else getattr(pending, "forced", False)
        )
        if isinstance(pending, Over) or (left <= 0 and not certain):
            return game, recorder.script(game)
        act = next_act(game, generator, tweak)


def waiting_for(game):
    return game.pending[:2] if isinstance(game.pending, Roll | Draw) else game.pending[:4]


def written(path, **document):
    path.write_text(yaml.safe_dump(document, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return path


def replayed(library, path):
    report = Report()
    scenarios = library.scenarios(path, report)
    report.raise_errors()
    return [run_scenario(each) for each in scenarios]


@pytest.mark.parametrize("name", [BAZAAR, *bundled_names()], ids=lambda name: Path(name).name)
def test_a_recorded_game_plays_again(library, tmp_path, name):
    book, tweak = library.book(loose_scalar(name, "test"), Report()), None
    if name == BAZAAR:
        step = "player1.gold += 1d3"
        tweak = Act("run", book.script().steps(loose_scalar(step, "test"), Report()), step)
    games = [recorded(book, seed, tweak) for seed in range(40 if name == BAZAAR else 4)]
    scripts = {f"Game {seed}": script for seed, (_, script) in enumerate(games)}
    results = replayed(library, written(tmp_path / "games.yaml", rulebook=name, scenarios=scripts))
    for (game, _), result in zip(games, results, strict=True):
        assert result.passed, str(result.failure)
        assert result.game.key()[0] == game.key()[0]
        assert waiting_for(result.game) == waiting_for(game)


def test_stored_rules_outlive_the_book_unless_the_current_ones_are_asked_for(library, tmp_path):
    (book := tmp_path / "rulebook.yaml").write_text(Path(BAZAAR, "rulebook.yaml").read_text())
    bundle = library.book(loose_scalar(str(book), "test"), Report()).sources.bundle()
    script = {"steps": [{"do": "player1 pack"}, {"do": "player1 buy 2", "cards": ["lamp"]}]}
    save = written(tmp_path / "save.yaml", format=1, rulebook=".", rules=bundle, scenarios={"Game": script})
    book.write_text(book.read_text().replace("price: 2", "price: 3"))
    assert replayed(Library(), save)[0].passed
    assert replayed(Library(Overrides(current_rules=True)), save)[0].failure.step.number == 2
    assert replayed(Library(Overrides(settings=("price=3",))), save)[0].failure.step.number == 2
    report = Report()
    Library(Overrides(house_rules=("dear",))).scenarios(save, report)
    assert [each.code for each in report.diagnostics] == ["stored-rules"]
