"""Cards on paper, as Chromium prints them, and the workbench's page for printing."""

import numpy as np
import pypdfium2
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from interpreter.commands import rulebrew

DOTS = 8  # to a millimetre


def printed(page, *options):
    page.set_content(CliRunner().invoke(rulebrew, ["print", "old-world", *options]).stdout)
    return pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))


def runs(is_inked):
    """The start and the end of each stretch of ink, in millimetres."""
    return np.flatnonzero(np.diff(is_inked.astype(int), prepend=0, append=0)).reshape(-1, 2) / DOTS


def extent(ink, axis):
    """From where to where the cards reach, across or down the page."""
    found = runs(ink.sum(axis=axis) > (80, 100)[axis] * DOTS)
    return found[0][0], found[-1][1]


def ink_of(sheet):
    return sheet.render(scale=DOTS * 25.4 / 72, grayscale=True).to_numpy().squeeze() < 200


@pytest.mark.parametrize(
    ("options", "paper", "card"),
    [
        ((), (210, 297), (63.5, 88.9)),
        (("--paper", "letter", "--size", "bridge"), (215.9, 279.4), (57.15, 88.9)),
    ],
)
def test_a_card_has_its_size_and_its_back_lies_behind_it(page, options, paper, card):
    pdf = printed(page, "--cards", "locations", "--backs", *options)
    # Of 20 cards, the last sheet has two: too few to look the same in a mirror.
    assert len(pdf) == 6
    assert [side * 25.4 / 72 for side in pdf[0].get_size()] == pytest.approx(paper, abs=0.3)
    front, back = ink_of(pdf[len(pdf) - 2]), ink_of(pdf[len(pdf) - 1])
    # The colour runs on a millimetre past the cuts, and the cut marks lie beyond that.
    (left, right), (top, bottom) = extent(front, axis=0), extent(front, axis=1)
    across = runs(front[round((top - 2) * DOTS)]).mean(axis=1)
    down = runs(front[:, round((right + 2) * DOTS)]).mean(axis=1)[:2]
    assert np.diff(across) == pytest.approx([card[0]] * 2, abs=0.2)
    assert np.diff(down) == pytest.approx([card[1]], abs=0.2)
    assert (left, right, top, bottom) == pytest.approx(
        (across[0] - 1, across[2] + 1, down[0] - 1, down[1] + 1), abs=0.2
    )
    assert paper[0] - right > left + 50
    assert extent(back, axis=0) == pytest.approx((paper[0] - right, paper[0] - left), abs=0.3)
    assert extent(back, axis=1) == pytest.approx((top, bottom), abs=0.2)


def test_the_browser_sets_each_line_within_the_width_that_it_was_broken_for(page):
    page.set_content(
        CliRunner().invoke(rulebrew, ["print", "old-world", "--cards", "hero_cards", "--lang", "pl"]).stdout
    )
    widths = page.evaluate(
        "document.fonts.ready.then(() => "
        "[...document.querySelectorAll('.shared text')].map(each => each.getComputedTextLength()))"
    )
    # A card of 63.5 mm has a frame of 3 and a margin of 2.5. Some line fills nearly all the rest.
    assert 52 < max(widths) <= 52.55


def test_changed_cards_are_previewed_and_a_text_that_does_not_fit_leads_to_its_entry(page, server, folder):
    (folder / "a.yaml").write_text(
        "extends: deep-seam\nadd:\n  wares.tome:\n    name: Tome\n    text: " + "Read on. " * 400 + "\n"
    )
    page.goto(server.at(project="a.yaml", page="print"))
    page.get_by_label("Changed cards only").check()
    page.get_by_label("Backs").check()
    expect(page.locator(".print-header")).to_contain_text("1 card, 2 pages")
    expect(page.frame_locator("iframe").locator(".paper")).to_have_count(2)
    page.get_by_role("alert").get_by_role("link", name="Tome").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("tome")


def test_a_game_offers_only_what_it_has(jobs):
    offers = jobs("printing.offers", "bundled:hearts/rulebook.yaml")[-1]["result"]
    assert offers["parts"] == ["whole", "rules", "cards", "tokens", "sheets"] and not offers["hasSecrets"]
    assert [(each["id"], each["cards"]) for each in offers["catalogs"]] == [("pack", 52)]
    refused = jobs("printing.report", "bundled:hearts/rulebook.yaml", part="sheets", save="../x.yaml")
    assert "error" in refused[-1]
