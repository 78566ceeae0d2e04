"""The geometry of a map, for the table and for paper alike.

`plots.py` gives each place a plot of its own, in pixels, and bends the roads. For a land, `terrain.py` then
finds the coast and each group's territory, and `lettering.py` free ground for names and scenery.
"""
