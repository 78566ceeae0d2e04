names:
  # rules/damage.yaml
  challenge_die: Herausforderungswürfel
  challenge_face: Würfelseite
  pips: Augen
  effects: Effekte
  blow: Treffer
  attacker: Angreifer
  target: Ziel
  weapon: Waffe
  lethal: tödlich
  damage: Schaden
  penetration: Durchschlag
  challenge_faces: Seiten des Herausforderungswürfels
  blank: leer
  one_pip: 1
  effect: 1 mit Effekt
  two_pips: 2
  pips_of: Augensumme
  effects_of: Effekte
  damage_dice: Schadenswürfel
  cover_dice: Deckungswürfel
  damage_of: Schadenswert
  penetration_of: Durchschlag
  resistance_to: Widerstand
  roll_challenge_dice: Herausforderungswürfel werfen
  deal_damage: Schaden austeilen
  land: treffen
  suffer: Schaden erleiden
  extra_damage: mehr Schaden
  on_hit: bei einem Treffer
  penetrate: Widerstand ignorieren
  disarm: Entwaffnen
  prize: Waffe
  # rules/healing.yaml
  care: Behandlung
  patients: Patienten
  healing: Heilung
  has_components: Komponenten zur Hand
  heal_injury: Verletzung heilen
  first_aid: Erste Hilfe
  revive: kampffähig machen
  after_first_aid: nach Erster Hilfe
  treat_injury: Verletzung behandeln
  with_components: mit Komponenten
  treat_wound: Wunde behandeln
  ailment: Leiden
  treat_further_wound: weitere Wunde behandeln
  after_treatment: nach einer Behandlung
  can_be_helped: behandelbar
  # rules/injuries.yaml
  injuries_from: Verletzungen durch Treffer
  may_avoid: Verletzung vermeiden
  avoid_price: Preis des Vermeidens
  injure: Verletzung
  injure_lethally: tödliche Verletzung
  perish: Tod
  shrug_off: Verletzung ignorieren
  leave_wound: bleibende Wunde
  avoid_with_momentum: mit Momentum vermeiden
  avoid_with_complication: mit Komplikation vermeiden
  buy_to_avoid: Momentum zum Vermeiden kaufen
  # rules/poison.yaml
  topics.poison: Gift
  worsen_poison: Vergiftung verschlimmern
  poison: Vergiften
  cure_poison: Vergiftung heilen
  patient: Patient
  # rules/qualities.yaml
  quality: Waffeneigenschaft
  from_charge: durch Aufladen
  qualities: Waffeneigenschaften
  accurate: Präzise
  area: Flächenwirkung
  charge: Aufladbar
  deadly: Letal
  hidden: Unauffällig
  intense: Intensiv
  knockdown: Niederwerfend
  non_lethal: Nicht tödlich
  piercing: Durchdringend
  vicious: Verheerend
  # rules/weapons.yaml
  melee: Nahkampf
  ranged: Fernkampf
  item: Gegenstand
  in_hand: in der Hand
  style: Art
  dice: Würfel
  natural: natürlich
  weapons: Waffen
  unarmed_strike: unbewaffneter Angriff
  knife: Messer
  club: Knüppel
  type_1_phaser: Phaser Typ 1
  type_2_phaser: Phaser Typ 2
  phaser_rifle: Phasergewehr
  disruptor_pistol: Disruptorpistole
  equipment: Ausrüstung
  components: Komponenten aus der Station
  tricorder: Tricorder
  concealment: Verborgenheit
  is_concealed: ist verborgen
  discovered: entdeckt
  readers: Einsicht in den Bogen
  secret_sheets: geheime Bögen
  search: Durchsuchen

