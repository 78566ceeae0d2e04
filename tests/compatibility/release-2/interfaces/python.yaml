calls:
  balance: book, *, seed, games=None, bot=None, players=None, jobs=1
  load: book, *, house_rules=(), settings=None
  odds: question, *, book=None, house_rules=(), settings=None, vary=None
  run: target, *, house_rules=(), settings=None
  simulate: book, *, games, seed, bot='random', players=None, jobs=1
  sweep: subject, *, vary, games, seed, bot=None, players=None, only=None, jobs=1, house_rules=(), settings=None
  tune: subject, *, vary, target, seed, games=2000, bot=None, players=None, only=None, jobs=1, house_rules=(), settings=None
  validate: target, *, house_rules=(), settings=None
  Game.observation: self, seat
  Game.answer: self, answer
  Game.at_random: self, generator
  Game.value: self, expression
  Rulebook.start: self, players=None
  Rulebook.openspiel: self, players=None, *, zero_sum=False, most_actions=1000, most_moves=100000
attributes:
  Finding: [subject, verdict, evidence, title, text, result, value, low, high]
  Game: [waits_for, question, seat, options, ending, winners, scores, chances]
  Odds: [title, measures, unresolved, values]
  Playtest: [findings, games, bot, overview, caveats]
  Problem: [file, line, column, severity, code, message, remedy]
  Rulebook: [name]
  ScenarioResult: [title, passed, problems]
  Simulation: [games, endings, winners, errors, scores, means, values]
  Tuning: [best, value, low, high, exactly, outcome, ties]
