# For each command, the paths in its JSON with their types. `[]` is an item of a list.

validate keep:
  diagnostics[].file: text
  diagnostics[].line: number
  diagnostics[].column: number
  diagnostics[].end_line: number
  diagnostics[].end_column: number
  diagnostics[].severity: text
  diagnostics[].code: text
  diagnostics[].message: text
  diagnostics[].remedy: text
  diagnostics[].notes: list

roll d6 --book no-such-book:
  diagnostics[].file: text
  diagnostics[].line: number
  diagnostics[].column: number
  diagnostics[].end_line: number
  diagnostics[].end_column: number
  diagnostics[].severity: text
  diagnostics[].code: text
  diagnostics[].message: text
  diagnostics[].remedy: text
  diagnostics[].notes: list

run keep/scenarios/extended.yaml --coverage:
  passed: number
  failed: number
  coverage.covered: number
  coverage.total: number
  coverage.missed[].file: text
  coverage.missed[].line: number
  coverage.missed[].column: number
  coverage.missed[].sort: text
  coverage.missed[].name: text
  coverage.missed[].rule: text
  scenarios[].title: text
  scenarios[].file: text
  scenarios[].line: number
  scenarios[].column: number
  scenarios[].passed: truth
  diagnostics: list

run keep/scenarios/extended.yaml --set goal=1:
  scenarios[].failures[].file: text
  scenarios[].failures[].line: number
  scenarios[].failures[].column: number
  scenarios[].failures[].end_line: number
  scenarios[].failures[].end_column: number
  scenarios[].failures[].severity: text
  scenarios[].failures[].code: text
  scenarios[].failures[].message: text
  scenarios[].failures[].remedy: text
  scenarios[].failures[].notes: list
  scenarios[].failures[].details[].label: text
  scenarios[].failures[].details[].text: text

roll 2d6 --seed 1:
  result: number
  dice[].die: text
  dice[].faces[]: number
  seed: number

odds keep/odds/blow.yaml:
  title: text
  measures.hit.false: text
  measures.hit.true: text
  measures.life.4: text
  measures.life.5: text
  unresolved: text
  means.life: text
  assumed.using[]: text
  skipped_steps: list
  open_turns: list
  states: number

odds 'd2 > n' --vary n=0..1:
  scenarios[].title: text
  scenarios[].measures.result.true: text
  scenarios[].unresolved: text
  scenarios[].means: object
  scenarios[].assumed: object
  scenarios[].skipped_steps: list
  scenarios[].open_turns: list
  scenarios[].states: number
  scenarios[].values.n: text
  scenarios[].measures.result.false: text

simulate keep --set goal=0 --games 5 --jobs 1 --measure round=table.round:
  games: number
  endings.renowned: number
  winners.player1: number
  errors: number
  endless: number
  seed: number
  book: text
  scenario: nothing
  players: number
  bots.player1: text
  bots.gm: text
  interrupted: nothing
  shares.endings.renowned.value: number
  shares.endings.renowned.low: number
  shares.endings.renowned.high: number
  shares.winners.player1.value: number
  shares.winners.player1.low: number
  shares.winners.player1.high: number
  length.mean.value: number
  length.mean.low: number
  length.mean.high: number
  length.values.0: number
  actions.strike.total: number
  actions.strike.games: number
  actions.strike.mean.value: number
  actions.strike.mean.low: number
  actions.strike.mean.high: number
  measures.round.mean.value: number
  measures.round.mean.low: number
  measures.round.mean.high: number
  measures.round.values.0: number
  assumed: object
  skipped_steps: list
  failures: list

simulate keep/odds/blow.yaml --games 5 --jobs 1:
  scenario: text
  assumed.using[]: text
  skipped_steps: list

