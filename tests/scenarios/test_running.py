import pytest

from interpreter.scenarios import Coverage

PASSING = {
    "dice and says": "steps: [{do: player1 gamble, dice: [3, 4], says: WINS 7, expect: player1.gold == 12}]",
    "dice without brackets": "steps:\n  - do: player1 gamble\n    dice: 3, 4\n    says: wins 7",
    "a default choice": "steps: [{do: player1 buy, cards: [rope], expect: player1.gold == 3}]",
    "a choice from answers": """
        steps:
          - {do: player1 buy, answers: {amount: 2}, cards: [rope, lamp], expect: player1.gold == 1}
    """,
    "a certain card left out": "steps: [{do: player1 buy 2, cards: [rope], expect: count(items) == 2}]",
    "a face by name or side": """
        steps:
          - {do: player1 sail, dice: [south], expect: table.blows == south}
          - {do: player1 sail, dice: [2], expect: table.blows == north}
    """,
    "text and a list as choices": """
        steps:
          - do: player1 boast "Best, [really] \\"best\\"" [2, 1]
            says: cries Best, [really] "best"
            expect: player1.gold == 7
    """,
    "curly quotes": "steps:\n  - do: player1 boast “Fine wares” [3]\n    says: cries Fine wares",
    "options with one name": """
        given:
          player1: {holds: [lamp, lamp, lamp]}
        steps:
          - do: player1 charge [lamp#3]
            expect: "[each.charges for each in items] == [1, 1, 2]"
          - do: player1 charge [lamp, lamp]
            expect: "[each.charges for each in items] == [2, 2, 2]"
    """,
    "actions with one name": """
        given:
          player1: {holds: [lamp, rope]}
        start: game
        steps:
          - {do: player1 use, expect: player1.gold == 6}
          - {do: player1 use#2, expect: player1.gold == 9}
    """,
    "a share, and a kind for the first of it": """
        steps:
          - {do: player1 pack, expect: mule_1.load == 2}
          - {do: player1 pack, answers: {loads: [mule, mule_2]}, expect: [mule_1.load == 3, mule_2.load == 1]}
    """,
    "a question and a window that come twice": """
        steps:
          - do: player1 haggle
            answers: {insist: [no, yes], favours: [tip 2, done, tip, player1 tip 1]}
            expect: player1.gold == 2
    """,
    "a window with nothing on offer keeps its answers for later": """
        given:
          player1: {gold: 0}
        steps:
          - {do: player1 haggle, answers: {insist: [no, yes], favours: [tip]}, expect: player1.gold == 0}
    """,
    "an interruption in mid-action": """
        steps:
          - do: player1 haggle
            answers:
              insist: [yes, {do: gm tax player1 1}, {run: player1.gold *= 2}, yes]
            expect: player1.gold == 11
    """,
    "a refusal changes nothing": """
        steps:
          - {do: player1 buy 3, refused: gold, expect: player1.gold == 5}
          - {do: player1 buy 4, refused: amount}
          - {do: done, refused: not_offered}
    """,
    "a refusal in a window takes back the whole step": """
        steps:
          - do: player1 haggle
            answers:
              insist: yes
              favours: [tip 2, tip 2, tip 1, tip 2]
            refused: gold
            expect: player1.gold == 5
    """,
    "out of turn": """
        players: 2
        start: game
        steps:
          - {do: player2 pack, refused: not_offered}
          - do: done
          - {do: player2 pack}
    """,
    "an ending": """
        settings: {goal: 7}
        start: game
        steps:
          - {do: player1 gamble, dice: [1, 1], ending: rich, winners: [player1]}
    """,
    "let, and names from run": """
        let: {purse: 9, lots: 2}
        given:
          player1: {gold: purse}
        steps:
          - run: let buyer = player1
          - {do: buyer buy lots, cards: [lamp], expect: player1.gold == 5}
    """,
    "standing answers": """
        always:
          insist: who.gold < 6
          amount: "[9, highest(options)]"
          favours: tip if who.gold > 5 else done
          words: Come and buy!
        steps:
          - {do: player1 buy, cards: [lamp], expect: player1.gold == 1}
          - run: player1.gold = 5
          - {do: player1 haggle, expect: player1.gold == 5}
          - {do: player1 boast, says: cries Come and buy!}
    """,
    "a house rule": "with: [dear]\nsteps: [{do: player1 buy, cards: [lamp], expect: player1.gold == 1}]",
    "an unfinished step": """
        steps:
          - {do: player1 haggle, answers: {insist: yes}, unfinished: yes, expect: player1.gold == 6}
    """,
}

