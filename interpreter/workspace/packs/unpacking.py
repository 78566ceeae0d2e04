"""Checks a pack's files before they are written into a folder."""

import re
from collections.abc import Mapping
from pathlib import Path

from interpreter.rulebook.files import SUFFIXES
from interpreter.rulebook.locations import report_outside_pack
from interpreter.rulebook.packs.archive import Pack
from interpreter.rulebook.sheets.reading import parse_file
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Scalar
from interpreter.workspace.packs.references import followed, references_in


def files_to_unpack(pack: Pack, name: str) -> Mapping[str, bytes]:
    """Raises `InputError` if a file names a path outside the pack, which it could read once unpacked."""
    report = Report()
    for file, content in pack.files.items():
        document = parse_file(str(Path(name, file)), content, Report()) if file.endswith(SUFFIXES) else None
        if document is None:
            continue
        included = [item.get("file") or item for item in document.items_of("include")]
        for reference in (*references_in(document), *included):
            if isinstance(reference, Scalar) and _leads_out(file, reference.text.replace("\\", "/")):
                report_outside_pack(reference, report)
    report.raise_errors()
    return pack.files


def _leads_out(file: str, written: str) -> bool:
    return bool(re.match("/|[A-Za-z]:", written)) or followed(file, written).split("/")[0] == ".."
