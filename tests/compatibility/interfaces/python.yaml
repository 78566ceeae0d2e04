calls:
  load: book, *, house_rules=(), settings=None
  validate: target, *, house_rules=(), settings=None
  run: target, *, house_rules=(), settings=None
  odds: question, *, book=None, house_rules=(), settings=None
  simulate: book, *, games, seed, bot="random", players=None, jobs=1
  Rulebook.start: self, players=None
  Game.answer: self, answer
  Game.at_random: self, generator
  Game.value: self, expression
attributes:
  Rulebook: [name]
  Game: [waits_for, question, seat, options, ending, winners]
  InputError: [problems]
  Problem: [file, line, column, severity, code, message, remedy]
  Refusal: [name]
  ScenarioResult: [title, passed, problems]
  Odds: [title, measures, unresolved]
  Simulation: [games, endings, winners, errors]
