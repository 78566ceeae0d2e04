"""Makes the manual's pictures: `python -m docs.pictures.make [NAME…]`, in the repository's folder.

It needs what the browser tests need, and Pillow. Each name is that of a function below.
"""

import io
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from tests.manual.pages import ROOT, read_page
from tests.web import tutorial_steps as steps
from tests.web.conftest import Server, chromium_program

FOLDER = Path(__file__).parent
PATIENCE_MILLISECONDS = 120_000
MOST_BYTES_IN_FULL_COLOUR = 200_000
# The page leaves the seed of a game or a playtest to chance, so one is put into its requests.
SEEDED = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const message = JSON.parse(text);
  if (/^(tables\\.open|playtest\\.)/.test(message.method)) message.params.seed = 1;
  send.call(this, JSON.stringify(message));
};
"""
TOUGH_ORCS = """\
extends: warrior-wizard-rogue
name: Tough orcs

change:
  enemies.orc.life: 5

add:
  modifiers.cornered:
    text: With 1 life left, a hero hits more easily.
    formula: melee_difficulty
    when: attacker is hero and attacker.life == 1
    plus: -1
"""


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.locator(".toasts").evaluate_all("all => all.forEach(each => (each.style.display = 'none'))")
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.save(path := FOLDER / f"{name}.png", optimize=True)
    if path.stat().st_size > MOST_BYTES_IN_FULL_COLOUR:
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


def wait_for_results(page: Page) -> None:
    expect(steps.what_changed(page).get_by_role("status").first).to_have_text("Up to date")


def workbench(page: Page, server: Server) -> None:
    page.set_viewport_size({"width": 1280, "height": 640})
    (server.folder / "tough-orcs.yaml").write_text(TOUGH_ORCS, encoding="utf-8")
    page.goto(server.at(project="tough-orcs.yaml", tab="rules"))
    expect(page.get_by_label("What moved most")).to_contain_text("Hero wins")
    wait_for_results(page)
    save(page, "workbench")


def table(page: Page, server: Server) -> None:
    page.set_viewport_size({"width": 1440, "height": 900})
    page.goto(server.at(project="bundled:old-world/rulebook.yaml", page="table"))
    steps.press(page, "Start the game")
    page.wait_for_timeout(5000)
    save(page, "table")


def tutorial(page: Page, server: Server) -> None:
    page.goto(server.at())
    steps.change_a_number(page)
    wait_for_results(page)
    save(page, "tutorial-number")
    steps.change_a_rule(page)
    steps.keep_a_scenario(page)
    wait_for_results(page)
    save(page, "tutorial-scenario")


def balance(page: Page, server: Server) -> None:
    derby = read_page(ROOT / "docs/guides/balance.md").examples["a-game-with-faults"].text
    book = server.folder / "derby.yaml"
    book.write_text(derby, encoding="utf-8")
    page.goto(server.at(project="derby.yaml", page="playtest"))
    steps.press(page, "Playtest")
    expect(page.get_by_role("button", name="to be surer")).to_be_visible()
    expect(page.get_by_role("region", name="Findings").get_by_role("article")).to_have_count(2)
    book.write_text(derby.replace("speed: 3", "speed: 1"), encoding="utf-8")
    page.get_by_role("tab", name="Tune a number").click()
    page.get_by_role("button", name="Head start").click()
    page.get_by_label("To", exact=True).fill("6")
    page.get_by_label("Measure").select_option(label="Player 1 wins")
    page.get_by_label("Target").fill("50")
    steps.press(page, "Find the value")
    expect(page.get_by_role("button", name="Use 2")).to_be_visible()
    expect(page.get_by_role("button", name="Find the value")).to_be_visible()
    wait_for_results(page)
    save(page, "balance")


def main(names: list[str]) -> None:
    scenes: list[Callable[[Page, Server], None]] = [workbench, table, tutorial, balance]
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_program(), args=["--disable-gpu"])
        for scene in (each for each in scenes if not names or each.__name__ in names):
            with tempfile.TemporaryDirectory() as folder:
                server = Server(Path(folder).resolve())
                page = browser.new_page(viewport={"width": 1280, "height": 760}, reduced_motion="reduce")
                page.clock.set_system_time("2000-01-01T12:00:00")
                page.add_init_script(SEEDED)
                try:
                    scene(page, server)
                finally:
                    page.close()
                    server.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
