"""What belongs to one run of a phase, and what becomes of a run whose actor is removed."""

import pytest

from interpreter.game import Refusal
from interpreter.scenarios import Library, run_scenario
from interpreter.source.diagnostics import Report, apply_fix

INSERTED = """
    players: 2
    kinds:
      item: {}
      player:
        fields:
          moves: {default: 2, resets: start of turn}
          own: {default: 2, resets: start of their turn}
          bonus: {default: 0, resets: end of turn}
    equipment: {glow: {}, aim: {}, daze: {}, guard: {}}
    table: {cheers: 0}
    tags: {minor: {limit: once per turn}}
    triggers:
      cheer: {after: spend, limit: once per turn, do: table.cheers += 1}
    actions:
      heal: {limit: once per turn, do: stop}
      shout: {limit: once per game, do: stop}
      duck: {tags: [minor], do: stop}
      spend: {do: [actor.moves -= 1, actor.own -= 1, actor.bonus += 1]}
      cast:
        do:
          - {give: glow, to: actor, until: end of turn}
          - {give: aim, to: actor, until: end of their turn}
          - {give: daze, to: actor, until: end of their next turn}
          - {give: guard, to: last(players), until: start of their next turn}
      command: {do: play turn as last(players)}
      again: {do: play turn as actor}
    phases:
      game: {repeat: forever, phases: [turn]}
      turn:
        for_each: players
        repeat: forever
        optional: yes
        actions: [heal, shout, minor, spend, cast, command, again]
"""


@pytest.mark.parametrize("insertion", ["player1 command", "player1 again"])
def test_uses_outlive_an_inserted_turn(table, insertion):
    game = table(INSERTED).begin(answers=["player1 heal", "player1 duck", "player1 spend", insertion, "done"])
    assert not {"player1 heal", "player1 duck"} & set(game.options)
    assert game.answer("player1 spend")["table.cheers"] == "1"
    assert {"player1 heal", "player1 duck"} <= set(game.answer("done", "done").options)


def test_an_inserted_turn_has_uses_of_its_own(table):
    game = table(INSERTED).begin(answers=["player1 heal", "player1 again"])
    assert "player1 heal" in game.options
    game.answer("player1 duck", "player1 shout", "done")
    assert "player1 duck" in game.options
    assert "player1 shout" not in game.options


def test_what_lasts_for_a_turn_outlives_an_allys_inserted_turn(table):
    game = table(INSERTED).begin(answers=["player1 cast", "player1 command", "done"])
    assert game["held(player1) + held(player2)"] == "[glow, aim, daze]"
    assert game.answer("done")["held(player1)"] == "[daze]"


def test_an_inserted_turn_of_ones_own_is_ones_next(table):
    game = table(INSERTED).begin(answers=["player1 cast", "player1 again", "done"])
    assert game["held(player1)"] == "[glow, aim]"


def test_what_is_given_in_an_inserted_turn_ends_with_it(table):
    game = table(INSERTED).begin(answers=["player1 again", "player1 cast", "done"])
    assert game["held(player1)"] == "[daze]"


@pytest.mark.parametrize(("insertion", "inside"), [("command", "[2, 1, 1]"), ("again", "[2, 2, 1]")])
def test_fields_come_back_from_an_inserted_turn_as_they_were(table, insertion, inside):
    fields = "[player1.moves, player1.own, player1.bonus]"
    game = table(INSERTED).begin(answers=["player1 spend", f"player1 {insertion}"])
    assert game[fields] == inside
    assert game.answer("done")[fields] == "[1, 1, 1]"
    assert game.answer("done")[fields] == "[2, 1, 0]"


