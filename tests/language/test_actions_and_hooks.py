import pytest

from interpreter.game import Refusal

SHOP = """
    players: {min: 1, game_master: yes}
    kinds:
      player: {fields: {gold: 10, open: yes}}
      item: {fields: {price: number}}
    equipment: {rope: {price: 4}, lamp: {price: 6}, horse: {price: 50}}
    tags:
      trade:
        needs: {open: {check: actor.open, refusal: "The shop is shut to {actor}"}}
    actions:
      buy:
        tags: [trade]
        choose: {item: equipment, amount: 1 to 3}
        cost: {gold: item.price * amount}
        do: [{repeat: amount, do: {give: item, to: actor}}]
      bundle:
        tags: [trade]
        choose: {items: {several_of: equipment, at_least: 2}}
        cost: {gold: sum(i.price for i in items)}
        do: stop
      tax: {anytime: yes, do: first(players).gold -= 5}
    phases: {game: {phases: [turn]}, turn: {for_each: players, repeat: forever, actions: [trade]}}
"""


def test_only_choices_that_can_be_completed_are_offered(table):
    game = table(SHOP).begin(answers=["player1 buy"])
    assert game.options == ["rope", "lamp"]
    assert game.answer("rope").options == ["1", "2"]
    assert game["player1.gold"] == "10"
    assert game.answer(2)["[player1.gold, count(held(player1, rope))]"] == "[2, 2]"


def test_a_selection_is_narrowed_to_those_that_meet_the_needs(table):
    game = table(SHOP).begin(answers=["player1 bundle"])
    assert [game.game.id_of(each) for each in game.game.pending.answers()] == ["[rope, lamp]"]


def test_a_refusal_names_what_failed_and_changes_nothing(table):
    game = table(SHOP).begin(answers=["player1 buy"])
    before = game.game.key()
    with pytest.raises(Refusal, match="Player 1 needs 50 gold and has 10") as refused:
        game.game.answer(game.value("horse"))
    assert refused.value.name == "gold"
    assert game.game.key() == before


def test_a_tags_needs_bind_every_action_with_the_tag(table):
    game = table(SHOP).run("player1.open = no")
    with pytest.raises(Refusal, match="The shop is shut to Player 1"):
        game.take("player1", "bundle")


def test_the_game_master_may_interrupt_and_the_offer_is_made_anew(table):
    assert table(SHOP).begin().take("gm", "tax").options == ["player1 buy"]


HOOKS = """
    kinds:
      fighter: {fields: {life: 5, luck: 1}}
      item: {}
    table: {log: list of number}
    formulas:
      defence: {of: {target: fighter}, value: 1}
    procedures:
      hurt:
        of: {victim: fighter, amount: {type: number, default: 1}}
        do: [victim.life -= amount, table.log += 0, return victim.life]
    triggers:
      last: {after: hurt, do: table.log += result}
      first: {before: hurt, do: table.log += -1}
    equipment:
      ring:
        modifiers:
          ward: {formula: defence, holder_is: target, plus: self.rating, times: 2}
      curse:
        modifiers:
          gloom: {formula: defence, set: 0}
      charm:
        triggers:
          saved:
            instead_of: hurt
            holder_is: victim
            optional: {prompt: "Use it?"}
            cost: {luck: 1}
            do: [remove(self), return 99]
"""


def test_modifiers_apply_for_each_copy_as_set_plus_times(table):
    game = table(HOOKS).given("{ann: {is: fighter, holds: [{ring: 2}, {ring: 3}]}, bo: {is: fighter}}")
    assert game["[defence(ann), defence(bo)]"] == "[24, 1]"
    assert game.run("{give: curse, to: bo}")["[defence(ann), defence(bo)]"] == "[20, 0]"


def test_triggers_run_before_instead_of_and_after(table):
    game = table(HOOKS).given("ann: {is: fighter, holds: [charm, charm]}")
    assert game.run("hurt(amount = 2, victim = ann)", answers=["no", "no"])["table.log"] == "[-1, 0, 3]"
    assert game.run("table.log = []", "hurt(ann)", answers=["yes"])["table.log"] == "[-1, 99]"
    # The second charm cannot be paid for, so nobody is asked.
    assert game.run("hurt(ann)")["[ann.life, ann.luck, count(held(ann))]"] == "[2, 0, 1]"


def test_a_window_offers_tagged_actions_until_done(table):
    game = table("""
        table: {pool: 3, total: 0}
        actions:
          boost: {tags: [spend], of: {size: number}, cost: {pool: 1}, do: table.total += size}
        procedures:
          strike: {do: [let size = 1d6, {offer: spend}, table.total += 100]}
    """)
    game.run("strike()", dice=[4], answers=["player1 boost", "player1 boost", "done"])
    assert game["[table.pool, table.total]"] == "[1, 108]"


def test_a_copy_has_its_own_fields_holdings_and_computed_defaults(table):
    game = table("""
        kinds:
          item: {}
          enemy: {plural: foes, fields: {life: {default: self.size * 2}, size: number}}
        equipment: {club: {}}
        enemies: {orc: {size: 2, holds: [club]}, imp: {size: 1, life: 9}}
    """)
    game.run("let a = create(orc, size = 4)", "create(orc)", "create(imp, size = 4)", "remove(held(a))")
    assert game["foes"] == "[orc_1, orc_2, imp_1]"
    assert game["[f.life for f in foes + orc]"] == "[8, 4, 9, 4]"
    assert game["[has(f, club) for f in foes + orc]"] == "[no, yes, no, yes]"


def test_ways_follow_two_way_links_and_ties_go_to_the_first_place(table):
    game = table("""
        kinds: {place: {fields: {roads: {type: list of place, two_way: yes}}}}
        catalogs:
          map:
            kind: place
            entries: {a: {roads: [c, b]}, b: {}, c: {}, d: {roads: [c, b]}, e: {}}
    """)
    assert game["[distance(d, a), distance(a, a), distance(a, e)]"] == "[2, 0, nothing]"
    assert (
        game["[next_step(a, d), next_step(a, d, through = [c]), next_step(a, d, through = [e])]"]
        == "[b, c, nothing]"
    )
    assert game.run("link(e, d)", "unlink(d, b)")["distance(b, e)"] == "4"


def test_the_right_side_of_a_change_is_worked_out_first(table):
    game = table("""
        table: {n: 1}
        procedures: {bump: {do: [table.n = 10, return 1d6]}}
    """)
    assert game.run("table.n += bump()", dice=[2])["table.n"] == "12"
    assert game.run("table.n = 1").rolled("table.n + bump()", [2]) == "3"


def test_a_negative_cost_is_an_error(table, failure):
    game = table("""
        table: {gold: 0}
        actions: {beg: {cost: {gold: table.gold - 1}, do: stop}}
    """)
    assert failure(game.take, "player1", "beg").code == "negative-amount"
