extends: hard-winter.yaml
name: Late spring
change:
  settings.goal: original + 1
