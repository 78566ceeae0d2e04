# The page's fragments are one book.
files:
  book/rulebook.yaml: |
    <<who-sees-a-field>>
    <<secret-steps>>
    <<choosing-at-the-same-time>>
