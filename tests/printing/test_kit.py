"""Cards, tokens, boards and sheets, read from the file. tests/web/test_printing.py measures them on paper."""

import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

BOOK = """\
format: 1
name: Duel
players: 2
settings: {bite: 2}
kinds:
  trick:
    fields: {cost: 0, reach: 1, swift: no}
  knight:
    seat: self.owner
    fields: {owner: player, life: 5, full_life: 5, post: cell, motto: {type: text, seen_by: nobody}}
grids:
  cell:
    map: |
      ..........
      ..........
catalogs:
  tricks:
    kind: trick
    entries:
      jab: {name: Jab, cost: 1, copies: 3, text: "Deal {bite} damage."}
      feint:
        name: Żółw
        cost: 4
        swift: yes
        actions:
          dodge: {text: Step aside., do: [{say: Away}]}
      spare: {name: Spare, copies: 0}
table:
  deck: {type: deck of trick, default: tricks}
actions:
  rest: {do: [{say: Rest}]}
phases:
  game:
    start:
      - create(knight, name = "Sir Kay", owner = first(players), post = a1, life = 3, motto = "Unsaid")
    for_each: players
    actions: [rest]
"""


def pages_of(html):
    """For each page, the texts of each shared drawing that it uses, and last the texts of its own."""
    shared = ElementTree.fromstring(re.search(r'<svg class="shared".*?</defs></svg>', html, re.DOTALL)[0])
    known = {each.get("id"): each for each in shared.iter()}

    def words(node):
        return " ".join("".join(each.itertext()) for each in node.iter("text"))

    pages = map(ElementTree.fromstring, re.findall(r'<div class="paper[^>]*>(.*)</div>', html))
    return [
        [*filter(None, (words(known[each.get("href")[1:]]) for each in page.iter("use"))), words(page)]
        for page in pages
    ]


@pytest.fixture
def kit(here):
    def run(*options, book=BOOK):
        here.write("duel/rulebook.yaml", book)
        return here.run("print", "duel", *options)

    return run


def cards_of(result):
    assert result.exit_code == 0, result.output
    return [card for page in pages_of(result.stdout) for card in page[:-1]]


def test_each_card_has_its_numbers_text_and_actions_as_often_as_its_copies(kit):
    cards = Counter(cards_of(kit("--cards", "tricks")))
    assert cards == {
        "Jab TRICK 1 Cost 1 Reach Deal 2 damage. Duel": 3,
        "Żółw TRICK 4 Cost 1 Reach Swift Dodge. Step aside. Duel": 1,
    }


@pytest.mark.parametrize(
    ("options", "on_a_page"),
    [
        ((), 9),
        (("--paper", "Letter"), 9),
        (("--bleed",), 8),
        (("--size", "MINI"), 16),
        (("--size", "90 x 140"), 4),
    ],
)
def test_a_page_holds_as_many_cards_as_fit(kit, options, on_a_page):
    result = kit("--cards", "tricks", *options, book=BOOK.replace("copies: 3", "copies: 30"))
    assert len(pages_of(result.stdout)[0]) - 1 == on_a_page


def sizes_of_text(html):
    return [
        float(each) for each in re.findall(r'<g font-size="([\d.]+)"[^>]*><text[^>]*><tspan[^>]*>word', html)
    ]


def test_a_long_text_shrinks_and_a_longer_one_is_reported_and_given_whole(kit):
    def printed(words):
        return kit("--cards", "tricks", book=BOOK.replace("Deal {bite} damage.", "word " * words + "END"))

    short, long, too_long = printed(5), printed(150), printed(600)
    assert sizes_of_text(short.stdout) > sizes_of_text(long.stdout) > sizes_of_text(too_long.stdout) == [2.12]
    assert "END" in cards_of(long)[0] and not long.stderr and 'id="misfits"' not in long.stdout
    assert re.search(r"rulebook.yaml:20:\d+: The text of “Jab” does not fit", too_long.stderr)
    assert "… Whole text on the last pages" in cards_of(too_long)[0]
    assert "word " * 600 + "END" in too_long.stdout.partition('id="misfits"')[2]


def test_text_stays_text_and_nothing_is_fetched(kit):
    markup = "</text><script>alert(1)</script><img src=//x>&amp;"
    book = BOOK.replace("Jab", f'"{markup}"').replace("name: Duel", f'name: "{markup}"')
    html = kit("--all", "--backs", book=book).stdout
    assert "<script" not in html and "<img" not in html
    assert markup in pages_of(html)[0][0].replace(" ", "").replace("<imgsrc", "<img src")
    assert all(each.startswith(("#", "data:")) for each in re.findall(r'(?:href="|url\()([^")]*)', html))


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ("settings.bite: 3", {"Jab": 3}),
        ("tricks.jab.copies: 5", {"Jab": 2}),
        ("kinds.trick.fields.reach: 2", {"Jab": 3, "Żółw": 1}),
        ("tricks.feint.actions.dodge.do: [{say: Gone}]", {"Żółw": 1}),
    ],
)
def test_only_the_changed_cards(kit, here, change, names):
    here.write("rule.yaml", f"extends: duel\nchange:\n  {change}\n")
    assert Counter(each.split()[0] for each in cards_of(kit("--with", "rule.yaml", "--changed"))) == names


