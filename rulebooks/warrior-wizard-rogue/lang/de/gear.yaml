names:
  # equipment.yaml
  item: Gegenstand
  price: Preis
  armour: Rüstung
  defence: Verteidigung
  buckler: Schild
  supply: Vorrat
  uses: Anwendungen
  aid: Hilfsmittel
  eases: erleichtert
  bonus: Bonus
  remedy: Heilmittel
  healing: Heilung
  equipment: Ausrüstung
  light_armour: Leichte Rüstung
  heavy_armour: Schwere Rüstung
  shield: Schild
  books: Bücher
  tools: Werkzeug
  adventuring_gear: Abenteurerausrüstung
  bandages: Verbandszeug
  potion: Heiltrank
  unpacked: Ausgepacktes
  handy_item: Passender Gegenstand
  use_up: aufbrauchen
  unpack: auspacken
  resting: bei der Rast
  wanted: Gegenstand
  # shopping.yaml
  too_few_hands: zu wenige Hände
  buy: kaufen
  ware: Ware
  shopping: Einkauf
  # weapons.yaml
  weapon_style: Waffenart
  hand: Nahkampf
  thrown: Wurf
  missile: Schuss
  weapon: Waffe
  style: Art
  both_hands: beidhändig
  gone: geworfen
  weapons: Waffen
  one_handed_weapon: Einhandwaffe
  throwing_weapon: Wurfwaffe
  two_handed_weapon: Zweihandwaffe
  missile_weapon: Schusswaffe
  weapons_at_hand: griffbereite Waffen
  armed: bewaffnet
  wield: Waffe wählen

texts:
  # equipment.yaml
  "Something that a fighter carries.": "Etwas, das ein Kämpfer bei sich trägt."
  "Its cost in gold.": "Die Kosten in Gold."
  "Worn against melee attacks.": "Wird gegen Nahkampfangriffe getragen."
  "Added to the difficulty of hitting the wearer in melee.":
    "Erhöht die Schwierigkeit, den Träger im Nahkampf zu treffen."
  "Carried against melee attacks.": "Wird gegen Nahkampfangriffe geführt."
  "Added to the difficulty of hitting the bearer in melee.":
    "Erhöht die Schwierigkeit, den Schildträger im Nahkampf zu treffen."
  "An item that runs out.": "Ein Gegenstand, der zur Neige geht."
  "How often it can still be used.": "Wie oft er sich noch nutzen lässt."
  "A supply that makes challenges easier.": "Ein Vorrat, der Herausforderungen erleichtert."
  "The attribute whose challenges it helps with.": "Die Eigenschaft, bei deren Herausforderungen es hilft."
  "What one use takes off the difficulty.": "Um so viel senkt eine Anwendung die Schwierigkeit."
  "A supply that heals.": "Ein Vorrat, der heilt."
  "What comes out of adventuring gear.": "Was aus der Abenteurerausrüstung zum Vorschein kommt."
  "Takes {handy_item.bonus} off one challenge that the game master thinks it fits.":
    "Erleichtert eine Herausforderung um {handy_item.bonus}, wenn die Spielleitung ihn passend findet."
  "A supply is gone after its last use.": "Nach der letzten Anwendung ist ein Vorrat weg."
  "Name an item. If the game master accepts it, one use of your adventuring gear produces it.":
    "Nenne einen Gegenstand. Stimmt die Spielleitung zu, bekommst du ihn für eine Anwendung deiner Abenteurerausrüstung."
  "What do you look for in your pack?": "Was suchst du in deinem Gepäck?"
  "Rope": "Seil"
  "{actor} has no adventuring gear": "{actor:nom} hat keine Abenteurerausrüstung"
  "Could {actor} have packed this: {wanted}?": "Könnte {actor:nom} das eingepackt haben: {wanted}?"
  "{actor} digs in the pack and finds: {wanted}": "{actor:nom} wühlt im Gepäck und findet: {wanted}"
  "{actor} digs in the pack in vain": "{actor:nom} wühlt vergeblich im Gepäck"
  # shopping.yaml
  "A shield cannot go with a two-handed or missile weapon.":
    "Ein Schild verträgt sich nicht mit einer Zweihand- oder Schusswaffe."
  "Whether some gear has both a shield and a weapon that leaves no hand for it.":
    "Ob eine Ausrüstung einen Schild enthält und dazu eine Waffe, die keine Hand für ihn lässt."
  "Pay for a weapon or a piece of equipment out of your {starting_gold} gold.":
    "Bezahle von deinen {starting_gold} Gold eine Waffe oder ein Stück Ausrüstung."
  "What do you buy?": "Was kaufst du?"
  "{actor} wears armour already": "{actor:nom} trägt schon eine Rüstung"
  "{actor} cannot use a shield with a weapon that takes both hands":
    "{actor:nom} kann zu einer beidhändigen Waffe keinen Schild führen"
  "Each hero buys as much as they like and can pay for.":
    "Jeder Held kauft, so viel er mag und bezahlen kann."
  # weapons.yaml
  "An item to attack with.": "Ein Gegenstand zum Angreifen."
  "Whether it is swung, thrown or shot.": "Ob sie geschwungen, geworfen oder abgeschossen wird."
  "Leaves no hand for a shield.": "Lässt keine Hand für einen Schild frei."
  "Has been thrown in this fight.": "Wurde in diesem Kampf geworfen."
  "The life that a hit takes, as a number or as dice.":
    "Die Lebenspunkte, die ein Treffer kostet, als Zahl oder als Würfel."
  "A fighter's weapons of one style, except those already thrown.":
    "Die Waffen einer Art, die ein Kämpfer hat, ohne die schon geworfenen."
  "Whether a fighter has a weapon of a style at hand.": "Ob ein Kämpfer eine Waffe einer Art zur Hand hat."
  "A fighter with several weapons of a style chooses one, by default the dearest.":
    "Wer mehrere Waffen einer Art hat, wählt eine, im Zweifel die teuerste."
  "With which weapon?": "Mit welcher Waffe?"
