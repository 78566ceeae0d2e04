"""Going on under new rules in the middle of a fight, in a game whose phases do not repeat forever."""

import pytest

from interpreter.runtime.values import Deck
from tests.web.table_pages import Room
from tests.web.test_table_play import cli, value

CAVE = """
format: 1
name: Cave
players: {min: 1, max: 1}
settings: {swings: 9}
kinds:
  player: {fields: {tired: 0}}
  beast: {plural: foes, fields: {life: 1}}
  weapon: {fields: {edge: 1}}
  mark: {}
catalogs:
  beasts: {kind: beast, entries: {orc: {life: 4}}}
  weapons: {kind: weapon, entries: {axe: {edge: 1}}}
  marks: {kind: mark, entries: {scar: {}}}
actions:
  hit:
    choose: {foe: {one_of: foes}}
    needs: {fresh: actor.tired < swings}
    do:
      - actor.tired += 1
      - foe.life -= sum(roll(sum(w.edge for w in held(actor, weapon)), d2))
      - {give: scar, to: foe}
      - {if: foe.life <= 0, then: remove(foe)}
  rest: {do: actor.tired = 0}
phases:
  game: {start: [{give: axe, to: "players[1]"}], phases: [fight]}
  fight:
    start: [create(orc), create(orc), create(orc)]
    until: count(foes) == 0
    phases: [turn]
  turn: {for_each: players, actions: [hit, rest]}
"""


@pytest.fixture
def fight(folder, sit_down):
    """The first orc is dead after two hits for 2, the second has taken 1, and the third is unhurt."""
    (folder / "cave.yaml").write_text(CAVE)
    room = sit_down("cave.yaml", askDice=True)
    for foe, face in (("orc_1", "2"), ("orc_1", "2"), ("orc_2", "1")):
        room.host.answer("player1 hit", foe), room.host.answer(face)
    return room


@pytest.fixture
def adopt(jobs, folder):
    def adopted(room, *edits):
        text = CAVE
        for old, new in edits:
            text = text.replace(old, new)
        result = jobs("tables.adopt", "cave.yaml", {"cave.yaml": text}, table=room.id)[-1]["result"]
        cli("run", result["table"])
        return Room(folder, result["table"]), result["note"]

    return adopted


def lives(room):
    game = room.session.game
    foes = (game.id_of(each) for each in game.things if game.world[each].kind.name == "beast")
    return {each: int(value(room.host, each, "life")) for each in foes}


def test_an_entrys_new_value_counts_from_now_on_except_where_play_has_changed_it(fight, adopt):
    room, note = adopt(fight, ("life: 4", "life: 6"))
    assert lives(room) == {"orc_2": 3, "orc_3": 6} and "from now on" in note
    room, _ = adopt(room, ("life: 4", "life: 5"))
    assert lives(room) == {"orc_2": 3, "orc_3": 5}
    room, _ = adopt(room)
    assert lives(room) == {"orc_2": 3, "orc_3": 4}


def test_a_held_copy_gets_the_new_value_and_a_half_made_action_stays(fight, adopt):
    fight.host.answer("player1 hit")
    room, _ = adopt(fight, ("axe: {edge: 1}", "axe: {edge: 2}"))
    room.host.answer("orc_3")
    room.host.answer(["1", "2"])
    assert lives(room) == {"orc_2": 3, "orc_3": 1}


def test_after_a_changed_rule_a_like_turn_is_corrected_to_the_position(fight, adopt):
    room, note = adopt(fight, ("swings: 9", "swings: 1"), ("life: 4", "life: 6"))
    assert lives(room) == {"orc_2": 3, "orc_3": 6} and "story skips them" in note
    assert value(room.host, "player1", "tired") == "3"
    assert len(room.host.ask("look", id="orc_2")["holds"]) == 1


