"""Picking a game, and beginning a house rule or a game of one's own."""

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

import interpreter
from interpreter.commands import rulebrew
from interpreter.web import bundle

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_listing_finds_books_and_house_rules_and_nothing_else(jobs, folder):
    files = {
        "loose.yaml": "extends: pig\nname: Loose\n",
        "broken.yaml": "extends: pig\nname: [\n",
        "game/rulebook.yaml": "format: 1\nname: Game\nplayers: {min: 2, max: 3}\n",
        "game/house-rules/hard.yaml": "extends: ..\n",
        "tests.yaml": "format: 1\nrulebook: pig\nscenarios: {}\n",
        "compose.yaml": "services: {}\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    [reply] = jobs("projects.listing")
    own = {each["id"]: (each["name"], each["sort"], each["players"]) for each in reply["result"]["own"]}
    assert own == {
        "loose.yaml": ("Loose", "house-rule", ""),
        "broken.yaml": ("broken", "house-rule", ""),
        "game/rulebook.yaml": ("Game", "game", "2–3"),
        "game/house-rules/hard.yaml": ("hard", "house-rule", ""),
    }


@pytest.mark.parametrize(
    ("name", "place"), [("Orcs: #1!", "orcs-1"), ("../..", "untitled"), ("CON", "my-con"), ("Pig", "my-pig")]
)
def test_any_name_gives_a_folder_of_its_own_and_is_kept_as_typed(jobs, folder, name, place):
    for suffix in ("", "-2"):
        [reply] = jobs("creation.house_rule", name=name, base="bundled:pig/rulebook.yaml")
        assert reply["result"] == {"project": f"{place}{suffix}/house-rule.yaml"}
    [checked] = jobs("projects.check", project=f"{place}/house-rule.yaml")
    assert (checked["result"]["project"]["name"], checked["result"]["diagnostics"]) == (name, [])


def test_a_house_rule_over_a_bundled_one_names_no_path_of_this_computer(jobs, folder):
    jobs("creation.house_rule", name="Mine", base="bundled:warrior-wizard-rogue/house-rules/last-stand.yaml")
    assert "extends: warrior-wizard-rogue\n" in (folder / "mine" / "house-rule.yaml").read_text()
    assert interpreter.validate(folder / "mine" / "house-rule.yaml") == []


def test_an_empty_game_has_only_its_name_and_no_mistake(jobs, folder):
    jobs("creation.game", name="Hunt: 2", original="")
    assert [each.name for each in (folder / "hunt-2").iterdir()] == ["rulebook.yaml"]
    [checked] = jobs("projects.check", project="hunt-2/rulebook.yaml")
    assert (checked["result"]["project"]["name"], checked["result"]["diagnostics"]) == ("Hunt: 2", [])


def test_a_new_game_is_made_by_keyboard_and_its_name_stays_text(page, server, folder):
    page.goto(server.at())
    page.get_by_role("button", name="New game").press("Enter")
    expect(page.get_by_label("Start from a copy of")).to_have_value("bundled:starter/rulebook.yaml")
    page.keyboard.type(MARKUP)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    [made] = folder.iterdir()
    assert interpreter.load(made).name == MARKUP
    page.get_by_role("link", name="Rulebrew: all games").click()
    expect(page.get_by_role("link", name=MARKUP, exact=True)).to_be_visible()


def test_serving_a_file_opens_it(page, start_server, folder):
    (folder / "short & sweet.yaml").write_text("extends: pig\nname: Short\n")
    page.goto(start_server(folder / "short & sweet.yaml", "--port", "0").address)
    expect(page.get_by_role("heading", level=1)).to_have_text("Short")


def test_a_port_in_use_is_named(server, folder):
    result = CliRunner().invoke(rulebrew, ["serve", str(folder), "--port", str(server.port), "--no-browser"])
    assert result.exit_code == 1 and f"Port {server.port} cannot be used" in result.output


def test_without_the_built_page_serve_says_why(folder, monkeypatch):
    (folder / "not-built.txt").write_text("npm failed, and said: offline")
    monkeypatch.setattr(bundle, "STATIC", folder)
    result = CliRunner().invoke(rulebrew, ["serve", str(folder), "--no-browser"])
    assert result.exit_code == 1 and "offline" in result.output and "install Rulebrew again" in result.output


def test_a_folder_that_is_not_there_is_made_but_no_file(start_server, folder):
    start_server(folder / "new", "--port", "0")
    assert (folder / "new").is_dir()
    for wrong in ("typo.yaml", "no/such"):
        result = CliRunner().invoke(rulebrew, ["serve", str(folder / wrong), "--no-browser"])
        assert (result.exit_code, (folder / wrong).exists()) == (2, False)
