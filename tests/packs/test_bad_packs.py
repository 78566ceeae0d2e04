"""Packs that were damaged, or not made by `rulebrew pack`."""

import io
import os
import random
import shutil
import stat
import struct
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from interpreter.rulebook.packs.archive import pack_bytes, read_pack
from interpreter.source import limits
from interpreter.workspace import Workspace

RULE = {"house-rule.yaml": "extends: pig\n"}


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    Path("a.rulebrew").write_bytes(data.getvalue())
    return data.getvalue()


@pytest.fixture
def refusal(cli):
    def refusal():
        before = set(os.listdir())
        outputs = [cli(f"{each} a.rulebrew", 1) for each in ("validate", "unpack", "show pig --with")]
        assert set(os.listdir()) == before
        assert len({each.splitlines()[0] for each in outputs}) == 1
        return outputs[0]

    return refusal


@pytest.mark.parametrize(
    "name",
    [
        *("../up.yaml", "a/../../up.yaml", "/top.yaml", "C:x.yaml", "a\\b.yaml", "House-Rule.yaml"),
        *("aux.yaml", "what?.yaml", "end./x.yaml", "a//b.yaml", "house-rule.yaml/x.yaml", "x" * 300),
    ],
)
def test_unsafe_names(name, refusal):
    zipped({**RULE, name: ""})
    assert "unsafe-pack" in refusal()


def test_a_link(refusal):
    link = ZipInfo("more.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    zipped({**RULE, link: "../market/diary.yaml"})
    assert "is a link" in refusal()


@pytest.mark.parametrize("path", ["../market", "{}/market", "../nothing"])
def test_a_pack_extends_nothing_outside_itself(path, refusal, tmp_path):
    zipped({"house-rule.yaml": f"extends: {path.format(tmp_path)}"})
    assert "a.rulebrew/house-rule.yaml:1:10" in refusal().replace(os.sep, "/")


def test_nor_does_it_include_or_play_anything_there(cli):
    zipped({"house-rule.yaml": "extends: pig\ninclude: [../market/diary.yaml]"})
    assert "outside-folder" in cli("validate a.rulebrew", 1)
    assert "unsafe-pack" in cli("unpack a.rulebrew", 1)
    zipped({**RULE, "test.yaml": "rulebook: pig\nwith: [../rules/dear.yaml]\nscenarios: {A: {start: game}}"})
    assert "unsafe-pack" in cli("run a.rulebrew", 1)


def test_limits(refusal, monkeypatch):
    zipped({**RULE, **{f"{number}.yaml": "" for number in range(limits.PACK_FILES)}})
    assert "pack-too-large" in refusal()
    monkeypatch.setattr(limits, "PACK_BYTES", 10_000)
    zipped({**RULE, "zeros.yaml": bytes(10_000)})
    assert "pack-too-large" in refusal()


def test_a_file_that_is_larger_than_it_claims(refusal):
    data = zipped({**RULE, "zeros.yaml": bytes(123_456)})
    Path("a.rulebrew").write_bytes(data.replace(struct.pack("<I", 123_456), struct.pack("<I", 10)))
    assert "damaged-pack" in refusal()


@pytest.mark.parametrize("length", [0, 4, 60, -1])
def test_cut_short(length, refusal):
    Path("a.rulebrew").write_bytes(zipped(RULE)[:length])
    assert "damaged-pack" in refusal()


def test_a_folder_zipped_by_hand(cli, write):
    write({"outer/__MACOSX/market/._rulebook.yaml": "\0", "outer/.DS_Store": "", "market/cover.png": "PNG"})
    shutil.move("market", "outer")
    shutil.make_archive("by-hand", "zip", "outer")
    assert "1 scenario passed" in cli("run by-hand.zip")
    cli("unpack by-hand.zip")
    assert Path("by-hand/cover.png").read_text() == "PNG"


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        piece = chance.choice([chance.randbytes(1), b"\xff", b"\0", b"/", b":", b"."])
        data[at : at + chance.choice([1, 1, 1, 1, 0, 9])] = piece
    return bytes(data)


def test_any_mutated_pack_gives_a_book_or_located_messages(cli):
    cli("pack rules/dear.yaml -o a.rulebrew")
    data, chance, workspace, outcomes = Path("a.rulebrew").read_bytes(), random.Random(14), Workspace(), set()
    files = read_pack("", data).files
    for number in range(400):
        name = chance.choice(list(files))
        path = Path(f"{number}.rulebrew")
        # Most damage to the zip fails its checksums, so some is done to the files before they are zipped.
        changed = pack_bytes(files | {name: mutated(files[name], chance)})
        path.write_bytes(mutated(data, chance) if number % 4 else changed)
        errors = workspace.validate([path]).report.errors
        assert errors or workspace.check(path).book
        assert all(each.span.file.name.startswith(path.name) and each.message for each in errors)
        outcomes.add(errors[0].code if errors else "book")
    assert {"book", "damaged-pack"} < outcomes
