"""The pages that `--html` writes."""

import json
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

ODD = "<b>$x^$ & 龍</b>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, text):
        self.texts.append(text)


def invoke(*arguments):
    return CliRunner().invoke(rulebrew, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def question(tmp_path):
    text = json.dumps(f'"{ODD}" if face == 1 else "plain"')
    (tmp_path / "question.yaml").write_text(f"""
rulebook: pig
scenarios:
  {json.dumps(ODD)}:
    let: {{sides: 4, face: "sum(roll(1, die(sides)))"}}
    measure: {{face: face, word: {text}, enough: face * 30 >= goal}}
""")
    return tmp_path / "question.yaml"


@pytest.mark.parametrize(
    ("arguments", "charts", "figure"),
    [
        ("odds FILE", 3, "25.00%"),
        ("odds FILE --vary sides=2,4", 4, "2.5"),
        ("simulate FILE --games 40 --seed 1 --jobs 1", 3, "95% interval"),
        ("compare pig --set goal=50 --scenarios FILE --games 20 --seed 1 --jobs 1", 2, "+50 points"),
    ],
)
def test_a_page_is_self_contained_and_users_text_stays_text(question, arguments, charts, figure):
    path = question.with_name("report.html")
    result = invoke(*(question if each == "FILE" else each for each in arguments.split()), "--html", path)
    assert result.exit_code == 0
    page = Page(path)
    assert page.tags.count("svg") == charts
    assert not {"b", "script", "link", "img"} & set(page.tags)
    assert all(link.startswith("#") for link in page.links)
    assert ODD in page.texts
    assert figure in page.texts


def test_a_page_is_the_same_each_time_and_json_stays_clean(tmp_path):
    for name in ("one.html", "two.html"):
        result = invoke("odds", "2d6", "--format", "json", "--html", tmp_path / name)
        assert json.loads(result.stdout)["unresolved"] == "0"
    assert (tmp_path / "one.html").read_bytes() == (tmp_path / "two.html").read_bytes()


@pytest.mark.parametrize("expression", ["3", "d2 + 10000000000000000000000000", "d3 / 3", "roll(3, d6)"])
def test_odd_results_can_be_drawn(tmp_path, expression):
    invoke("odds", expression, "--html", tmp_path / "report.html")
    assert "svg" in Page(tmp_path / "report.html").tags


def test_a_forgotten_name_overwrites_no_rules(question):
    before = question.read_bytes()
    assert invoke("odds", "d6", "--html", question).exit_code == 2
    assert invoke("odds", "d6", "--html", question.parent / "missing" / "report.html").exit_code == 2
    assert question.read_bytes() == before
