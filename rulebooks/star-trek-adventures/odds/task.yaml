# For a table of dice against difficulty, add: --vary extra_dice=0..3 --vary needed=1..5
rulebook: ..
scenarios:
  Chief Lindqvist repairs a power coupling:
    let: {extra_dice: 0, needed: 2}
    given:
      chief: {is: lindqvist, dice_bought: extra_dice}
    steps:
      - run: let passed = succeeds(chief, control, engineering, needed, power_systems)
    measure: {passed: passed}
