files:
  weapons.csv: |
    Name,Price,Damage,Style,Both hands,Notes
    Dwarf's Pick,18,1d3,,,Ignores stone
    Zweihänder,50,2d3,,TRUE,
    Sling,5,1,missile,,
    Two-handed weapon,20,,,,Too dear in the book
  bestiary.csv: |
    Creature;Warrior;Wizard;Rogue;HP;Page
    Giant;5;1;1;1.200;12
