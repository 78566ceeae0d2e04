extends: ..
name: Fierce monsters
text: Big enemies hit harder, and a troll joins them.
change:
  enemies.orc.damage: 2
  enemies.owlbear.damage: 2
  enemies.dragon.damage: 1d6
add:
  enemies.troll: {name: Troll, warrior: 5, wizard: 1, rogue: 1, life: 5, damage: 2}
