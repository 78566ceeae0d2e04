rulebook: duel.yaml
always: {turn: strike}
measure: {first_wins: player2.life == 0}
scenarios:
  Warm-up: {settings: {full_life: 3}, start: game}
  Duel: {start: game}
