# How the game looks on the table and in print. Nothing here is a rule.
layout:
  kinds:
    fighter:
      as: sheet
      icon: sword
      show:
        hit_points: {as: bar, icon: heart, colour: "#c0392b"}
        armour: {icon: shield}
        might: {icon: arm-flex}
        agility: {icon: run-fast}
        down: {icon: skull}
      details: [initiative]
    condition: {as: card, colour: "#7a5bb0", icon: alert}
    gift: {as: card, colour: "#b07d1e", icon: creation}
  entries:
    knight: {icon: chess-knight}
    mage: {icon: wizard-hat}
    ogre: {icon: emoticon-devil}
    ghoul: {icon: ghost}
    burning: {colour: "#c0392b", icon: fire}
