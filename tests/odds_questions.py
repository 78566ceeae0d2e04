from interpreter.analysis.exact.odds import exact_odds
from interpreter.analysis.exact.questions import scenario_questions
from interpreter.scenarios import Library, Overrides


def odds_of(target, only="", house_rules=(), settings=(), **values):
    """The first scenario of a file or a book that has `only` in its title. `values` replace its `let`."""
    named = tuple((name, str(value)) for name, value in values.items())
    library = Library(Overrides(tuple(house_rules), tuple(settings), named))
    return exact_odds(scenario_questions(str(target), library, only)[0])
