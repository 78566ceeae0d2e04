"""A book in another language.

A translation has `names`, keyed by the ids of things and rules, and `texts`, keyed by their wording in the
book. Rules and saves never depend on one: it is applied only when something is shown.

- `files` finds and reads `lang/CODE.yaml` and `lang/CODE/`, and our own stock phrases.
- `name_forms` puts a name into the case, or gives it the article, that a text asks for.
- `inventory` lists all that a book has to translate.
- `checks` holds a translation against that list, for `validate`, and writes what is missing as a skeleton.
- `translated_voice` is the `Voice` that looks words up, and falls back on the book's own.
"""
