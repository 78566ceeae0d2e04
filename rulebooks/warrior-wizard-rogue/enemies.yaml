# Enemies ignore the rules for making heroes. Give one gear with, say, `holds: [shield]`.

kinds:
  enemy:
    text: A monster, played by the game master.
    is: fighter
    plural: monsters

enemies:
  kobold: {name: Kobold, warrior: 1, wizard: 2, rogue: 1, life: 1, damage: 1}
  dragon: {name: Dragon, warrior: 6, wizard: 6, rogue: 3, life: 6, damage: 1}
  owlbear: {name: Owlbear, warrior: 3, wizard: 1, rogue: 3, life: 3, damage: 1}
  orc: {name: Orc, warrior: 4, wizard: 1, rogue: 2, life: 4, damage: 1}
