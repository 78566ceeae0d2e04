"""Where the built page is, and what to say if it could not be built."""

from pathlib import Path

from interpreter.source.diagnostics import RulebrewError

STATIC = Path(__file__).with_name("static")


def require_bundle() -> None:
    if (STATIC / "main.js").is_file():
        return
    failure = STATIC / "not-built.txt"
    reason = failure.read_text(encoding="utf-8").strip() if failure.is_file() else "It was never built."
    raise RulebrewError(
        f"The workbench's page is missing from this installation. {reason}\n"
        "Building it downloads a few packages with npm. Check that this computer is online, and install "
        "Rulebrew again with pip's --force-reinstall. All other commands work without the page."
    )
