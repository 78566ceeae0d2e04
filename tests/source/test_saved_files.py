"""However a file was saved, it reads like the clean one, or is refused at a line."""

import os
import unicodedata

import pytest
import yaml

from interpreter.source.diagnostics import Report
from interpreter.source.reader import parse_yaml, read_yaml
from interpreter.source.trees import plain

CLEAN = "name: Größe\nfields:\n  siła: 3\n  list:\n    - a\n"
MEANING = {"name": "Größe", "fields": {"siła": "3", "list": ["a"]}}
SAVED = {
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "two byte order marks": ("\ufeff" + CLEAN).encode("utf-8-sig"),
    "windows line ends": CLEAN.replace("\n", "\r\n").encode(),
    "old mac line ends": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 unmarked": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "utf-16 unmarked, big endian": CLEAN.encode("utf-16-be"),
    "utf-32 unmarked": CLEAN.encode("utf-32-le"),
    "decomposed umlauts": unicodedata.normalize("NFD", CLEAN).encode(),
    "closing dashes": (CLEAN + "---\n").encode(),
    "closing dots": (CLEAN + "...\n").encode(),
    "no last line end": CLEAN.rstrip().encode(),
    "trailing spaces": CLEAN.replace("\n", " \u00a0\n").encode(),
    "tab on an empty line": (CLEAN + "\t\n\t# note\n").encode(),
    "odd spaces after marks": CLEAN.replace(": ", ":\u00a0").replace("- ", "-\t").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_reads_like_the_clean_file(how, tmp_path):
    path = tmp_path / "mój zły świat" / "règles du jeu.yaml"
    path.parent.mkdir()
    path.write_bytes(SAVED[how])
    node = read_yaml(path, report := Report())
    assert report.diagnostics == []
    assert plain(node) == MEANING
    value = node.get("fields").get("siła").span
    assert (value.line, value.column) == (3, 9)


@pytest.mark.parametrize(("word", "encoding"), [("Größe", "cp1252"), ("siła", "cp1250")])
def test_a_code_page_is_not_guessed(word, encoding, tmp_path):
    (path := tmp_path / "a.yaml").write_bytes(f"a: 1\r\nname: {word}\r\n".encode(encoding))
    assert read_yaml(path, report := Report()) is None
    (found,) = report.diagnostics
    assert (found.code, found.span.line, found.span.column) == ("not-utf8", 2, 9)
    assert "save as UTF-8" in found.remedy


def test_what_is_no_text_file_is_refused(tmp_path):
    (tmp_path / "rich.yaml").write_bytes(b"{\\rtf1\\ansi name: x}")
    (tmp_path / "large.yaml").write_bytes(b"#" * 2_000_001)
    expected = {
        "rich.yaml": "not-utf8",
        "large.yaml": "file-too-large",
        "gone": "missing-file",
        ".": "unreadable-file",
    }
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        expected["pipe"] = "unreadable-file"
    for name, code in expected.items():
        assert read_yaml(tmp_path / name, report := Report()) is None
        assert [each.code for each in report.diagnostics] == [code]


@pytest.mark.parametrize("word", ["no", "on", "1:30", "2024-13-45", "010", "0x1F", "1e3", "null", "~", "="])
def test_scalars_stay_text(word):
    assert plain(parse_yaml("a", f"key: {word}\n{word}: 1", Report())) == {"key": word, word: "1"}


def test_positions_count_characters():
    node = parse_yaml("a", "ä😀: {b: ł, c: 'x + y'}\nd: >-\n  one\n  two\n", Report())
    assert node.get("ä😀").get("c").span_of(4, 5).text == "y"
    two = node.get("d").span_of(4, 7)
    assert (two.line, two.column, two.text) == (4, 3, "two")


def test_aliases_and_merges_work():
    text = "a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {x: 0, <<: [*a, *b], z: 5}\nd: *a"
    node = parse_yaml("a", text, report := Report())
    assert report.diagnostics == []
    assert plain(node.get("c")) == {"x": "0", "y": "2", "z": "5"}
    assert plain(node.get("d")) == {"x": "1", "y": "2"}
    assert node.get("d") is not node.get("a")


def doubling(first):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


TOO_MUCH = {
    "brackets": ("[" * 100_000, "too-deep"),
    "dashes": ("- " * 100_000, "too-deep"),
    "depth by aliases": (
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
        "too-deep",
    ),
    "aliased parts": (doubling("x"), "too-many-aliases"),
    "aliased text": (doubling("x" * 100_000), "too-many-aliases"),
    "parts": ("[" + "1, " * 200_000 + "]", "file-too-large"),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_limits(what):
    text, code = TOO_MUCH[what]
    assert parse_yaml("a", text, report := Report()) is None
    assert [each.code for each in report.diagnostics] == [code]


def test_the_deepest_nesting_allowed_is_read():
    assert parse_yaml("a", "[" * 60 + "x" + "]" * 60, report := Report())
    assert report.diagnostics == []


def test_a_flood_of_messages_is_cut_short():
    assert parse_yaml("a", "a: 1\n" * 5000, report := Report()) is None
    assert len(report.diagnostics) == 101
    assert report.diagnostics[-1].code == "too-many-errors"


@pytest.mark.parametrize("loader", [yaml.BaseLoader, getattr(yaml, "CBaseLoader", yaml.BaseLoader)])
@pytest.mark.parametrize("escape", ["\\U00110000", "\\UFFFFFFFF", "\\ud800"])
def test_an_escape_for_no_character_is_located_by_either_parser(loader, escape, monkeypatch):
    monkeypatch.setattr("interpreter.source.yaml_events._LOADER", loader)
    parse_yaml("a", f'a: 1\nb: "{escape}"\n', report := Report())
    (found,) = report.diagnostics
    assert found.span.line == 2
