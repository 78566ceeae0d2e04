# The page's fragments are one book.
files:
  book/rulebook.yaml: |
    <<a-pack>>
    <<dealing-and-moving>>
    <<scores>>
