import ast
import json
import re
from pathlib import Path

import pytest
import yaml

from interpreter.checker.declarations.actions import NOT_MET
from interpreter.checker.declarations.costs import TOO_DEAR, USED_UP
from interpreter.game import load_book, refusals
from interpreter.narration.translations.checks import Originals, check_translations, checked_templates
from interpreter.narration.translations.files import own_translation
from interpreter.narration.translations.inventory import needs_translating
from interpreter.narration.voice import WORDINGS
from interpreter.rulebook.files import Files
from interpreter.runtime.templates import template_of
from interpreter.runtime.values import Template
from interpreter.source.diagnostics import Report

ROOT = Path(__file__).parents[2]
GERMAN = """\
names:
  oar: Ruder
  cross: Übersetzen
  coins: Münzen
  turn: Zug
texts:
  "{actor} pays {fare * 2} and has {actor.coins}": "{actor.coins} bleiben, denn {actor} zahlt {fare * 2}"
  "{actor} has a {ware} already": "{ware}? Hat {actor} schon"
  "What name?": Welcher Name?
  "The pride of {actor}": "Der Stolz von {actor}"
  "Behold {made}": "Seht: {made}"
"""
SCENARIO = """\
rulebook: ferry
scenarios:
  a trip:
    start: game
    steps:
      - do: player1 cross
      - {do: player1 cross, refused: coins}
      - do: player1 buy oar
      - {do: player1 buy oar, refused: new}
      - do: player1 christen
"""


def found(here):
    result = here.run("validate", "ferry", "--format", "json")
    return json.loads(result.stdout)["diagnostics"]


def filled(skeleton):
    """Every text becomes itself, and every name its id, in angle brackets."""
    lines = yaml.load(skeleton, yaml.BaseLoader)
    return yaml.dump(
        {part: {key: f"‹{key}›" for key in keys} for part, keys in lines.items()}, allow_unicode=True
    )


def test_a_transcript_is_translated_and_falls_back_on_the_book(here):
    here.write("ferry/lang/de.yaml", GERMAN)
    here.write("trip.yaml", SCENARIO)
    result = here.run("run", "trip.yaml", "--lang", "de")
    assert result.exit_code == 0, result.output
    for line in (
        "— Zug: Spieler 1 —",
        "Spieler 1: Übersetzen",
        "4 bleiben, denn Spieler 1 zahlt 6",
        "Abgelehnt: Spieler 1 braucht 6 Münzen und hat 4",
        "Spieler 1: buy (ware: Ruder)",
        "Abgelehnt: Ruder? Hat Spieler 1 schon",
        "Seht: Der Stolz von Spieler 1",
    ):
        assert line in result.output


def test_play_asks_and_understands_in_the_language_and_so_does_its_save(here):
    here.write("ferry/lang/de.yaml", GERMAN)
    first = here.run("play", "ferry", "--lang", "de", "--save", "game.yaml", typed="übersetzen\nquit\n")
    assert "4 bleiben, denn Spieler 1 zahlt 6" in first.output
    second = here.run("play", "game.yaml", "--lang", "de", typed="christen\nquit\n")
    assert "Welcher Name?" in second.output


def test_dice_are_spelt_as_in_the_language(here):
    here.write("ferry/lang/pl.yaml", "")
    assert "Rzut 2K6: " in here.run("roll", "2d6", "--book", "ferry", "--lang", "pl", "--explain").output


def test_the_longest_path_wins_and_a_renaming_house_rule_wins_over_all(here):
    here.write("ferry/lang/de.yaml", "names: {oar: Ruder, equipment.oar: Riemen, sail: Segel}")
    here.write("rule.yaml", "extends: ferry\nchange: {equipment.oar.name: Paddle}")
    assert "| Riemen | 4 | 1W6 |\n| Segel |" in here.printed("--lang", "de")
    assert "| Paddle ⌂1 |" in here.printed("--lang", "de", "--with", "rule.yaml")


def test_a_file_anywhere_serves_and_may_reword_stock_phrases(here):
    here.write("mine/de-AT.yaml", 'texts: {Actions: "Taten {{!}}"}')
    page = here.printed("--lang", "mine/de-AT.yaml")
    assert "## Taten {!}" in page and "## Spielablauf" in page


@pytest.mark.parametrize("code", ["fr", "../rulebook", "", "nowhere/fr.yaml"])
def test_a_missing_language_names_those_that_exist(here, code):
    here.write("ferry/lang/de.yaml", GERMAN)
    result = here.run("print", "ferry", "--lang", code)
    assert result.exit_code == 1 and "no-translation" in result.output and "It has `de`" in result.output


@pytest.mark.parametrize("code", ["de", "fr"])
def test_a_filled_skeleton_is_complete(here, code):
    long = "A long text. " * 100 + "The end."
    here.write("ferry/rulebook.yaml", here.book.replace("The price of a crossing.", long))
    here.write("ferry/house-rules/pole.yaml", "extends: ..\nadd: {equipment.pole: {price: 1, lift: 1}}")
    here.printed("--lang", code, "--missing", "-o", f"ferry/lang/{code}.yaml")
    assert [each["code"] for each in found(here)] == ["untranslated"]
    skeleton = Path(f"ferry/lang/{code}.yaml").read_text(encoding="utf-8")
    assert 'pole: ""' in skeleton and ("Order of play" in skeleton) == (code == "fr")
    here.write(f"ferry/lang/{code}/all.yaml", filled(skeleton))
    assert found(here) == []
    assert here.printed("--lang", code, "--missing") == ""
    assert (
        here.run("print", "ferry", "--lang", code, "--missing", "-o", f"ferry/lang/{code}.yaml").exit_code
        == 2
    )


