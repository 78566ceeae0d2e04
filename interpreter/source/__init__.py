"""Reads users' files, and describes what is wrong with them.

A file passes through three stages. `decoding` turns its bytes into text, `yaml_events` runs the YAML
parser over that, and `composer` builds a tree of `nodes` from the parser's events. `reader` drives them.
Every scalar stays text, because only the checker knows whether `no` or `010` is a word or a value. Every
node keeps its `Span`, so that any later stage can point into the file. `limits` bounds all of this.

A part that is wrong is reported once and becomes a `Broken` node, which later stages pass over in
silence. `mistakes` recognises the slips that people make in YAML.

`diagnostics` holds what the whole program reports with: a Diagnostic has a code, a place and a remedy.
A remedy that proposes a rewrite also carries it as data, from which `Diagnostic.fixes` makes edits that
an editor can apply. `scalar_edits` adds the quotes that such an edit needs in its place.
"""
