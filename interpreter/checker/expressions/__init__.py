"""Checks expressions: resolves their names, works out their types and reduces them to `ir` expressions.

Other packages come in through `checks`, with a YAML node and a `Scope`, and get a `Typed`: the IR and its
type. Types flow up from the parts. A *hint* flows down, only to settle what is ambiguous, such as whether
`d6` is a die or a roll. Where a type is required, the value is *fitted* to it: accepted, converted (a list
to a deck), tested as the game runs (a thing to a narrower kind), or reported. Arithmetic on fixed values is
done at once, which is how a setting can be written as a sum.

`checks.ExpressionReader` hands each node of the syntax tree to the module for its form: `names`, `access`
(fields, items and lookups), `operators`, `calls`, `builtin_calls`, `chance`, `creation` or `placeholders`.
These check their own parts through the abstract `reader.Reader`, so none of them imports `checks`.
"""
