rulebook: ..
given:
  aldric: {is: knight, owner: player1}
  gorm: {is: ogre, owner: player2}
scenarios:
  An attack hits when die plus might reaches the armour:
    steps:
      - {do: aldric strike gorm, dice: [7], says: misses, expect: [gorm.hit_points == 24]}
      - {do: aldric strike gorm, dice: [8, 5], expect: [gorm.hit_points == 16]}

  A 20 hits any armour and doubles the dice, but not the might:
    given:
      aldric: {armour: 30}
    steps:
      - {do: gorm strike aldric, dice: [19], expect: [aldric.hit_points == 20]}
      - {do: gorm strike aldric, dice: [20, 1, 2, 3, 4], expect: [aldric.hit_points == 6]}

  A 1 misses any armour:
    given:
      gorm: {armour: 2}
    steps:
      - {do: aldric strike gorm, dice: [1], expect: [gorm.hit_points == 24]}
      - {do: aldric strike gorm, dice: [2, 1], expect: [gorm.hit_points == 20]}

  The last hit point counts:
    given:
      gorm: {hit_points: 5}
    steps:
      - {do: aldric strike gorm, dice: [8, 1], expect: [not gorm.down]}
      - {do: aldric strike gorm, dice: [8, 1], expect: [gorm.down, gorm.hit_points == 0]}

  Advantage keeps the higher die:
    given:
      gorm: {holds: [prone]}
    steps:
      - {do: aldric strike gorm, dice: [2, 8, 1], expect: [gorm.hit_points == 20]}

  Disadvantage keeps the lower, even beside a 20:
    given:
      aldric: {holds: [prone]}
    steps:
      - {do: aldric strike gorm, dice: [20, 7], expect: [gorm.hit_points == 24]}

  One disadvantage cancels two advantages:
    given:
      gorm: {holds: [prone, paralysed, dodging]}
    steps:
      - {do: aldric strike gorm, dice: [8, 1], expect: [gorm.hit_points == 20]}
