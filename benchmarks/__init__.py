"""Rulebrew beside its peers. Start it with `python -m benchmarks`."""
