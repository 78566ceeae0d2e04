"""The first release, taken from git's history, to measure today's code beside it."""

import atexit
import compileall
import shutil
import subprocess
import tarfile
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path

import click

from benchmarks.workloads import HERE

COMMIT = "6e7bf48"


@cache
def checkout() -> Path:
    """A temporary folder that holds it."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=HERE.parent, capture_output=True, check=False)
    if archive.returncode:
        raise click.ClickException(f"These rows need a clone whose history has commit {COMMIT}.")
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    shutil.copy(HERE / "either_release.py", folder / HERE.name)
    compile_code(folder)
    return folder


def compile_code(root: Path) -> None:
    """As an installation does, and even where Python is told to write no byte-code."""
    compileall.compile_dir(root / "interpreter", quiet=1)
