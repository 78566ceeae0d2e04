"""Spares a comparison the work that a change cannot affect.

Most changes touch a few rules or values. Until play meets one of them, it goes the same way on both sides.

- `differences` says whether a rule is the same in two books. A rule that names a changed setting, entry or
  kind is not the same, since through that name it could reach the change.
- `watched_book` tells of each rule before it first runs.
- `questions` gives the variant the base's odds if every rule that ran for them is the same.

Whatever cannot be shown to be the same counts as different, which costs time and never a wrong result.
"""