texts:
  # rules/damage.yaml
  "Momentum to roll any of your challenge dice again.":
    "Momentum, um beliebige eigene Herausforderungswürfel zu wiederholen."
  "Momentum for one more point of damage.": "Momentum für einen weiteren Punkt Schaden."
  "Momentum to ignore some resistance.": "Momentum, um einen Teil des Widerstands zu ignorieren."
  "The resistance that one penetration ignores.": "So viel Widerstand ignoriert ein Durchschlag."
  "Momentum to knock a weapon out of the target's hand.": "Momentum, um dem Ziel eine Waffe zu entreißen."
  "The cover dice that lying down gives against shots.":
    "Die Deckungswürfel, die das Liegen gegen Schüsse gibt."
  "One side of the challenge die.": "Eine Seite des Herausforderungswürfels."
  "A hit that is being worked out. Momentum spends and weapon qualities read it and change it.":
    "Ein Treffer, der gerade ausgewertet wird. Momentum und Waffeneigenschaften lesen und verändern ihn."
  "What some challenge dice add up to.": "Die Summe einiger Herausforderungswürfel."
  "The effects that some challenge dice show.": "Die Effekte, die einige Herausforderungswürfel zeigen."
  "A hit rolls the weapon's challenge dice plus one for each point of security.":
    "Bei einem Treffer wirft man die Herausforderungswürfel der Waffe und einen je Punkt Sicherheit."
  "A zone gives its cover dice. Lying down adds {prone_cover} against shots.":
    "Eine Zone gibt ihre Deckungswürfel. Wer liegt, bekommt gegen Schüsse {prone_cover} dazu."
  "A blow's damage before anything is taken off.": "Der Schaden eines Treffers vor allen Abzügen."
  "The resistance that a blow ignores.": "Der Widerstand, den ein Treffer ignoriert."
  "The resistance that a victim sets against a blow.":
    "Der Widerstand, den ein Opfer einem Treffer entgegensetzt."
  "Rolls challenge dice. For {challenge_reroll_price} momentum, any of them may be rolled again, once.":
    "Wirft Herausforderungswürfel. Für {challenge_reroll_price} Momentum lassen sich beliebige davon einmal wiederholen."
  "Roll any again for {challenge_reroll_price} momentum?":
    "Für {challenge_reroll_price} Momentum Würfel wiederholen?"
  "Roll the damage, spend momentum on it, and let the blow land, unless the attacker is felled first.":
    "Würfle den Schaden, gib Momentum dafür aus und lass den Treffer wirken. Wer vorher außer Gefecht gerät, trifft nicht mehr."
  "The hit: damage {damage_of(blow)}, effects {blow.effects}":
    "Der Treffer: {damage_of(blow)} Schaden und {blow.effects} {blow.effects|Effekt|Effekte}"
  "Spend momentum on this hit?": "Momentum für diesen Treffer ausgeben?"
  "A blow lands on its target.": "Ein Treffer wirkt auf sein Ziel."
  "Resistance and the cover dice come off the damage. What is left comes off stress, and may injure.":
    "Widerstand und Deckungswürfel mindern den Schaden. Der Rest geht von der Anstrengung ab und kann verletzen."
  "Of {damage_of(blow)} damage, resistance stops {resisted} and cover {pips_of(cover)}":
    "Von {damage_of(blow)} Schaden fängt der Widerstand {resisted} ab und die Deckung {pips_of(cover)}"
  "{victim} takes {damage} damage and has {victim.stress} stress left":
    "{victim:nom} erleidet {damage} Schaden und hat noch {victim.stress} Anstrengung"
  "Each {extra_damage_price} momentum adds one damage.":
    "Je {extra_damage_price} Momentum steigt der Schaden um eins."
  "{actor} drives it home for {damage_of(blow)}": "{actor:nom} setzt nach: Schaden {damage_of(blow)}"
  "Each {penetration_price} momentum ignores {penetration_depth} resistance.":
    "Je {penetration_price} Momentum bleiben {penetration_depth} Widerstand wirkungslos."
  "{actor} finds a weak spot": "{actor:nom} findet eine Schwachstelle"
  "For {disarm_price} momentum, a weapon falls from the target's hand into their zone.":
    "Für {disarm_price} Momentum fällt dem Ziel eine Waffe aus der Hand und bleibt in seiner Zone liegen."
  "Knock away which weapon?": "Welche Waffe wegschlagen?"
  "{actor} knocks the {prize} out of the hand of {blow.target}":
    "{actor:nom} nimmt {blow.target:dat} {prize:acc} ab"
  # rules/healing.yaml
  "The difficulty of first aid.": "Die Schwierigkeit Erster Hilfe."
  "Momentum to put a patient back in the fight.": "Momentum, um einen Patienten wieder kampffähig zu machen."
  "The difficulty of healing an injury.": "Die Schwierigkeit, eine Verletzung zu heilen."
  "The same with components from the station.": "Dasselbe mit Komponenten aus der Station."
  "How much harder healing is for each injury that was ignored.":
    "Um so viel erschwert jede ignorierte Verletzung die Heilung."
  "The difficulty of removing the complication that an injury left.":
    "Die Schwierigkeit, die Komplikation zu entfernen, die eine Verletzung hinterlassen hat."
  "Momentum to remove one more of them.": "Momentum, um eine weitere davon zu entfernen."
  "Real treatment takes longer than a turn in a fight.":
    "Eine richtige Behandlung dauert länger als ein Zug im Kampf."
  "There is no time for that in a fight": "Dafür ist im Kampf keine Zeit"
  "Anyone alive may be treated, friend or foe, and so may the healer.":
    "Behandeln lässt sich jeder Lebende, ob Freund oder Feind, auch der Heiler selbst."
  "A healer can use the components that anyone on their side carries.":
    "Ein Heiler kann die Komponenten nutzen, die irgendwer auf seiner Seite trägt."
  "An injury heals, and a patient with none left is back in action. The game master may let it leave a complication.":
    "Eine Verletzung heilt, und wer keine mehr hat, ist wieder kampffähig. Die Spielleitung darf eine Komplikation zurückbleiben lassen."
  "{patient} recovers from an injury": "{patient:nom} erholt sich von einer Verletzung"
  "Does it leave {patient} with a complication?": "Behält {patient:acc} eine Komplikation zurück?"
  "Daring + medicine at difficulty {first_aid_difficulty} keeps an injured character alive.":
    "Wagemut + Medizin gegen Schwierigkeit {first_aid_difficulty} hält einen Verletzten am Leben."
  "Give first aid to whom?": "Wem Erste Hilfe leisten?"
  "{patient} is out of reach": "{patient:nom} ist nicht im Nahbereich"
  "{patient} is stable": "{patient:nom} ist stabil"
  "Put {patient} back in the fight?": "{patient:acc} wieder kampffähig machen?"
  "After first aid, pay {revive_price} momentum and the patient fights on. The injury stays.":
    "Zahle nach Erster Hilfe {revive_price} Momentum, und der Patient kämpft weiter. Die Verletzung bleibt."
  "No injury keeps {patient} down": "Keine Verletzung hält {patient:acc} am Boden"
  "A hypospray hisses, and {patient} is back in the fight":
    "Ein Hypospray zischt, und {patient:nom} kämpft wieder mit"
  "After a fight, control + medicine at difficulty {healing_difficulty} heals the worst injury. With the station's components it is insight + medicine at difficulty {healing_with_components_difficulty}.":
    "Nach einem Kampf heilt Konzentration + Medizin gegen Schwierigkeit {healing_difficulty} die schwerste Verletzung. Mit den Komponenten der Station gilt Gespür + Medizin gegen Schwierigkeit {healing_with_components_difficulty}."
  "Treat whom?": "Wen behandeln?"
  "Use the station's components?": "Die Komponenten der Station nutzen?"
  "No one has the components": "Niemand hat die Komponenten"
  "Control + medicine at difficulty {wound_difficulty} removes a complication that an injury left.":
    "Konzentration + Medizin gegen Schwierigkeit {wound_difficulty} beseitigt eine Komplikation, die von einer Verletzung stammt."
  "Which complication?": "Welche Komplikation?"
  "{patient} is rid of: {ailment}": "{patient:nom} ist befreit von: {ailment}"
  "Treat more?": "Weiter behandeln?"
  "Each {further_wound_price} momentum removes one more from the same patient.":
    "Je {further_wound_price} Momentum verschwindet beim selben Patienten eine weitere."
  "A healer can do something about an injury, about a wound and, with components, about poison.":
    "Behandeln lassen sich Verletzungen, Wunden und, mit Komponenten, Vergiftungen."
  # rules/injuries.yaml
  "This much damage from one hit is an injury.": "So viel Schaden durch einen Treffer ist eine Verletzung."
  "The least damage that injures someone who is left with no stress.":
    "Der kleinste Schaden, der jemanden verletzt, dem keine Anstrengung bleibt."
  "This many non-lethal injuries become a lethal one.":
    "So viele nicht tödliche Verletzungen werden zu einer tödlichen."
  "This many lethal injuries kill.": "So viele tödliche Verletzungen bedeuten den Tod."
  "Momentum to avoid an injury.": "Momentum, um eine Verletzung zu vermeiden."
  "Minor opponents may avoid an injury.": "Einfache Gegner dürfen eine Verletzung vermeiden."
  "Determination to ignore an injury.": "Entschlossenheit, um eine Verletzung zu ignorieren."
  "A hit injures if it does {injury_damage} damage, and if it leaves no stress. One hit can do both.":
    "Ein Treffer verletzt, wenn er {injury_damage} Schaden anrichtet, und wenn er keine Anstrengung übrig lässt. Ein Treffer kann beides tun."
  "A character in action may avoid one injury a scene, and another after each time they recover.":
    "Wer kampffähig ist, darf in jeder Szene eine Verletzung vermeiden, und nach jedem Erholen eine weitere."
  "Avoiding an injury costs {avoid_injury_price} momentum.":
    "Eine Verletzung zu vermeiden kostet {avoid_injury_price} Momentum."
  "An injury puts its victim out of action. {injuries_to_lethal} non-lethal ones become a lethal one, and {lethal_injuries_to_die} lethal ones kill.":
    "Eine Verletzung setzt ihr Opfer außer Gefecht. {injuries_to_lethal} nicht tödliche werden zu einer tödlichen, und an {lethal_injuries_to_die} tödlichen stirbt man."
  "{victim} is injured and goes down": "{victim:nom} wird verletzt und geht zu Boden"
  "A lethal injury needs first aid before the scene ends.":
    "Eine tödliche Verletzung braucht Erste Hilfe, bevor die Szene endet."
  "{victim} is lethally injured": "{victim:nom} ist tödlich verletzt"
  "The character dies.": "Der Charakter stirbt."
  "{victim} is dead": "{victim:nom} ist tot"
  "For {ignore_injury_price} determination, a character fights on. The injury stays, and is harder to heal.":
    "Für {ignore_injury_price} Entschlossenheit kämpft ein Charakter weiter. Die Verletzung bleibt und heilt schwerer."
  "Ignore the injury for {ignore_injury_price} determination?":
    "Die Verletzung für {ignore_injury_price} Entschlossenheit ignorieren?"
  "{victim} spends determination and fights on": "{victim:nom} setzt Entschlossenheit ein und kämpft weiter"
  "The game master names the complication that an injury leaves.":
    "Die Spielleitung benennt die Komplikation, die eine Verletzung hinterlässt."
  "What does the wound hinder?": "Wobei behindert die Wunde?"
  "What is the wound?": "Was für eine Wunde ist es?"
  "Bruised ribs": "Geprellte Rippen"
  "Pay {avoid_injury_price} momentum to avoid an injury. The stress is still lost.":
    "Zahle {avoid_injury_price} Momentum, um eine Verletzung zu vermeiden. Die Anstrengung geht trotzdem verloren."
  "Avoid the injury for {avoid_price(blow)} momentum?":
    "Die Verletzung für {avoid_price(blow)} Momentum vermeiden?"
  "{victim} twists aside and avoids the injury": "{victim:nom} dreht sich weg und vermeidet die Verletzung"
  "Or take a complication in the injury's place.": "Oder nimm statt der Verletzung eine Komplikation."
  "Avoid the injury by taking a complication?": "Die Verletzung durch eine Komplikation vermeiden?"
  "{victim} avoids the injury, but not unscathed":
    "{victim:nom} vermeidet die Verletzung, kommt aber nicht ungeschoren davon"
  "The momentum to avoid an injury may be bought on the spot.":
    "Das Momentum zum Vermeiden einer Verletzung darf man auf der Stelle kaufen."
  # rules/poison.yaml
  "The highest level of poison. Beyond it lies unconsciousness.":
    "Die höchste Stufe einer Vergiftung. Danach kommt die Bewusstlosigkeit."
  "The difficulty of curing poison.": "Die Schwierigkeit, eine Vergiftung zu heilen."
  "Poison rises by one level. Whoever would pass level {worst_poison} falls unconscious.":
    "Die Vergiftung steigt um eine Stufe. Wer über Stufe {worst_poison} käme, wird bewusstlos."
  "{victim} collapses from the poison": "{victim:nom} bricht durch das Gift zusammen"
  "{victim} is poisoned, at level {rating(victim, poisoned)}":
    "{victim:nom} ist vergiftet, auf Stufe {rating(victim, poisoned)}"
  "The game master poisons a character, or makes their poisoning worse.":
    "Die Spielleitung vergiftet einen Charakter oder verschlimmert seine Vergiftung."
  "Whom?": "Wen?"
  "With the station's components, reason + medicine at difficulty {cure_difficulty} clears all poison.":
    "Mit den Komponenten der Station beseitigt Verstand + Medizin gegen Schwierigkeit {cure_difficulty} alles Gift."
  "Cure whom?": "Wen heilen?"
  "There is no cure without components from the station":
    "Ohne die Komponenten der Station gibt es kein Heilmittel"
  "{patient} is rid of the poison": "{patient:nom} ist das Gift los"
  # rules/qualities.yaml
  "The piercing that a charged shot can have.":
    "Der Wert in Durchdringend, den ein aufgeladener Schuss haben kann."
  "The vicious that a charged shot can have.":
    "Der Wert in Verheerend, den ein aufgeladener Schuss haben kann."
  "How much harder it is to stun with a deadly weapon or kill with a non-lethal one.":
    "Um so viel schwerer ist es, mit einer letalen Waffe zu betäuben oder mit einer nicht tödlichen zu töten."
  "Something special about the weapon that holds it. Its rating is the number after its name.":
    "Eine Besonderheit der Waffe, zu der sie gehört. Ihr Wert ist die Zahl hinter dem Namen."
  "It lasts for one attack.": "Sie hält einen Angriff lang."
  "After aiming, any number of d20s may be rolled again.":
    "Wer gezielt hat, darf beliebig viele W20 wiederholen."
  "Also hits everyone within the target's reach, and one more figure in that zone for each effect.":
    "Trifft auch jeden auf Armlänge zum Ziel und je Effekt eine weitere Figur in dessen Zone."
  "Who else is caught in it?": "Wen erwischt es noch?"
  "After preparing, the attack gains piercing {charged_piercing}, area, intense or vicious {charged_vicious}.":
    "Nach dem Vorbereiten erhält der Angriff Durchdringend {charged_piercing}, Flächenwirkung, Intensiv oder Verheerend {charged_vicious}."
  "Charge it how?": "Wie aufladen?"
  "{actor} sets the {weapon} to {charge_with}": "{actor:nom} stellt {weapon:acc} auf {charge_with}"
  "A non-lethal attack with it is harder by {against_nature_penalty}.":
    "Ein nicht tödlicher Angriff damit ist um {against_nature_penalty} erschwert."
  "Finding it takes a search whose difficulty is the rating.":
    "Sie zu finden verlangt eine Durchsuchung, deren Schwierigkeit der Wert ist."
  "Each effect makes avoiding the injury cost one more momentum.":
    "Jeder Effekt verteuert das Vermeiden der Verletzung um ein Momentum."
  "An effect throws the victim to the ground, unless they pay one threat for each effect.":
    "Ein Effekt wirft das Opfer um, wenn es nicht je Effekt eine Bedrohung zahlt."
  "Stay on your feet for {blow.effects} threat?": "Für {blow.effects} Bedrohung auf den Beinen bleiben?"
  "{victim} is knocked to the ground": "{victim:nom} wird niedergeworfen"
  "A lethal attack with it is harder by {against_nature_penalty}.":
    "Ein tödlicher Angriff damit ist um {against_nature_penalty} erschwert."
  "Each effect ignores as much resistance as the rating.":
    "Jeder Effekt ignoriert so viel Widerstand, wie der Wert angibt."
  "Each effect adds as much damage as the rating.": "Jeder Effekt erhöht den Schaden um den Wert."
  # rules/weapons.yaml
  "Something that can be carried, drawn and used.": "Etwas, das man tragen, zücken und benutzen kann."
  "What happens?": "Was geschieht?"
  "Nothing much happens.": "Es geschieht nicht viel."
  "An item to attack with. It holds its qualities.":
    "Ein Gegenstand zum Angreifen. Zu ihm gehören seine Eigenschaften."
  "Its challenge dice of damage.": "Ihre Herausforderungswürfel für den Schaden."
  "{victim} takes {damage} damage": "{victim} erleidet {damage} Schaden"
  "A search has found it since it was put away.": "Seit dem Wegstecken wurde es bei einer Durchsuchung gefunden."
  "Only its carrier and the game master know of a hidden weapon, until it is drawn or found.":
    "Von einer versteckten Waffe wissen nur ihr Träger und die Spielleitung, bis sie gezogen oder gefunden wird."
  "Those who may look at a character's sheet.": "Wer den Bogen einer Figur einsehen darf."
  "Only the game master sees the numbers of opponents.": "Nur die Spielleitung sieht die Werte der Gegner."
  "It cannot be knocked away.": "Sie lässt sich nicht wegschlagen."
  "What it takes to cure poison. They also make injuries easier to heal.":
    "Was man braucht, um Gift zu heilen. Auch Verletzungen heilen damit leichter."
  "Our own sample item. A scan makes observation easier until the end of your turn.":
    "Unser eigener Beispielgegenstand. Ein Scan erleichtert die Wahrnehmung bis zum Ende deines Zuges."
  "A tricorder scan": "Ein Tricorderscan"
  "The difficulty of finding a weapon that someone carries. With 0 it is in plain sight.":
    "Die Schwierigkeit, eine Waffe zu finden, die jemand bei sich trägt. Bei 0 ist sie offen zu sehen."
  "Insight or reason + security finds the hidden weapons that someone has not drawn.":
    "Gespür oder Verstand + Sicherheit findet die versteckten Waffen, die jemand nicht gezückt hat."
  "Search whom?": "Wen durchsuchen?"
  "{actor} finds the {find} that {target} carries": "{actor:nom} findet bei {target:dat}: {find}"
  "{fighter} should hold unarmed_strike, or cannot fight without a weapon":
    "{fighter} sollte unarmed_strike haben und kann sonst ohne Waffe nicht kämpfen"
  "It starts in hand, unless its holder keeps such things put away.":
    "Es ist anfangs in der Hand, außer die Figur hält so etwas weggesteckt."
