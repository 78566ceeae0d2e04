rulebook: ..
given:
  aldric: {is: knight, owner: player1}
  gorm: {is: ogre, owner: player2}
scenarios:
  The knight strikes the ogre:
    steps:
      - do: aldric strike gorm
    measure:
      damage: ogre.hit_points - gorm.hit_points
  The knight strikes the ogre while it is prone:
    given:
      gorm: {holds: [prone]}
    steps:
      - do: aldric strike gorm
    measure:
      damage: ogre.hit_points - gorm.hit_points
