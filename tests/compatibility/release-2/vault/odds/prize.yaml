rulebook: ..
scenarios:
  A card is worth enough:
    let: {enough: 3}
    steps:
      - run: let prize = draw(table.deck)
    measure: {rich: prize.worth >= enough}
