"""The table in Chromium, as a host and a friend use it."""

import json
import re

import yaml
from playwright.sync_api import expect

MARKET = """\
format: 1
name: Market
players: 1
kinds:
  player:
    fields: {gold: 5, stall: {type: stall, default: first(stalls)}, title: {type: text, default: Nobody}}
  stall: {fields: {lanes: {type: list of stall, two_way: yes}, tips: 0}}
catalogs:
  stalls: {kind: stall, entries: {fish: {lanes: [wool]}, wool: {lanes: [salt]}, salt: {}}}
actions:
  walk:
    choose:
      goal: {one_of: actor.stall.lanes}
    do: [actor.stall = goal]
  gamble:
    text: Win a coin on a five or a six.
    do:
      - if: 1d6 >= 5
        then: [actor.gold += 1, {say: "{actor} wins a coin"}]
  tip:
    choose:
      coins: {share: 3, among: stalls}
    do:
      - for_each: each in coins
        do: each.tips += 1
  boast:
    choose:
      called: {type: text}
      goods: {several_of: stalls, at_least: 2, at_most: 2}
      price: {one_of: 1 to 40}
    do: [actor.title = called, {say: "{called} sells {goods} for {price}"}]
  retire:
    needs:
      rich: {check: actor.gold >= 6, refusal: "Retiring takes 6 gold"}
    do: [finish with retired]
endings:
  retired: {winners: players}
phases:
  game: {phases: [turn], repeat: forever}
  turn: {for_each: players, actions: [walk, gamble, tip, boast, retire]}
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def steps_of(save):
    [scenario] = yaml.safe_load(save.read_text(encoding="utf-8"))["scenarios"].values()
    return [step.get("do") or step["run"] for step in scenario["steps"]]


def test_every_form_of_question_has_its_control_at_the_table(server, page, folder, eventually):
    (folder / "market.yaml").write_text(MARKET)
    page.goto(server.at(project="market.yaml", page="table"))
    page.get_by_label("I roll real dice").check()
    press(page, "Start the game")
    story = page.get_by_role("log")

    page.locator("[data-choosable][data-piece=wool]").click()
    expect(story).to_contain_text("walk (goal: wool)")
    press(page, "Walk")
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Gamble")).to_be_visible()
    press(page, "Why not…")
    expect(page.get_by_role("dialog")).to_contain_text("Retiring takes 6 gold")
    page.keyboard.press("Escape")

    press(page, "Tip")
    for stall in ("fish", "fish", "salt"):
        page.get_by_role("button", name=f"One more for {stall}").click()
    press(page, "Confirm")
    press(page, "Boast")
    page.get_by_role("textbox").fill("<b>Mo</b>")
    press(page, "Confirm")
    for stall in ("salt", "fish"):
        page.locator(f"[data-choosable][data-piece={stall}]").click()
    press(page, "Confirm")
    page.get_by_role("spinbutton").fill("33")
    press(page, "Confirm")
    expect(story).to_contain_text("<b>Mo</b> sells fish, salt for 33")

    press(page, "Odds first")
    press(page, "Gamble")
    expect(page.get_by_role("listitem").filter(has_text="33%").first).to_be_visible()
    press(page, "Play this")
    page.get_by_role("group", name="What came up").get_by_role("button", name="6").click()
    expect(story).to_contain_text("wins a coin")
    press(page, "Undo")
    expect(story).not_to_contain_text("wins a coin")
    press(page, "Redo")
    press(page, "Odds first")
    page.get_by_role("button", name="Retire").dblclick()
    expect(page.get_by_role("status", name="The game is over")).to_contain_text("You win")

    [save] = (folder / "games").glob("*.yaml")
    eventually(lambda: "retire" in save.read_text(encoding="utf-8").partition("\nrules:")[0])
    assert [each.split()[1] for each in steps_of(save)] == ["walk", "tip", "boast", "gamble", "retire"]


def test_the_table_leads_to_the_rules_and_back(server, page, folder, eventually):
    book = folder / "market" / "rulebook.yaml"
    book.parent.mkdir()
    book.write_text(MARKET)
    page.goto(server.at(project="market/rulebook.yaml", page="table"))
    press(page, "Start the game")
    page.locator("[data-choosable][data-piece=wool]").click()
    walked = page.get_by_role("article").filter(has_text="walk (goal: wool)")
    walked.hover()
    walked.get_by_role("button", name="Keep as a scenario").click()
    kept = book.parent / "scenarios" / "my-scenarios.yaml"
    eventually(lambda: kept.exists() and "player1.stall == wool" in kept.read_text())

    walked.get_by_role("listitem").first.hover()
    walked.get_by_role("link").first.click()
    expect(page.locator(".cm-activeLine")).to_contain_text("walk")
    book.write_text(MARKET.replace("actor.gold >= 6", "actor.gold >= 5"))
    expect(page.locator(".cm-content")).to_contain_text("actor.gold >= 5")
    press(page, "Back to the game")
    press(page, "Go on under the new rules")
    expect(page.get_by_role("button", name="Retire")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("walk (goal: wool)")

    press(page, "Edit the rules")
    page.get_by_role("tab", name="Scenarios").first.click()
    page.get_by_role("link", name=re.compile("walk wool")).first.click()
    press(page, "Open on the table")
    expect(page.get_by_role("button", name="Walk")).to_be_visible()


def test_a_friends_phone_at_the_table_receives_no_secret(start_server, browser, page, folder):
    server = start_server(folder, "--port", "0", "--share-on", "127.0.0.1", "--share-port", "0")
    page.goto(server.at(project="bundled:hearts/rulebook.yaml", page="table"))
    page.get_by_role("group", name="Who plays Player 2?").get_by_role("button", name="A friend").click()
    press(page, "Start the game")
    link = page.get_by_label("The link for Player 2").input_value()

    received = []
    phone = browser.new_context(viewport={"width": 390, "height": 800}, has_touch=True).new_page()
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda text: received.append(text)))
    phone.on("response", lambda response: received.append(response.url))
    phone.goto(link)
    expect(page.get_by_text("At the table")).to_be_visible()
    page.keyboard.press("Escape")

    def hand(player):
        cards = player.locator("[data-choosable]")
        expect(cards).to_have_count(13)
        return [each.get_attribute("data-piece") for each in cards.all()]

    # Both choose at once, the friend first.
    friends, hosts = hand(phone), hand(page)
    for player, cards in ((phone, friends), (page, hosts)):
        for card in cards[-3:]:
            player.locator(f"[data-choosable][data-piece={card}]").press("Enter")
        press(player, "Confirm")
    expect(phone.locator(f"[data-piece={hosts[-1]}]")).to_be_visible()
    phone.reload()
    expect(phone.locator(f"[data-piece={hosts[-1]}]")).to_be_visible()

    everything = "\n".join(received)
    named = set(re.findall(r"\b\w+_of_(?:clubs|diamonds|hearts|spades)\b", everything))
    states = [json.loads(each)["state"] for each in received if each.startswith('{"state"')]
    on_the_table = {
        card
        for state in states
        for area in state["scene"]["areas"]
        for pile in area["piles"]
        for card in pile["seen"]
        if not pile["id"].endswith(".hand")
    }
    assert set(friends) <= named <= {*friends, *hosts[-3:], *on_the_table}
    assert not named & set(hosts[:-3]) - on_the_table
    [save] = (folder / "games").glob("*.yaml")
    seed = str(yaml.safe_load(save.read_text(encoding="utf-8"))["save"]["seed"])
    assert not any(secret in everything for secret in (seed, server.query, str(folder), ".yaml"))

    press(page, "Seats")
    press(page, "Withdraw")
    expect(phone.get_by_role("heading", name="You are not at this table")).to_be_visible()
    phone.context.close()


def test_the_story_leaves_out_a_change_that_the_book_has_told_at_the_table(server, page, folder):
    (folder / "market.yaml").write_text(MARKET.replace("1d6 >= 5", "1d6 >= 1"))
    page.goto(server.at(project="market.yaml", page="table"))
    press(page, "Start the game")
    story = page.get_by_role("log")
    press(page, "Gamble")
    expect(story).to_contain_text("wins a coin")
    page.locator("[data-choosable][data-piece=wool]").click()
    expect(story).to_contain_text("stall fish → wool")
    expect(story).not_to_contain_text("gold 5 → 6")
    press(page, "Options")
    page.get_by_label("List every change in the story").check()
    expect(story).to_contain_text("gold 5 → 6")


def test_a_chosen_language_outlasts_a_reload(server, page, folder):
    (folder / "market" / "lang").mkdir(parents=True)
    (folder / "market" / "rulebook.yaml").write_text(MARKET)
    (folder / "market" / "lang" / "de.yaml").write_text("format: 1\nnames: {walk: gehen}\n")
    page.goto(server.at(project="market/rulebook.yaml", page="table"))
    press(page, "Start the game")
    press(page, "Options")
    page.get_by_role("dialog").get_by_role("combobox").select_option("de")
    expect(page.locator(".game-table")).to_have_attribute("lang", "de")
    page.reload()
    expect(page.get_by_role("button", name="Tipp")).to_be_visible()
