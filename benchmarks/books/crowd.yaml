format: 1
name: Crowd
text: Each of many fighters takes one turn. No rule looks at more than one of them.
actions_by: fighter
settings: {crowd: 100}
kinds:
  fighter:
    plural: fighters
    fields: {life: 10}
actions:
  rest: {do: [actor.life += 1]}
  strain: {do: [actor.life -= 1d6]}
phases:
  game: {phases: [muster, turn]}
  muster:
    do:
      - repeat: crowd
        do: create(fighter)
  turn: {for_each: fighters, actions: [rest, strain]}
