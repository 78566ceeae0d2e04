format: 1
name: Star Trek Adventures
text: >-
  An unofficial rulebook for the 2d20 role-playing game, after a fan's summary of its first edition.
  The sample crew, opponents and mission are our own inventions.
players: {min: 1, max: 4, game_master: yes}
actions_by: character
narrated: yes

include:
  - rules/characters.yaml
  - rules/tasks.yaml
  - rules/momentum.yaml
  - rules/threat.yaml
  - rules/traits.yaml
  - rules/opposed-tasks.yaml
  - rules/challenges.yaml
  - rules/extended-tasks.yaml
  - rules/social-conflict.yaml
  - rules/zones.yaml
  - rules/rounds.yaml
  - rules/readying.yaml
  - rules/minor-actions.yaml
  - rules/combat-tasks.yaml
  - rules/attacks.yaml
  - rules/damage.yaml
  - rules/injuries.yaml
  - rules/poison.yaml
  - rules/healing.yaml
  - rules/weapons.yaml
  - rules/qualities.yaml
  - rules/scenes.yaml
  - rules/free-play.yaml
  - rules/missions.yaml
  - mission/crew.yaml
  - mission/opponents.yaml
  - mission/station.yaml
  - mission/story.yaml
  - layout.yaml
  - added-later.yaml
