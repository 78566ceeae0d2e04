"""What rules do in the long run: exact odds, simulation, and the comparison of two sets of rules."""
