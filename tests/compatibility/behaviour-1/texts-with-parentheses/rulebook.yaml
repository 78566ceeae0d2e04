format: 1
name: Two words
actions:
  write:
    choose:
      left: {type: text, default: up}
      right: {type: text, default: down}
    needs:
      short: {check: 'left != "f(a b)"', refusal: One word at a time}
    do: {say: "{left} and {right}"}
phases:
  game: {repeat: 3, phases: [turn]}
  turn: {for_each: players, actions: [write]}
