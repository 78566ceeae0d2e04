# The worked example is one book.
files:
  book/rulebook.yaml: |
    <<a-worked-example>>
  book/layout.yaml: |
    <<a-worked-example 2>>
