"""A comparison gives the same results with reuse as without, whatever is changed."""

import re
from pathlib import Path
from random import Random

import pytest

from interpreter.analysis.comparison import comparison
from interpreter.analysis.comparison.base_results import BaseResults
from interpreter.analysis.comparison.comparison import Method, compare
from interpreter.analysis.comparison.parts import Comparison
from interpreter.analysis.comparison.sides import open_sides
from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.simulation.batches import Workers
from interpreter.render.comparison import as_json
from interpreter.scenarios import Library, Overrides
from interpreter.source.diagnostics import InputError, Report

BOOK = """
format: 1
name: Caves
players: 2
settings: {paces: 3, toll: 2, prize: 5, spare: 1}
lookups:
  ore: {1 to 3: 1, 4 to 6: 2}
table: {depth: 0, hoard: 7}
kinds:
  player: {fields: {gold: 0, luck: {default: 1, resets: start of walk}}}
  charm: {fields: {power: 1}}
  beast:
    fields:
      life: 2
      rage: {default: self.life + 1, type: number, resets: start of walk}
      scars: {default: 0, resets: start of walk}
      kin: beast or nothing
catalogs:
  charms: {kind: charm, entries: {fang: {power: 2}, claw: {power: 3}}}
  beasts:
    kind: beast
    entries:
      bat: {life: 1}
      wolf: {life: 3, holds: [fang]}
      cub: {life: 2, kin: wolf}
      ghost: {life: 4}
formulas:
  wage: {value: 1}
  threat: {of: {foe: beast}, value: "foe.life + foe.rage + sum(c.power for c in held(foe, charm))"}
procedures:
  pay: {of: {one: player}, do: [one.gold += wage() + one.luck]}
  meet:
    of: {one: player, sort: beast}
    do:
      - let foe = create(sort)
      - {if: d12 > threat(foe), then: one.gold += prize, else: one.gold -= toll}
      - remove(foe)
actions:
  dig: {do: ["actor.gold += ore[d6]", pay(actor)]}
  rest: {choose: {hours: 1 to 2}, do: [actor.luck += hours]}
  hunt: {needs: {rich: actor.gold > 4}, do: ["meet(actor, bat)"]}
  track: {do: ["meet(actor, cub.kin)"]}
  loot: {do: [actor.gold += table.hoard + claw.power + cub.rage]}
phases:
  game: {phases: [tunnel, lair]}
  tunnel: {repeat: paces, phases: [walk]}
  walk: {for_each: players, actions: [dig, rest, hunt], end: [table.depth += 1]}
  lair: {for_each: players, actions: [track, loot]}
endings:
  wealth: {when: any(p.gold > 21 for p in players), winners: p for p in players if p.gold > 21}
"""
ODDS = """
rulebook: ..
measure: {gold: player1.gold}
scenarios:
  Dig: {steps: [{do: player1 dig}]}
  Rest by a setting: {steps: [{do: player1 rest spare}], measure: {luck: player1.luck}}
  Bat: {steps: [{run: "meet(player1, bat)"}]}
  Track: {steps: [{do: player1 track}]}
  Loot: {steps: [{do: player1 loot}]}
  Given: {given: {mine: {is: ghost}}, measure: {threat: threat(mine)}}
  Walk: {start: walk, always: {walk: dig if spare == 1 else rest}, measure: {rage: cub.rage}}
  Let: {let: {stake: toll + d4}, measure: {stake: stake}}
"""
CHANGES = [
    ("ghost: {life: 4}", "ghost: {life: 4, kin: bat}"),
    ("ghost: {life: 4}", "ghost: {life: 4}\n      imp: {life: 1}"),
    ("holds: [fang]", "holds: [claw]"),
    ("kin: wolf", "kin: ghost"),
    ("cub: {life: 2,", "cub: {life: 2, rage: 3,"),
    ("wolf: {life: 3,", "wolf: {life: 3, scars: 2,"),
    ("gold: 0,", "gold: 0, fame: 0,"),
    ("one.gold += wage()", "one.gold += d2 + wage()"),
    ("one.gold += wage()", "one.gold += 1 / (table.depth - 5) + wage()"),
    ("actor.luck += hours", "{ask: long}, actor.luck += hours"),
    ("[dig, rest, hunt]", "[rest, dig, hunt]"),
    ("[tunnel, lair]", "[lair, tunnel]"),
    ("[track, loot]}", "[track, loot], optional: yes}"),
    ("  loot: {", "  loot: {needs: {poor: actor.gold < 9}, "),
    ("phases:\n  game", "modifiers:\n  raise: {formula: wage, plus: 1}\nphases:\n  game"),
    ("bat: {life: 1}", "bat: {life: 1, modifiers: {shy: {formula: threat, plus: -2}}}"),
    (", resets: start of walk}}}", "}}}"),
]
NUMBERS = [found.span() for found in re.finditer(r"(?<=[ +] |[:>+=] )\d+(?![\d-])", BOOK)][2:]


