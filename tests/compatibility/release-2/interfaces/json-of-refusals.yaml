# The keys for varied values that the rules refuse.
odds descent() --book cave --vary depth=8..9 --jobs 1: &keys
  refused: list
  refused[].depth: number
  diagnostics: list
  diagnostics[].code: text
simulate cave --vary depth=8..9 --games 1 --jobs 1: *keys
tune cave --vary depth=7..9 --target out=50% --games 2 --jobs 1: *keys
