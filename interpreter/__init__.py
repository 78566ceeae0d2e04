"""Rulebrew: a rules interpreter for tabletop games."""
