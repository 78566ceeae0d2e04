extends: ..
change:
  settings.price: 4
