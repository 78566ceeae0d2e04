"""Playing at a table, straight at its loop."""

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.source.diagnostics import RulebrewError
from interpreter.web.tables.network import likeliest
from tests.web.table_pages import Refused, Room, text_of

FAIR = """
format: 1
name: Fair
players: {min: 2, max: 3, game_master: yes}
settings: {price: 2}
kinds:
  player: {fields: {gold: 3, stall: stall or nothing}}
  stall: {fields: {open: yes}}
catalogs:
  stalls: {kind: stall, entries: {pies: {}, hats: {}, toys: {open: no}}}
actions:
  visit:
    choose:
      stall: {one_of: stalls, prompt: "Which stall?"}
      tip: {one_of: 0 to 1}
    needs: {open: {check: stall.open, refusal: "{stall} is shut"}}
    do: [actor.stall = stall, actor.gold -= tip]
  gamble:
    needs: {rich: {check: actor.gold >= price, refusal: Too poor}}
    do:
      - actor.gold -= price
      - {if: 1d6 >= 5, then: actor.gold += 10}
  tax: {anytime: yes, do: {for_each: p in players, do: p.gold -= 2}}
phases:
  game: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [visit, gamble]}
"""
PIG = "bundled:pig/rulebook.yaml"


@pytest.fixture
def fair(folder, sit_down):
    (folder / "fair.yaml").write_text(FAIR)
    return lambda **params: sit_down("fair.yaml", **params)


def value(page, thing, field):
    return next(each["value"] for each in page.ask("look", id=thing)["fields"] if each["id"] == field)


