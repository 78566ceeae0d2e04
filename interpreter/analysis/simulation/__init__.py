"""Many games played by bots, summed up.

A `setup` says what to play. `one_game` plays a game that the seed and its number alone decide, and
`many_games` adds the outcomes to one of the `tallies`. The sums are exact, so it makes no difference how
`batches` shares the games out among this process, `pools` of processes or a Dask `cluster`. `intervals` says
how far a figure may be off.

Games are played without a trace. A `journal` follows one act by act where more is wanted: to find faults in
its texts, or so that `failures` can write it out as a scenario.
"""
