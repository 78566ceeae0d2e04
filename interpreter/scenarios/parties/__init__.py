"""Figures that go on from one game to the next.

`writing` puts them into a party file. That file is whole in itself, since the next game's rules may lack the
entries from which the figures were made. `fitting` checks it against those rules and gives a scenario's
`given`, without what no longer exists. `arrival` brings that into a scenario, in place of its own figures or,
through `runtime.parties`, of those that the book's set-up makes. A save keeps the fitted party under `bring`.
"""
