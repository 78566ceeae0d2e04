# The names that the first release of this book lacked. A house rule may have its own of the same spelling.
added_later:
  settings: [secret_sheets]
  choices: [scene_result]
  choices.scene_result: [won, lost]
  kinds: [knack]
  kinds.character.fields: [talents, stows]
  kinds.item.fields: [discovered]
  kinds.plan.fields: [bought, cued]
  kinds.scene.fields: [opening, parley, fight, enemies_in, rounds, won, lost, if_won, if_lost]
  table: [at_work, lapsed, next_scene, called_as]
  catalogs: [known_talents, finales]
  finales: [victory, defeat]
  formulas: [talents_for, readers, resists, has_use_for_momentum, plans_of, can_be_helped, is_concealed]
  procedures:
    [breaks_off, offer_momentum, set_hurry, restore_lapsed, play_scene, read_out, overcome, call_scene,
     report_for_duty, conclude_mission]
  actions: [stow_item, free_task]
  tags: [part_of_task, short_of_momentum]
  modifiers: [talented]
  triggers: [task_begins, felled_while_choosing, task_is_over, buy_to_ward_off, buy_to_avoid, scene_called]
  endings: [mission_accomplished, mission_failed]
  checks: [scenes_lead_on]
