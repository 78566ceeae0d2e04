kinds:
  item:
    text: Something that a fighter carries.
    held_by: fighter
    fields:
      price: {type: number, text: Its cost in gold.}
  armour:
    text: Worn against melee attacks.
    is: item
    fields:
      defence: {type: number, text: Added to the difficulty of hitting the wearer in melee.}
  buckler:
    name: shield
    text: Carried against melee attacks.
    is: item
    fields:
      defence: {type: number, text: Added to the difficulty of hitting the bearer in melee.}
  supply:
    text: An item that runs out.
    is: item
    fields:
      uses: {default: 1, text: How often it can still be used.}
  aid:
    text: A supply that makes challenges easier.
    is: supply
    fields:
      eases: {type: attribute or nothing, text: The attribute whose challenges it helps with.}
      bonus: {default: 1, text: What one use takes off the difficulty.}
  remedy:
    text: A supply that heals.
    is: supply
    procedures:
      healing: {gives: number}

equipment:
  light_armour: {name: Light armour, is: armour, price: 10, defence: 1}
  heavy_armour: {name: Heavy armour, is: armour, price: 30, defence: 2}
  shield: {name: Shield, is: buckler, price: 10, defence: 1}
  books: {name: Books, is: aid, price: 30, uses: 5, eases: wizard, bonus: 1}
  tools: {name: Tools, is: aid, price: 25, uses: 5, eases: rogue, bonus: 1}
  adventuring_gear: {name: Adventuring gear, is: supply, price: 20, uses: 5}
  bandages: {name: Bandages, is: remedy, price: 20, uses: 5, healing: 1}
  potion: {name: Healing potion, is: remedy, price: 15, uses: 1, healing: 1d3}

catalogs:
  unpacked:
    text: What comes out of adventuring gear.
    kind: aid
    entries:
      handy_item:
        name: Handy item
        text: Takes {handy_item.bonus} off one challenge that the game master thinks it fits.
        price: 0
        bonus: 1

procedures:
  use_up:
    text: A supply is gone after its last use.
    of: {used: supply}
    do:
      - used.uses -= 1
      - if: used.uses <= 0
        then: remove(used)

actions:
  unpack:
    text: Name an item. If the game master accepts it, one use of your adventuring gear produces it.
    tags: [fighting, resting]
    choose:
      wanted: {type: text, prompt: "What do you look for in your pack?", default: "Rope"}
    needs:
      equipped: {check: "has(actor, adventuring_gear)", refusal: "{actor} has no adventuring gear"}
    do:
      - ask: item_accepted
        who: gm
        prompt: "Could {actor} have packed this: {wanted}?"
        default: yes
      - if: item_accepted
        then:
          - say: "{actor} digs in the pack and finds: {wanted}"
          - {give: handy_item, to: actor, with: {name: wanted}}
          - use_up(first(held(actor, adventuring_gear)))
        else:
          - say: "{actor} digs in the pack in vain"
