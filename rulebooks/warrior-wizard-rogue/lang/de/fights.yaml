names:
  # enemies.yaml
  enemy: Gegner
  enemies: Gegner
  kobold: Kobold
  dragon: Drache
  owlbear: Eulenbär
  orc: Ork
  # fighters.yaml
  attribute: Eigenschaft
  fighter: Kämpfer
  warrior: Krieger
  wizard: Zauberer
  rogue: Schurke
  life: Lebenspunkte
  full_life: volle Lebenspunkte
  down: außer Gefecht
  owner: gespielt von
  bandaged: verbunden
  initiative: Initiative
  place: Position
  behind_obstacle: hinter einem Hindernis
  situation: Lage
  prepared: Vorbereitung
  preparing: bereitet vor
  damage: Schaden
  friends: Freunde
  fighters: Kämpfer
  foes: Feinde
  standing_heroes: kampffähige Helden
  hurt: Schaden nehmen
  # fights.yaml
  reach: Entfernung
  close: Nahkampfreichweite
  near: nah
  far: weit
  fights_won: gewonnene Kämpfe
  reach_between: Entfernung
  fights: Kämpfe
  turn_order: Handlungsreihenfolge
  fight_over: Ende des Kampfes
  better_attribute: bessere Eigenschaft
  roll_initiative: Initiative würfeln
  encounter: Begegnung
  attack: Angriff
  fighting: im Kampf
  move: bewegen
  destination: Zielposition
  wait: abwarten
  fight: Kampf
  round: Runde
  turn: Zug
  # healing.yaml
  patients: Patienten
  treat: behandeln
  bandage: verbinden
  patient: Patient
  use_potion: Heiltrank nutzen
  rest: Rast
  # house-rules/borderlands.yaml
  cudgel: Knüppel
  boar_spear: Saufeder
  reavers_axe: Plündereraxt
  bolas: Bola
  hunting_bow: Jagdbogen
  marsh_hound: Sumpfhund
  toll_robber: Wegelagerer
  barrow_wight: Grabunhold
  reaver_chief: Plündererhauptmann
  # house-rules/fierce-monsters.yaml
  troll: Troll
  # house-rules/last-stand.yaml
  last_stand: Letztes Aufbäumen
  # magic.yaml
  spell_range_penalty: Erschwernis nach Entfernung
  spell: Zauber
  difficulty: Schwierigkeit
  spells: Zauber
  spark: Funke
  bolt: Blitz
  blast: Feuerstoß
  topics.magic: Zauberkampf
  spell_difficulty: Zauberschwierigkeit
  cast: zaubern
  magic: Zauber
  targets: Ziele
  prepare: vorbereiten
  lose_preparation: Vorbereitung verlieren
  # melee.yaml
  armour_defence: Verteidigung durch Rüstung
  shield_defence: Verteidigung durch Schild
  protection: Schutz
  melee_difficulty: Nahkampfschwierigkeit
  standing_with: Mitstreiter
  outnumbering: Überzahl
  unarmed: unbewaffnet
  melee: Nahkampf
  target: Ziel
  using: Eigenschaft
  # ranged.yaml
  range_difficulty: Schwierigkeit nach Entfernung
  ranged_difficulty: Fernkampfschwierigkeit
  ranged: Fernkampf
  obstacle: Hindernis
  shoot: schießen
  throw: werfen

