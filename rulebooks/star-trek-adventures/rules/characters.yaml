settings:
  lowest_attribute: {value: 7, text: The least that an officer has in an attribute.}
  highest_attribute: {value: 12, text: The most that an officer has in an attribute.}
  lowest_discipline: {value: 1, text: The least that an officer has in a discipline.}
  highest_discipline: {value: 5, text: The most that an officer has in a discipline.}
  starting_determination: {value: 1, text: The determination that an officer starts with.}
  secret_sheets: {value: no, text: Only the game master sees the numbers of opponents.}

choices:
  attribute: [control, daring, fitness, insight, presence, reason]
  discipline: [command, conn, security, engineering, science, medicine]
  side: [crew, opposition]
  rank: [minor, notable, major]
  # What a task is about. A focus is one of these, and so is the scope of a trait. A mission may write others.
  subject:
    - anything
    - athletics
    - botany
    - computers
    - deception
    - field_medicine
    - hand_to_hand
    - intimidation
    - marksmanship
    - observation
    - persuasion
    - power_systems
    - supplies
    - tactics
    - toxicology

kinds:
  character:
    plural: characters
    text: Anyone who attempts tasks. Stress is fitness plus security.
    holds: {seen_by: "[self, gm] if it is weapon and is_concealed(it) else everyone"}
    together:
      attributes: [control, daring, fitness, insight, presence, reason]
      disciplines: [command, conn, security, engineering, science, medicine]
    fields:
      control: {default: 7, seen_by: readers(self)}
      daring: {default: 7, seen_by: readers(self)}
      fitness: {default: 7, seen_by: readers(self)}
      insight: {default: 7, seen_by: readers(self)}
      presence: {default: 7, seen_by: readers(self)}
      reason: {default: 7, seen_by: readers(self)}
      command: {default: 0, seen_by: readers(self)}
      conn: {default: 0, seen_by: readers(self)}
      security: {default: 0, seen_by: readers(self)}
      engineering: {default: 0, seen_by: readers(self)}
      science: {default: 0, seen_by: readers(self)}
      medicine: {default: 0, seen_by: readers(self)}
      side: {type: side, default: opposition}
      focuses: {type: list of subject, adds_to: subject, seen_by: readers(self)}
      values: {type: list of conviction, adds_to: convictions, seen_by: readers(self)}
      talents: {type: list of knack, adds_to: known_talents, seen_by: readers(self)}
      determination: {default: 0, seen_by: readers(self)}
      leads: {default: no, text: May give orders.}
      resistance: {default: 0, seen_by: readers(self), text: Taken off the damage of each hit.}
      reluctance: {default: 2, seen_by: readers(self), text: The difficulty of persuading this character.}
      persuaded: no
      stows:
        type: list of item
        seen_by: nobody
        text: What this character starts with put away, and must draw first.

      # Health
      full_stress: {value: self.fitness + self.security, seen_by: readers(self)}
      stress: {default: self.full_stress, seen_by: readers(self), text: Damage left to take.}
      injuries: {default: 0, text: Non-lethal injuries.}
      lethal_injuries: 0
      ignored_injuries: {default: 0, text: These make healing harder.}
      has_avoided: {default: no, text: Has avoided an injury in this scene.}
      stabilised: no
      felled: {default: no, text: Put out of action by an injury.}
      unconscious: no
      dead: no
      injured: {value: self.injuries + self.lethal_injuries > 0}
      down: {value: self.felled or self.unconscious or self.dead}

      # Position
      zone: {type: zone, default: first(zones), resets: end of game}
      beside: {type: list of character, two_way: yes, text: Those within reach.}
      prone: no
      aiming: no
      prepared: no

      # The task under way
      busy_with: {type: subject, default: anything}
      dice_bought: 0
      succeeded: no
      complications: {default: 0, at_least: 0, text: Rolled and not yet resolved.}
      bonus_momentum: {default: 0, text: "Spent first, and lost when the task is over."}

      # The round under way
      has_acted: {default: no, resets: end of round}
      tasks_left: {default: 0, resets: end of turn}
      tasks_taken: {default: 0, resets: end of turn}
      minor_actions_taken: {default: 0, resets: end of turn}
      has_ordered: {default: no, text: Has given an order in this scene.}

  officer:
    is: character
    plural: officers
    seat: self.owner
    text: A player's character.
    fields:
      owner: {type: player, default: first(players)}
      side: crew
      determination: starting_determination
      command: 1
      conn: 1
      security: 1
      engineering: 1
      science: 1
      medicine: 1

  enemy:
    is: character
    plural: opponents
    text: One of the game master's characters, who is minor, notable or major.
    fields:
      rank: {type: rank, default: minor}

  conviction:
    text: A value that a character lives by.

  knack:
    name: talent
    text: A gift for one subject. Without a subject, the game master judges what it does.
    fields:
      about: {type: subject or nothing, adds_to: subject}
      easier: {default: 1, text: What it takes off the difficulty.}
      shared: {default: no, text: "It helps the whole side, as a ship's talent does."}

catalogs:
  known_talents: {name: Talents, kind: knack, entries: {}}

modifiers:
  talented:
    text: A talent makes tasks of its subject easier.
    formula: difficulty
    when: count(talents_for(who, subject)) > 0
    plus: -sum(t.easier for t in talents_for(who, subject))

formulas:
  talents_for:
    text: A character's own talents for a subject, and those that their side shares.
    of: {who: character, subject: subject}
    value: >-
      unique(t for c in characters for t in c.talents
      if t.about in [anything, subject] and (c == who or t.shared and c.side == who.side))
  readers:
    text: Those who may look at a character's sheet.
    of: {who: character}
    value: "[gm] if secret_sheets and who is enemy else [gm] + players"
  standing:
    text: Those of one side who can still act.
    of: {team: side}
    value: c for c in characters if c.side == team and not c.down
  allies:
    text: The living who are on the same side.
    of: {who: character}
    value: c for c in characters if c.side == who.side and c != who and not c.dead
  foes:
    text: The living who are on the other side.
    of: {who: character}
    value: c for c in characters if c.side != who.side and not c.dead

checks:
  attributes_in_range:
    for_each: member in away_team
    check: all(member[a] >= lowest_attribute and member[a] <= highest_attribute for a in attribute)
    message: "{member} needs attributes from {lowest_attribute} to {highest_attribute}"
  disciplines_in_range:
    for_each: member in away_team
    check: all(member[d] >= lowest_discipline and member[d] <= highest_discipline for d in discipline)
    message: "{member} needs disciplines from {lowest_discipline} to {highest_discipline}"
