"""The dice calculator and the printed rules."""

from itertools import product

import pytest
from playwright.sync_api import expect

PIG = "bundled:pig/rulebook.yaml"


def test_odds_are_those_of_counting_every_roll(jobs):
    totals = [sum(sorted(faces)[1:]) for faces in product(range(1, 7), repeat=4)]
    total = jobs("tools.odds", expression="4d6kh3")[-1]["result"]
    assert total["spread"]["numbers"] == list(range(3, 19))
    assert total["spread"]["chances"] == [[totals.count(each) / 1296 for each in range(3, 19)]]
    assert total["mean"] == sum(totals) / 1296
    test = jobs("tools.odds", expression="4d6kh3 >= 15")[-1]["result"]
    assert test["chance"] == sum(each >= 15 for each in totals) / 1296


def test_the_open_book_lends_its_names_and_plain_dice_outlast_its_mistakes(jobs):
    rule = "extends: pig\nname: Short\nchange:\n  settings.goal: 10\n"
    assert (
        jobs("tools.odds", "a.yaml", {"a.yaml": rule}, expression="goal + d2")[-1]["result"]["mean"] == 11.5
    )
    assert jobs("tools.odds", "a.yaml", {"a.yaml": rule + "["}, expression="d2")[-1]["result"]["mean"] == 1.5


@pytest.mark.parametrize("method", ["tools.odds", "tools.roll"])
def test_a_mistake_is_located(jobs, method):
    place = jobs(method, expression="2d6 + luck")[-1]["error"]["diagnostics"][0]["place"]
    assert (place["file"], place["start"]["character"], place["end"]["character"]) == (None, 6, 10)


def test_a_roll_shows_its_dice(jobs):
    rolled = jobs("tools.roll", expression="d6 + 10")[-1]["result"]
    assert 11 <= int(rolled["result"]) <= 16
    assert rolled["lines"][0].endswith(str(int(rolled["result"]) - 10))


def test_a_language_is_one_of_the_books_and_never_a_path(jobs, folder):
    (folder / "xx.yaml").write_text("names: {}\n")
    assert "no translation" in jobs("printing.pages", PIG, lang="xx.yaml")[-1]["error"]["message"]


def test_the_calculator_from_the_start_screen(page, server):
    page.goto(server.at())
    page.get_by_role("button", name="Dice calculator").click()
    first, odds = page.get_by_label("Expression 1", exact=True), page.get_by_label("Odds", exact=True)
    first.fill("2d6 + luck")
    expect(page.locator("mark")).to_have_text("luck")
    first.fill("2d6")
    page.get_by_role("button", name="Compare with another").click()
    page.get_by_label("Expression 2", exact=True).fill("d12")
    expect(page.locator("output").last).to_contain_text("6.5")
    page.get_by_role("tab", name="At least").click()
    odds.get_by_text("As a table").click()
    expect(odds.get_by_role("row").nth(10)).to_have_text("1016.67%25.00%")
    for example in page.locator(".calculator button.badge").all():
        example.click()
        expect(page.locator("output b")).to_have_count(page.get_by_role("textbox").count())
    first.fill("d1 + 6")
    first.press("Enter")
    expect(page.locator(".rolled b")).to_have_text("7")


def test_printed_rules_are_framed_without_scripts_behind_the_guard(page, server, folder):
    name = "<script>document.title = 'ran'</script>"
    (folder / "a.yaml").write_text(
        f'extends: warrior-wizard-rogue\nname: "{name}"\nchange: {{enemies.orc.life: 5}}\n'
    )
    page.goto(server.at(project="a.yaml"))
    with page.expect_response(lambda each: "/printed" in each.url) as answer:
        page.get_by_role("button", name="Print…").click()
    policy = answer.value.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "sandbox" in policy and "script" not in policy
    sheet = page.frame_locator("iframe")
    expect(sheet.locator("body")).to_contain_text(name)
    page.get_by_label("Language").select_option("de")
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
    expect(sheet.locator("html")).to_have_attribute("lang", "de")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert 'lang="de"' in download.value.path().read_text(encoding="utf-8")
    page.evaluate("document.querySelector('iframe').contentWindow.print = () => window.printed = true; 0")
    page.get_by_role("button", name="Print", exact=True).click()
    assert page.evaluate("window.printed")
    assert page.request.get(f"{server.origin}/printed?project={PIG}").status == 403
    assert page.request.get(f"{server.origin}/printed?{server.query}&project=../x.yaml").status == 422


def test_too_many_dice_are_refused_without_a_word_of_the_command_line(jobs):
    message = jobs("tools.odds", expression="900d900")[-1]["error"]["message"]
    assert "too many ways" in message and "--" not in message
