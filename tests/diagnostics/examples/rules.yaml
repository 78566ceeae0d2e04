unknown-key: {rules: "actoins: {}", at: actoins}
misplaced-key: {rules: "triggers: {tip: {after: buy, before: buy, do: stop}}", at: before}
missing-key: {rules: "formulas: {luck: {text: Luck.}}", at: "{text: Luck.}"}
missing-value: {rules: "choices: {colour: []}", at: "[]"}
wrong-shape: {rules: "choices: {colour: red}", at: red}

bad-name: {rules: "equipment: {long rope: {}}", at: long rope}
duplicate-name: {rules: "choices: {colour: [red, red]}", at: red}
unknown-name: {rules: "evaluation: player.gould", at: gould}
ambiguous-name: {rules: "settings: {rope: 1}\nview: let a = rope", at: rope, among_others: yes}
unknown-type: {rules: "table: {wares: list of itme}", at: list of itme}
wrong-type: {rules: "evaluation: players", at: players}
missing-field: {rules: "table: {round: number}", at: round}
not-an-entry: {rules: "equipment: {bag: {holds: [table]}}", at: table}
circular: {rules: "table: {a: {value: table.a + 1}}", at: a}
not-fixed: {rules: "settings: {size: count(players)}", at: count(players)}
bad-die: {rules: "dice: {big: {faces: 20}}", at: "20"}
bad-table: {rules: "tables: {sky: {rows: {1-2: Rain, 4-6: Sun}}}", at: "4-6"}
bad-map: {rules: 'grids: {board: {map: ["..?."]}}', at: "?"}
player-count: {scenario: "players: 9", at: "9"}
failed-check: {rules: "checks: {cheap: {for_each: i in equipment, check: i.price < 3}}", at: lamp}

bad-expression: {rules: "evaluation: 3 +", at: +}
expression-too-large: {rules: "evaluation: «1 + ×2000»1"}
too-deep: {rules: "view: let a = [[[1]]]", at: "[[[1]]]"}
too-many-pieces: {rules: "actions: {a: {choose: {«p{n}: 1 to 2, ×21»}, do: stop}}", at: p20}
bad-case: {rules: "formulas: {f: {value: [{if 1 > 2: 1}, {otherwise: 0}]}}", at: "if 1 > 2"}
bad-call: {rules: "evaluation: abs(1, 2)", at: "abs(1, 2)"}
bad-step: {rules: "view: say hello", at: say hello}
bad-moment: {rules: "table: {round: {default: 0, resets: at dawn}}", at: at dawn}
bad-placeholder: {rules: 'view: {say: "Goal {goal"}', at: "{"}
not-pure: {rules: "evaluation: 1d6", at: 1d6}
cannot-change: {run: goal = 3, at: goal}
no-effect: {run: player1.gold + 1, at: player1.gold + 1}
missing-return: {rules: "procedures: {luck: {do: {if: 1d6 > 3, then: return 1}}}", at: luck}

unused-setting: {rules: "settings: {speed: 3}", at: speed}
unused-rule: {rules: "formulas: {luck: {value: 3}}", at: luck}
never-offered: {rules: "actions: {pray: {do: stop}}", at: pray}
never-equal: {rules: "choices: {a: [red], b: [tall]}\nview: let x = red == tall", at: tall}
never-reached: {rules: "view: [stop, let a = 1]", at: let a = 1}
repeated-turn:
  rules: "phases: {draft: {for_each: players + players}}\ntriggers: {deal: {before: game, do: play draft}}"
  at: players + players
leaks-secret:
  rules: "kinds: {agent: {plural: agents, fields: {code: {default: 0, seen_by: self}}}}\nview: {say: '{first(agents).code}'}"
  at: first(agents).code
doubtful-value: {rules: "evaluation: 1-6", at: 1-6}

missing-target: {house_rule: "change: {equipment.roap.price: 1}", at: roap}
ambiguous-target:
  rules: "procedures: {tip: {do: [draw(table.stock), draw(table.stock)]}}"
  house_rule: "insert: {procedures.tip.do: {after: draw(table.stock), steps: [stop]}}"
fixed-target: {house_rule: "remove: [include]", at: include}
already-there: {house_rule: "add: {equipment.rope: {price: 1}}", at: equipment.rope}
not-a-list: {house_rule: "insert: {equipment.rope: {items: [a]}}", at: equipment.rope}
replaces-whole: {house_rule: "change: {endings.rich: {when: goal < 0}}", at: endings.rich}
earlier-release:
  house_rule: "add: {equipment.rope: {price: 1}}"
  files: {releases/1.yaml: "extends: ..\nremove: [equipment.rope]"}
  at: equipment.rope
extends-cycle: {files: {a.yaml: "extends: b.yaml", b.yaml: "extends: a.yaml"}, command: validate a.yaml}
wrong-base: {files: {a.yaml: "extends: pig"}, command: validate . --with a.yaml}
not-a-house-rule: {command: validate . --with rulebook.yaml, at: rulebook.yaml}
overridden: {house_rule: "change: {settings.goal: 1, settings.goal.value: 2}", at: settings.goal.value}
house-rule-conflict:
  files:
    a.yaml: "{extends: ., change: {settings.goal: 1}}"
    b.yaml: "{extends: ., change: {settings.goal: 2}}"
  command: validate . --with a.yaml --with b.yaml
  at: settings.goal
new-word:
  rules: |
    choices: {tongue: [elvish]}
    kinds: {guide: {fields: {speaks: {type: tongue, adds_to: tongue}}}}
    catalogs: {guides: {kind: guide, entries: {ulla: {speaks: elfish}}}}
  at: elfish
