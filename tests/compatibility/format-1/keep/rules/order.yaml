# Each rule here writes a number to the log, so that scenarios can pin the order in which rules run.
formulas:
  toll: {of: {cap: number}, value: 1}

modifiers:
  capped: {name: Capped, text: Listed first and applied last., formula: toll, at_most: cap}
  floored: {formula: toll, at_least: 20, when: generous}
  tripled: {formula: toll, times: 3}
  raised: {formula: toll, plus: 2}
  reset: {formula: toll, set: 4}

procedures:
  note:
    of: {n: number}
    do:
      - table.log += n
      - return n
  ring:
    of: {muffled: truth}
    do: return note(5)
  echo:
    do: note(2)

triggers:
  rung: {after: ring, do: note(result + 1)}
  first_warning: {before: ring, do: [note(1), echo()]}
  second_warning: {before: ring, do: note(4)}
  echoed: {after: echo, do: note(3)}
  muffle: {instead_of: ring, when: muffled, do: return note(50)}
  muffle_again: {instead_of: ring, when: muffled, do: return note(90)}
  before_parade: {before: parade, do: note(1)}
  after_parade: {after: parade, do: note(7)}
  after_any_deal: {after: [market, toast], do: note(actor.gold)}

actions:
  salute: {do: note(5)}

phases:
  parade:
    by: hero
    end: note(6)
    actions: [salute]
    phases: [march]
    do: note(3)
    start: note(2)
  march: {do: note(4)}
