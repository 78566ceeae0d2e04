"""Pictures: where they are found, and how they travel."""

import shutil

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import load_book, open_book
from interpreter.rulebook.stored_rules import load_bundle
from interpreter.scene.pictures import picture_of
from interpreter.source.diagnostics import Report

LAYOUT = "layout: {kinds: {port: {board: {picture: art/sea.png}}, crate: {picture: {from: art}}}}"
SEA = b"\x89PNG\r\n\x1a\n\xff"
FILES = {"art/sea.png": SEA, "art/rum.svg": "<svg/>", "art/private.png": b"x"}


def cli(line):
    return CliRunner().invoke(rulebrew, line.split(), catch_exceptions=False).output


@pytest.fixture
def book(write):
    main = write(LAYOUT, FILES) / "rulebook.yaml"
    main.write_text(main.read_text().replace("cargo: rum,", "cargo: rum, art: art/rum.svg,"))
    return main.parent


def test_only_what_the_layout_names_is_given(book, scene):
    loaded, seen = load_book(book), scene(book, "player1.hand += [barrel]")
    assert picture_of(loaded, seen.maps[0].look.picture) == (SEA, "image/png")
    assert picture_of(loaded, seen.pieces["barrel"].look.picture) == (b"<svg/>", "image/svg+xml")
    assert [picture_of(loaded, each) for each in ("art/private.png", "rulebook.yaml", "../a.png")] == [
        None
    ] * 3


@pytest.mark.parametrize("fault", ["missing", "too large", "linked out"])
def test_a_picture_that_cannot_be_used_is_warned_of(book, fault):
    sea = book / "art/sea.png"
    sea.rename(book.parent / "sea.png")
    if fault == "too large":
        sea.write_bytes(b"x" * 2_000_001)
    elif fault == "linked out":
        sea.symlink_to(book.parent / "sea.png")
    assert picture_of(load_book(book), "art/sea.png") is None
    assert cli("validate book").count("warning[missing-picture]") == 1


@pytest.mark.parametrize(
    ("command", "copy"), [("pack book -o a.rulebrew", "a.rulebrew"), ("new twin --copy book", "twin")]
)
def test_pictures_go_along(book, command, copy):
    cli(command)
    shutil.rmtree(book)
    assert [picture_of(load_book(copy), name).data for name in ("art/sea.png", "art/rum.svg")] == [
        SEA,
        b"<svg/>",
    ]


def test_a_house_rule_has_pictures_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rule.yaml").write_text("extends: pig\nadd: {layout.table.picture: felt.jpg}")
    (tmp_path / "felt.jpg").write_bytes(b"felt")
    cli("pack rule.yaml -o a.rulebrew")
    (tmp_path / "felt.jpg").unlink()
    assert picture_of(load_book("a.rulebrew"), "felt.jpg") == (b"felt", "image/jpeg")


def test_stored_rules_open_without_their_pictures(book):
    report = Report()
    stored = open_book(load_bundle(load_book(book).sources.bundle(), report), report)
    assert picture_of(stored, "art/sea.png") is None
    assert picture_of(stored, "art/sea.png", book).data == SEA
