"""Where two features meet, or a value is missing at an awkward moment."""

import warnings

import pytest

from interpreter.game import Refusal

DOUBLING = """
    kinds: {box: {fields: {size: 1}}, charm: {}}
    catalogs: {charms: {kind: charm, entries: {coin: {}}}}
    formulas:
      twice: {of: {n: number}, value: n + n}
      raised: {of: {n: number}, value: n}
    modifiers:
      again: {formula: raised, plus: n}
"""


@pytest.mark.parametrize(
    "step",
    [
        "x = x + x + 1",
        "x = max(x + x, 1)",
        "x = x + x if x > 0 else 0",
        "x = 0 - (0 - x - x)",
        "x = twice(x)",
        "x = raised(x)",
        "x = first([x + x])",
        "x = create(box, size = x + x).size",
        "[{give: coin, to: player1, rating: x}, 'x = rating(player1, coin)']",
    ],
)
def test_a_number_cannot_outgrow_its_limit_by_any_sum(table, failure, step):
    grown = failure(table(DOUBLING).run, "let x = 1", f"repeat: 400\n  do: {step}")
    assert grown.code == "too-large"


def test_a_list_that_is_sorted_again_and_again_is_worked_out_once(table):
    nested = "[3, 1, 2]"
    for _ in range(15):
        nested = f"sorted({nested}, by = -it)"
    game = table(f"formulas:\n  ordered:\n    value: {nested}")
    assert game["ordered()"] == "[3, 2, 1]"


def test_the_list_of_a_by_is_explained_once(traced):
    game = traced("formulas: {some: {value: '[3, 1, 2]'}, best: {value: 'highest(some(), by = -it)'}}")
    events = game.run("let x = best()").game.events
    assert [each.rule.name for each in events if type(each).__name__ == "Entered"] == ["best", "some"]


def test_asking_whether_a_setting_is_nothing_draws_no_warning_from_python(table):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        game = table("settings: {goal: 3}")
        assert (game["goal is nothing"], game["goal is not nothing"]) == ("no", "yes")


def test_rolling_a_die_that_is_nothing_is_an_error_of_the_rule(table, failure):
    assert failure(table().run, "let d be die", "let x = roll(2, d)").code == "nothing-here"


@pytest.mark.parametrize("step", ["create(nothing)", "nothing.act()"])
def test_a_step_on_nothing_is_not_passed_over(table, failure, step):
    assert failure(table().run, step).code == "wrong-type"


@pytest.mark.parametrize(
    "reading",
    [
        "1 if self.strong else 0",
        "1 if self.power == 2 else 0",
        "1 if self.power in [2] else 0",
        "round_down(self.power)",
        "count(self.pile)",
        "1 if self.friend is box else 0",
    ],
)
def test_a_default_that_reads_a_later_one_through_a_derived_field_is_an_error(table, failure, reading):
    game = table(f"""
        kinds:
          box:
            fields:
              size: 1
              early: {{default: self.derived}}
              derived:
                value: {reading}
              strong: {{default: self.size > 5}}
              power: {{default: self.size + 1}}
              friend: {{default: self}}
              pile: {{type: deck of number, default: "[self.size]"}}
    """)
    assert failure(game.run, "create(box)").code == "missing-field"


@pytest.mark.parametrize(("key", "shown"), [("no", "`no`"), ("first([x for x in [yes] if no])", "`nothing`")])
def test_a_missing_row_is_named_in_the_language_of_the_book(table, failure, key, shown):
    message = failure(table("lookups: {bonus: {yes: 1}}").value, f"bonus[{key}]").message
    assert message == f"The lookup `bonus` has no row for {shown}."


SHOP = """
    kinds: {player: {fields: {gold: 0}}}
    currencies:
      coins: {available: payer.gold, pay: payer.gold -= amount}
    tags:
      trade: {cost: {%s: 3}}
    actions:
      buy: {tags: %s, choose: {extra: 1 to 3}, cost: {%s: extra}}
"""


@pytest.mark.parametrize("purse", ["gold", "coins"])
@pytest.mark.parametrize("tags", ["[trade]", "[trade, trade]"])
def test_the_costs_of_an_action_and_its_tag_add_up(table, purse, tags):
    game = table(SHOP % (purse, tags, purse)).run("player1.gold = 5").take("player1", "buy")
    assert game.options == ["1", "2"]
    assert game.answer(2)["player1.gold"] == "0"
    with pytest.raises(Refusal):
        game.run("player1.gold = 3").take("player1", "buy")


def test_a_trigger_that_names_an_action_and_its_tag_runs_once(table):
    game = table("""
        table: {heard: 0}
        actions: {shout: {tags: [noise]}}
        triggers:
          echo: {after: [shout, noise], do: table.heard += 1}
    """)
    assert game.take("player1", "shout")["table.heard"] == "1"


def test_the_limit_of_a_copy_that_nobody_holds_falls_on_the_table(table):
    game = table("""
        table: {healed: 0}
        kinds: {enemy: {}}
        procedures: {rest: {do: []}}
        enemies:
          troll:
            triggers:
              mend: {after: rest, limit: once per game, do: table.healed += 1}
        phases:
          game: {do: [create(troll), rest(), rest()]}
    """)
    assert game.begin()["table.healed"] == "1"


def test_a_deck_that_a_word_picks_refills_by_its_own_field(table, failure):
    game = table("""
        choices: {pile: [omens, events]}
        table:
          omens: {type: deck of number}
          events: {type: deck of number, refill: yes}
        procedures:
          next_card: {of: {which: pile}, do: "return draw(table[which])"}
    """).run("discard(table.events, 7)", "discard(table.omens, 7)")
    assert game.rolled("next_card(events)") == "7"
    assert "`omens`" in failure(game.rolled, "next_card(omens)").message


def test_a_two_way_field_cannot_list_things_that_lack_it(book_of, failure):
    text = "kinds: {place: {}, town: {is: place, fields: {roads: {type: list of place, two_way: yes}}}}"
    assert failure(book_of, text).message == "A two-way field must be a list of its own kind."


def test_a_narrower_kind_cannot_declare_a_procedure_again(book_of, failure):
    """Which of the two ran would depend on what the caller happens to know of the thing."""
    text = """
        kinds:
          cat: {is: animal, procedures: {speak: {do: {say: Miaow}}}}
          animal: {procedures: {speak: {do: {say: Hm}}}}
    """
    assert failure(book_of, text).message == "`animal` already has the procedure `speak`."


def test_create_takes_each_field_once(table, failure):
    found = failure(table("kinds: {box: {fields: {size: 1}}}").run, "create(box, size = 2, size = 3)")
    assert found.message == "`size` is given twice."


def test_a_scenario_cannot_make_a_player_either(table, failure):
    assert failure(table().given, "extra: {is: player}").code == "bad-call"


@pytest.mark.parametrize("name", ["table", "gm"])
def test_what_is_always_there_cannot_be_removed(table, failure, name):
    game = table("players: {min: 1, game_master: yes}")
    assert failure(game.run, f"remove({name})").code == "removes-entry"
