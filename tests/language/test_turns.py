from random import Random

from interpreter.runtime.waits import Over

ROUND = """
    players: 3
    kinds: {figure: {plural: figures, fields: {tag: number}}}
    table: {order: list of number, leader: player or nothing}
"""


def test_nobody_is_skipped_when_an_end_of_turn_hook_plays_another_phase(table):
    game = table(
        ROUND
        + """
    triggers:
      interlude: {after: turn, when: actor == first(players), do: play market}
    phases:
      game: {phases: [turn]}
      market: {do: table.order += 0}
      turn:
        for_each: players
        do: table.order += position(players, actor)
    """
    )
    assert game.begin()["table.order"] == "[1, 0, 2, 3]"


def test_an_opening_hook_may_change_who_leads(table):
    game = table(
        ROUND
        + """
    triggers:
      coup: {before: game, do: table.leader = last(players)}
    phases:
      game: {phases: [turn]}
      turn:
        for_each: starting_with(players, table.leader)
        do: table.order += position(players, actor)
    """
    )
    assert game.begin()["table.order"] == "[3, 1, 2]"


def test_everyone_left_acts_once_when_figures_leave_and_join(table):
    game = table(
        ROUND
        + """
    phases:
      game:
        start:
          - for_each: n in 1 to 4
            do: create(figure, tag = n)
        phases: [turn]
      turn:
        for_each: sorted(figures, by = it.tag)
        do:
          - table.order += actor.tag
          - if: actor.tag == 1
            then:
              - remove([f for f in figures if f.tag <= 2])
          - if: actor.tag == 3
            then:
              - create(figure, tag = 0)
    """
    )
    assert game.begin()["table.order"] == "[1, 3, 0, 4]"


def test_nothing_resolves_after_the_game_ends_in_a_chain_of_triggers(table):
    game = table(
        ROUND
        + """
    triggers:
      one: {after: turn, do: table.order += 1}
      two: {after: turn, do: finish with sudden}
      three: {after: turn, do: table.order += 3}
    phases:
      game: {phases: [turn], end: table.order += 9}
      turn: {for_each: players}
    endings: {sudden: {winners: last(players)}}
    """
    ).begin()
    assert game["table.order"] == "[1]"
    assert game.game.pending == Over("sudden", (game.value("player3"),))


def test_ending_an_outer_phase_finishes_the_action_and_runs_each_end(table):
    game = table(
        ROUND
        + """
    procedures:
      flee: {do: [end round, table.order += 99]}
    actions:
      run: {do: [flee(), table.order += 1]}
    phases:
      game: {repeat: 2, phases: [round]}
      round: {repeat: forever, phases: [turn], end: table.order += 3}
      turn: {for_each: players, repeat: forever, actions: [run], end: table.order += 2}
    """
    )
    assert game.begin(answers=["player1 run"] * 2)["table.order"] == "[1, 2, 3, 1, 2, 3]"


def test_endings_are_not_checked_between_two_steps(table):
    game = table("""
        table: {score: 0}
        actions: {spike: {do: [table.score = 10, table.score = 1]}}
        phases: {game: {repeat: forever, actions: [spike]}}
        endings: {high: {when: table.score == 10}}
    """)
    assert game.begin(answers=["player1 spike"]).options == ["player1 spike"]


def test_what_is_given_lasts_until_its_moment(table):
    game = table("""
        players: 2
        kinds: {item: {}}
        equipment: {guard: {}, daze: {}, glow: {}}
        actions:
          cast:
            do:
              - {give: guard, to: actor, until: start of their next turn}
              - {give: daze, to: actor, until: end of their next turn}
              - {give: glow, to: last(players), until: end of actor's turn}
          wait: {do: stop}
        phases:
          game: {repeat: forever, phases: [turn]}
          turn: {for_each: players, actions: [cast, wait]}
    """)
    assert game.begin(answers=["player1 cast"])["held(player1) + held(player2)"] == "[guard, daze]"
    assert game.answer("player2 wait")["held(player1)"] == "[daze]"
    assert game.answer("player1 wait")["held(player1)"] == "[]"


def test_fields_reset_and_limits_lapse(table):
    game = table("""
        players: 2
        kinds: {player: {fields: {speed: 2, moves: {default: self.speed, resets: start of their turn}}}}
        actions:
          step: {cost: {moves: 1}, do: stop}
          dash: {limit: once per round, do: actor.speed += 1}
        phases:
          game: {repeat: forever, phases: [round]}
          round: {phases: [turn]}
          turn: {for_each: players, repeat: forever, optional: yes, actions: [step, dash]}
    """)
    assert game.begin(answers=["player1 step", "player1 step", "player1 dash"]).options == ["done"]
    assert game.answer("done")["player1.moves"] == "0"
    assert game.answer("done")["player1.moves"] == "3"
    assert game.options == ["player1 step", "player1 dash", "done"]


def test_an_earlier_game_is_untouched_by_later_play(table):
    game = table("table: {sum: 0}").run("table.sum += 10d6")
    before, key = game.game, game.game.key()
    first = before.chance(Random(1))
    assert before.key() == key
    assert before.chance(Random(1)).key() == first.key() != key


def test_games_that_differ_only_in_dead_values_are_equal(table):
    game = table("""
        table: {hit: no}
        procedures:
          twice: {do: [let face = 1d6, table.hit = face > 3, table.hit = table.hit and 1d6 > 3]}
    """).run("twice()")
    assert game.game.roll([4]).key() == game.game.roll([6]).key()


def test_a_phase_whose_actor_can_take_none_of_its_actions_is_an_error(table, failure):
    game = table("""
        kinds: {figure: {}}
        actions: {wait: {by: figure, do: stop}}
        phases: {game: {actions: [wait]}}
    """)
    assert "for_each" in failure(game.begin).remedy


def test_a_limit_binds_only_while_its_phase_runs(table):
    game = table("""
        table: {uses: 0}
        actions: {dash: {limit: once per turn, do: table.uses += 1}}
        phases: {turn: {actions: [dash]}}
    """)
    assert game.take("player1", "dash").take("player1", "dash")["table.uses"] == "2"


RESETTING = """
    kinds: {enemy: {plural: foes, fields: {moves: {default: 2, resets: end of round}}}}
    phases: {round: {do: [{for_each: f in foes + enemies, do: f.moves = 0}]}}
    enemies:
      orc: {}
"""


def test_a_field_resets_to_its_entrys_own_value(table):
    game = table(RESETTING + "      wolf: {moves: 4}").run("create(wolf)", "create(orc)", "play round")
    assert game["[f.moves for f in foes + enemies]"] == "[4, 2, 2, 4]"


def test_an_entrys_value_for_a_field_that_resets_must_be_fixed(book_of, failure):
    assert failure(book_of, RESETTING + "      wolf: {moves: orc.moves + 1}").code == "not-fixed"
