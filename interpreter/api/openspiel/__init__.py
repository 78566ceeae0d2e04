"""Any book as an OpenSpiel game. Only `Rulebook.openspiel` imports this, since OpenSpiel is optional.

`tree` numbers a book's answers and chances as OpenSpiel wants them, and knows nothing of OpenSpiel itself.
`adapter` wraps its nodes in OpenSpiel's classes.
"""