MOBS = """
    players: 2
    actions_by: mob
    kinds: {mob: {plural: mobs, fields: {tag: 0}}, item: {}}
    equipment: {hexed: {}}
    table: {log: list of number, order: list of mob}
    actions:
      wait: {do: stop}
      flee: {do: remove(actor)}
      slay: {choose: {foe: mobs}, do: remove(foe)}
      hex: {do: {give: hexed, to: first(players), until: end of actor's next turn}}
      jinx: {do: {give: hexed, to: first(players), until: start of actor's next turn}}
      command: {do: play turn as last(mobs)}
      strike: {do: [remove(actor), {offer: wait, to: "[actor] + mobs", times: 1}]}
      smite: {anytime: yes, do: remove(first(mobs))}
    procedures:
      muster: {do: [{for_each: n in 1 to 3, do: "create(mob, tag = n)"}, table.order = mobs]}
    phases:
      game: {start: muster(), repeat: 9, phases: [round]}
"""
ACTIONS = "actions: [wait, flee, slay, hex, jinx, command, strike]"
TURNS = MOBS + "      round: {phases: [turn]}\n      turn: {end: table.log += actor.tag, "


@pytest.mark.parametrize(
    "turn",
    [
        f"for_each: mobs, repeat: 2, {ACTIONS}}}",
        f"for_each: mobs, repeat: forever, optional: yes, {ACTIONS}}}",
        f"for_each: mobs, repeat: forever, phases: [act, after]}}\n      act: {{{ACTIONS}}}"
        "\n      after: {do: table.log += 0}",
    ],
)
def test_a_removed_actors_run_ends_with_its_end_steps(table, turn):
    game = table(TURNS + turn).begin(answers=["mob_1 flee"])
    assert (game["table.log"], game.options[0]) == ("[1]", "mob_2 wait")


def test_whoever_is_removed_before_their_turn_is_offered_nothing(table):
    game = table(TURNS + f"for_each: table.order, {ACTIONS}}}").begin(answers=["mob_1 slay", "mob_2"])
    assert game.options[0] == "mob_3 wait"


def test_an_inserted_turn_goes_on_when_the_outer_actor_is_removed(table):
    game = table(TURNS + f"for_each: mobs, repeat: 2, {ACTIONS}}}")
    assert game.begin(answers=["mob_1 command", "mob_3 slay", "mob_1"]).options[0] == "mob_3 wait"
    assert game.answer("mob_3 wait")["table.log"] == "[3, 1]"


def test_a_window_leaves_out_the_removed(table):
    game = table(TURNS + f"for_each: mobs, {ACTIONS}}}").begin(answers=["mob_1 strike"])
    assert game.options == ["mob_2 wait", "mob_3 wait", "done"]


def test_an_action_is_dropped_if_its_actor_is_removed_while_choosing(table):
    game = table(TURNS + f"for_each: mobs, {ACTIONS}}}").begin(answers=["mob_1 slay"])
    assert game.take("player1", "smite").options[0] == "mob_2 wait"
    assert game["mobs"] == "[mob_2, mob_3]"


def test_a_removed_thing_cannot_act_outside_the_phases(table):
    game = table(TURNS + f"for_each: mobs, {ACTIONS}}}").run("muster()", "remove(first(mobs))")
    with pytest.raises(Refusal) as refused:
        game.take("first(table.order)", "wait")
    assert refused.value.name == "not_offered"


def test_the_game_goes_on_without_its_first_player(table):
    game = table("""
        players: 2
        table: {rounds: 0}
        actions: {resign: {do: remove(actor)}, wait: {do: stop}}
        phases:
          game: {repeat: forever, phases: [turn, upkeep]}
          turn: {for_each: players, actions: [wait, resign]}
          upkeep: {do: table.rounds += 1}
    """).begin(answers=["player1 resign", "player2 wait"])
    assert (game["table.rounds"], game.options[0]) == ("1", "player2 wait")


def test_a_phase_of_steps_is_still_played_for_the_fallen(table):
    game = table(MOBS + "      round: {}\n      turn: {for_each: table.order, do: table.log += actor.tag}")
    assert game.run("muster()", "remove(mobs)", "play turn")["table.log"] == "[1, 2, 3]"


def test_entries_take_turns_though_they_are_never_in_play(table):
    game = table("""
        kinds: {enemy: {}}
        enemies: {orc: {}}
        actions: {growl: {by: enemy, do: stop}}
        phases: {game: {for_each: enemies, actions: [growl]}}
    """)
    assert game.begin().options == ["orc growl"]