# The code, the text that is underlined, and the step.
FAILING = [
    ("missing-dice", "player1 gamble", "{do: player1 gamble}"),
    ("missing-dice", "3", "{do: player1 gamble, dice: [3]}"),
    ("left-over-dice", "5, 6", "{do: player1 gamble, dice: [3, 4, 5, 6]}"),
    ("left-over-dice", "3, 4", "{do: player1 buy 3, refused: gold, dice: [3, 4]}"),
    ("bad-face", "7", "{do: player1 gamble, dice: [3, 7]}"),
    ("bad-face", "east", "{do: player1 sail, dice: [east]}"),
    ("missing-cards", "player1 buy", "{do: player1 buy}"),
    ("left-over-cards", "rope", "{do: player1 buy, cards: [lamp, rope]}"),
    ("bad-answer", "lmap", "{do: player1 buy, cards: [lmap]}"),
    ("left-over-answer", "yes", "{do: player1 pack, answers: {insist: yes}}"),
    ("left-over-answer", "yes", "{do: player1 haggle, answers: {insist: [no, no, yes]}}"),
    ("bad-answer", "1", "{do: player1 haggle, answers: {insist: 1}}"),
    ("bad-answer", "yes", "{do: player1 buy yes}"),
    ("refused", "player1 buy 3", "{do: player1 buy 3}"),
    ("refused", "4", "{do: player1 buy 4}"),
    ("not-refused", "few_mules", "{do: player1 pack, refused: few_mules}"),
    ("wrong-refusal", "amount", "{do: player1 buy 3, refused: amount}"),
    ("not-said", "wins 8", "{do: player1 gamble, dice: [3, 4], says: wins 8}"),
    ("wrong-ending", "rich", "{do: player1 pack, ending: rich}"),
    ("wrong-winners", "[player1]", "{do: player1 pack, winners: [player1]}"),
    ("failed-expectation", "player1.gold == 6", "{expect: player1.gold == 6}"),
    ("not-in-play", "lamp", "{do: lamp use}"),
    ("not-in-play", "mule_2", "{do: player1 pack, expect: mule_2.load == 0}"),
]


@pytest.mark.parametrize("case", PASSING)
def test_a_right_scenario_passes(play, case):
    result = play(PASSING[case])
    assert result.passed, str(result.failure)


@pytest.mark.parametrize(("code", "underlined", "step"), FAILING)
def test_a_wrong_step_fails_at_the_spot(play, code, underlined, step):
    failure = play(f"steps:\n  - run: let x = 1\n  - {step}\n  - do: player1 pack").failure
    [diagnostic] = failure.diagnostics
    assert (diagnostic.code, diagnostic.span.text, diagnostic.span.line) == (code, underlined, 6)
    assert failure.step.number == 2


@pytest.mark.parametrize(
    ("condition", "actual"),
    [
        ("player1.gold == 6", ["player1.gold is 5"]),
        ("player1.gold < price", ["player1.gold is 5", "price is 2"]),
        ("goal == 30 and (price + 1) * 2 == 7", ["(price + 1) * 2 is 6"]),
        ("price == 1 or not (goal > 1)", ["price is 2", "goal is 30"]),
        ("has(player1, lamp)", ["has(player1, lamp) is no"]),
    ],
)
def test_a_failed_expectation_shows_the_values_to_blame(play, condition, actual):
    [details] = play(f"steps:\n  - expect: {condition}").failure.details.values()
    assert details == [("expected", condition), *(("actual", each) for each in actual)]


def test_standing_answers_that_never_end_are_stopped(play):
    result = play("given: {player1: {gold: 100000}}\nalways: {favours: tip}\nsteps: [{do: player1 haggle}]")
    assert result.failure.diagnostics[0].code == "endless-scenario"


def test_the_command_line_overrides_a_scenario(play):
    body = "settings: {price: 1}\nlet: {n: 1}\nsteps: [{expect: [price == 5, n == 3]}]"
    assert play(body, settings=("price=5",), values=(("n", "3"),)).passed


def test_coverage_adds_up_over_other_settings_and_ignores_failures(play):
    coverage = Coverage()
    coverage.add(play("steps: [{do: player1 gamble, dice: [1, 1]}]"))
    total = coverage.total
    coverage.add(play("settings: {price: 1}\nsteps: [{do: player1 buy, cards: [lamp]}]"))
    coverage.add(play("steps: [{do: player1 pack, expect: price == 0}]"))
    assert coverage.total == total
    missed = {(point.path, point.name) for point in coverage.missed}
    assert coverage.covered == 3
    assert not missed & {("actions.gamble", "gamble"), ("formulas.profit", "profit"), ("actions.buy", "buy")}
    assert ("actions.pack", "pack") in missed
