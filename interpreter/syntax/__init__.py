"""The expression language: from the text of one YAML value to a syntax tree.

`parser.parse` tries `simple_forms`, which knows the usual spellings. For the rest, `grammar` runs Lark
over `grammar.lark`, and `builder` makes the nodes of `tree` as it goes. Nodes hold offsets into the value,
which the checker turns into places in the file. No name or type is known here.

When parsing fails, three modules try in turn to say why: `dice_notations` knows the dice that only
other rollers read, `rewordings` knows table talk such as `actor has token`, and `mistakes` looks at the sign
where the parser stopped. Each may propose the whole expression mended. The parser passes a proposal on, as
a fix, only if it parses.

`dice_modifiers` reads the letters after dice, as in `4d6ro1kh3`.

`row_keys` reads the keys of a lookup that are written as books print them, which are no expressions.
"""