def test_the_story_tells_of_such_a_correction_in_words_and_the_recap_not_at_all(fight, adopt):
    room, _ = adopt(fight, ("life: 4", "life: 6"))
    at = room.host.told.index("A correction after the change of rules")
    assert "Orc 3: life 4 → 6" in room.host.told[at:]
    assert [each for each in room.host.told if "=" in each or "correction" in each] == [room.host.told[at]]
    assert "correction" not in room.host.ask("recap")["html"]


def test_older_values_do_not_come_back_when_a_later_change_loses_moves(fight, adopt):
    room, _ = adopt(fight, ("life: 4", "life: 6"))
    room, note = adopt(room, ("life: 4", "life: 6"), ("d2", "d1"), ("tired: 0", "tired: 0, new: 0"))
    assert lives(room)["orc_3"] == 6 and "not fit" in note


def test_moves_are_retraced_where_no_earlier_turn_is_like_this_one(folder, sit_down, jobs):
    """The second fight is reached only by winning the first, whose dice no longer fit."""
    rules = CAVE.replace("phases: [fight]}", "phases: [fight, fight]}").replace(
        ", create(orc), create(orc)", ""
    )
    (folder / "cave.yaml").write_text(rules)
    room = sit_down("cave.yaml", askDice=True)
    for face in "221":
        room.host.answer("player1 hit"), room.play_on(), room.host.answer(face)
    edited = {
        "cave.yaml": rules.replace("weapon)), d2", "weapon)) + 1, d3").replace("tired: 0", "tired: 0, new: 7")
    }
    result = jobs("tables.adopt", "cave.yaml", edited, table=room.id)[-1]["result"]
    cli("run", result["table"])
    room = Room(folder, result["table"])
    assert "other dice" in result["note"] and "gone back" not in result["note"]
    assert lives(room) == {"orc_1": 3}
    assert (value(room.host, "player1", "tired"), value(room.host, "player1", "new")) == ("3", "7")
    room.host.answer("player1 hit"), room.play_on(), room.host.answer(["1", "3"])
    assert room.host.state["ending"]


def test_a_game_that_cannot_be_retraced_says_how_far_it_went_back(fight, adopt):
    room, note = adopt(
        fight,
        ("\nphases:", "\nendings: {fled: {}}\nphases:"),
        ("create(orc)]", "create(orc), finish with fled]"),
    )
    assert note.startswith("The game has gone back, because the last 3 moves did not fit")
    assert room.host.state["ending"]


def test_a_deck_is_put_back_as_it_was_when_the_new_rules_draw_more(folder, sit_down, jobs):
    rules = CAVE.replace(
        "catalogs:", "table: {deck: {type: deck of number, default: 1 to 6}}\ncatalogs:"
    ).replace("start: [create(orc),", 'start: ["discard(table.deck, draw(table.deck))", create(orc),')
    (folder / "cave.yaml").write_text(rules)
    room = sit_down("cave.yaml", askDice=True)
    room.host.answer("4"), room.host.answer("player1 rest")
    edited = {"cave.yaml": rules.replace('start: ["discard', 'start: ["draw(table.deck)", "discard')}
    result = jobs("tables.adopt", "cave.yaml", edited, table=room.id)[-1]["result"]
    game = Room(folder, result["table"]).session.game
    [deck] = (each for each in game.world if isinstance(each, Deck))
    assert deck == Deck(bag=(1, 2, 3, 5, 6), discards=(4,))


def test_the_table_says_when_an_earlier_release_is_played(folder, jobs):
    files = {
        "cave/rulebook.yaml": CAVE.replace("swings: 9", "swings: 9, ropes: 1"),
        "cave/releases/1.yaml": "extends: ..\nremove: [settings.ropes]\n",
        "ropes.yaml": "extends: cave\nadd: {settings.ropes: 2}\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    opened = jobs("tables.open", "ropes.yaml")[-1]["result"]
    adopted = jobs("tables.adopt", "ropes.yaml", table=opened["table"])[-1]["result"]
    assert "earlier release" in opened["note"] and "earlier release" in adopted["note"]