texts:
  # enemies.yaml
  "A monster, played by the game master.": "Ein Ungeheuer, das die Spielleitung führt."
  # fighters.yaml
  "A hero or an enemy.": "Ein Held oder ein Gegner."
  "Dice for feats of the body.": "Würfel für körperliche Leistungen."
  "Dice for feats of the mind and for spells.": "Würfel für geistige Leistungen und für Zauber."
  "Dice for dealing with people.": "Würfel für den Umgang mit Leuten."
  "The damage that the fighter can still take.": "So viel Schaden verträgt der Kämpfer noch."
  "Healing stops here.": "Hier endet jede Heilung."
  "A fighter with no life left is out of the fight.":
    "Wer keine Lebenspunkte mehr hat, scheidet aus dem Kampf aus."
  "Who plays it; with nobody, the game master.": "Wer die Figur führt; ohne Angabe die Spielleitung."
  "Has been bandaged since the last wound.": "Wurde seit der letzten Wunde verbunden."
  "The highest acts first.": "Der höchste Wert handelt zuerst."
  "Where the fighter stands on the battle line.": "Wo der Kämpfer auf der Kampflinie steht."
  "Is harder to hit from afar.": "Ist aus der Ferne schwerer zu treffen."
  "Added to the difficulty of its melee attacks.":
    "Kommt zur Schwierigkeit der eigenen Nahkampfangriffe hinzu."
  "Rounds spent on preparing a spell.": "Runden, die in die Vorbereitung eines Zaubers geflossen sind."
  "Has spent this turn on preparing.": "Hat diesen Zug mit Vorbereiten verbracht."
  "The damage of a blow struck without a weapon, as a number or as dice.":
    "Der Schaden eines Hiebs ohne Waffe, als Zahl oder als Würfel."
  "Everyone on a fighter's side, the fighter included.":
    "Alle auf der Seite eines Kämpfers, er selbst eingeschlossen."
  "Everyone on the other side who still stands.": "Alle auf der Gegenseite, die noch stehen."
  "The heroes who are not down.": "Die Helden, die nicht außer Gefecht sind."
  "Damage comes off life, down to 0. A fresh wound can be bandaged.":
    "Schaden senkt die Lebenspunkte, höchstens bis auf 0. Eine frische Wunde lässt sich verbinden."
  "{victim} takes {amount} damage": "{victim:nom} erleidet {amount} Schaden"
  "{victim} goes down": "{victim:nom} geht zu Boden"
  # fights.yaml
  "The sides of the die added to rogue for initiative.":
    "Die Seitenzahl des Würfels, der für die Initiative zu Schurke hinzukommt."
  "The length of the battle line. Heroes start at place 1.":
    "Die Länge der Kampflinie. Helden beginnen auf Position 1."
  "How many places away is still near.": "So viele Positionen Abstand gelten noch als nah."
  "The fights that the party has behind it.": "Die Kämpfe, die die Gruppe hinter sich hat."
  "The same place is close, up to {near_places} away is near, and any other is far.":
    "Dieselbe Position ist Nahkampfreichweite, ein Abstand bis {near_places} ist nah, alles andere ist weit."
  "Highest initiative first. Ties go to the higher rogue, then to heroes, then to who came first.":
    "Die höchste Initiative beginnt. Bei Gleichstand zählt der höhere Wert in Schurke, dann gehen Helden vor, dann wer zuerst da war."
  "A fight is over when one side has nobody standing.":
    "Ein Kampf ist vorbei, wenn auf einer Seite niemand mehr steht."
  "Unless they say otherwise, fighters attack with the higher of warrior and rogue.":
    "Wer nichts anderes ansagt, greift mit dem höheren Wert aus Krieger und Schurke an."
  "Initiative is rogue plus one d{initiative_die}, and holds for the whole fight.":
    "Die Initiative ist Schurke plus ein W{initiative_die} und gilt für den ganzen Kampf."
  "Fight the enemies who have appeared, then clear them away.":
    "Kämpft gegen die aufgetauchten Gegner und räumt sie danach ab."
  "An attack is a challenge. Unless it fails, the target takes the weapon's damage, or else the attacker's own.":
    "Ein Angriff ist eine Herausforderung. Schlägt sie nicht fehl, erleidet das Ziel den Schaden der Waffe, ohne Waffe den des Angreifers."
  "What a fighter who still stands may do with a turn.":
    "Was ein Kämpfer, der noch steht, mit seinem Zug anfangen darf."
  "{actor} is down": "{actor:nom} ist außer Gefecht"
  "Move one place along the battle line.": "Geh auf der Kampflinie eine Position weiter."
  "To which place?": "Auf welche Position?"
  "{actor} stands at place {actor.place} and can move one place":
    "{actor:nom} steht auf Position {actor.place} und kommt nur eine Position weit"
  "Let your turn go by.": "Lass deinen Zug verstreichen."
  "{actor} waits": "{actor:nom} wartet ab"
  "Everyone standing rolls initiative. Rounds follow until one side is down.":
    "Wer steht, würfelt Initiative. Dann folgt Runde auf Runde, bis eine Seite außer Gefecht ist."
  "Everyone has one turn.": "Alle kommen einmal an die Reihe."
  "A fighter who still stands takes one action.": "Ein Kämpfer, der noch steht, führt eine Aktion aus."
  # healing.yaml
  "You can treat yourself or a friend in your place. Whoever is down must wait until the fight is over.":
    "Du kannst dich selbst oder einen Freund auf deiner Position behandeln. Wer außer Gefecht ist, muss bis nach dem Kampf warten."
  "One use of a remedy restores life, never above full life.":
    "Eine Anwendung eines Heilmittels bringt Lebenspunkte zurück, nie über den vollen Wert hinaus."
  "Bandage a wounded fighter. It helps once, and then not until they are hurt anew.":
    "Verbinde einen Verwundeten. Das hilft einmal und dann erst wieder nach einer neuen Wunde."
  "Bandage whom?": "Wen verbinden?"
  "{actor} has no bandages": "{actor:nom} hat kein Verbandszeug"
  "{patient} is not wounded": "{patient:nom} ist nicht verwundet"
  "{patient} is bandaged already": "{patient:nom} ist schon verbunden"
  "Drink a healing potion, or give it to a wounded friend to drink.":
    "Trinke einen Heiltrank oder flöße ihn einem verwundeten Freund ein."
  "Who drinks it?": "Wer trinkt ihn?"
  "{actor} has no healing potion": "{actor:nom} hat keinen Heiltrank"
  "Between dangers, each hero who stands may use remedies and adventuring gear. Rest alone heals nothing.":
    "Zwischen den Gefahren darf jeder Held, der noch steht, Heilmittel und Abenteurerausrüstung nutzen. Die Rast allein heilt nichts."
  # house-rules/last-stand.yaml
  "The warrior challenge to stay standing.": "Die Herausforderung auf Krieger, um stehen zu bleiben."
  "A hero who goes down in a fight may try a warrior challenge to stay up with 1 life.":
    "Ein Held, der im Kampf zu Boden geht, darf eine Herausforderung auf Krieger versuchen, um mit 1 Lebenspunkt stehen zu bleiben."
  "Make a last stand?": "Ein letztes Mal aufbäumen?"
  "{victim} staggers back up": "{victim:nom} rappelt sich wieder auf"
  # magic.yaml
  "What each target after the first adds to a spell's difficulty.":
    "Um so viel erschwert jedes Ziel nach dem ersten einen Zauber."
  "What each round of preparation takes off a spell's difficulty.":
    "Um so viel erleichtert jede Runde Vorbereitung einen Zauber."
  "A way to do damage with wizard. Anyone may cast.":
    "Ein Weg, mit Zauberer Schaden anzurichten. Alle dürfen zaubern."
  "The difficulty against one target in the caster's place.":
    "Die Schwierigkeit gegen ein einzelnes Ziel auf der eigenen Position."
  "The three strengths of battle magic. Their names are ours.":
    "Die drei Stärken der Kampfmagie. Die Namen stammen von uns."
  "The spell's difficulty, plus the range of the farthest target, plus {further_target_penalty} for each further target, less {preparation_bonus} for each round of preparation.":
    "Die Schwierigkeit des Zaubers, plus die Entfernung des fernsten Ziels, plus {further_target_penalty} je zusätzlichem Ziel, minus {preparation_bonus} je Runde Vorbereitung."
  "Cast a spell at one or more foes, with one wizard challenge and one damage roll for all.":
    "Wirke einen Zauber auf einen oder mehrere Feinde, mit einer Herausforderung auf Zauberer und einem Schadenswurf für alle."
  "Which spell?": "Welcher Zauber?"
  "At whom?": "Auf wen?"
  "{actor} casts {magic} at {targets}": "{actor:nom} wirkt „{magic}“ auf {targets:acc}"
  "Spend your turn on preparing a spell. No more rounds count than you have wizard.":
    "Bereite in deinem Zug einen Zauber vor. Es zählen höchstens so viele Runden, wie du in Zauberer hast."
  "{actor} gathers power (preparation {actor.prepared})":
    "{actor:nom} sammelt Kraft (Vorbereitung {actor.prepared})"
  "A turn spent on anything else loses the preparation.":
    "Wer einen Zug mit etwas anderem verbringt, verliert die Vorbereitung."
  "{actor} loses the thread of the spell": "{actor:nom} verliert den Faden des Zaubers"
  # melee.yaml
  "Armour and shield add up, instead of the better one counting.":
    "Rüstung und Schild werden addiert, statt dass nur der bessere Wert zählt."
  "What outnumbering the other side takes off the difficulty.": "Um so viel senkt Überzahl die Schwierigkeit."
  "The damage of a hero's bare hands.": "Der Schaden, den ein Held mit bloßen Händen anrichtet."
  "What a hero's bare hands add to the difficulty.":
    "Um so viel erhöhen bloße Hände für einen Helden die Schwierigkeit."
  "One armour counts at a time.": "Es zählt immer nur eine Rüstung."
  "One shield counts, if a hand is free for it.": "Ein Schild zählt, wenn eine Hand dafür frei ist."
  "Armour or shield protects, whichever is better, and only in melee.":
    "Es schützt das Bessere von Rüstung und Schild, und nur im Nahkampf."
  "The higher of the target's warrior and rogue, plus protection, plus what the situation adds.":
    "Der höhere Wert des Ziels aus Krieger und Schurke, plus Schutz, plus was die Lage hinzufügt."
  "How many of a side stand in the same place as a fighter.":
    "Wie viele einer Seite auf derselben Position stehen wie ein Kämpfer."
  "The side with more fighters in a melee takes {outnumbering_bonus} off the difficulty.":
    "Wer im Nahkampf in der Überzahl ist, senkt die Schwierigkeit um {outnumbering_bonus}."
  "A hero without a hand weapon adds {unarmed_penalty} to the difficulty.":
    "Für einen Helden ohne Nahkampfwaffe steigt die Schwierigkeit um {unarmed_penalty}."
  "Strike a foe in your place, with warrior or rogue.":
    "Schlage mit Krieger oder Schurke nach einem Feind auf deiner Position."
  "Strike whom?": "Wen angreifen?"
  "With which attribute?": "Mit welcher Eigenschaft?"
  "{target} is out of reach": "{target:nom} ist außer Reichweite"
  "{actor} strikes at {target}": "{actor:nom} greift {target:acc} an"
  # ranged.yaml
  "What an obstacle adds to the difficulty of a shot or throw.":
    "Um so viel erschwert ein Hindernis einen Schuss oder Wurf."
  "The range sets the difficulty. The target's attributes, armour and shield do not count.":
    "Die Entfernung bestimmt die Schwierigkeit. Eigenschaften, Rüstung und Schild des Ziels zählen nicht."
  "An obstacle adds {obstacle_penalty} to the difficulty.":
    "Ein Hindernis erhöht die Schwierigkeit um {obstacle_penalty}."
  "Shoot a missile weapon at any foe, with warrior or rogue. Ammunition never runs out.":
    "Schieße mit Krieger oder Schurke auf einen beliebigen Feind. Die Munition geht nie aus."
  "Shoot at whom?": "Auf wen schießen?"
  "{actor} has no missile weapon": "{actor:nom} hat keine Schusswaffe"
  "{actor} shoots at {target}": "{actor:nom} schießt auf {target:acc}"
  "Throw a throwing weapon at any foe, with warrior or rogue. It is gone until the fight ends.":
    "Wirf mit Krieger oder Schurke eine Wurfwaffe auf einen beliebigen Feind. Bis zum Ende des Kampfes ist sie fort."
  "Throw at whom?": "Auf wen werfen?"
  "{actor} has no throwing weapon at hand": "{actor:nom} hat keine Wurfwaffe zur Hand"
  "{actor} throws at {target}": "{actor:nom} wirft auf {target:acc}"
