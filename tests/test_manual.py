"""Tries every example, command and link of README.md and docs/.

A new one is picked up by itself. If it is a fragment, or needs files that its page does not show, it fails
until the page's companion completes it: see tests/manual/pages.py.
"""

import gc
import json
import re
import shlex
import shutil
from collections.abc import Callable, Iterator
from contextlib import chdir
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click
import pytest
from click.testing import CliRunner, Result

from interpreter.commands import SUMMARIES, rulebrew
from tests.manual.pages import ROOT, Block, Page, all_pages, read_page

PAGES = all_pages()
TRIED_ELSEWHERE = {
    "python": "test_python_api.py",
    "diagnostics": "diagnostics/test_codes.py",
}
TRIED_HERE = [page for page in PAGES if page.name not in TRIED_ELSEWHERE]
ABOUT_BENCHMARKS = ("audit", "performance")
STAND_INS = {"BOOK": "pig", "COMMAND": "run", "NAME": "hold", "SAVE": "save.yaml"}
FEW_GAMES = "2"
EXCERPTS_MAY_HAVE = {"unused-rule", "unused-setting", "never-offered", "untranslated"}


@dataclass
class Exchange:
    command: str
    shown: list[str] = field(default_factory=list)
    typed: str = "quit\n"
    edit: tuple[str, str, str] | None = None
    writes: str | None = None


def is_script(block: Block) -> bool:
    return block.language == "sh" or block.text.startswith("$ ")


def exchanges_in(block: Block) -> list[Exchange]:
    found: list[Exchange] = []
    for line in block.text.splitlines():
        if block.language == "sh" or line.startswith("$ "):
            found.append(Exchange(line))
        else:
            found[-1].shown.append(line)
    for each in found:
        last = each.command.removeprefix("$ ").partition(" && echo ")[0].split(" && ")[-1]
        each.command = last.removeprefix(".venv/bin/").partition(" # ")[0].strip()
    return [each for each in found if each.command.startswith("rulebrew ")]


def sittings(page: Page) -> Iterator[tuple[str, list[Exchange]]]:
    """Commands that are typed one after the other in one folder, each such series with a label."""
    for block in page.blocks:
        if is_script(block):
            if exchanges := exchanges_in(block):
                yield block.name, exchanges
        elif block.language != "yaml" and (source := page.companion.get("outputs", {}).get(block.name)):
            yield block.name, [Exchange(shown=block.text.splitlines(), **source)]
    for span in dict.fromkeys(page.spans):
        if span.startswith("rulebrew "):
            only_named = span.removeprefix("rulebrew ") in SUMMARIES
            yield span, [Exchange(f"{span} --help" if only_named else span)]


def invoke(arguments: list[str], typed: str = "") -> Result:
    return CliRunner().invoke(rulebrew, arguments, typed, catch_exceptions=False)


def with_option(arguments: list[str], option: str, value: str) -> list[str]:
    at = arguments.index(option) if option in arguments else len(arguments)
    return [*arguments[:at], option, value, *arguments[at + 2 :]]


def assert_shows(shown: list[str], printed: str) -> None:
    """Word for word, whatever the spacing. `…` stands for anything, and output may go on at either end."""
    pieces = [" ".join(piece.split()) for piece in "\n".join(shown).split("…")]
    rest = " ".join(printed.split())
    for piece in filter(None, pieces):
        assert piece in rest, f"The page shows:\n{piece}\n\nThe command printed:\n{printed}"
        rest = rest.partition(piece)[2]


@pytest.fixture(scope="module", autouse=True)
def collect_as_seldom_as_the_command_does() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    yield
    gc.set_threshold(*usual)


@pytest.fixture(scope="module")
def folder_of(tmp_path_factory: pytest.TempPathFactory) -> Callable[[str], Path]:
    @cache
    def prepared(name: str) -> Path:
        [page] = [page for page in PAGES if page.name == name]
        folder = tmp_path_factory.mktemp(name)
        for path, text in page.files().items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        with chdir(folder):
            for command in page.companion.get("prepare", []):
                invoke(shlex.split(command)[1:])
        return folder

    return prepared


@pytest.fixture
def page(request, folder_of, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Page:
    """The page, with a folder of its files as the working folder."""
    shutil.copytree(folder_of(request.param.name), tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return request.param


@pytest.fixture
def own_scheduler() -> Iterator[str]:
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1, threads_per_worker=1, processes=False, protocol="tcp://", host="127.0.0.1",
        scheduler_port=0, dashboard_address="127.0.0.1:0", worker_dashboard_address="127.0.0.1:0",
    ) as cluster:  # fmt: skip
        yield cluster.scheduler_address


EXAMPLES = [
    pytest.param(page, home, id=f"{page.name}: {home}")
    for page in TRIED_HERE
    for home in dict.fromkeys(map(page.home_of, page.examples.values()))
]
SITTINGS = [
    pytest.param(page, exchanges, id=f"{page.name}: {label}")
    for page in TRIED_HERE
    for label, exchanges in sittings(page)
]
EACH_PAGE = pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])


