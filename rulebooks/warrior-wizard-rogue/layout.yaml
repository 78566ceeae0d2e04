# How the game looks on the table and in print. Nothing here is a rule.
layout:
  for_game_master: [sunken_temple]
  seats: [{colour: "#2f6fd0"}, {colour: "#c9931a"}, {colour: "#1f9a6b"}, {colour: "#8a5cc7"}, {colour: "#17a2b8"}]

  table:
    colour: "#3d4a34"
    show:
      fights_won: {icon: trophy}

  kinds:
    fighter:
      as: sheet
      at: place
      track: 1 to places
      board: {colour: "#d8c9a3"}
      show:
        life: {as: bar, out_of: full_life, icon: heart, colour: "#c0392b"}
        warrior: {icon: sword}
        wizard: {icon: wizard-hat}
        rogue: {icon: domino-mask}
        down: {icon: skull}
        behind_obstacle: {icon: wall}
        bandaged: {icon: bandage}
        preparing: {icon: creation}
      details: [initiative, prepared, situation]
    hero:
      icon: shield-sword
      show:
        gold: {icon: circle-multiple, colour: goldenrod}
    enemy: {colour: "#8c2f24", icon: emoticon-devil}
    item:
      as: card
      colour: "#8a6d3b"
      icon: bag-personal
      show:
        price: {icon: circle-multiple}
    weapon: {colour: "#7a3b2e", icon: sword, show: [style, both_hands, gone]}
    armour: {colour: "#4f6275", icon: tshirt-crew, show: {defence: {icon: shield}}}
    buckler: {colour: "#4f6275", icon: shield, show: {defence: {icon: shield}}}
    supply: {show: [uses]}
    aid: {show: [eases, bonus]}
    remedy: {colour: "#3f7d52", icon: bottle-tonic}
    spell: {as: card, colour: "#5b3f9e", icon: creation}

  entries:
    hedda: {icon: axe-battle}
    osric: {icon: wizard-hat}
    pim: {icon: domino-mask}
    kobold: {icon: rodent}
    orc: {icon: emoticon-devil}
    owlbear: {icon: owl}
    dragon: {icon: fire}
    throwing_weapon: {icon: knife}
    two_handed_weapon: {icon: axe-battle}
    missile_weapon: {icon: bow-arrow}
    books: {icon: book-open-variant}
    tools: {icon: hammer-wrench}
    bandages: {icon: bandage}
    bolt: {icon: lightning-bolt}
    blast: {icon: fire}
