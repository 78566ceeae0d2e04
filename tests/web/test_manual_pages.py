"""The manual, as the workbench serves it."""

import html
import re
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from interpreter.web.manual import pages
from interpreter.web.manual.route import manual

CLIENT = Path(__file__).parents[2] / "interpreter/web/client/src"


def served(**query):
    return manual(SimpleNamespace(query_params={"token": "t", **query}))


def text_of(**query):
    return served(**query).body.decode()


def leads_somewhere(page, anchor):
    return page in pages.files() and (not anchor or f'id="{anchor}"' in pages.html_of(page, str))


def test_every_link_within_the_served_manual_leads_somewhere():
    links = set()
    for page in filter(pages.is_page, pages.files()):
        for link in map(
            urlsplit, re.findall(r'(?:href|src)="(/manual\?.*?|#.*?)"', html.unescape(text_of(page=page)))
        ):
            links.add((dict(parse_qsl(link.query)).get("page", page), link.fragment))
    assert len(links) > len(pages.files())
    assert [each for each in sorted(links) if not leads_somewhere(*each)] == []


def test_the_workbench_names_only_pages_that_exist():
    sources = "\n".join(path.read_text(encoding="utf-8") for path in CLIENT.rglob("*.ts*"))
    named = re.findall(r'(?:<(?:ManualLink|GuideButton)[^>]*?page=|guide: )"([^"#]+)#?([^"]*)"', sources)
    assert named and [each for each in named if not leads_somewhere(*each)] == []
    assert leads_somewhere("diagnostics", "row-unknown-name")


def test_a_search_finds_the_section_and_keeps_the_words_as_text():
    assert "Campaigns › The party file" in text_of(search="PARTY file")
    found = text_of(search="<script>x</script>")
    assert "<script>" not in found and "No part of the manual" in found


@pytest.mark.parametrize("page", ["../README", "/etc/passwd", "tutorial.md", ""])
def test_what_is_no_page_gives_the_contents(page):
    response = served(page=page)
    assert response.status_code == 404 and "<h1 id=" in response.body.decode()
