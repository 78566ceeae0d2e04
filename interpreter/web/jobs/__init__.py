"""What the page may ask of a worker. The method `projects.check` is the function `check` of `projects`.

A job is a function marked `@job`. It takes the `Request` and the page's parameters by name, and gives JSON
data. One that is a generator sends each value that it yields as a part, and what it returns as the result.
Other jobs run between its parts. It may be interrupted anywhere, so it alters none of the user's files: it
gives the page `changes` to make and save.
"""

from typing import Literal

LaneName = Literal["quick", "results", "tools", "sweeps", "playtest"]

# Each module's jobs go to one lane. Those in `quick` must answer in about the time of a check.
LANES: dict[str, LaneName] = {
    "projects": "quick",
    "creation": "quick",
    "sharing": "quick",
    "sheets": "quick",
    "editor": "quick",
    "rules": "quick",
    "values": "quick",
    "scenarios": "quick",
    "tables": "quick",
    "parties": "quick",
    "validation": "results",
    "results": "results",
    "baseline": "quick",
    "impact": "results",
    "tools": "tools",
    "printing": "tools",
    "sweeps": "sweeps",
    "sweep_subjects": "sweeps",
    "playtest": "playtest",
}
# These end after a minute without work. A job that plays on all cores has a lane to itself, since stopping
# it ends every process that its lane has started meanwhile.
OCCASIONAL_LANES: set[LaneName] = {"tools", "sweeps", "playtest"}
