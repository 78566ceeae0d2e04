extends: ..
name: The published game
text: Follows the published first edition wherever the fan's summary differs from it.
change:
  settings.focus_includes_discipline: yes
  settings.helpers_add_their_score: yes
  settings.help_needs_a_success: yes
  settings.double_breakthrough_effects: 1
  settings.full_track_work: 1
  settings.injury_damage: 5
  settings.one_order_per_scene: yes
  settings.spent_injury_damage: 1
  settings.minor_opponents_avoid: no
  settings.keep_initiative_twice: no
