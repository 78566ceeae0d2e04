"""Seeing what a change did, in the browser."""

from playwright.sync_api import expect

from tests.web.test_impact import GAME, HARDER, RULE, RULES, write, write_darts


def test_a_house_rule_shows_its_effect_and_keeps_it_over_a_mistake(page, server, folder):
    write_darts(folder)
    page.goto(server.at(project=RULE))
    panel = page.get_by_role("complementary", name="What changed")
    headline = panel.get_by_label("What moved most")
    expect(headline).to_contain_text("About 17 fewer times in every 100.")
    expect(panel.get_by_label("Rules", exact=True)).to_contain_text("Needed 4 → 5")
    panel.get_by_text("The odds of each result").click()
    panel.get_by_text("As a table").click()
    expect(panel.get_by_role("row").last).to_have_text("216.67%0%")
    panel.get_by_role("link", name="A four hits").click()
    assert "scenario=darts%2Fscenarios%2Fa.yaml%23A+four+hits" in page.url

    write(folder, {RULE: HARDER + "  nothing.here: 1\n"})
    expect(panel.get_by_role("alert")).to_contain_text("The rules have a mistake")
    expect(headline).to_contain_text("33.3%")
    write(folder, {RULE: HARDER.replace("5", "6")})
    expect(headline).to_contain_text("16.7%")
    expect(panel.get_by_role("status")).to_have_text("Up to date")


def test_a_game_is_compared_with_how_it_was_opened(page, server, folder):
    write_darts(folder)
    page.goto(server.at(project=GAME))
    panel = page.get_by_role("complementary", name="What changed")
    expect(panel).to_contain_text("Nothing has changed yet")
    expect(panel.get_by_label("One throw")).to_contain_text("50.0%")
    write(folder, {GAME: RULES.replace("needed: 4", "needed: 2")})
    page.reload()
    expect(panel).to_contain_text("Needed 4 → 2")
    panel.get_by_role("button", name="Compare from now on").click()
    expect(panel).to_contain_text("Nothing has changed yet")
    expect(panel.get_by_label("One throw")).to_contain_text("83.3%")


def test_a_hidden_tab_waits(page, server, folder):
    def set_hidden(hidden):
        page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    write_darts(folder)
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(server.at(project=RULE))
    panel = page.get_by_role("complementary", name="What changed")
    expect(panel.get_by_role("status").first).to_have_text("Up to date")
    set_hidden(True)
    sent.clear()
    write(folder, {RULE: HARDER.replace("Harder", "Hardest").replace("5", "6")})
    expect(page.get_by_role("heading", name="Hardest")).to_be_visible()
    page.wait_for_timeout(300)
    assert sent and not any("impact.compare" in frame for frame in sent)
    set_hidden(False)
    expect(panel).to_contain_text("Needed 4 → 6")