simulate empty-well.yaml --games 2 --jobs 1 --failures FOLDER:
  failures[].file: text
  failures[].line: number
  failures[].column: number
  failures[].end_line: number
  failures[].end_column: number
  failures[].severity: text
  failures[].code: text
  failures[].message: text
  failures[].remedy: text
  failures[].notes[].file: text
  failures[].notes[].line: number
  failures[].notes[].column: number
  failures[].notes[].message: text
  failures[].game: number
  failures[].games: number
  failures[].scenario: text

compare keep hard-winter --games 4 --seed 1 --jobs 1:
  base: text
  variant: text
  rules[].change: text
  rules[].path: text
  rules[].lines[]: text
  scenarios.played: number
  scenarios.changed[].title: text
  scenarios.changed[].base: nothing
  scenarios.changed[].variant.file: text
  scenarios.changed[].variant.line: number
  scenarios.changed[].variant.column: number
  scenarios.changed[].variant.end_line: number
  scenarios.changed[].variant.end_column: number
  scenarios.changed[].variant.severity: text
  scenarios.changed[].variant.code: text
  scenarios.changed[].variant.message: text
  scenarios.changed[].variant.remedy: text
  scenarios.changed[].variant.notes: list
  scenarios.changed[].variant.details[].label: text
  scenarios.changed[].variant.details[].text: text
  scenarios.left_out: list
  odds[].title: text
  odds[].method: text
  odds[].figures.hit.base: text
  odds[].figures.hit.variant: text
  odds[].figures.hit.change: text
  odds[].figures.hit.verdict: text
  odds[].figures.mean life.base: text
  odds[].figures.mean life.variant: text
  odds[].figures.mean life.change: text
  odds[].figures.mean life.verdict: text
  odds[].base.title: text
  odds[].base.measures.hit.false: text
  odds[].base.measures.hit.true: text
  odds[].base.measures.life.4: text
  odds[].base.measures.life.5: text
  odds[].base.unresolved: text
  odds[].base.means.life: text
  odds[].base.assumed.using[]: text
  odds[].base.skipped_steps: list
  odds[].base.open_turns: list
  odds[].base.states: number
  odds[].variant.measures.hit.false: text
  odds[].variant.measures.hit.true: text
  games.title: text
  games.method: text
  games.figures.ending relieved.base: number
  games.figures.ending relieved.variant: number
  games.figures.ending relieved.change: number
  games.figures.ending relieved.low: number
  games.figures.ending relieved.high: number
  games.figures.ending relieved.verdict: text
  games.figures.player1 wins.base: number
  games.figures.player1 wins.variant: number
  games.figures.player1 wins.change: number
  games.figures.player1 wins.low: number
  games.figures.player1 wins.high: number
  games.figures.player1 wins.verdict: text
  games.figures.actions a game.base: number
  games.figures.actions a game.variant: number
  games.figures.actions a game.change: number
  games.figures.actions a game.low: number
  games.figures.actions a game.high: number
  games.figures.actions a game.verdict: text
  games.games: number
  games.errors.base: number
  games.errors.variant: number
  games.bots.player1: text
  games.bots.gm: text
  seed: number
  interrupted: nothing

show keep:
  name: text
  text: text
  house_rules: list
  tables[].name: text
  tables[].columns[]: text
  tables[].rows[][]: text
  index.phases[]: text
  index.actions[]: text
  diagnostics: list

show keep defence --with hard-winter:
  tables: list
  rules[].path: text
  rules[].lines[].text: text
  rules[].lines[].file: text
  rules[].lines[].line: number
  rules[].lines[].was: text
  rules[].names.target: text
  rules[].fields.fighter.might: text
  rules[].hooks[]: text
  builtins: list
  diagnostics: list

show keep weapons:
  tables[].name: text
  tables[].columns[]: text
  tables[].rows[][]: text
  rules: list
  builtins: list
  diagnostics: list

show keep builtins:
  tables: list
  rules: list
  builtins[].call: text
  builtins[].gives: text
  builtins[].text: text
  diagnostics: list
