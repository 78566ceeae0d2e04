"""What rules do in the long run. Every figure comes from playing the book's own rules on the machine.

- `exact` follows every outcome of every chance, and gives odds as fractions.
- `simulation` lets bots play seeded games, and gives estimates with their intervals.
- `sweeps` does either for each of several values, and finds the one that meets a target.
- `balance` has bots play a book, and finds what is too strong, too weak or never used.
- `comparison` works out odds and plays games under two sets of rules, and says what moved.
- `reuse` spares a comparison the work that a change cannot affect.

Nothing here prints. Long work is offered as a generator, so a caller can show progress or give up.
"""
