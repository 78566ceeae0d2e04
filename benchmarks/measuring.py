"""Starts each measurement in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.first_release import checkout, compile_code
from benchmarks.rows import Side
from benchmarks.workloads import HERE

ROOT = HERE.parent


class Measurement(NamedTuple):
    seconds: float
    figures: dict[str, float] | None = None


class Usage(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    output: str


def peers_python() -> Path:
    """Makes the peers' environment, unless it is there and up to date."""
    folder, wanted = HERE / ".venv", HERE / "requirements.txt"
    python, installed = folder / "bin" / "python", folder / wanted.name
    if not installed.exists() or installed.read_text() != wanted.read_text():
        click.echo(f"Installing the peers in {folder}", err=True)
        whole_process([sys.executable, "-m", "venv", str(folder)])
        whole_process([str(python), "-m", "pip", "install", "--quiet", "-r", str(wanted)])
        installed.write_text(wanted.read_text())
    return python


def whole_process(command: list[str], root: Path = ROOT) -> Usage:
    """Its CPU time includes that of the workers which it has waited for."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=root, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise click.ClickException(f"{' '.join(command)} failed:\n{errors.read()[-2000:]}")
        # macOS counts bytes, Linux kilobytes.
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
        return Usage(usage.ru_utime + usage.ru_stime, wall, megabytes, output.read())


def warm_up() -> None:
    """Leaves the byte-code and Lark's tables as any earlier command would have."""
    compile_code(ROOT)
    whole_process([sys.executable, "cli.py", "validate", "pig"])


def measure(side: Side, seconds: float, peers: Path | None) -> Measurement:
    root = checkout() if side.in_first_release else ROOT
    if side.clock:
        usage = whole_process([sys.executable, *side.words], root)
        return Measurement(usage.cpu if side.clock == "cpu" else usage.wall)
    python = str(peers) if side.needs_peers else sys.executable
    return Measurement(**json.loads(whole_process([python, *_workload(side, seconds)], root).output))


def profile(side: Side, seconds: float) -> None:
    words = ["-m", "cProfile", "-s", "tottime", *side.words] if side.clock else _workload(side, seconds)
    subprocess.run(
        [sys.executable, *words], cwd=ROOT, env=os.environ | {"RULEBREW_PROFILE": "1"}, check=False
    )


def _workload(side: Side, seconds: float) -> list[str]:
    return ["-m", "benchmarks.workloads", side.words[0], str(seconds), *side.words[1:]]
