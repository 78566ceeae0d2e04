"""Odds questions that are made by playing them once."""

import pytest
from playwright.sync_api import expect

RULE = "mine/house-rule.yaml"
GAME = """\
format: 1
name: Hunt
players: 2
table: {swapped: no}
kinds:
  player:
    fields: {gold: 0}
  wolf:
    plural: wolves
    fields: {teeth: 0}
actions:
  dig: {do: actor.gold += 1d6}
  track:
    do:
      - if: 1d2 == 2
        then: [let found = create(wolf), found.teeth = 3, actor.gold += 1]
  shoot:
    choose: {prey: wolves}
    do:
      - if: 1d4 == 4
        then: remove(prey)
  haggle:
    do:
      - let most = 1d6
      - {ask: price, one_of: 1 to most}
      - actor.gold += price
phases:
  game: {phases: [toss, playing]}
  toss: {do: table.swapped = 1d2 == 2}
  playing: {repeat: forever, phases: [turn]}
  turn: {for_each: "[players[2 if table.swapped else 1]]", actions: [dig]}
endings:
  rich: {when: "players[1].gold >= 10", winners: "players[1]"}
"""


@pytest.fixture
def ask(jobs, folder):
    """Saves a question for a house rule. Gives the questions as the page gets them, or why it is refused."""

    def ask(*picks, rule="", **draft):
        (folder / "hunt.yaml").write_text(GAME)
        (folder / "mine/odds").mkdir(parents=True, exist_ok=True)
        (folder / RULE).write_text(f"extends: ../hunt.yaml\n{rule}")
        draft["picks"] = [[each] for each in picks]
        reply = jobs("scenarios.save", RULE, title="Mine", draft=draft, as_question=True)[-1]
        if "error" in reply:
            return reply["error"]["message"]
        (change,) = reply["result"]["changes"]
        assert change["file"] == "mine/odds/my-questions.yaml"
        (folder / change["file"]).write_text(change["after"])
        found = (each.get("part", {}).get("question") for each in jobs("impact.compare", RULE))
        return list(filter(None, found))

    return ask


def figures(question):
    return {each["label"]: pytest.approx(each["after"]) for each in question["figures"]}


def test_a_value_is_measured_once_and_the_ending_beside_it(ask):
    gold, ending = ask("player1 dig", "5", "player1 dig", "6")
    assert figures(gold) == {"mean player1 gold": 7}
    # Six of the 36 throws of two dice make 10 or more.
    assert figures(ending) == {"ending rich": 1 / 6, "no ending": 5 / 6, "player1 wins": 1 / 6}
    assert "question called `Mine` already" in ask("player1 dig", "5")


def test_a_question_needs_something_to_measure(ask):
    assert "Tick something" in ask("player1 dig", "5", ticks={"player1.gold": False})


def test_a_question_cannot_stop_in_the_middle_of_a_step(ask):
    assert "to its end" in ask("player1 dig", "5", "player1 haggle", "6")


def test_a_thing_that_other_dice_do_not_make_is_not_measured(ask):
    assert "no “wolf_1 teeth” to measure" in ask("player1 track", "2")
    [question] = ask("player1 track", "2", ticks={"wolf_1.teeth": False})
    assert figures(question) == {"mean player1 gold": 1 / 2}


def test_it_is_measured_how_often_a_thing_is_removed(ask):
    [question] = ask("player1 shoot", "4", position={"given": {"grey": {"is": "wolf"}}})
    assert figures(question) == {"grey is gone": 1 / 4}


def test_a_choice_that_needs_a_good_roll_is_refused(ask):
    assert "step 1 cannot be played as you did" in ask("player1 haggle", "6", "5")


def test_the_start_is_left_to_chance_unless_the_first_step_needs_it(ask, folder):
    [question] = ask("2", position={"start": "game"}, ticks={"table.swapped": True})
    assert figures(question) == {"table swapped": 1 / 2}
    (folder / "mine/odds/my-questions.yaml").unlink()
    [question] = ask("1", "player1 dig", "3", position={"start": "game"})
    assert figures(question) == {"mean player1 gold": 3.5}
    assert "same dice" in question["notes"][0]


def test_a_question_about_an_added_action_has_its_present_odds(ask):
    [question] = ask("player1 pan", "3", rule="add: {actions.pan: {do: actor.gold += 1d4}}")
    assert figures(question) == {"mean player1 gold": 2.5}
    assert question["trouble"]["before"] and not question["trouble"]["after"]


def test_a_question_is_added_in_the_browser_and_shown_though_it_did_not_move(page, server, folder):
    (folder / "mine.yaml").write_text("extends: starter\nchange: {equipment.spade.bonus: 3}\n")
    page.goto(server.at(project="mine.yaml"))
    for name in ("Add an odds question", "Play it out", "Dig Roll a die"):
        page.get_by_role("button", name=name).click()
    page.get_by_role("button", name="4", exact=True).click()
    expect(page.get_by_label("Player 1 gold")).to_be_checked()
    page.get_by_label("Name of the question").fill('Bare hands: "#1"')
    page.get_by_role("button", name="Save the question").click()
    card = page.get_by_role("article", name='Bare hands: "#1"')
    # From 5 gold, a 1 finds nothing and any other face that much: 5 + 20 / 6.
    expect(card).to_contain_text("Player 1 gold, on average8.33")
    expect(card).to_be_in_viewport()
