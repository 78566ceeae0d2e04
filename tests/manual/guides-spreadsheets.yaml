files:
  armoury.yaml: |
    <<bring-it-in>>
  weapons.csv: |
    Name,Price,Damage,Style,Both hands,Notes
    Dwarf's Pick,18,1d3,,,Ignores stone
    Zweihänder,50,2d3,,TRUE,
    Sling,5,1,missile,,
    Two-handed weapon,20,,,,Too dear in the book
  claims.yaml: |
    rulebook: armoury.yaml
    scenarios:
      Three rows add weapons, and one changes a price:
        steps:
          - expect: [dwarfs_pick.price == 18, not sling.both_hands, two_handed_weapon.price == 20, two_handed_weapon.both_hands]
