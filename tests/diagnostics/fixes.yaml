# More sections for the book in book/: as typed, and as the first fix must leave them.

quoting in its place:
  - ["evaluation: player.gould", "evaluation: player.gold"]
  - ["evaluation: 'player.gould + 1'", "evaluation: 'player.gold + 1'"]
  - ["evaluation: >-\n  player.gould\n  + player.gould", "evaluation: >-\n  player.gold\n  + player.gold"]
  - ["evaluation: |\n  1 if goal => 3 else 0\nview: []", "evaluation: |\n  1 if goal >= 3 else 0\nview: []"]
  - ["evaluation: 'player''s gold'", "evaluation: 'player.gold'"]
  - ["view: [let a = player1]", 'view: ["let a = players[1]"]']
  - ["view: [let a = lamp has rope]", 'view: ["let a = has(lamp, rope)"]']
  - ['view: ["let a = rope.name = \"a  b\""]', 'view: ["let a = rope.name == \"a  b\""]']
  - ["view: ['let a = rope.name = ''b''']", "view: ['let a = rope.name == ''b''']"]
  - ['checks: {a: {check: "\"rope\" = rope.name"}}', 'checks: {a: {check: "\"rope\" == rope.name"}}']
  - ["view:\n  - let a = 1\n  - say: <a> wins", "view:\n  - let a = 1\n  - say: \"{a} wins\""]
  - ["evaluation: &mine gaol + 1", "evaluation: &mine goal + 1"]
  - ['view: {say: "{goal => 3} of {goal}"}', 'view: {say: "{goal >= 3} of {goal}"}']

table talk:
  - ["view: let a = goal > 1 && goal < 9 && !yes", "view: let a = goal > 1 and goal < 9 and not yes"]
  - ["view: let a = goal !== 1", "view: let a = goal != 1"]
  - ['view: let a = rope.name == "over" and goal over 3', 'view: let a = rope.name == "over" and goal > 3']
  - ["evaluation: 1,000", "evaluation: 1000"]
  - ["evaluation: 1,5", "evaluation: 1.5"]
  - ["evaluation: 50% of goal", "evaluation: 0.5 * goal"]
  - ["evaluation: goal * 12.5%", "evaluation: goal * 0.125"]
  - ["evaluation: 2 * {goal + 1}", "evaluation: 2 * (goal + 1)"]
  - ["evaluation: max(1, goal", "evaluation: max(1, goal)"]
  - ["evaluation: floor(goal / 3)", "evaluation: round_down(goal / 3)"]
  - ["procedures: {p: {do: return d100 <= 35%}}", "procedures: {p: {do: return d100 <= 35}}"]
  - ["procedures: {p: {do: return 2d6 damage}}", "procedures: {p: {do: return 2d6}}"]
  - ["view:\n  - let a = goal != 1 or 2", "view:\n  - let a = goal not in [1, 2]"]
  - ["view:\n  - let a = not (goal == 1 or 2)", "view:\n  - let a = not (goal in [1, 2])"]
  - ["procedures:\n  p:\n    do: return highest(4d6kl2)",
     "procedures:\n  p:\n    do: return highest(take(sorted(roll(4, d6)), 2))"]

steps:
  - ["view:\n  - let a = 1\n    let b = 2\n    let c = 3", "view:\n  - let a = 1\n  - let b = 2\n  - let c = 3"]
  - ["view:\n  - say: Hi\n    let b = 2", "view:\n  - say: Hi\n  - let b = 2"]
  - ["view:\n  let a = 1\n  let b = 2", "view:\n  - let a = 1\n  - let b = 2"]
  - ["view: let a = 1\n  let b = 2", "view:\n  - let a = 1\n  - let b = 2"]
  - ["view:\n  – let a = 1\n  – let b = 2", "view:\n  - let a = 1\n  - let b = 2"]
  - ["view:\n  - if: yes then: stop", "view:\n  - if: yes\n    then: stop"]
  - ["view:\n  - if: yes\n    then: say: Hi", "view:\n  - if: yes\n    then:\n      say: Hi"]
  - ["view:\n  - say: A\n    say: B", "view:\n  - say: A\n  - say: B"]
  - ["view:\n  - let: a = 1", "view:\n  - let a = 1"]
  - ["view:\n  - let a = 1\n  - a: 2", "view:\n  - let a = 1\n  - a = 2"]
  - ["view:\n  - let a be 3", "view:\n  - let a = 3"]
  - ["view:\n  - let a = 1\n  - a + 1", "view:\n  - let a = 1\n  - a += 1"]
  - ["formulas:\n f:\n  value:\n  - if 1 > 2: 1\n  - otherwise: 0",
     "formulas:\n f:\n  value:\n  - when 1 > 2: 1\n  - otherwise: 0"]
  - ["view:\n\t- if: yes\n\t\tthen: stop", "view:\n  - if: yes\n    then: stop"]

keys and shapes:
  - ["choices:\n  colour: red, blue", "choices:\n  colour: [red, blue]"]
  - ["formulas:\n  f:\n    text: F.\n  value: 3", "formulas:\n  f:\n    text: F.\n    value: 3"]
  - ["formulas: {f: {value: 1}}\nmodifiers: {m: {formula: f, minus: goal + 1}}",
     "formulas: {f: {value: 1}}\nmodifiers: {m: {formula: f, plus: -(goal + 1)}}"]
  - ["actions:\n  a:\n    needs: max(1, goal) > 2\n    do: stop",
     "actions:\n  a:\n    needs: {allowed: \"max(1, goal) > 2\"}\n    do: stop"]
  - ["table: {leader: player}", "table: {leader: player or nothing}"]
  - ["table: {n: int or nothing}", "table: {n: number or nothing}"]
  - ["triggers: {t: {after: start of turn, do: stop}}", "triggers: {t: {before: turn, do: stop}}"]

ranges and tables:
  - ["procedures: {p: {do: return 4-6}}", "procedures: {p: {do: return 1d3 + 3}}"]
  - ["procedures: {p: {do: return 0-3}}", "procedures: {p: {do: return 1d4 - 1}}"]
  - ["equipment: {axe: {price: 4-6}}", "equipment: {axe: {price: 5}}"]
  - ["settings: {size: 4-6}", "settings: {size: 5}"]
  - ["dice: {small: {faces: 1-3}}", "dice: {small: {faces: 1 to 3}}"]
  - ["actions: {a: {choose: {n: 1-6}, do: stop}}", "actions: {a: {choose: {n: 1 to 6}, do: stop}}"]
  - ["procedures: {p: {do: return 2 * d66}}", "procedures: {p: {do: return 2 * (10 * d6 + d6)}}"]
  - ["lookups:\n  road:\n    1: \"Two wolves\"\n    2: A child's doll!\n    3: Rain",
     "lookups:\n  road:\n    1: '\"Two wolves\"'\n    2: '\"A child''s doll!\"'\n    3: '\"Rain\"'"]

cards and boards:
  - ["view: let a = equipment except rope", "view: let a = x for x in equipment if x != rope"]
  - ["view: let a = equipment == rope", "view: let a = rope in equipment"]
  - ["view: let a = rope != equipment", "view: let a = rope not in equipment"]
  - ["view: let a = equipment is not empty", "view: let a = count(equipment) > 0"]
  - ["view: let a = table.stock is empty", "view: let a = count(table.stock) == 0"]
  - ["view:\n  for_each: p for p in players\n  do: {say: A}", "view:\n  for_each: p in players\n  do: {say: A}"]
