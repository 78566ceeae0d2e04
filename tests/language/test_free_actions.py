BOOK = """
    table: {sips: 0, steps: 0}
    actions:
      step: {tags: [walk], do: table.steps += 1}
      sip: {tags: [walk], free: yes, do: table.sips += 1}
    phases: {game: {repeat: 2, until: table.sips == 3, actions: [walk]}}
"""


def test_a_free_action_is_no_repetition_of_its_phase(table):
    game = table(BOOK).begin(answers=["player1 sip", "player1 step", "player1 sip"])
    assert game.options == ["player1 step", "player1 sip"]
    assert game.answer("player1 step")["[table.steps, table.sips]"] == "[2, 2]"
    assert game["during(game)"] == "no"


def test_a_phase_still_ends_when_a_free_action_meets_its_condition(table):
    assert table(BOOK).begin(answers=["player1 sip", "player1 sip", "player1 sip"])["during(game)"] == "no"


def test_a_free_action_does_not_use_up_a_window(table):
    game = table(BOOK).run(
        "{offer: walk, times: 1}", "table.steps *= 10", answers=["player1 sip", "player1 sip", "player1 step"]
    )
    assert game["[table.steps, table.sips]"] == "[10, 2]"
