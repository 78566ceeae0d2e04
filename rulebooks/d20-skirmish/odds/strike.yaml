rulebook: ..
given:
  aldric: {is: knight, owner: player1}
  gorm: {is: ogre, owner: player2}
measure:
  damage: dwellers.ogre.hit_points - gorm.hit_points
scenarios:
  The knight strikes the ogre while it is on its feet:
    steps:
      - do: aldric strike gorm
  The knight strikes the ogre while it is prone:
    given:
      gorm: {holds: [prone]}
    steps:
      - do: aldric strike gorm