@pytest.fixture(scope="module")
def caves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("caves")
    (folder / "odds").mkdir()
    (folder / "rulebook.yaml").write_text(BOOK)
    (folder / "odds/all.yaml").write_text(ODDS)
    return folder


@pytest.fixture(scope="module")
def kept():
    """Shared by all the changes, as in an editor that compares after each edit."""
    return BaseResults()


def sides(caves, text, tmp_path):
    (tmp_path / "rulebook.yaml").write_text(text)
    return open_sides(Library(), str(caves), str(tmp_path))


def compared(both, kept=None, games=0):
    result = Comparison()
    for part in compare(*both, Method(games, 1, bool(games), workers=Workers(1)), kept=kept):
        result.add(part)
    return result


def with_a_number_changed(text, span, random):
    return f"{text[: span[0]]}{int(text[slice(*span)]) + random.randint(1, 2)}{text[span[1] :]}"


def variants():
    random = Random(1)
    yield from (with_a_number_changed(BOOK, span, random) for span in NUMBERS)
    yield from (BOOK.replace(*change) for change in CHANGES)
    for _ in range(8):
        yield with_a_number_changed(BOOK, random.choice(NUMBERS), random).replace(*random.choice(CHANGES))


@pytest.mark.parametrize("text", list(variants()), ids=lambda text: "")
def test_reuse_changes_no_result(caves, kept, tmp_path, text):
    assert text != BOOK
    both = sides(caves, text, tmp_path)
    library = Library(Overrides(rulebook=str(tmp_path)))
    scenarios = library.scenarios(caves / "odds/all.yaml", Report())
    for question, scenario in zip(compared(both, kept).questions, scenarios, strict=True):
        if question.odds:
            assert question.odds[1] == exact_odds(scenario)
        else:
            pytest.raises(InputError, exact_odds, scenario)


@pytest.mark.parametrize(
    ("change", "worked_out"),
    [
        (("fang: {power: 2}", "fang: {power: 5}"), {"Track", "Loot", "Walk"}),
        (("wage: {value: 1}", "wage: {value: 2}"), {"Dig", "Walk"}),
        (("claw: {power: 3}", "claw: {power: 1}"), {"Loot"}),
    ],
)
def test_only_the_questions_that_can_meet_a_change_are_worked_out_again(caves, tmp_path, change, worked_out):
    questions = compared(sides(caves, BOOK.replace(*change), tmp_path)).questions
    again = {each.title for each in questions if each.odds[0] is not each.odds[1]}
    assert again - {"Rest by a setting"} <= worked_out


def test_the_base_is_worked_out_once_until_it_is_edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("odds").mkdir()
    Path("rulebook.yaml").write_text(BOOK)
    Path("odds/all.yaml").write_text(ODDS)
    kept, worked, real = BaseResults(), [], comparison.odds_in_steps
    monkeypatch.setattr(
        comparison, "odds_in_steps", lambda *given: worked.append(given[0].title) or real(*given)
    )

    def run(kept, prize):
        worked.clear()
        return as_json(compared(open_sides(Library(), ".", None, (), [f"prize={prize}"]), kept, games=10))

    run(kept, 6)
    again = run(kept, 7)
    assert "Dig" not in worked and worked.count("Bat") == 1
    assert again == run(None, 7)
    for file, old, new in (("rulebook.yaml", "value: 1}", "value: 4}"), ("odds/all.yaml", "+ d4", "+ d6")):
        Path(file).write_text(Path(file).read_text().replace(old, new))
        assert run(kept, 7) == run(None, 7)
