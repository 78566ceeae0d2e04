# The words of the table in the browser, translated by a language model.
texts:
  "Undo": "Cofnij"
