nothing-here: {run: player1.rival.gold = 1, at: player1.rival.gold}
wrong-kind: {run: first(equipment).edge = 1, at: first(equipment).edge}
not-in-play: {run: rope_1.price = 1, at: rope_1}
entry-not-copy: {run: "[let coil = create(rope), rope.price = 1]", at: rope}
division-by-zero: {run: let a = 1 / player1.gold, at: 1 / player1.gold}
not-whole: {run: let a = (1.5)d6, at: (1.5)d6}
negative-amount: {run: let a = (-1)d6, at: (-1)d6}
out-of-bounds: {run: table.tide -= 1, at: table.tide -= 1}
no-such-item: {run: "let a = players[3]", at: "players[3]"}
no-such-row: {run: "let a = tax[7]", at: "tax[7]"}
no-options: {run: let a = pick(players - players), at: pick(players - players)}
empty-deck: {scenario: "steps: [{run: {repeat: 3, do: draw(table.stock)}, cards: [rope]}]"}
holds-itself: {run: "[let bag = create(rope), {give: bag, to: bag}]", at: give}
removes-entry: {run: remove(rope), at: remove(rope)}
phase-not-running:
  rules: "phases: {night: , dusk: {do: end night}}"
  run: play dusk
  at: end night
too-large: {run: let a = 1 to 20000, at: 1 to 20000}
endless-rule: {run: "{while: yes, do: let a = 1}", at: while}

bad-do: {scenario: "steps: [{do: work}]", at: work}
too-many-choices: {scenario: "steps: [{do: player1 work rope}]", at: rope}
bad-answer: {scenario: "steps: [{do: player1 rest, answers: {nap: 3}}]", at: "3"}
bad-face: {scenario: "steps: [{do: player1 work, dice: [7]}]", at: "7"}
missing-dice: {scenario: "steps: [{do: player1 work}]"}
missing-cards: {run: let a = draw(table.stock)}
left-over-dice: {scenario: "steps: [{do: player1 work, dice: [1, 2]}]", at: "2"}
left-over-cards: {scenario: "steps: [{do: player1 rest, cards: [rope]}]", at: rope}
left-over-answer: {scenario: "steps: [{do: player1 work, dice: [1], answers: {nap: yes}}]", at: "yes"}
refused: {scenario: "steps: [{do: player1 buy rope}]"}
not-refused: {scenario: "steps: [{do: player1 rest, refused: gold}]", at: gold}
wrong-refusal: {scenario: "steps: [{do: player1 buy rope, refused: not_offered}]", at: not_offered}
failed-expectation: {scenario: "steps: [{expect: player1.gold == 1}]", at: player1.gold == 1}
not-said: {scenario: "steps: [{do: player1 rest, says: Hello}]", at: Hello}
wrong-ending: {scenario: "steps: [{do: player1 rest, ending: rich}]", at: rich}
wrong-score: {scenario: "steps: [{run: finish with rich, scores: {player1: 99}}]", at: "99"}
wrong-winners: {scenario: "steps: [{run: finish with rich, winners: [player2]}]", at: "[player2]"}
endless-scenario: {run: "{while: yes, do: {ask: again}}"}
