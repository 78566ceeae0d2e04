"""Turns the events of a game into plain records, which a terminal or a page then shows.

A traced game lists what each act made happen (`runtime/trace.py`). A `Transcript` reads those events in
order and gives `records.Line`s. A line has a sort, a depth, fragments of text with roles, and the place and
path of its rule; dice, cards and changed fields come with it as data. It has no colours or indentation.

- `event_lines` words a single event. `transcript` decides what is told when: it holds back a phase's heading
  until something happens, and sums up changed fields through `net_changes`.
- `explanation` adds the workings of formulas and modifiers, for `--explain` and `why`.
- `story` tells a stretch of play, and `scenario_story` a scenario's result, step by step.
- Every word comes from a `Voice`, which `translations` overrides. Our own sentences are `voice.WORDINGS` and
  the calls of `own_words.own`; `wordings/` holds them in other languages.
- A game is read only through `game_access`.

A phrase stays a template with values until a voice fills it, so no finished text is ever taken apart.
"""
