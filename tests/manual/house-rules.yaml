files:
  add.yaml: |
    extends: book
    <<add>>
  insert.yaml: |
    extends: book
    <<insert>>
  book/rulebook.yaml: |
    format: 1
    name: The book that the examples change
    kinds:
      player: {fields: {gold: 9}}
      weapon: {fields: {price: 0}}
      event: {fields: {difficulty: 0}}
    weapons: {dagger: {price: 5}}
    catalogs:
      events: {kind: event, entries: {lost_mine: {difficulty: 3}}}
    procedures:
      attack:
        of: {target: player}
        do: [{step: damage, do: target.gold -= 1}]
    actions:
      buy: {do: attack(actor)}
      pray: {do: actor.gold += 1}
    phases:
      game: {phases: [round]}
      round: {phases: [turn]}
      turn: {for_each: players, actions: [buy]}
      weather: {do: {say: It rains}}
  ours.yaml: |
    <<several-house-rules>>
  ada.yaml: "{extends: warrior-wizard-rogue, add: {weapons.dagger: {price: 4, damage: 1}}}"
  ben.yaml: |
    extends: warrior-wizard-rogue
    add: {weapons.dagger: {price: 5, damage: 1}}
    change: {enemies.orc.life: 5}