def cli(*words, typed=""):
    result = CliRunner().invoke(rulebrew, words, input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_an_action_is_made_by_pointing_and_can_be_cancelled(fair):
    host = fair().host
    assert host.keys == ["player1 visit", "player1 gamble"]
    assert [each["piece"] for each in host.question["options"][0]["leads"]] == ["pies", "hats"]
    host.answer("player1 visit")
    assert host.do("refused")["options"] == [
        {"label": "Toys", "actorName": "", "piece": "toys", "why": "Toys is shut"}
    ]
    host.answer("hats")
    assert (host.question["sort"], host.question["about"]) == ("number", "Player 1: visit, hats")
    host.do("cancel")
    assert host.question["sort"] == "action" and not host.state["canRedo"]
    with pytest.raises(Refused):
        host.answer("player1 visit", "hats", "7")
    assert host.question["sort"] == "action"
    host.answer("player1 visit", "pies", "1")
    assert value(host, "player1", "gold") == "2" and host.state["you"] == "player2"


def test_a_doubled_or_stale_click_is_refused(sit_down):
    room = sit_down(PIG)
    host, other = room.host, room.join()
    click = {"revision": host.state["revision"], "answers": [["player1 hold"]]}
    host.ask("answer", **click)
    for page in (host, other):
        with pytest.raises(Refused, match="moved on"):
            page.ask("answer", **click)
    host.answer("player2 hold")
    host.ask("undo", revision=(revision := host.state["revision"]))
    with pytest.raises(Refused, match="moved on"):
        host.ask("undo", revision=revision)
    assert room.session.timeline.step_count == 1


def test_real_dice_odds_why_and_undo(fair):
    host = fair(askDice=True).host
    assert "1 (66.7%), 11 (33.3%)" in text_of(host.do("odds", answers=[["player1 gamble"]])["lines"][0])
    before = list(host.told)
    host.answer("player1 gamble")
    assert host.question["die"] == {"name": "d6", "sides": 6}
    with pytest.raises(Refused, match="from 1 to 6"):
        host.answer("7")
    host.answer("5")
    roll = next(each for each in host.story if each["dice"])
    assert roll["dice"]["faces"] == ["5"] and roll["place"]["file"] == "fair.yaml"
    assert "gold 1 → 11" in "\n".join(map(text_of, host.ask("why", result=roll["result"])["lines"]))
    after = list(host.told)
    host.do("undo"), host.do("undo")
    assert host.told == before
    host.do("redo"), host.do("redo")
    assert host.told == after


def test_bots_pause_after_each_action_and_roll_and_not_after_each_choice(fair):
    room = fair(players=3, bots={"player2": "default", "player3": "default"})
    room.host.answer("player1 visit", "pies", "0")
    assert room.host.state["waitingFor"] == ["player2"]
    room.host.ask("options", pace="paused")
    assert room.play_on() == 0
    room.host.ask("options", pace="slow")
    assert room.play_on() == 2 and room.host.question


def test_a_guest_answers_for_its_own_seat_and_does_nothing_else(fair):
    room = fair(askDice=True)
    host, guest, onlooker = room.host, room.guest("player2"), room.guest(None)
    for page in (guest, onlooker):
        assert page.question is None and page.state["host"] is None
        with pytest.raises(Refused, match="not your turn"):
            page.answer("player1 gamble")
        for method in ("sit", "giveSeat", "options", "invite", "withdraw", "scenario", "correct", "gmTools"):
            with pytest.raises(Refused, match="from this seat"):
                page.ask(method)
    with pytest.raises(Refused, match="guest's"):
        host.ask("sit", seat="player2")
    host.answer("player1 gamble")
    assert host.question["sort"] == "roll" and guest.question is None
    host.answer("1")
    assert host.question is None
    guest.answer("player2 gamble")
    guest.answer("6")
    assert value(onlooker, "player2", "gold") == "11"
    assert not any("fair.yaml" in each or "games/" in each for each in guest.received + onlooker.received)


@pytest.mark.parametrize(
    "params",
    [{"answers": "x"}, {"answers": [[1]]}, {"answers": [[]]}, {"answers": [["x"]] * 3}, {"more": 1}, {}],
)
def test_a_misshapen_answer_is_refused_in_words(fair, params, caplog):
    with pytest.raises(Refused):
        fair().host.do("answer", **params)
    assert not caplog.records


def test_a_guest_takes_back_its_own_last_answer_and_asks_the_host_for_more(fair):
    room = fair()
    host, guest = room.host, room.guest("player2")
    host.answer("player1 visit", "pies", "1")
    assert not guest.state["canUndo"]
    guest.answer("player2 visit", "hats", "1")
    assert guest.do("undo") == {"needsHost": False} and value(guest, "player2", "gold") == "3"
    guest.do("redo")
    host.answer("player1 visit", "pies", "1")
    assert guest.do("undo", agreed=True) == {"needsHost": True}
    assert host.state["host"]["undoAskedBy"] == "player2" and value(host, "player1", "gold") == "1"
    host.do("undo", agreed=True)
    assert [value(host, each, "gold") for each in ("player1", "player2")] == ["2", "3"]
    assert guest.question and host.state["host"]["undoAskedBy"] is None


def test_the_game_master_interrupts_and_corrects(fair):
    room = fair()
    master = room.guest("gm")
    tools = master.do("gmTools")
    assert [each["key"] for each in tools["catalogs"][0]["entries"]][0] == "stalls.pies"
    master.do("take", key=tools["actions"][0]["key"])
    assert room.host.do("refused")["options"][0]["why"] == "Too poor"
    master.do("correct", verb="set", text=f"{master.ask('look', id='player1')['target']}.gold = 9")
    assert [value(master, each, "gold") for each in ("player1", "player2")] == ["9", "1"]


def test_each_page_has_its_own_language(sit_down):
    room = sit_down("bundled:old-world/rulebook.yaml", lang="pl")
    guest = room.guest("player2")
    assert guest.state["lang"] == "pl" and guest.state["seats"][0]["name"] == "Gracz 1"
    # Only decks are hidden, so nobody need look away.
    assert room.host.state["host"]["handTo"] is None
    guest.ask("language", lang="")
    assert guest.state["seats"][0]["name"] == "Player 1" and guest.state["words"] == {}
    assert "Round 1" in guest.told and "Round 1" not in room.host.told
    with pytest.raises(Refused):
        guest.ask("language", lang="lang/pl.yaml")


def test_either_front_end_goes_on_with_the_others_game(jobs, folder, sit_down):
    cli("play", "pig", "--dice", "ask", "--save", "mine.yaml", typed="roll\n4\nhold\n")
    [save] = jobs("tables.setup", PIG)[-1]["result"]["saves"]
    assert (save["file"], save["title"], save["moves"], save["isOver"]) == ("mine.yaml", "Pig", 2, False)
    room = sit_down(PIG, save="mine.yaml")
    room.host.answer("player2 roll"), room.host.answer("6")
    assert "Player 2: 0 banked, 6 in the pot" in cli("play", "mine.yaml", typed="hold\n")
    with pytest.raises(Refused, match="moved on"):
        room.host.answer("player2 roll")
    assert value(room.host, "player2", "score") == "6"


def test_a_game_that_ran_out_of_phases_is_listed_as_over(jobs, folder, sit_down):
    (folder / "fair.yaml").write_text(FAIR.replace("repeat: forever, ", ""))
    host = sit_down("fair.yaml").host

    def is_over():
        return jobs("tables.setup", "fair.yaml")[-1]["result"]["saves"][0]["isOver"]

    host.answer("player1 visit", "hats", "0"), host.answer("player2 visit", "hats", "0")
    assert host.state["ending"] and is_over()
    host.do("undo")
    assert not is_over()


def test_saves_are_no_projects_and_no_mistakes(jobs, folder, sit_down):
    (folder / "rulebook.yaml").write_text(FAIR)
    first, second = (sit_down("rulebook.yaml").id for _ in range(2))
    assert (first, second) == ("games/fair.yaml", "games/fair-2.yaml")
    assert [each["id"] for each in jobs("projects.listing")[-1]["result"]["own"]] == ["rulebook.yaml"]
    assert "fair-2" not in cli("validate", ".")
    assert jobs("tables.setup", PIG)[-1]["result"]["saves"] == []
    assert "not a saved game" in jobs("tables.open", PIG, save="rulebook.yaml")[-1]["error"]["message"]


def test_an_action_becomes_a_scenario_whose_position_opens_on_a_table(fair, jobs, folder, sit_down):
    host = fair().host
    host.answer("player1 visit", "pies", "1")
    kept = host.ask(
        "scenario", result=next(each["result"] for each in host.story if "visit" in text_of(each))
    )
    assert kept == host.ask("scenario") and kept["title"] == "player1 visit pies 1"
    (folder / "scenarios.yaml").write_text(kept["text"])
    again = sit_down("fair.yaml", scenarioFile="scenarios.yaml", scenarioTitle=kept["title"]).host
    assert value(again, "player1", "stall") == "pies" and "player2 gamble" in again.keys


def adopted(jobs, folder, room, old, new):
    """The page of the game under the edited rules, and the note."""
    saved, buffers = room.path.read_text(), {"fair.yaml": FAIR.replace(old, new)}
    assert jobs("tables.rules", "fair.yaml", buffers, table=room.id)[-1]["result"] == {"differ": True}
    result = jobs("tables.adopt", "fair.yaml", buffers, table=room.id)[-1]["result"]
    assert jobs("tables.rules", "fair.yaml", buffers, table=result["table"])[-1]["result"] == {
        "differ": False
    }
    assert room.path.read_text() == saved
    return Room(folder, result["table"]).host, result["note"]


@pytest.fixture
def gambled(fair):
    """The first player has won 10 for 2, and the second is asked in the second round."""
    room = fair(askDice=True)
    room.host.answer("player1 gamble"), room.host.answer("6")
    room.host.answer("player2 visit", "hats", "0")
    room.host.answer("player1 visit", "pies", "1")
    return room


def test_under_new_rules_the_answers_are_played_again(gambled, jobs, folder):
    page, note = adopted(jobs, folder, gambled, "+= 10", "+= 20")
    assert value(page, "player1", "gold") == "20" and "position has changed" in note


def test_answers_that_no_longer_fit_leave_their_position(gambled, jobs, folder):
    page, note = adopted(jobs, folder, gambled, "price: 2", "price: 5")
    assert value(page, "player1", "gold") == "10" and value(page, "player2", "stall") == "hats"
    assert (
        page.state["you"] == "player2"
        and page.do("refused")["options"][0]["why"] == "Too poor"
        and "carried over" in note
    )


def test_an_answer_that_is_no_option_any_more_leaves_its_position(gambled, jobs, folder):
    page, note = adopted(jobs, folder, gambled, "0 to 1", "[0, 2]")
    assert value(page, "player1", "gold") == "10" and page.state["you"] == "player2"
    assert "played again with other dice or answers" in note


def test_a_house_rule_that_only_has_a_name_changes_no_rule(fair, jobs):
    buffers = {"mine.yaml": "extends: fair.yaml\nname: Mine\ntext: Nothing yet.\n"}
    assert jobs("tables.rules", "mine.yaml", buffers, table=fair().id)[-1]["result"] == {"differ": False}


def test_a_guest_gets_only_the_pictures_that_it_has_been_shown(folder, sit_down):
    layout = "layout: {kinds: {player: {picture: face.svg}}, entries: {toys: {picture: unseen.svg}}}"
    (folder / "fair.yaml").write_text(FAIR + layout)
    for name in ("face.svg", "unseen.svg"):
        (folder / name).write_text("<svg/>")
    room = sit_down("fair.yaml")
    room.join(key := room.host.key_of(None))
    for asker, name in ((key, "face.svg"), (key, "unseen.svg"), (None, "unseen.svg"), (None, "fair.yaml")):
        room.loop.take("picture", 1, asker, name)
    assert room.pictures == [(b"<svg/>", "image/svg+xml"), None, (b"<svg/>", "image/svg+xml"), None]


def test_the_address_to_share_is_that_of_the_home_network():
    own = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vboxnet0", "192.168.56.1"),
        ("wlan0", "10.0.0.7"),
    ]
    assert likeliest(own) == "10.0.0.7"
    with pytest.raises(RulebrewError, match="no local network"):
        likeliest(own[:1])


