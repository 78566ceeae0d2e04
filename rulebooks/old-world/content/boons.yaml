# Our own treasures and passing blessings, given by adventures and special actions.
kinds:
  item:
    text: Something that strengthens the hero who holds it.
    held_by: hero
    fields:
      bonus: {default: 1, text: How much it adds.}

equipment:
  barrow_blade:
    name: The Barrow Blade
    text: Adds {barrow_blade.bonus} to strength.
    bonus: 2
    modifiers:
      keen_edge: {formula: fight_dice, holder_is: fighter, plus: self.bonus}
  ember_mail:
    name: Ember Mail
    text: Adds {ember_mail.bonus} to defence.
    bonus: 2
    modifiers:
      tempered: {formula: hits_to_kill, holder_is: fighter, plus: self.bonus}
  battle_rage:
    name: Battle Rage
    text: Adds its rating to strength.
    modifiers:
      raging: {formula: fight_dice, holder_is: fighter, plus: self.rating}
  raised_shield:
    name: Raised Shield
    text: Adds its rating to defence.
    modifiers:
      sheltered: {formula: hits_to_kill, holder_is: fighter, plus: self.rating}
