"""Turns checked rules into Python functions, one for each stretch between two waits."""
