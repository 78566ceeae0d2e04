"""Sheets and packs coming into the workbench, and packs and workbooks going out."""

import io
from base64 import b64decode
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

import openpyxl
import pytest
from playwright.sync_api import expect

import interpreter
from interpreter.rulebook.packs.archive import pack_bytes, read_pack
from interpreter.rulebook.sheets.writing import workbook_bytes
from interpreter.web import limits
from interpreter.web.uploads import safe_name

GAME = """\
format: 1
name: Market
phases: {game: {do: [say: Open]}}
kinds:
  ware: {fields: {price: 1}}
  beast: {fields: {life: 1}}
catalogs:
  wares: {kind: ware, entries: {apple: {price: 2}, pear: {price: 3}}}
  beasts: {kind: beast}
"""
RULE = "rule/house-rule.yaml"
SHEET = b"Name;Price;Weight;Notes\nApple;5;1;\nPear;3;;\nPlum;4;2;Sweet\n"
PACK = pack_bytes({"house-rule.yaml": b"extends: pig\nname: Quick pig\n", "run.bat": b""})


@pytest.fixture(autouse=True)
def market(folder):
    for name, text in {"game/rulebook.yaml": GAME, RULE: "extends: ../game  # mine\nname: Dear\n"}.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)


@pytest.fixture
def ask(jobs):
    def ask(method, project=RULE, **params):
        reply = jobs(method, project, **params)[-1]
        return reply["result"] if "result" in reply else reply["error"]["message"]

    return ask


@pytest.fixture
def take(ask):
    """Does what the page does with a sheet, and gives the preview."""

    def take(name, content, project=RULE, **choices):
        choices = {tab.replace("csv", ""): choice for tab, choice in choices.items()}
        found = ask("sheets.preview", project, name=name, content=content, choices=choices)
        ask("sheets.store", project, name=name, content=content, version=found["version"])
        for change in ask("sheets.include", project, name=name, choices=choices)["changes"]:
            Path(change["file"]).write_text(change["after"])
        assert ask("projects.check", project)["diagnostics"] == found["mistakes"] == []
        return found

    return take


def names(preview):
    return {
        each["catalog"]: [each[key]["names"] for key in ("added", "changed", "removed")]
        for each in preview["effects"]
    }


def test_a_preview_guesses_the_catalog_and_writes_nothing(ask, folder):
    found = ask("sheets.preview", name="Fruit.csv", content=SHEET, choices={})
    (part,) = found["parts"]
    assert (part["catalog"], part["rows"]) == ("wares", 3)
    assert [each["header"] for each in part["unknown"]] == ["Weight", "Notes"]
    assert names(found) == {"wares": [["Plum"], ["Apple"], []]}
    assert [each.name for each in (folder / "rule").iterdir()] == ["house-rule.yaml"]


@pytest.mark.parametrize("project", [RULE, "game/rulebook.yaml"])
def test_unknown_columns_become_fields(project, take):
    columns = {"Weight": "+", "Notes": "+", "Ripe": "+", "About": "text"}
    sheet = b"Name,Weight,Notes,Ripe,About,Shop\nPlum,2,Sweet,TRUE,Blue,A\nFig,,,,,B"
    take("wares.csv", sheet, project, csv={"catalog": "wares", "columns": columns})
    game = interpreter.load(project).start()
    fields = ("plum.weight", "plum.notes", "plum.ripe", "fig.weight")
    assert [game.value(f"wares.{each}") for each in fields] == [2, "Sweet", True, 0]


def test_tabs_of_a_workbook(take):
    tabs = {
        "Wares": [["Name", "Price"], ["Fig", 9]],
        "Zoo": [["Name", "Life"], ["Rat", 2]],
        "To do": [["Buy dice"]],
    }
    found = take("all.xlsx", workbook_bytes(tabs))
    assert [each["catalog"] for each in found["parts"]] == ["wares", "beasts", ""]
    assert names(found) == {"wares": [["Fig"], [], []], "beasts": [["Rat"], [], []]}
    assert Path(RULE).read_text().startswith("extends: ../game  # mine\n")


def test_a_newer_version_replaces_only_the_file_that_was_asked_about(take, ask):
    assert not take("wares.csv", SHEET)["replaces"]
    rule, newer = Path(RULE).read_text(), SHEET.replace(b"Plum", b"Fig")
    assert "left as it is" in ask("sheets.store", name="wares.csv", content=newer, version=None)
    assert Path("rule/wares.csv").read_bytes() == SHEET
    found = take("wares (1).csv", newer)
    assert found["replaces"]
    assert names(found) == {"wares": [["Fig"], [], ["Plum"]]}
    assert (Path("rule/wares.csv").read_bytes(), Path(RULE).read_text()) == (newer, rule)


def test_a_mistake_is_shown_with_its_cell(ask):
    found = ask("sheets.preview", name="wares.csv", content=b"Name,Price\nFig,dear", choices={})
    assert [each["place"] for each in found["mistakes"]] == ["row 2, column B"]


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("../../a.csv", "a.csv"),
        ("C:\\x\\a?.CSV", "a.csv"),
        (".hidden.csv", "hidden.csv"),
        ("aux.csv", "my-aux.csv"),
    ],
)
def test_names_are_made_safe(name, safe):
    assert safe_name(name) == safe


def test_only_sheets_are_stored_and_only_in_own_projects(ask):
    store = {"content": SHEET, "version": None}
    assert "cannot be read as a sheet" in ask("sheets.store", name="run.bat", **store)
    assert "never changed" in ask("sheets.store", "bundled:pig/rulebook.yaml", name="a.csv", **store)


