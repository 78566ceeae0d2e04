files:
  tougher-orcs/house-rule.yaml: "{extends: warrior-wizard-rogue, change: {enemies.orc.life: 5}}"
prepare:
  - rulebrew pack tougher-orcs -o tougher-orcs.rulebrew
instead:
  rulebrew compare tougher-orcs.rulebrew: rulebrew compare tougher-orcs.rulebrew --only "one-handed weapon"
