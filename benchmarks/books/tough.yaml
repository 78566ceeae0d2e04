extends: warrior-wizard-rogue
name: Tougher orcs
change:
  enemies.orc.life: 5