@pytest.mark.parametrize(
    ("options", "copies", "message"),
    [
        (("--cards", "trick"), 3, "Did you mean `tricks`"),
        (("--cards", "tricks"), 5000, "5,001 cards, and one file may have 2,000"),
        (("--cards", "tricks"), 1000000, "10,000 in all"),
        (("--cards", "tricks", "--size", "5x9"), 3, "from 40 to 190"),
        (("--cards", "tricks", "-o", "cards.md"), 3, "written as HTML"),
        (("--changed",), 3, "No house rule"),
        (("--backs",), 3, "Say what to print"),
        (("--from", "duel/rulebook.yaml"), 3, "not a saved game"),
    ],
)
def test_what_cannot_be_printed_is_refused(kit, options, copies, message):
    result = kit(*options, book=BOOK.replace("copies: 3", f"copies: {copies}"))
    assert result.exit_code and message in " ".join(result.output.split())
    assert not Path("cards.md").exists()


def test_a_grid_of_ten_inches_fits_across_a4_but_not_letter(kit):
    assert len(pages_of(kit("--board").stdout)) == 1
    left, right = (page[-1] for page in pages_of(kit("--board", "--paper", "letter").stdout))
    assert "Glue B1 on here" in left and "lay it on A1" in right


def test_sheets_are_blank_or_filled_from_a_save_without_its_secrets(kit, here):
    [blank] = pages_of(kit("--sheets").stdout)
    assert "Life" in blank[-1] and "Kay" not in blank[-1]
    here.run("play", "duel", "--save", "game.yaml", typed="quit\n")
    [filled] = pages_of(kit("--from", "game.yaml").stdout)
    assert "Sir Kay Life 3 5" in filled[-1] and "Unsaid" not in filled[-1]


def test_the_whole_old_world_has_every_card_and_token_in_polish(here):
    result = here.run("print", "old-world", "--all", "--lang", "pl")
    pages = pages_of(result.stdout)
    cards = [card for page in pages if "· Karty ·" in page[-1] for card in page[:-1]]
    tokens = Counter(token for page in pages if "· Żetony ·" in page[-1] for token in page[:-1])
    # The cultist, 4 boons, 20 locations, 15 heroes, 20 events and 15 adventures.
    assert len(set(cards)) == 75 and not result.stderr
    assert tokens["Brat Odo"] == 1 and tokens["Kultyści"] == 60
    assert "Słowniczek" in result.stdout


def test_a_card_with_words_and_an_icon_keeps_its_corner(kit):
    book = BOOK.replace("cost: 1,", "cost: 37,") + "layout: {kinds: {trick: {corner: cost, icon: sword}}}\n"
    jab = next(each for each in pages_of(kit("--cards", "tricks", book=book).stdout)[0] if "Jab" in each)
    assert jab.split().count("37") == 1


def test_cards_without_a_catalog_does_not_swallow_the_next_option(kit):
    result = kit("--cards", "-o", "cards.html")
    assert result.exit_code == 2
    assert "--cards needs a catalog" in result.output


def tokens_of(result):
    return Counter(token for page in pages_of(result.stdout) for token in page[:-1])


def test_the_layout_says_how_many_tokens_and_the_page_lists_the_guesses(kit):
    layout = "layout:\n  kinds: {knight: {show: {life: counters}}}\n"
    guessed = kit("--tokens", book=BOOK + layout)
    assert tokens_of(guessed)["L Life"] == 18 and "layout.tokens: life: 18" in guessed.stdout
    tokens = "  tokens: {life: 7, trick: bite, jab: 5, spare: 0, reach: 3, knight: 0, player: 0}\n"
    stated = kit("--tokens", "--set", "bite=4", book=BOOK + layout + tokens)
    assert tokens_of(stated) == {"L Life": 7, "J Jab": 5, "Ż Żółw": 4, "R Reach": 3}
    assert "layout.tokens" not in stated.stdout


@pytest.mark.parametrize(
    ("tokens", "said"), [("jabb: 2", "`jab`"), ("jab: -1", "from 0 up"), ("jab: many", "from 0 up")]
)
def test_a_wrong_number_of_tokens_is_located(kit, tokens, said):
    result = kit("--tokens", book=f"{BOOK}layout: {{tokens: {{{tokens}}}}}\n")
    assert result.exit_code == 1 and said in result.stderr and "rulebook.yaml:" in result.stderr


def test_a_save_of_other_rules_is_warned_of(kit, here):
    kit("--sheets")
    here.run("play", "duel", "--set", "bite=3", "--save", "game.yaml", typed="quit\n")
    assert not kit("--from", "game.yaml").stderr and not kit("--from", "game.yaml", "--set", "bite=3").stderr
    assert "saved without these" in kit("--from", "game.yaml", "--set", "bite=4").stderr
    assert "of “Duel”, not of “Pig”" in here.run("print", "pig", "--from", "game.yaml").stderr
