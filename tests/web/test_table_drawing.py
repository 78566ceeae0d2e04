"""The drawn table in Chromium: what is lit, and that it can be reached on a phone and by keyboard."""

from itertools import combinations

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 760}


def sit_down(page, server, book):
    page.goto(server.at(project=f"bundled:{book}/rulebook.yaml", page="table"))
    page.get_by_role("button", name="Start the game").click()


def boxes(locator):
    return locator.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 0


def is_inside(one, frame):
    return all(frame[a] <= one[a] and one[b] <= frame[b] for a, b in (("left", "right"), ("top", "bottom")))


def test_a_disc_is_dropped_on_the_table_by_keyboard(page, server):
    sit_down(page, server, "connect-four")
    lit = page.locator(".viewport [data-choosable]")
    expect(lit).to_have_count(7)
    assert [each.get_attribute("data-piece") for each in lit.all()] == [f"{each}1" for each in "abcdefg"]

    page.locator("[data-piece=c1]").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-piece=d1]")).to_have_accessible_name("d1, Player 1")


def test_a_finger_can_pick_each_card_of_a_hand_on_a_phone_s_table(page, server):
    page.set_viewport_size(PHONE)
    sit_down(page, server, "hearts")
    cards = page.locator(".scene-own .pile [data-choosable]")
    expect(cards).to_have_count(13)
    strips = boxes(cards)
    assert min(min(each["width"], each["height"]) for each in strips) >= 40
    assert all(is_inside(each, *boxes(page.locator(".scene"))) for each in strips)

    for at in 0, 6, 12:
        cards.nth(at).click()
        expect(cards.nth(at)).to_have_attribute("aria-pressed", "true")


def test_the_table_s_map_is_zoomed_and_dragged_on_a_phone(page, server):
    page.set_viewport_size(PHONE)
    sit_down(page, server, "old-world")
    names = page.locator(".place-name, .region-name")
    expect(names).to_have_count(20 + 5)
    assert not any(overlap(*pair) for pair in combinations(boxes(names), 2))

    def all_are_seen():
        return all(is_inside(each, *boxes(page.locator(".viewport"))) for each in boxes(names))

    # While a bot plays, the map follows it.
    expect(page.locator(".question-dock.asking")).to_be_visible()
    page.get_by_role("region", name="What has happened").get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Show the whole board").click()
    assert all_are_seen()

    page.get_by_role("button", name="Zoom in").click()
    assert not all_are_seen()
    capital = page.locator(".viewport [data-piece=highcrown]")
    [before] = boxes(capital)
    capital.hover()
    page.mouse.down()
    page.mouse.move(before["x"] + before["width"] / 2 + 40, before["y"] + before["height"] / 2, steps=2)
    page.mouse.up()
    assert round(boxes(capital)[0]["x"] - before["x"]) == 40
    expect(page.get_by_role("dialog")).to_have_count(0)


DISCS = """
format: 1
name: Discs
grids: {board: {map: ["...", "..."]}}
kinds: {man: {plural: men, fields: {at: cell, king: no}}}
actions: {crown: {choose: {man: m for m in men if not m.king}, do: man.king = yes}}
phases:
  game:
    start: {for_each: c in board if c.row == 1, do: "create(man, at = c)"}
    repeat: forever
    phases: [turn]
  turn: {for_each: players, actions: [crown]}
layout: {kinds: {man: {as: disc}}}
"""


def test_a_disc_is_chosen_on_its_cell_and_shows_its_flag(page, server, folder):
    (folder / "discs.yaml").write_text(DISCS)
    page.goto(server.at(project="discs.yaml", page="table"))
    page.get_by_role("button", name="Start the game").click()
    lit = page.locator(".viewport [data-choosable]")
    expect(lit).to_have_count(3)
    lit.nth(1).click()
    expect(lit).to_have_count(2)
    expect(page.locator("[data-piece=b1]")).to_have_accessible_name("b1, Man 2, King")
    expect(page.locator("[data-piece=b1] .cell-disc")).to_have_text("K")
