"""A playtest report for people.

`data` gives its JSON form, which holds every sentence, so that the terminal (`text`) and the workbench say
the same. `sentences` words the findings, `overview` what is no finding, and `digest` sums up long lists of
like findings and answers a question about one entry.
"""