@pytest.mark.parametrize(("rule", "told"), [("", False), ("evaluation: 1", True)])
def test_the_lobby_learns_whether_bots_have_an_evaluation(jobs, folder, rule, told):
    (folder / "rulebook.yaml").write_text(f"format: 1\nname: Bare\n{rule}\n")
    assert jobs("tables.setup", "rulebook.yaml")[-1]["result"]["hasEvaluation"] is told


WAGER = """
format: 1
name: Wager
players: 1
kinds:
  card: {}
  player: {fields: {gold: 0, hand: list of card}}
table:
  deck: {type: deck of card, default: cards}
catalogs:
  cards: {kind: card, entries: {sun: {}, moon: {}}}
actions:
  bet: {do: [actor.gold += 1d6, actor.hand += draw(table.deck)]}
  spend: {choose: {card: actor.hand}, do: actor.hand -= card}
phases:
  game: {repeat: forever, phases: [turn]}
  turn: {text: Bet or spend a card., for_each: players, actions: [bet, spend]}
"""


@pytest.mark.parametrize(
    ("dice", "cards", "asked"),
    [(True, False, ["roll"]), (False, True, ["draw"]), (True, True, ["roll", "draw"])],
)
def test_dice_and_cards_are_real_each_on_their_own_also_after_a_restart(folder, sit_down, dice, cards, asked):
    (folder / "wager.yaml").write_text(WAGER)
    room = sit_down("wager.yaml", askDice=dice, askCards=not cards)
    room.host.ask("options", askCards=cards)
    room, sorts = Room(folder, room.id), []
    room.host.answer("player1 bet")
    while room.play_on() or room.host.question["sort"] != "action":
        if (sort := room.host.question["sort"]) != "action":
            sorts.append(sort)
            room.host.answer()
    assert sorts == asked


