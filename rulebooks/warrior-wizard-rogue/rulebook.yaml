format: 1
name: Warrior, Wizard, Rogue
text: >-
  An unofficial rulebook for the one-page fantasy role-playing game. Each player runs a hero who
  hunts for lore and treasure; the game master runs the world and its monsters.
players: {min: 1, max: 5, game_master: yes}
actions_by: fighter

include:
  - fighters.yaml
  - heroes.yaml
  - enemies.yaml
  - weapons.yaml
  - equipment.yaml
  - shopping.yaml
  - challenges.yaml
  - fights.yaml
  - melee.yaml
  - ranged.yaml
  - magic.yaml
  - healing.yaml
  - game-master.yaml
  - adventure.yaml
  - display.yaml
  - layout.yaml
