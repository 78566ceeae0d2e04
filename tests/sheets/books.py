"""A small book, and ways to write sheets for it into the working folder."""

import io
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZipFile

from click.testing import CliRunner
from openpyxl import Workbook

import interpreter
from interpreter.commands import rulebrew

BOOK = """\
format: 1
name: Armoury
choices: {style: [hand, long_range]}
kinds:
  item:
    fields: {price: 1}
  wand: {is: item, fields: {charges: 3}}
  weapon:
    is: item
    fields:
      style: hand
      both_hands: no
      lore: {type: text, default: none}
      tags: list of text
      bands: list of number
    procedures:
      damage: {gives: number, do: return 1}
  enemy:
    plural: monsters
    fields: {life: 2, arm: weapon or nothing, loot: list of item}
actions: {rest: {do: {say: Zzz}}}
phases: {game: {for_each: players, actions: [rest]}}
equipment:
  rope: {price: 2}
weapons:
  club: {name: Old club, price: 3, both_hands: yes}
"""


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def rule(files, include=None, more=""):
    """Writes the files, and a house rule that includes them."""
    for name, content in files.items():
        write(name, content)
    write("rule.yaml", f"extends: book\ninclude: [{include or ', '.join(files)}]\n{more}")
    return "rule.yaml"


def values(book, *expressions):
    game = interpreter.load(book).start()
    return [game.value(each) for each in expressions]


def problems(book):
    return [each for each in interpreter.validate(book) if not each.code.startswith("unused")]


def invoke(command):
    return CliRunner().invoke(rulebrew, command.split(), catch_exceptions=False)


def xlsx(tabs, merge=None):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    workbook.save(written := io.BytesIO())
    return written.getvalue()


def zipped(parts):
    with ZipFile(written := io.BytesIO(), "w", 8) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return written.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def _ods_cell(value):
    if isinstance(value, bytes):
        return f"<table:table-cell {value.decode()}</table:table-cell>"
    if isinstance(value, bool):
        return f'<table:table-cell office:value-type="boolean" office:boolean-value="{str(value).lower()}"/>'
    if isinstance(value, str):
        return _ods_cell(f'office:value-type="string"><text:p>{escape(value)}</text:p>'.encode())
    typed = "" if value is None else f'office:value-type="float" office:value="{value}"'
    return f"<table:table-cell {typed}/>"


def ods(tabs):
    """Bytes in a cell are its XML. As in LibreOffice's files, a million empty rows follow each tab."""
    names = ("office", "table", "text")
    spaces = " ".join(f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in names)
    rest = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(_ods_cell, row))}</table:table-row>" for row in rows)
        + f"{rest}</table:table>"
        for name, rows in tabs.items()
    )
    content = (
        f'<office:document-content {spaces} xmlns:calcext="calc"><office:body><office:spreadsheet>{tables}'
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content + "</office:spreadsheet></office:body></office:document-content>",
        }
    )