@pytest.mark.parametrize(("page", "home"), EXAMPLES, indirect=["page"])
def test_an_example_is_valid_and_its_scenarios_play(page: Page, home: str) -> None:
    text = Path(home).read_text("utf-8")
    if re.search("^things:", text, re.MULTILINE):
        result = invoke(["play", page.companion["parties_join"], "--bring", home])
        assert (result.exit_code, result.stderr) == (0, "")
        return
    found = json.loads(invoke(["validate", home, "--format", "json"]).stdout)["diagnostics"]

    assert all(each["code"] in EXCERPTS_MAY_HAVE for each in found), invoke(["validate", home]).output
    if re.search("^scenarios:", text, re.MULTILINE):
        result = invoke(["odds" if "measure:" in text else "run", home])
        assert result.exit_code == 0, result.output


WITH_CLAIMS = [page for page in TRIED_HERE if "claims.yaml" in page.companion.get("files", {})]


@pytest.mark.parametrize("page", WITH_CLAIMS, ids=[page.name for page in WITH_CLAIMS], indirect=True)
def test_a_game_does_what_its_guide_says(page: Page) -> None:
    result = invoke(["run", *(name for name in page.companion["files"] if name.endswith("claims.yaml"))])
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(("page", "exchanges"), SITTINGS, indirect=["page"])
def test_commands_work_and_print_what_is_shown(page: Page, exchanges: list[Exchange], request) -> None:
    for each in exchanges:
        command = page.companion.get("instead", {}).get(each.command, each.command)
        arguments = [STAND_INS.get(word, word) for word in shlex.split(command)[1:]]
        arguments = [word for word in arguments if word != "--watch"]
        # The server would run until it is stopped, so only its options are read. tests/web starts it.
        arguments += ["--help"] * (arguments[0] == "serve")
        # A page's address is never used: the test starts a scheduler of its own.
        if any(word.startswith("--scheduler") for word in arguments):
            arguments = [word for word in arguments if not word.startswith("--scheduler=")]
            arguments = with_option(arguments, "--scheduler", request.getfixturevalue("own_scheduler"))
        elif arguments[0] in ("simulate", "compare"):
            arguments = with_option(arguments, "--jobs", "1")
        if arguments[0] in ("simulate", "compare") and not each.shown:
            arguments = with_option(arguments, "--games", FEW_GAMES)
        if each.edit:
            path, old, new = each.edit
            Path(path).write_text(Path(path).read_text("utf-8").replace(old, new), encoding="utf-8")

        result = invoke(arguments, each.typed)

        fails = any(line.startswith("error[") for line in each.shown)
        assert result.exit_code == int(fails), f"{command}\n{result.output}"
        assert_shows(each.shown, Path(each.writes).read_text("utf-8") if each.writes else result.output)


@EACH_PAGE
def test_no_block_goes_untried(page: Page) -> None:
    if page.name in TRIED_ELSEWHERE:
        assert f"{page.name}.md" in (ROOT / "tests" / TRIED_ELSEWHERE[page.name]).read_text("utf-8")
        return
    # Windows' commands are those of a script on the same page.
    tried = ("yaml", "bat")
    others = {block.name for block in page.blocks if block.language not in tried and not is_script(block)}
    assert others == set(page.companion.get("outputs", {}))
    commands = [each.command for _, exchanges in sittings(page) for each in exchanges]
    assert set(page.companion.get("instead", {})) <= set(commands)
    for block in filter(is_script, page.blocks):
        calls = re.findall(rf"rulebrew (?:{'|'.join(SUMMARIES)})\b", re.sub(" && echo .*", "", block.text))
        assert len(calls) == len(exchanges_in(block)), block.text


@EACH_PAGE
def test_links_lead_somewhere(page: Page) -> None:
    broken = []
    for link in page.links:
        address = urlsplit(link)
        target = (page.path.parent / unquote(address.path)).resolve() if address.path else page.path
        if not address.scheme and not (
            target.exists()
            and (not address.fragment or unquote(address.fragment) in read_page(target).anchors)
        ):
            broken.append(link)
    assert broken == []


def test_the_contents_page_lists_every_page() -> None:
    docs = ROOT / "docs"
    listed = {"README.md", *read_page(docs / "README.md").links}
    assert {page.path.relative_to(docs).as_posix() for page in PAGES[1:]} - listed == set()


def flags_of(name: str) -> set[str]:
    command = rulebrew.get_command(click.Context(rulebrew), name)
    return {flag for option in command.params for flag in option.opts + option.secondary_opts} | {"--help"}


def test_the_manual_names_every_flag_and_no_other() -> None:
    flags = {name: flags_of(name) for name in SUMMARIES}
    every = {flag for known in flags.values() for flag in known if flag.startswith("--")} | {"--version"}
    named = set()
    for page in PAGES:
        for span in page.spans:
            first = span.removeprefix("rulebrew ").split(" ")[0]
            if first in flags or first.startswith("-"):
                found = set(re.findall(r"(?<!\S)--[a-z][a-z-]*", span))
                assert page.name in ABOUT_BENCHMARKS or found <= flags.get(first, every), (page.name, span)
                named |= found
    assert every - named == set()


def keys_of(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_of(part)


@pytest.mark.parametrize(
    ("document", "name"),
    [
        ("rulebook", "language"),
        ("house-rule", "house-rules"),
        ("scenario", "scenarios"),
        ("translation", "translations"),
    ],
)
def test_the_reference_names_every_key(document: str, name: str) -> None:
    page = read_page(ROOT / "docs" / f"{name}.md")
    code = " ".join([*page.spans, *(block.text for block in page.blocks)])
    schema = json.loads((ROOT / "schemas" / f"{document}.schema.json").read_text("utf-8"))

    assert set(keys_of(schema)) - set(re.findall(r"\w+", code)) == set()
