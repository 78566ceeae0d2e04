"""The jobs with which a scenario is put together."""

import shutil
from random import Random

import pytest

from interpreter.workspace import Workspace

RULE = "mine/house-rule.yaml"
DUEL = {
    "given": {
        "brakka": {"is": "hero", "warrior": "4", "wizard": "1", "rogue": "2", "holds": ["shield"]},
        "grub": {"is": "orc"},
    }
}


def begin(folder, book, rule=RULE):
    (folder / rule).parent.mkdir(exist_ok=True)
    (folder / rule).write_text(f"extends: {book}\nname: Mine\n")


def replay(jobs, **draft):
    reply = jobs("scenarios.replay", RULE, draft=draft)[-1]
    assert "result" in reply, reply["error"]["message"]
    return reply["result"]


def save(jobs, folder, title, project=RULE, **draft):
    """Gives the file, once its scenarios have passed."""
    reply = jobs("scenarios.save", project, title=title, draft=draft)[-1]
    assert "result" in reply, reply["error"]["message"]
    (change,) = reply["result"]["changes"]
    path = folder / change["file"]
    path.parent.mkdir(exist_ok=True)
    path.write_text(change["after"])
    run = Workspace().run([path])
    assert run.mistakes == [] and run.results[-1].scenario.title == title and run.results[-1].passed
    return path


def test_a_blow_is_picked_and_saved_in_a_few_lines(jobs, folder):
    begin(folder, "warrior-wizard-rogue")
    options = {each["key"]: each for each in replay(jobs, position=DUEL)["prompt"]["options"]}
    assert not options["grub melee"]["refusal"] and options["brakka shoot"]["refusal"]
    prompt = replay(jobs, position=DUEL, picks=[["grub melee"], ["warrior"]])["prompt"]
    assert (prompt["sort"], prompt["most"], prompt["sides"]) == ("roll", 4, 6)
    picks = [["grub melee"], ["warrior"], ["5", "3", "2", "1"], ["brakka shoot"]]
    assert save(jobs, folder, "A hit", position=DUEL, picks=picks).read_text() == (
        "rulebook: house-rule.yaml\n"
        "scenarios:\n"
        "  A hit:\n"
        "    given:\n"
        "      brakka: {is: hero, warrior: 4, wizard: 1, rogue: 2, holds: [shield]}\n"
        "      grub: {is: orc}\n"
        "    steps:\n"
        "      - do: grub melee brakka warrior\n"
        "        dice: [5, 3, 2, 1]\n"
        "        expect: [brakka.life == 3]\n"
        "      - do: brakka shoot\n"
        "        refused: armed\n"
    )


PIG = {"position": {"start": "game"}, "picks": [["player1 roll"], ["4"], ["player1 hold"]]}


def test_only_what_is_ticked_is_expected_and_the_file_keeps_its_comments(jobs, folder):
    begin(folder, "pig")
    path = save(jobs, folder, "One", **PIG)
    path.write_text(earlier := "# Mine.\n" + path.read_text())
    save(jobs, folder, "Two: #2", **PIG, ticks={"2 player1.pot == 0": False})
    added = path.read_text().removeprefix(earlier)
    assert "player1.score == 4" in added and "pot == 0" not in added and "pot == 0" in earlier
    assert "already" in jobs("scenarios.save", RULE, title="One", draft=PIG)[-1]["error"]["message"]


def test_a_file_that_would_add_to_the_position_is_left_alone(jobs, folder):
    begin(folder, "pig")
    (folder / "mine/scenarios.yaml").write_text(
        "rulebook: .\ngiven: {player1: {score: 9}}\nscenarios: {A: {}}\n"
    )
    assert save(jobs, folder, "One", **PIG) == folder / "mine/scenarios/my-scenarios.yaml"


def test_house_rules_that_share_a_folder_keep_their_scenarios_apart(jobs, folder):
    for name in ("one.yaml", "two.yaml"):
        begin(folder, "pig", name)
        save(jobs, folder, name, name, **PIG)
    listed = jobs("results.run", "one.yaml")[0]["part"]["scenarios"]
    assert [each["id"] for each in listed if not each["inherited"]] == ["scenarios/one.yaml#one.yaml"]


@pytest.mark.parametrize("pick", [["9"], ["player1 hold"], [], ["1", "2"]])
def test_a_pick_that_does_not_fit_stops_the_draft_there(jobs, folder, pick):
    begin(folder, "pig")
    draft = {"position": {"start": "game"}, "picks": [["player1 roll"], pick]}
    played = replay(jobs, **draft)
    assert (played["used"], played["prompt"]["sort"]) == (1, "roll") and played["trouble"]
    assert jobs("scenarios.save", RULE, title="No", draft=draft)[-1]["error"]["message"] == played["trouble"]


def test_the_palette_says_what_a_kind_needs_and_holds(jobs, folder):
    begin(folder, "warrior-wizard-rogue")
    kinds = jobs("scenarios.palette", RULE)[-1]["result"]["kinds"]
    assert [each["name"] for each in kinds["hero"]["fields"] if each["required"]] == [
        "warrior",
        "wizard",
        "rogue",
    ]
    assert kinds["armour"]["held_by"] == ["fighter"]


def test_a_rule_that_fails_for_want_of_a_field_is_given_as_the_actions_reason(jobs, folder):
    begin(folder, "old-world")
    options = replay(jobs, position={"given": {"ann": {"is": "tamsin"}, "wintergate": {}}})["prompt"][
        "options"
    ]
    assert any("`nothing`" in each["refusal"] for each in options)


def random_pick(prompt, generator):
    keys = [each["key"] for each in prompt["options"] if not each["refusal"]]
    if prompt["sort"] == "roll":
        return generator.choices(keys or ["1"], k=prompt["most"])
    if prompt["sort"] == "share":
        return (keys * prompt["most"])[: prompt["most"]]
    return generator.sample(keys, prompt["least"]) if keys else ["Ann"]


@pytest.mark.parametrize("book", ["warrior-wizard-rogue", "old-world", "star-trek-adventures", "tic-tac-toe"])
def test_whatever_is_picked_is_saved_and_passes(jobs, folder, book):
    begin(folder, book)
    assert jobs("scenarios.palette", RULE)[-1]["result"]["starts"][0]["phase"] == "game"
    generator, position, picks = Random(1), {"start": "game"}, []
    for _ in range(16):
        played = replay(jobs, position=position, picks=picks)
        if played["prompt"]["sort"] == "over":
            break
        picks = [*picks[: played["used"]], random_pick(played["prompt"], generator)]
    assert played["used"] >= 5
    save(jobs, folder, "By chance", position=position, picks=picks[: played["used"]])


def test_a_games_first_scenario_passes_before_its_folder_is_made(jobs, folder):
    project = jobs("creation.game", name="Mine", original="bundled:pig/rulebook.yaml")[-1]["result"][
        "project"
    ]
    shutil.rmtree(folder / "mine/scenarios")
    saved = jobs("scenarios.save", project, title="One", draft=PIG)[-1]["result"]
    buffers = {each["file"]: each["after"] for each in saved["changes"]}
    assert saved["scenario"] == "mine/scenarios/my-scenarios.yaml#One"
    assert (
        jobs("scenarios.story", project, buffers, scenario=saved["scenario"])[-1]["result"]["status"]
        == "passed"
    )
