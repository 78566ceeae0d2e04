# Ada hits on 8 or less. The challenge die's first two sides score 1 and 2.
rulebook: ..
given:
  ada: {is: officer, fitness: 11, holds: [unarmed_strike], beside: [rax]}
  blade: {is: knife, in_hand: no}
  rax: {is: enemy, fitness: 12, holds: [blade]}
scenarios:
  Only the game master knows of a hidden knife, until a search finds it:
    steps:
      - do: ada search rax insight
        dice: [15, 15]
        expect: is_concealed(blade)
        knows: {gm: blade}
        does_not_know: {player1: blade}
      - {do: ada search rax insight, dice: [5, 15], knows: {player1: blade}}
  A knife that is drawn is seen, and one that is put away again is not:
    steps:
      - {do: rax draw_item blade, knows: {player1: blade}}
      - {do: rax stow_item blade, does_not_know: {player1: blade}}
  An opponent's sheet is open:
    steps:
      - knows: {player1: [rax.fitness, rax.stress]}
  With secret sheets, players hear the damage and not what stress is left:
    settings: {secret_sheets: yes}
    steps:
      - do: ada attack rax
        dice: [5, 15, 15, 15, 1, 2]
        expect: rax.stress == 9
        says: rax takes 3 damage
        knows: {gm: [rax.stress, ada.stress], player1: ada.stress}
        does_not_know: {player1: [rax.stress, rax.fitness]}