def test_a_turn_tells_its_phases_text_and_an_actions_only_choice(folder, sit_down):
    (folder / "wager.yaml").write_text(WAGER)
    host = sit_down("wager.yaml", askDice=True).host
    assert host.question["purpose"] == "Bet or spend a card."
    host.answer("player1 bet"), host.answer("3"), host.answer("moon")
    assert [each["implies"] for each in host.question["options"]] == ["", "moon"]


def test_only_the_game_master_hears_a_quests_twist(sit_down):
    room = sit_down("bundled:warrior-wizard-rogue/house-rules/adventure-generator.yaml")
    player, master = room.guest("player1"), room.guest("gm")
    master.do("take", key="gm roll_quest")
    room.play_on()
    assert ["The twist" in " ".join(each.told) for each in (player, master)] == [False, True]
    assert "roll quest" in " ".join(player.told)


def test_a_correction_whose_words_are_kept_back_tells_what_all_can_see(folder, sit_down):
    (folder / "vault.yaml").write_text(
        "format: 1\nname: Vault\nplayers: 1\nnarrated: yes\n"
        "table: {lamps: 1, code: {default: 1, seen_by: nobody}}\n"
        "actions: {wait: {}, nap: {}}\nphases: {game: {for_each: players, actions: [wait, nap]}}\n"
    )
    host = sit_down("vault.yaml").host
    host.do("correct", verb="do", text="[table.lamps = 2, table.code = 77]")
    assert host.told[-2:] == ["a correction", "Lamps 1 → 2"]


def test_a_turn_that_is_offered_to_all_is_not_headed_by_one_figure(folder, sit_down):
    (folder / "band.yaml").write_text(
        "format: 1\nname: Band\nplayers: 1\nkinds: {bard: {seat: 'players[1]'}}\n"
        "catalogs: {bards: {kind: bard, entries: {ann: {}, bo: {}}}}\nactions: {sing: {by: bard}}\n"
        "phases:\n  game: {do: play concert as ann}\n"
        "  concert: {by: bard, offer_to: bards, actions: [sing]}\n"
    )
    assert sit_down("band.yaml").host.told == ["Concert"]
