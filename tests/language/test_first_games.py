"""What someone writes in a first card or board game: it works, or the message says what does."""

import pytest

from interpreter.source.diagnostics import apply_fix

CARDS = """
    players: 2
    kinds:
      card: {fields: {rank: 1}}
      player: {fields: {hand: list of card, gold: 0, rival: player or nothing}}
    table:
      deck: {type: deck of card, default: court}
      seen: list of number
    catalogs:
      court: {kind: card, entries: {guard: {copies: 3}, queen: {rank: 8}}}
"""


def with_steps(*steps):
    return (
        CARDS
        + "    phases: {game: {for_each: players, actions: [act]}}\n    actions:\n      act:\n        do:\n"
        + "".join(f"          {line}\n" for line in steps)
    )


@pytest.mark.parametrize(
    ("head", "seen"),
    [
        ("n in 1 to 6 if n mod 2 == 0", (2, 4, 6)),
        ("n in 1 to 3 if count(table.seen) == 0", (1, 2, 3)),
        ("n in (k for k in 1 to 6 if k > 2) if n < 5", (3, 4)),
        ("n in 1 to 3 if (n if n > 1 else 9) > 2", (1, 3)),
        ("n in [1] if count(players) > 5 else [7]", (7,)),
        ("n in k * 2 for k in 1 to 3 if k > 1", (4, 6)),
    ],
)
def test_a_loop_picks_its_items_before_it_runs(table, head, seen):
    game = table(with_steps(f"- for_each: {head}", "  do: table.seen += [n]"))
    assert game.take("players[1]", "act").value("table.seen") == seen


def test_a_loop_with_a_test_goes_on_after_a_roll(table):
    game = table(with_steps("- for_each: n in 1 to 4 if n > 2", "  do: table.seen += [n + 1d6]"))
    assert game.take("players[1]", "act", dice=[1, 5]).value("table.seen") == (4, 9)


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        (["- for_each: p in players if p.gold", "  do: stop"], "`… > 0`"),
        (["- draw(table.deck, actor.hand)"], "`actor.hand += draw(table.deck)`"),
        (["- swap(actor.hand, actor.rival.hand)"], "`let kept = a`"),
        (["- let a = actor.gold == 1 and actor.hand"], "`count(…) > 0`"),
        (["- choose: {next: players}"], "`- ask: NAME`"),
        (["- if: yes", "  then: stop", "- else if: no", "  then: stop"], "a further `- if:` step"),
        (["- if: yes", "  then: stop", "  else if: no"], "a further `- if:` step"),
    ],
)
def test_the_advice_leads_to_what_works(book_of, failure, steps, advice):
    assert advice in failure(book_of, with_steps(*steps)).remedy


def test_a_range_of_players_is_rewritten(book_of, failure):
    assert "`players: {min: 3, max: 6}`" in failure(book_of, "players: 3-6").remedy


def test_an_ending_says_how_to_learn_who_ended_the_game(book_of, failure):
    assert "`table`" in failure(book_of, CARDS + "    endings: {stuck: {winners: actor}}").remedy


def doubts(book):
    return [each for each in book.warnings if each.code == "doubtful-value"]


@pytest.mark.parametrize(
    ("steps", "typed", "meant"),
    [
        (["- let a = not has(actor, queen)"], "has(actor, queen)", "queen in actor.hand"),
        (["- let a = has(actor, card)"], "has(actor, card)", "any(x is card for x in actor.hand)"),
        (["- ask: guess", "  one_of: court - guard"], "court - guard", "unique(court) - guard"),
    ],
)
def test_a_slip_that_would_show_only_in_play_is_doubted(book_of, steps, typed, meant):
    (doubt,) = doubts(book_of(with_steps(*steps)))
    text = doubt.span.file.text
    assert apply_fix(doubt.fixes[0], text) == text.replace(typed, meant)
    assert not doubts(book_of(with_steps(*steps).replace(typed, meant)))


@pytest.mark.parametrize(
    "steps",
    [
        ["- {give: queen, to: actor}", "- let a = has(actor, queen)"],
        ["- ask: guess", "  one_of: court - queen"],
        ["- table.deck = court - guard"],
    ],
)
def test_the_same_words_are_not_doubted_where_they_work(book_of, steps):
    assert not doubts(book_of(with_steps(*steps)))


def test_the_part_that_met_nothing_is_named(table, failure):
    game = table(with_steps("- let a = actor.gold == 0 and actor.rival.gold == 0"))
    assert "`actor.rival.gold`" in failure(game.take, "players[1]", "act").message
