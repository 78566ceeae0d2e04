choices:
  style: [melee, ranged]

kinds:
  item:
    text: Something that can be carried, drawn and used.
    fields:
      in_hand:
        type: truth
        default: not (self.holder is character and self.entry in self.holder.stows)
        text: It starts in hand, unless its holder keeps such things put away.
      discovered: {default: no, text: A search has found it since it was put away.}
    procedures:
      use:
        of: {user: character}
        do:
          - {ask: what_happens, who: gm, prompt: "What happens?", type: text, default: "Nothing much happens."}
          - say: "{what_happens}"
  weapon:
    is: item
    text: An item to attack with. It holds its qualities.
    fields:
      style: style
      dice: {type: number, text: Its challenge dice of damage.}
      natural: {default: no, text: It cannot be knocked away.}

weapons:
  unarmed_strike:
    name: bare hand
    style: melee
    dice: 1
    natural: yes
    holds: [knockdown, non_lethal]
  knife:
    name: knife
    style: melee
    dice: 1
    holds: [{vicious: 1}, deadly, {hidden: 1}]
  club:
    name: club
    style: melee
    dice: 2
    holds: [knockdown]
  type_1_phaser:
    name: type-1 phaser
    style: ranged
    dice: 2
    holds: [charge, {hidden: 1}]
  type_2_phaser:
    name: type-2 phaser
    style: ranged
    dice: 3
    holds: [charge]
  phaser_rifle:
    name: phaser rifle
    style: ranged
    dice: 4
    holds: [charge, accurate]
  disruptor_pistol:
    name: disruptor pistol
    style: ranged
    dice: 3
    holds: [{vicious: 1}]

equipment:
  components:
    name: station's components
    text: What it takes to cure poison. They also make injuries easier to heal.
  tricorder:
    name: tricorder
    text: Our own sample item. A scan makes observation easier until the end of your turn.
    use:
      - give: advantage
        to: user
        with: {name: '"A tricorder scan"', about: observation}
        until: end of their turn

formulas:
  concealment:
    text: The difficulty of finding a weapon that someone carries. With 0 it is in plain sight.
    of: {weapon: weapon}
    value: 0
  is_concealed:
    text: Only its carrier and the game master know of a hidden weapon, until it is drawn or found.
    of: {weapon: weapon}
    value: not weapon.in_hand and not weapon.discovered and concealment(weapon) > 0

actions:
  search:
    text: Insight or reason + security finds the hidden weapons that someone has not drawn.
    tags: [task, other_task]
    choose:
      target: {one_of: foes(actor), prompt: "Search whom?"}
      attribute: {one_of: "[insight, reason]", prompt: "With which attribute?"}
    do:
      - let stowed = [w for w in weapons_of(target) if not w.in_hand]
      - if: succeeds(actor, attribute, security, highest(concealment(w) for w in stowed), observation)
        then:
          for_each: find in stowed
          do:
            - say: "{actor} finds the {find} that {target} carries"
            - find.discovered = yes

checks:
  everyone_can_punch:
    for_each: fighter in away_team + enemies
    check: has(fighter, unarmed_strike)
    message: "{fighter} should hold unarmed_strike, or cannot fight without a weapon"
