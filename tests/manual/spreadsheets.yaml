files:
  bestiary.csv: |
    Creature;Warrior;Wizard;Rogue;HP;Page
    Giant;5;1;1;1.200;12
