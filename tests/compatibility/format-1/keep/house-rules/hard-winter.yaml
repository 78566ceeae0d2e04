format: 1
extends: ..
name: Hard winter
text: Every verb, and each form of path.
change:
  settings.goal: original * 2
  formulas.defence: original + 1
  equipment.rope.price: 2
  events.hoard: {befall: [finder.gold += 4]}
  kinds.hero.fields.gold: 20
  table.luck: 0
  actions.strike.needs.standing: actor.life > 1
  procedures.gamble.tip.default: 1
  procedures.echo: [note(20)]
add:
  weapons.spear: {price: 3, damage: 2}
  events:
    frost: {}
    thaw: {}
  phases.parade.actions: [howl_back]
  actions.howl_back: {do: note(55)}
  triggers.last_warning: {before: ring, do: note(40)}
insert:
  actions.strike.do:
    - after: aim
      steps: [best += 1]
    - steps: [note(best)]
  phases.parade.phases:
    before: march
    items: [vigil]
remove:
  - modifiers.tripled
  - triggers.second_warning
  - weapons.club
