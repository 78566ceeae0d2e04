"""`print --for players`."""

import pytest

BOOK = """\
format: 1
name: Crypt
players: {min: 1, max: 3, game_master: yes}
actions_by: being
settings:
  ambush_size: {value: 2, text: So many lie in wait.}
  stride: {value: 3, text: How far anyone walks.}
tables:
  wanderers: {rows: [a moaning shade, a lost miner]}
  weather: {rows: [drizzle, sunshine]}
kinds:
  being:
    fields: {life: 3}
  delver: {is: being, seat: self.owner, text: A brave soul., fields: {owner: player}}
  horror: {is: being, text: What lurks below.}
  relic:
    fields: {worth: 1, curse: {type: text, default: "", seen_by: gm, text: What it really does.}}
catalogs:
  horrors: {kind: horror, entries: {ghoul: {name: Ghoul}}}
  relics: {kind: relic, entries: {ring: {name: Ring, worth: 9, curse: Withers the hand}}}
actions:
  walk:
    text: Walk {stride} paces.
    choose: {towards: relics}
    do: [{say: "Through {weather}"}]
  spring:
    text: Spring a trap.
    anytime: yes
    do: [{say: "Here comes {wanderers} in {weather}"}]
phases:
  game: {phases: [explore, ambush]}
  explore: {for_each: players, do: [{say: Onward}]}
  ambush:
    text: They rise from the floor.
    do: [{repeat: ambush_size, do: create(ghoul)}]
"""
SECRETS = "Ghoul", "lurks", "trap", "moaning", "Withers", "really does", "lie in wait", "from the floor"


def test_a_book_that_says_nothing_of_it_keeps_its_secrets(here):
    here.write("crypt/rulebook.yaml", BOOK)
    whole, players = (here.run("print", "crypt", *each).output for each in ((), ("--for", "players")))
    assert [each for each in SECRETS if each not in whole or each in players] == []
    assert all(each in players for each in ("Walk 3 paces", "drizzle", "Ring", "brave soul", "How far"))


def test_cards_for_players(here):
    here.write("crypt/rulebook.yaml", BOOK)
    assert "Withers" in here.run("print", "crypt", "--cards", "relics").stdout
    cards = here.run("print", "crypt", "--cards", "relics", "--for", "players").stdout
    assert ">Ring<" in cards and "Withers" not in cards
    assert (
        "is the game master's" in here.run("print", "crypt", "--cards", "horrors", "--for", "players").output
    )


def test_a_layout_names_the_rest_and_a_house_rule_tells_nothing_of_it(here):
    here.write("crypt/rulebook.yaml", BOOK + "layout: {for_game_master: [relic, weather]}\n")
    here.write(
        "rule.yaml", "extends: crypt\nname: Hard\ntext: Tough ghouls.\nchange: {horrors.ghoul.life: 9}\n"
    )
    players = here.run("print", "rule.yaml", "--for", "players").stdout
    assert "Hard" in players and not any(each in players for each in ("Ring", "drizzle", "houl"))
    here.write("crypt/rulebook.yaml", BOOK + "layout: {for_game_master: [wether]}\n")
    assert "Did you mean `weather`" in here.run("validate", "crypt").output


@pytest.mark.parametrize(
    ("book", "kept", "left_out"),
    [
        ("warrior-wizard-rogue", ["Hedda", "Bandages"], ["Owlbear", "kobold", "Send in", "stone", "Flooded"]),
        (
            "star-trek-adventures",
            ["Okafor", "Type-2 phaser"],
            ["Vosk", "pirate", "Reinforce", "reactor", "orchid"],
        ),
    ],
)
def test_the_bundled_games(here, book, kept, left_out):
    players = here.run("print", book, "--for", "players").stdout.lower()
    assert [each for each in kept if each.lower() not in players] == []
    assert [each for each in left_out if each.lower() in players] == []


def test_without_a_game_master_the_enemies_are_for_all_to_read(here):
    assert here.run("print", "old-world", "--for", "players").stdout == here.run("print", "old-world").stdout


def test_a_board_shows_no_secret_of_its_places(here):
    kind = "  room: {fields: {doors: list of room, depth: 0, pit: {default: 0, seen_by: gm}}}\n"
    rooms = "  rooms: {kind: room, entries: {hall: {doors: [vault], depth: 2, pit: 7}, vault: {}}}\n"
    book = BOOK.replace("kinds:\n", "kinds:\n" + kind).replace("catalogs:\n", "catalogs:\n" + rooms)
    here.write("crypt/rulebook.yaml", book.replace("life: 3", "life: 3, at: room or nothing"))
    board = here.run("print", "crypt", "--board").stdout
    assert ">Depth 2<" in board and ">Vault<" in board
