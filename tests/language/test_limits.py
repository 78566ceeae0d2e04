import pytest


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ("[{while: yes, do: table.n += 1}]", "endless-rule"),
        ("[{while: yes, do: 'table.n = count([a for a in 1 to 9999 if a < 0])'}]", "endless-rule"),
        ("[{repeat: 24, do: table.n = table.n * table.n}]", "too-large"),
        ("[{repeat: 999, do: table.n += table.n}]", "too-large"),
        ("[{repeat: 24, do: table.items += table.items}]", "too-large"),
        ("[{repeat: 24, do: 'table.words = \"{table.words}{table.words}\"'}]", "too-large"),
        ("[runaway()]", "too-deep"),
    ],
)
def test_a_runaway_rule_stops_and_is_named(traced, failure, steps, code):
    game = traced(f"""
        table: {{n: 2, items: [1], words: {{type: text, default: a}}}}
        procedures:
          runaway:
            do: {steps}
    """)
    game.game = game.game.with_trace(False)
    found = failure(game.run, "runaway()")
    assert (found.code, found.span.line) == (code, 6)
    assert found.notes[0][0] == "in procedures.runaway"


def test_recursion_through_waits_is_bounded(table, failure):
    game = table("procedures: {again: {do: [let face = 1d6, again(), stop]}}")
    assert failure(game.run, "again()", dice=[1] * 300).code == "too-deep"


def test_phases_that_never_ask_anything_stop(table, failure):
    found = failure(table("phases: {game: {repeat: forever, phases: [idle]}, idle: {when: no}}").begin)
    assert (found.code, found.span.line) == ("endless-rule", 3)


def test_a_failure_shows_the_chain_of_rules(table, failure):
    game = table("""
        formulas: {ratio: {of: {n: number}, value: 6 / n}}
        procedures: {strike: {do: return ratio(1d6 - 1)}}
        actions: {attack: {do: strike()}}
        phases: {game: {actions: [attack]}}
    """)
    found = failure(game.begin, dice=[1], answers=["player1 attack"])
    chain = ["in formulas.ratio", "in procedures.strike", "in actions.attack", "in phases.game"]
    assert (found.span.text, [note for note, _ in found.notes]) == ("6 / n", chain)


def test_each_item_of_a_check_has_the_whole_step_budget(book_of):
    book = book_of(
        "checks: {long: {for_each: n in 1 to 120, check: 'count(m for m in 1 to 9999 if m == n) == 1'}}"
    )
    assert not book.warnings
