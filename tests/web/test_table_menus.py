"""What the table offers: a long menu under headings, and real dice or cards where the book has them."""

import pytest

from interpreter.game import load_book
from interpreter.source.diagnostics import InputError

CHORES = "".join(f"  chore{at}: {{tags: [dull, work], do: actor.done += 1}}\n" for at in range(1, 11))
FARM = f"""
format: 1
name: Farm
players: 1
kinds:
  player: {{fields: {{done: 0}}}}
  tool: {{}}
  face: {{}}
catalogs:
  tools: {{kind: tool, entries: {{spade: {{actions: {{dig: {{do: actor.done += 2}}}}}}}}}}
  faces: {{kind: face, entries: {{sun: {{}}, rain: {{}}}}}}
dice:
  weather: {{faces: [sun, rain]}}
tags:
  work: {{text: It takes all day.}}
actions:
  nap: {{tags: [leisure], do: actor.done -= 1}}
{CHORES}
  chat: {{tags: [leisure], do: actor.done -= 1}}
  look_up: {{do: "let sky = roll(2, weather)"}}
phases:
  game: {{start: [{{give: spade, to: "players[1]"}}], phases: [turn], repeat: forever}}
  turn: {{for_each: players, actions: [work, dig, leisure, look_up], optional: yes}}
layout:
  menu_order: [chat, chore7]
  entries: {{sun: {{sign: ☀}}}}
"""


def menu_of(room):
    return [(each["group"], each["label"]) for each in room.host.question["options"]]


def test_a_long_menu_is_grouped_as_its_phase_lists_it_with_the_layouts_actions_first(folder, sit_down):
    (folder / "farm.yaml").write_text(FARM, encoding="utf-8")
    room = sit_down("farm.yaml")
    work = [("Work", f"Chore{at}") for at in (7, 1, 2, 3, 4, 5, 6, 8, 9, 10)]
    rest = [("Spade", "Dig"), ("Leisure", "Chat"), ("Leisure", "Nap"), ("", "Done")]
    assert menu_of(room) == [("", "Look up"), *work, *rest]
    assert room.host.question["options"][1]["groupText"] == "It takes all day."


def test_a_short_menu_is_only_put_in_order(folder, sit_down):
    (folder / "farm.yaml").write_text(FARM.replace("[work, dig,", "[chore1,"), encoding="utf-8")
    assert menu_of(sit_down("farm.yaml")) == [
        ("", each) for each in ("Chat", "Chore1", "Nap", "Look up", "Done")
    ]


def test_an_unknown_name_in_the_order_is_reported(folder):
    (folder / "farm.yaml").write_text(FARM.replace("[chat,", "[chta,"), encoding="utf-8")
    with pytest.raises(InputError, match="no action or tag named `chta`"):
        load_book(folder / "farm.yaml")


def test_a_face_is_drawn_with_its_sign(folder, sit_down):
    (folder / "farm.yaml").write_text(FARM, encoding="utf-8")
    room = sit_down("farm.yaml", askDice=True)
    room.host.answer("player1 look_up"), room.host.answer(["rain", "sun"])
    [dice] = (each["dice"] for each in room.host.story if each["dice"])
    assert (dice["faces"], dice["signs"]) == (["rain", "sun"], ["", "☀"])


@pytest.mark.parametrize(
    ("book", "dice", "cards"),
    [("pig", True, False), ("kuhn-poker", False, True), ("tic-tac-toe", False, False)],
)
def test_real_dice_and_cards_are_offered_where_the_book_has_them(jobs, book, dice, cards):
    setup = jobs("tables.setup", f"bundled:{book}/rulebook.yaml")[-1]["result"]
    assert (setup["hasDice"], setup["hasCards"]) == (dice, cards)
