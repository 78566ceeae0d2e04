files:
  my-rule.yaml: "{extends: pig, change: {settings.goal: 20}}"
prepare:
  - rulebrew new old-copy --copy starter
  - rulebrew new new-copy --copy starter
instead:
  rulebrew compare warrior-wizard-rogue fierce-monsters:
    rulebrew compare warrior-wizard-rogue fierce-monsters --only spells
