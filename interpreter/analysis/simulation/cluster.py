"""Hands batches to a Dask cluster."""

import pickle
import time
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from interpreter.analysis.simulation.pools import Pool, Task, WorkersLost, play_batch
from interpreter.source.diagnostics import argument_error

PATIENCE_SECONDS = 10.0


@contextmanager
def dask_pool(task: Task, address: str) -> Iterator[Pool]:
    """The workers of the scheduler at `address`. Raises `InputError` if there are none to be had."""
    client, payload = _connect(address), pickle.dumps(task)
    last_manned = time.monotonic()

    def check() -> None:
        nonlocal last_manned
        if client.status == "running" and client.nthreads():
            last_manned = time.monotonic()
        elif time.monotonic() - last_manned > PATIENCE_SECONDS:
            raise WorkersLost("The cluster has no workers any more.")

    try:
        try:
            client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            remedy = f"Start some with `dask worker {address}`."
            raise argument_error(
                "no-cluster", "This cluster has no workers.", address, "--scheduler", remedy
            ) from None
        executor = client.get_executor(pure=False)
        try:
            size = max(1, sum(client.nthreads().values()))
            yield Pool(lambda games: executor.submit(play_batch, payload, games), size, check)
        except WorkersLost:
            raise
        except (Exception, CancelledError) as error:
            remedy = "The scheduler and each worker need the same version of Rulebrew."
            reason = f"{type(error).__name__}: {error}".splitlines()[0]
            raise WorkersLost(f"The cluster could not play its games ({reason}). {remedy}") from None
    finally:
        client.close()


def _connect(address: str) -> Any:
    remedy = "Give the address that `dask scheduler` prints, such as `tcp://127.0.0.1:8786`."
    # Without a host and a port, Dask would guess them or start a cluster of its own.
    host, _, port = address.rpartition("//")[2].rpartition(":")
    if not host or not port.isdecimal() or len(port) > 5 or int(port) > 65535:
        raise argument_error("bad-option", "This is not a host and a port.", address, "--scheduler", remedy)
    try:
        distributed = import_module("distributed")
    except ImportError:
        install = 'Install it beside Rulebrew with `pip install "dask[distributed]"`.'
        raise argument_error(
            "no-cluster", "A cluster needs Dask, which is not installed.", address, "--scheduler", install
        ) from None
    try:
        return distributed.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise argument_error(
            "no-cluster", "No Dask scheduler answers here.", address, "--scheduler", remedy
        ) from None
