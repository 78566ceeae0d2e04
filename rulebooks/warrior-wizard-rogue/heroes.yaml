# Making a hero, and three who are ready to play.

settings:
  attribute_points: {value: 7, text: The points that a new hero spreads over the three attributes.}
  lowest_attribute: {value: 1, text: The least that a new hero may have in an attribute.}
  warrior_life: {value: 4, text: The life of a hero whose warrior is higher than both other attributes.}
  wizard_life: {value: 2, text: The life of a hero whose wizard is higher than both other attributes.}
  other_life: {value: 3, text: The life of every other hero.}
  starting_gold: {value: 50, text: What a new hero has to spend.}

kinds:
  hero:
    text: A player's adventurer.
    is: fighter
    plural: heroes
    fields:
      life: {default: starting_life(self)}
      full_life: {default: starting_life(self)}
      gold: {default: starting_gold, text: What is left to spend.}

formulas:
  starting_life:
    text: >-
      A hero has {warrior_life} life if warrior alone is highest, {wizard_life} if wizard alone is,
      and otherwise {other_life}.
    of: {one: hero}
    value:
      - when one.warrior > max(one.wizard, one.rogue): warrior_life
      - when one.wizard > max(one.warrior, one.rogue): wizard_life
      - otherwise: other_life

actions:
  make_hero:
    text: Spread {attribute_points} points over warrior, wizard and rogue, at least {lowest_attribute} on each.
    by: player
    choose:
      called: {type: text, prompt: "What is your hero called?", default: "The hero of {actor}"}
      as_warrior: {one_of: 0 to attribute_points, prompt: "How many points for warrior?"}
      as_wizard: {one_of: 0 to attribute_points, prompt: "How many points for wizard?"}
      as_rogue: {one_of: 0 to attribute_points, prompt: "How many points for rogue?"}
    needs:
      every_attribute:
        check: min(as_warrior, as_wizard, as_rogue) >= lowest_attribute
        refusal: "Every attribute needs at least {lowest_attribute}"
      all_points:
        check: as_warrior + as_wizard + as_rogue == attribute_points
        refusal: "That makes {as_warrior + as_wizard + as_rogue} points, and a hero has {attribute_points}"
    do:
      - let newcomer = create(hero, warrior = as_warrior, wizard = as_wizard, rogue = as_rogue, name = called)
      - join_party(newcomer, actor)
  pick_hero:
    text: Take a sample hero whom nobody plays yet.
    by: player
    choose:
      sample: {one_of: sample_heroes, prompt: "Which hero?"}
    needs:
      unclaimed:
        check: not any(h.entry == sample for h in heroes)
        refusal: "{sample} is in the party already"
    do:
      - join_party(create(sample), actor)

procedures:
  join_party:
    text: A new hero belongs to the player who brought them.
    of: {newcomer: hero, played_by: player}
    do:
      - newcomer.owner = played_by
      - say: "{newcomer} joins the party with {newcomer.life} life and {newcomer.gold} gold"

catalogs:
  sample_heroes:
    text: Heroes of our own invention, with their shopping done.
    kind: hero
    entries:
      hedda:
        name: Hedda Ironside
        text: A caravan guard who has run out of caravans.
        warrior: 4
        wizard: 1
        rogue: 2
        gold: 0
        holds: [two_handed_weapon, light_armour, potion]
      osric:
        name: Osric the Grey
        text: A scholar who wants to see what he has only read about.
        warrior: 1
        wizard: 4
        rogue: 2
        gold: 0
        holds: [books, bandages]
      pim:
        name: Pim Quickfoot
        text: A poacher with a gift for being elsewhere.
        warrior: 2
        wizard: 1
        rogue: 4
        gold: 5
        holds: [missile_weapon, adventuring_gear]
