# Takes the book back to its first release, for house rules that fit only that. It undoes every later change.
extends: ..
name: The book as first released

remove:
  - layout
  - phases.gathering.when

change:
  formulas.starting_life.value: >-
    warrior_life if one.warrior > max(one.wizard, one.rogue) else wizard_life if one.wizard > max(one.warrior,
    one.rogue) else other_life
  formulas.reach_between.value: >-
    close if one.place == other.place else near if abs(one.place - other.place) <= near_places else
    far
  formulas.turn_order.value: sorted(heroes + monsters, by = [-it.initiative, -it.rogue])
  formulas.protection.value: >-
    armour_defence(target) + shield_defence(target) if shield_adds_to_armour else max(armour_defence(target),
    shield_defence(target))