def test_the_skeleton_lists_every_word_of_the_page(here):
    here.write("ferry/lang/fr.yaml", filled(here.printed("--lang", "fr", "--missing")))
    page = here.printed("--lang", "fr").partition("\n")[2]
    while (bare := re.sub("‹[^‹›]*›", "", page)) != page:
        page = bare
    # What is left is for typing at the command line.
    assert re.findall(r"[^\W\d]+", page) == ["set", "fare", "Crossings", "crossings"]


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("names: {oars: Ruder}", "unknown-translation", "`oar`"),
        ('texts: {"Pay {fare} coin.": "Zahle {fare}."}', "unknown-translation", "Pay {fare} coins."),
        ('texts: {"Pay {fare} coins.": "Zahle {Preis}."}', "bad-placeholder", "{fare}"),
        ('texts: {"Pay {fare} coins.": "Zahle {fare."}', "bad-placeholder", "{{"),
        ('texts: {"Winner: {winners}": "{winners.upper}"}', "bad-placeholder", "{winners}"),
        ('texts: {"Pay {fare} coins.": "Zahle 3."}', "missing-placeholder", "{fare}"),
        ("text: {a: b}", "unknown-key", "`texts`"),
        ("names: {oar: [Ruder]}", "wrong-shape", "text"),
    ],
)
def test_a_mistake_is_reported_on_its_line(here, line, code, said):
    here.write("ferry/lang/de.yaml", f"format: 1\n{line}\n")
    mistake = next(each for each in found(here) if each["code"] != "untranslated")
    assert (mistake["code"], mistake["line"]) == (code, 2)
    assert said in mistake["message"] + mistake["remedy"]
    assert here.run("print", "ferry", "--lang", "de").exit_code == (mistake["severity"] == "error")


def test_two_translations_of_one_thing_are_an_error(here):
    here.write("ferry/lang/de.yaml", GERMAN)
    here.write("ferry/lang/de/more.yaml", "names: {oar: Riemen}")
    assert [each["code"] for each in found(here)] == ["duplicate-key"]


def own_phrases():
    yield from (*WORDINGS.values(), NOT_MET, TOO_DEAR, USED_UP)
    yield from (each.source for each in vars(refusals).values() if isinstance(each, Template))
    for path in (ROOT / "interpreter").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "own_words import" in source else ():
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "own":
                yield node.args[1].value


@pytest.mark.parametrize("code", ["de", "pl"])
def test_our_own_phrases_are_all_translated(code):
    phrases, translation, report = set(own_phrases()), own_translation(code), Report()
    translated = set(checked_templates(translation, {}, report))
    assert report.diagnostics == []
    assert {each for each in phrases if needs_translating(template_of(each))} - translated == set()
    assert translated - phrases == set()


@pytest.mark.parametrize(
    ("name", "code", "term"),
    [
        ("warrior-wizard-rogue", "de", "| Eulenbär | 3 | 1 | 3 | 3 |"),
        ("star-trek-adventures", "de", "| Phasergewehr | Fernkampf | 4 |"),
        ("old-world", "pl", "| Kultysta | 1 | 1 | 1 |"),
    ],
)
def test_the_bundled_translations_are_complete(here, name, code, term):
    rules = sorted((ROOT / "rulebooks" / name / "house-rules").glob("*.yaml"))
    books, report = [load_book(each) for each in (name, *rules)], Report()
    check_translations(books, report, Files())
    assert [str(each) for each in report.diagnostics] == []
    page = here.run("print", name, "--lang", code).stdout
    assert term in page
    assert [text for text in Originals.of(books).texts if len(text) > 25 and text in page] == []


def test_kept_text_is_translated_by_how_it_was_made_not_by_how_it_reads(here):
    here.write("ferry/lang/de.yaml", GERMAN)
    for typed, shown in (("The pride of Player 1", "Der Stolz von Spieler 1"), ("The pride of Ann",) * 2):
        here.write(
            "trip.yaml", SCENARIO.replace("christen", f"christen\n        answers: {{called: {typed}}}")
        )
        assert f"Seht: {shown}" in here.run("run", "trip.yaml", "--lang", "de").output


def test_a_name_that_is_made_of_itself_again_and_again_can_be_shown(here):
    grow = """  grow: {do: [{repeat: 900, do: 'actor.name = "+{actor}"'}, {say: "{actor}"}]}\n"""
    here.write("ferry/rulebook.yaml", here.book.replace("phases:\n", f"{grow}phases:\n", 1))
    here.write("ferry/lang/de.yaml", GERMAN)
    here.write("trip.yaml", "rulebook: ferry\nscenarios: {long: {steps: [{do: player1 grow}]}}")
    result = here.run("run", "trip.yaml", "--lang", "de")
    assert result.exit_code == 0 and "+" * 900 in result.output
