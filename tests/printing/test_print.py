import json
import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from interpreter.commands import rulebrew
from interpreter.rulebook.bundled import bundled_names

MARKUP = [
    "<script>alert(1)</script> <img src=x> &amp; \" '",
    "**bold** _slanted_ `code` [link](page) ![picture](file) a|b ~~gone~~ \\",
    "# Heading",
    "1. Numbered",
    "- Listed",
]


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def line_with(page, start):
    return next(line for line in page.splitlines() if line.startswith(start))


def map_of(html):
    return ElementTree.fromstring(re.search("<svg.*</svg>", html, re.DOTALL)[0])


def test_numbers_follow_the_settings(here):
    page = here.printed("--set", "fare=5", "--set", "crossings=4")
    assert "Cross the river for 5 coins." in page
    assert "*Cost:* Coins: 10" in page
    assert "*Limit:* 4 times per turn" in page
    assert line_with(page, "| Sail") == "| Sail ⌂1 | 15 ⌂1 | 2 |"


def test_a_catalog_has_the_columns_that_its_entries_fill(here):
    page = here.printed()
    assert "| Name | Price | Lift |\n| --- | :-: | :-: |\n| Oak oar | 4 | 1d6 |\n| Sail | 9 | 2 |" in page
    assert "| Ford | west | – | The Mill |" in page


def test_what_only_play_can_tell_is_named(here):
    page = here.printed()
    assert "*Cost:* Coins: price" in page
    assert r"*Refusals:* “\[player\] has a \[ware\] already”" in page


def test_the_order_of_play(here):
    assert "*Repeats:* 3 ×\n\n1. **Turn**\n   - *For each:* Player\n" in here.printed()
    assert "*Actions:* Cross, Buy, Christen" in here.printed()


def test_a_phase_that_the_settings_switch_off_says_so(here):
    here.write(
        "ferry/rulebook.yaml", here.book.replace("turn: {", "turn: {when: fare > 3 and crossings > 0, ")
    )
    assert "Not with these settings" in here.printed()
    assert "Not with these settings" not in here.printed("--set", "fare=4")


def test_house_rules_mark_what_they_touch_and_nothing_else(here):
    here.write("dear.yaml", "extends: ferry\nname: Dear\nchange: {equipment.oar.lift: original + 1}\n")
    here.write(
        "short.yaml",
        "extends: ferry\nname: Short\nadd: {equipment.pole: {price: 1, lift: 0}}\n"
        "remove: [actions.cross.limit]\n",
    )
    page = here.printed("--with", "dear.yaml", "--with", "short.yaml")
    assert [line for line in page.splitlines() if "⌂" in line] == [
        "- **Dear** ⌂1",
        "- **Short** ⌂2",
        "- **Cross** ⌂2 – Pay 3 coins.",
        "| Oak oar ⌂1 | 4 | 1d6 + 1 ⌂1 |",
        "| Pole ⌂2 | 1 | 0 |",
    ]
    assert "*Adds:* Pole\n  - *Removes:* Cross (limit)" in page


def test_formulas_for_bots_are_no_rules(here):
    formulas = """\
formulas:
  toll: {text: For everyone., value: 1}
  mood: {text: For bots., value: toll() + 1}
evaluation: mood()
"""
    here.write("ferry/rulebook.yaml", here.book.replace("ware.price}", "ware.price + toll()}") + formulas)
    page = here.printed()
    assert "For everyone." in page and "For bots." not in page


def test_the_map_has_each_place_and_each_link_once(here):
    svg = map_of(here.printed("--format", "html"))
    places = {
        group.find("text").text: [float(group.find("circle").get(key)) for key in ("cx", "cy", "r")]
        for group in svg.iter("g")
        if "place" in group.get("class")
    }
    mill, ford, inn = places["The Mill"], places["Ford"], places["Inn"]
    assert (mill[0], mill[1]) == (ford[0], inn[1])
    assert inn[0] - mill[0] == 2 * (ford[1] - mill[1]) > 0
    assert mill[2] > ford[2] == inn[2]
    assert [line.get("class") for line in svg.iter("line")] == [None, "crossing"]


@pytest.mark.parametrize("far", ["0", "-7 / 3", "1000000000000 * 1000000"])
def test_any_coordinates_fit_the_picture(here, far):
    here.write("ferry/rulebook.yaml", here.book.replace("{x: 4", f"{{x: {far}").replace("y: 2", "y: 0"))
    svg = map_of(here.printed("--format", "html"))
    width = float(svg.get("viewBox").split()[2])
    assert width < 1000 and all(0 < float(each.get("cx")) < width for each in svg.iter("circle"))


@pytest.mark.parametrize("output_format", ["html", "markdown"])
@pytest.mark.parametrize("text", MARKUP)
def test_an_authors_text_stays_text(here, text, output_format):
    def page(words):
        book = here.book.replace("Pay {fare} coins.", json.dumps(words))
        for plain in ("Cross the river for {fare} coins.", "The Mill", "Ferry", "The price of a crossing."):
            book = book.replace(plain, json.dumps(words))
        here.write("ferry/rulebook.yaml", book)
        printed = here.printed("--format", output_format)
        markdown = MarkdownIt().enable(["table", "strikethrough"])
        return Parsed(printed if output_format == "html" else markdown.render(printed))

    marked, plain = page(text), page("Harmless words")
    assert marked.tags == plain.tags
    assert marked.text.count(text) == plain.text.count("Harmless words") >= 5


@pytest.mark.parametrize("book", bundled_names())
def test_every_bundled_book_prints_as_one_file(here, book):
    assert here.run("print", book, "-o", "rules.html").exit_code == 0
    html = Path("rules.html").read_text(encoding="utf-8")
    page = Parsed(html)
    assert page.links and all(f'id="{link[1:]}"' in html for link in page.links)
    assert not {"script", "link", "img"} & set(page.tags) and "url(" not in html
    assert "{" not in Parsed(html.partition("<body>")[2]).text


def test_only_a_printed_page_is_replaced(here):
    for fare in (4, 5):
        here.printed("-o", "out/rules.md", "--set", f"fare={fare}")
    assert "for 5 coins" in Path("out/rules.md").read_text(encoding="utf-8")
    here.write("README.md", "Mine")
    for name, kept in (("README.md", "Mine"), ("ferry/rulebook.yaml", here.book)):
        assert here.run("print", "ferry", "-o", name).exit_code == 2
        assert Path(name).read_text(encoding="utf-8") == kept


@pytest.mark.parametrize(
    "options",
    [["--missing"], ["-o", "a.md", "--format", "html"], ["--lang", "de", "--missing", "-o", "a.md"]],
)
def test_options_that_clash_are_refused(here, options):
    assert here.run("print", "ferry", *options).exit_code == 2
    assert not Path("a.md").exists()


def test_a_rule_without_text_is_printed_as_written(tmp_path):
    (tmp_path / "rulebook.yaml").write_text(
        "format: 1\nname: Bare\ntable: {n: 0}\nactions: {up: {do: [table.n += 1]}}\n"
        "phases: {game: {repeat: forever, actions: [up]}}\nendings: {top: {when: table.n == 9}}"
    )
    page = CliRunner().invoke(rulebrew, ["print", str(tmp_path)]).stdout
    assert "table.n += 1" in page and "table.n == 9" in page
