"""A party goes from one game into the next."""

import json
from pathlib import Path

import pytest
import yaml

from interpreter.session import Request, Session, open_game
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar

INN = """
format: 1
name: Inn
players: {min: 1, max: 3}
actions_by: guest
choices: {skill: [song, dice, lies]}
kinds:
  player: {fields: {favourite: guest or nothing, fame: 0}}
  guest:
    plural: guests
    seat: self.owner
    fields:
      owner: player or nothing
      coins: 0
      skills: list of skill
      lucky_charm: charm or nothing
      rival: guest or nothing
      tipsy: {default: no, resets: end of game}
  charm: {fields: {luck: 1}}
catalogs:
  charms: {kind: charm, entries: {clover: {luck: 2}, horseshoe: {}}}
  regulars:
    kind: guest
    entries: {ada: {name: Ada, skills: [song], holds: [clover]}, bo: {name: Bo}, cy: {name: Cy}}
  staff: {kind: guest, entries: {cook: {name: Cook}}}
actions:
  drink: {do: [actor.tipsy = yes]}
  invite: {do: ["create(bo, owner = actor.owner)"]}
phases:
  game:
    start:
      - create(cook)
      - for_each: one in regulars
        do: player_of(one).favourite = create(one, owner = player_of(one), coins = 10)
    phases: [turn]
  turn: {for_each: g for g in guests if g.owner != nothing, actions: [drink, invite]}
formulas:
  player_of: {of: {one: guest}, value: "players[(position(regulars, one) - 1) mod count(players) + 1]"}
"""


@pytest.fixture(autouse=True)
def inn(folder):
    Path("inn.yaml").write_text(INN)


def simulated(cli, command):
    return json.JSONDecoder().raw_decode(cli(f"simulate {command} --bring party.yaml --format json"))[0]


def party(things, players=1):
    Path("party.yaml").write_text(f"players: {players}\nthings: {things}\n")


def facts(*expressions, target="inn.yaml", **request):
    """Their values as players read them, where the game stands."""
    opened = open_game(Request(target, **request))
    game, report = opened.timeline.game, Report()
    snippets = [opened.timeline.script.expression(loose_scalar(each, "test"), report) for each in expressions]
    report.raise_errors()
    return [game.label_of(game.evaluate(each)) for each in snippets]


def test_a_party_keeps_names_values_and_holdings_and_takes_the_place_of_the_books_own(cli):
    lines = 'give horseshoe 3 "Old Iron" to ada', "remove clover from ada", "set ada.coins = 0"
    cli("play inn.yaml --save one.yaml", *lines, 'add bo "Zoë: the bold" owner = player1', "drink")
    cli(["export", "one.yaml", "--things", "[ada_1, last(guests)]", "-o", "party.yaml"])
    assert facts(
        "joined(guests, '/')".replace("'", '"'),
        "first(guests).coins",
        "first(guests).tipsy",
        "held(first(guests), charm)",
        "rating(first(guests), horseshoe)",
        "first(guests).skills",
        "player1.favourite.entry == cy",
        bring="party.yaml",
    ) == ["Ada/Zoë: the bold/Cook", "0", "no", "Old Iron", "3", "song", "yes"]


def test_the_set_ups_references_lead_to_the_brought_figure_and_it_gets_an_owner():
    party("{dee: {is: guest, name: Dee, coins: 4}, eve: {is: guest, name: Eve}, flo: {is: bo, name: Flo}}", 3)
    wanted = "[p.favourite for p in players]", "eve.owner", "dee.coins", "count(guests)"
    assert facts(*wanted, bring="party.yaml") == ["Dee, Eve, Flo", "Player 2", "4", "4"]


def test_the_books_own_stay_for_players_who_would_have_none():
    party("{dee: {is: bo, name: Dee}}", 2)
    Path("inn.yaml").write_text(INN.replace("      - create(cook)\n", ""))
    assert facts("[g.entry for g in guests]", "player2.favourite.coins", bring="party.yaml") == [
        "Bo, Bo",
        "10",
    ]


def test_after_the_set_up_nothing_is_replaced():
    party("{a: {is: bo}, b: {is: bo}, c: {is: bo}, d: {is: bo, owner: player1}}")
    session = Session(open_game(Request("inn.yaml", bring="party.yaml")))
    session.answer("invite")
    assert sum(session.game.id_of(each).startswith("bo_") for each in session.game.things) == 1


def test_a_held_thing_that_a_field_names_is_the_same_thing_afterwards(cli):
    lines = (
        "set ada.lucky_charm = first(held(ada, charm))",
        "do ada_1.lucky_charm.luck = 7",
        "set ada.rival = cook_1",
    )
    cli("play inn.yaml --save one.yaml", *lines)
    said = cli("export one.yaml --things ada_1 -o party.yaml")
    assert "Ada's `rival` names Cook, which stays behind" in " ".join(said.split())
    wanted = (
        "[c.luck for c in held(first(guests), charm)]",
        "first(guests).lucky_charm in held(first(guests), charm)",
    )
    assert facts(*wanted, bring="party.yaml") == ["7", "yes"]