def test_a_pack_opens_in_a_new_folder_each_time(ask, folder):
    (folder / "rule.rulebrew").write_bytes(PACK)
    assert ask("sharing.packs") == ["rule.rulebrew"]
    first = ask("sharing.open_listed", name="rule.rulebrew")
    second = ask("sharing.open_uploaded", name="../rule.rulebrew", content=PACK)
    assert [first["project"], second["project"]] == ["rule-2/house-rule.yaml", "rule-3/house-rule.yaml"]
    assert first["leftOut"] == ["run.bat"]
    assert not (folder / "rule-2/run.bat").exists()
    assert "damaged" in ask("sharing.open_uploaded", name="cut.rulebrew", content=PACK[:-9])
    assert not (folder / "cut").exists()


def test_downloads_hold_unsaved_text(jobs):
    text = "extends: ../game\nname: Dear\nchange: {wares.apple.price: 7}\n"
    pack, book = (jobs(f"sharing.{each}", RULE, {RULE: text})[-1]["result"] for each in ("pack", "workbook"))
    assert (pack["name"], book["name"]) == ("dear.rulebrew", "dear.xlsx")
    assert b"price: 7" in read_pack("", b64decode(pack["base64"])).files["house-rule.yaml"]
    assert 7 in list(openpyxl.load_workbook(io.BytesIO(b64decode(book["base64"])))["wares"].values)[1]


def test_uploads_are_guarded_and_limited(server):
    def post(body, token=server.query, origin=server.origin, method="sharing.open_uploaded"):
        query = urlencode({"method": method, "params": '{"name": "a.rulebrew"}'})
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request("POST", f"/upload?{token}&{query}", body, {"Origin": origin})
        response = connection.getresponse()
        return response.status, response.read()

    assert post(PACK, token="token=wrong")[0] == post(PACK, origin="null")[0] == 403
    assert post(PACK, method="files.save")[0] == 400
    assert b"files of up to" in post(bytes(limits.UPLOAD_BYTES + 1))[1]
    assert not (server.folder / "a").exists()


def drop(page, name, content):
    page.evaluate(
        """([name, bytes]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
        }""",
        [name, list(content)],
    )


def test_from_a_sheet_to_a_friends_workbench(server, page, tmp_path):
    page.goto(server.at())
    expect(page.get_by_role("link", name="Market", exact=True)).to_be_visible()
    drop(page, "Fruit.csv", SHEET)
    page.get_by_label("Name").fill("Plums")
    page.get_by_label("For which game?").select_option(label="Market")
    page.get_by_role("button", name="Make the house rule").click()
    expect(page.get_by_label("What it does")).to_contain_text("1 newPlum")
    page.get_by_label("the column “Weight”").select_option(label="Add it as a new field")
    page.get_by_role("button", name="Add the spreadsheet").click()
    expect(page.get_by_text("The rules now read")).to_be_visible()

    page.get_by_role("button", name="Share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a pack").click()
    download.value.save_as(pack := tmp_path / download.value.suggested_filename)
    assert interpreter.load(pack).start().value("wares.plum.weight") == 2

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Import").press("Enter")
    chooser.value.set_files(pack)
    expect(page.get_by_text("Unpacked into the folder plums-2")).to_be_visible()
    assert (server.folder / "plums-2/Fruit.csv").read_bytes() == SHEET


def test_undoing_an_import_takes_the_copy_away(server, page, eventually):
    copy, rule = server.folder / "rule/Fruit.csv", server.folder / RULE
    before = rule.read_text()
    page.goto(server.at(project=RULE))
    expect(page.get_by_role("heading", name="Dear")).to_be_visible()
    drop(page, "Fruit.csv", SHEET + b"Fig;1;;\nKiwi;1;;\n")
    page.get_by_role("button", name="Add the spreadsheet").click()
    expect(page.get_by_text("3 added in wares")).to_be_visible()
    page.get_by_role("button", name="Undo: Add Fruit.csv").click()
    eventually(lambda: not copy.exists())
    assert rule.read_text() == before
    page.get_by_role("button", name="Redo: Add Fruit.csv").click()
    # The grid may still show the rows from before the undo.
    eventually(copy.exists)
    expect(
        page.get_by_role("gridcell", name="Plum").or_(page.get_by_role("rowheader", name="Plum"))
    ).to_be_visible()
    assert copy.read_bytes().startswith(SHEET)


def test_a_house_rule_locks_its_base_with_its_sheets_and_packs_and_nothing_of_its_own(ask, folder):
    (folder / "game/rulebook.yaml").write_text(GAME + "include: [beasts.csv]\n")
    (folder / "game/beasts.csv").write_text("Name,Life\nBat,2\n")
    (folder / "rule/wares.csv").write_text("Name,Price\nFig,2\n")
    (folder / RULE).write_text("extends: ../game\ninclude: [wares.csv]\n")
    assert ask("projects.check")["locked"] == ["game/beasts.csv", "game/rulebook.yaml"]
    assert ask("projects.check", "game/rulebook.yaml")["locked"] == []
    (folder / "a.rulebrew").write_bytes(pack_bytes({"rulebook.yaml": GAME.encode()}))
    (folder / RULE).write_text("extends: ../a.rulebrew\n")
    assert ask("projects.check")["locked"] == ["a.rulebrew"]


def test_an_unreadable_letter_is_shown_with_its_cell(ask):
    content = "Name,Price\nÉclair,2".encode("cp1252")
    assert ask("sheets.preview", name="wares.csv", content=content, choices={}).startswith(
        "In row 2, column A"
    )


def test_a_missing_field_leads_to_the_unknown_columns(ask, folder):
    (folder / "game/rulebook.yaml").write_text(GAME.replace("{price: 1}", "{price: number}"))
    [mistake] = ask("sheets.preview", name="wares.csv", content=b"Name,Cost\nFig,2", choices={})["mistakes"]
    assert "Read it as" in mistake["text"]
