rulebook: ..
given:
  aldric: {is: knight, owner: player1, initiative: 20}
scenarios:
  Dodging lasts until the dodger's next turn:
    given:
      gorm: {is: ogre, owner: player2}
    start: battle
    steps:
      - do: aldric dodge
        expect: ["has(aldric, dodging)"]
      - do: gorm strike aldric
        dice: [18, 3]
        expect: [aldric.hit_points == 20, "not has(aldric, dodging)"]

  A tripped ogre is prone through its next turn:
    given:
      ysolde: {is: mage, owner: player1, initiative: 10}
      gorm: {is: ogre, owner: player2}
    start: battle
    steps:
      - {do: aldric trip gorm, dice: [8], expect: ["has(gorm, prone)"]}
      - {do: ysolde trip gorm, refused: upright}
      - {do: ysolde strike gorm, dice: [3, 11, 4], expect: [gorm.hit_points == 20]}
      - {do: gorm strike aldric, dice: [15, 2], expect: ["not has(gorm, prone)"]}
      - {do: aldric trip gorm, dice: [9], expect: ["not has(gorm, prone)"]}

  Paralysis costs one turn, unless the save succeeds:
    given:
      wight: {is: ghoul, owner: player2}
    start: battle
    steps:
      - {do: aldric strike wight, dice: [2]}
      - {do: wight strike aldric, dice: [14, 1, 7], says: goes rigid, expect: [aldric.hit_points == 17]}
      - {do: aldric strike wight, refused: not_offered}
      - {do: wight strike aldric, dice: [14, 1, 8], expect: ["not has(aldric, paralysed)"]}
      - {do: aldric strike wight, dice: [2]}

  A save halves the fireball, and a failure burns until a save puts it out:
    given:
      aldric: {hit_points: 0}
      ysolde: {is: mage, owner: player1, initiative: 10}
      gorm: {is: ogre, owner: player2, initiative: 5}
      wight: {is: ghoul, owner: player2}
    start: battle
    steps:
      - do: ysolde fireball
        dice: [3, 4, 13, 11]
        expect: [gorm.hit_points == 17, wight.hit_points == 9, "not has(wight, burning)"]
      - {do: gorm dodge, dice: [10, 2], expect: [gorm.hit_points == 15]}
      - do: wight dodge
      - {do: ysolde fireball, refused: limit}
      - do: ysolde dodge
      - {do: gorm dodge, dice: [11], expect: [gorm.hit_points == 15, "not has(gorm, burning)"]}