def test_players_can_be_the_party(cli):
    cli("play inn.yaml --players 2 --save one.yaml", "set player2.fame = 5")
    cli("export one.yaml --things players -o party.yaml")
    assert facts("[p.fame for p in players]", "count(guests)", bring="party.yaml") == ["0, 5", "4"]


def test_what_the_rules_no_longer_have_is_reported_and_left_out(cli):
    Path("party.yaml").write_text(
        "things:\n  dee:\n    is: guest\n    entry: dot\n    name: Dee\n    mood: 3\n    coins: 6\n"
        "    skills: [song, juggling]\n    owner: player3\n    holds: [clover, wand]\n"
    )
    said = cli("play inn.yaml --bring party.yaml --save two.yaml")
    for line, name in ((4, "dot"), (6, "mood"), (8, "juggling"), (9, "player3"), (10, "wand")):
        assert f"party.yaml:{line}:" in said and f"`{name}`" in said
    Path("party.yaml").unlink()
    wanted = "dee.coins", "dee.skills", "dee.owner", "held(dee, charm)"
    assert facts(*wanted, target="two.yaml") == ["6", "song", "Player 1", "clover"]
    assert "warning" not in cli("run two.yaml")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("things: {dee: {is: guest, coins: plenty of them}}", "party.yaml:1:"),
        ("things: {dee: {is: guest, coins: [1, 2]}}", "party.yaml:1:"),
        ("things: {dee: {is: officer}}", "`officer`"),
        ("things: [dee]", "party.yaml:1:"),
        ("things: {}", "no party"),
        ("", "no party"),
        (INN, "no party"),
    ],
)
def test_a_wrong_party_file_is_refused(cli, text, said):
    Path("party.yaml").write_text(text)
    assert said in cli("play inn.yaml --bring party.yaml", code=1)


@pytest.mark.parametrize("things", ["3", "[g for g in guests if g.coins > 99]", "gests"])
def test_export_refuses_what_is_no_party(cli, things):
    cli("play inn.yaml --save one.yaml")
    assert "--things" in cli(["export", "one.yaml", "--things", things, "-o", "party.yaml"], code=1)
    assert not Path("party.yaml").exists()


def test_a_scenarios_own_figure_gives_its_name_and_place_to_the_brought_one(cli):
    Path("bet.yaml").write_text(
        "rulebook: inn.yaml\nscenarios:\n  Bet:\n"
        "    given: {me: {is: ada, coins: 1, rival: foe}, foe: {is: cook, coins: 2}}\n"
        "    steps: [{run: let luck = 1d6}]\n"
        "    measure: {wins: luck + me.coins > 5 + me.rival.coins}\n"
    )
    party("{dee: {is: bo, coins: 4}}")
    # 4, 5 and 6 make more than 7 with 4 coins.
    assert "50" in cli("odds bet.yaml --bring party.yaml")
    runs = simulated(cli, "bet.yaml --games 200 --jobs 1 --seed 1")
    assert 0.35 < runs["measures"]["wins"]["mean"]["value"] < 0.65


def test_a_made_hero_is_not_made_again(cli):
    cli("play warrior-wizard-rogue --save one.yaml", 'make_hero "Brunhild" 4 1 2', "buy potion")
    cli("export one.yaml --things heroes -o party.yaml")
    sheet = yaml.safe_load(Path("party.yaml").read_text())["things"]["brunhild"]
    assert (sheet["warrior"], sheet["holds"]) == (4, ["potion"])
    said = cli("play warrior-wizard-rogue --bring party.yaml --save two.yaml", "look brunhild")
    assert "make hero" not in said.lower().replace("_", " ") and "otion" in said
    assert facts("heroes", target="two.yaml") == ["Brunhild"]


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_whole_games_are_simulated_with_the_party(cli, jobs):
    party("{dee: {is: bo, coins: 4}}")
    found = simulated(cli, f"inn.yaml --games 40 --jobs {jobs} --measure coins=dee.coins")
    assert found["measures"]["coins"]["mean"]["value"] == 4


def test_a_simulated_game_that_fails_is_written_with_its_party(cli):
    party("{dee: {is: bo, coins: 4}}")
    Path("inn.yaml").write_text(INN.replace("actor.tipsy = yes", "actor.rival.coins = 1"))
    cli("simulate inn.yaml --bring party.yaml --games 9 --jobs 1 --seed 1", code=1)
    [written] = Path("failed-games").iterdir()
    assert "dee:" in written.read_text() and "actor.rival" in cli(f"run {written}", code=1)


def test_an_entry_stands_for_the_figure_that_was_played_as_it(cli):
    cli("play inn.yaml --save one.yaml", "set ada.coins = 77")
    cli("export one.yaml --things ada -o party.yaml")
    [ada] = yaml.safe_load(Path("party.yaml").read_text())["things"].values()
    assert (ada["entry"], ada["coins"]) == ("ada", 77)