@pytest.mark.parametrize("spell", ["hex", "jinx"])
def test_a_removed_casters_spell_ends_with_the_round_of_the_missed_turn(table, spell):
    game = table(TURNS + f"for_each: mobs, {ACTIONS}}}")
    game.begin(answers=[f"mob_1 {spell}", "mob_2 slay", "mob_1", "mob_3 wait", "mob_2 wait"])
    assert game["held(player1)"] == "[hexed]"
    assert game.answer("mob_3 wait")["held(player1)"] == "[]"


def test_where_turns_have_no_rounds_the_next_turn_stands_in(table):
    by_hand = "      round: {do: {for_each: m in mobs, do: play turn as m}}\n"
    game = table(MOBS + by_hand + f"      turn: {{by: mob, {ACTIONS}}}")
    assert game.begin(answers=["mob_1 hex", "mob_2 slay", "mob_1"])["held(player1)"] == "[hexed]"
    assert game.answer("mob_3 wait")["held(player1)"] == "[]"


DRAFT = """
    players: 2
    table: {{log: list of player}}
    phases:
      game:
        for_each: "{order}"
        do: table.log += actor
        {more}
"""
SNAKES = [
    "[players[1], players[2], players[2], players[1]]",
    "players + sorted(players, by = -position(players, it))",
]


@pytest.mark.parametrize("order", SNAKES)
def test_a_snake_draft_keeps_its_repeats_on_request(table, order):
    game = table(DRAFT.format(order=order, more="keep_repeats: yes"))
    assert game.begin()["table.log"] == "[player1, player2, player2, player1]"
    assert not game.book.warnings


@pytest.mark.parametrize(
    "order",
    [
        *SNAKES,
        "players + players",
        "players + [p for p in players if p == last(players)]",
        "players + [first(players)]",
        "[p for n in 1 to 2 for p in players]",
    ],
)
def test_dropped_repeats_get_a_warning(traced, order):
    game = traced(DRAFT.format(order=order, more=""))
    assert [each.code for each in game.book.warnings] == ["repeated-turn"]
    assert game.begin()["table.log"] == "[player1, player2]"


@pytest.mark.parametrize("order", ["unique(players + players)", "[players[2], players[1]]", "players"])
def test_an_order_without_repeats_gets_none(book_of, order):
    assert not book_of(DRAFT.format(order=order, more="")).warnings


def test_the_fix_keeps_the_repeats(traced, tmp_path):
    (warning,) = traced(DRAFT.format(order=SNAKES[0], more="")).book.warnings
    mended = apply_fix(warning.fixes[0], (tmp_path / "rulebook.yaml").read_text("utf-8"))
    game = traced(mended.removeprefix("format: 1\nname: Test\n"))
    assert game.begin()["table.log"] == "[player1, player2, player2, player1]"


def test_a_scenario_may_ask_why_a_spent_turn_had_nothing_left(book_of, tmp_path):
    book_of("""
        players: 2
        actions: {heal: {limit: once per turn, do: stop}}
        phases: {game: {phases: [turn]}, turn: {for_each: players, repeat: 2, optional: yes, actions: [heal]}}
    """)
    again = "{do: player1 heal, refused: limit}, {do: player1 heal, refused: not_offered}"
    steps = f"[{{do: player1 heal}}, {again}, {{do: player2 heal}}]"
    path = tmp_path / "scenario.yaml"
    path.write_text(f"rulebook: .\nscenarios: {{Spent: {{start: game, steps: {steps}}}}}", "utf-8")
    (scenario,) = Library().scenarios(path, Report())
    assert run_scenario(scenario).passed


def test_a_large_crowd_in_order_is_not_endless(traced):
    game = traced("""
        kinds: {mob: {plural: mobs, fields: {speed: 0}}}
        table: {turns: 0}
        phases:
          game: {start: {repeat: 1100, do: create(mob)}, phases: [turn]}
          turn: {for_each: "[m for m in mobs if m.speed == 0]", do: table.turns += 1}
    """)
    assert game.begin()["table.turns"] == "1100"
