# German, translated by a language model, with the game terms of the original.
# The files in de/ hold the rest.
format: 1
names:
  # rules/characters.yaml
  crew: Crew
  opposition: Gegenseite
  minor: einfach
  notable: bedeutend
  major: herausragend
  anything: alles
  athletics: Athletik
  botany: Botanik
  computers: Computer
  deception: Täuschung
  field_medicine: Feldmedizin
  hand_to_hand: Handgemenge
  intimidation: Einschüchterung
  marksmanship: Schießkunst
  observation: Wahrnehmung
  persuasion: Überreden
  power_systems: Energiesysteme
  supplies: Vorräte
  tactics: Taktik
  toxicology: Toxikologie
  character: Charakter
  control: Konzentration
  daring: Wagemut
  fitness: Fitness
  insight: Gespür
  presence: Präsenz
  reason: Verstand
  command: Kommando
  conn: Steuerung
  security: Sicherheit
  engineering: Technik
  science: Wissenschaft
  medicine: Medizin
  side: Seite
  focuses: Fokusse
  values: Überzeugungen
  determination: Entschlossenheit
  leads: führt
  resistance: Widerstand
  reluctance: Widerwille
  persuaded: überzeugt
  full_stress: volle Anstrengung
  stress: Anstrengung
  injuries: Verletzungen
  lethal_injuries: tödliche Verletzungen
  ignored_injuries: ignorierte Verletzungen
  has_avoided: hat vermieden
  stabilised: stabilisiert
  felled: niedergestreckt
  unconscious: bewusstlos
  dead: tot
  injured: verletzt
  down: außer Gefecht
  zone: Zone
  beside: im Nahbereich
  prone: am Boden
  aiming: zielt
  prepared: vorbereitet
  busy_with: beschäftigt mit
  dice_bought: gekaufte Würfel
  succeeded: geschafft
  complications: Komplikationen
  bonus_momentum: Bonusmomentum
  has_acted: hat gehandelt
  tasks_left: übrige Aufgaben
  tasks_taken: erledigte Aufgaben
  minor_actions_taken: genutzte einfache Aktionen
  has_ordered: hat befohlen
  officer: Offizier
  owner: gespielt von
  enemy: Gegner
  rank: Rang
  conviction: Überzeugung
  standing: Kampffähige
  characters: Charaktere
  allies: Verbündete
  foes: Feinde
  stows: verstaut

texts:
  # rulebook.yaml
  "A new momentum spend.": "Ein neuer Einsatz für Momentum."
  "A new weapon with a new quality.": "Eine neue Waffe mit einer neuen Eigenschaft."
  "Dodging": "Ausweichen"
  "Follows the published first edition wherever the fan's summary differs from it.":
    "Folgt der veröffentlichten ersten Ausgabe, wo die Fan-Zusammenfassung von ihr abweicht."
  "Star Trek Adventures": "Star Trek Adventures"
  "Suppressing fire": "Sperrfeuer"
  "The published game": "Das veröffentlichte Spiel"
  "Venom darts": "Giftpfeile"
  "Whoever is hit by a shot may dive for the ground. Fitness + conn at difficulty 2 makes it a miss.":
    "Wer von einem Schuss getroffen wird, darf sich zu Boden werfen. Gelingt Fitness + Steuerung gegen Schwierigkeit 2, geht der Schuss fehl."
  "An unofficial rulebook for the 2d20 role-playing game, after a fan's summary of its first edition. The sample crew, opponents and mission are our own inventions.":
    "Ein inoffizielles Regelbuch für das 2W20-Rollenspiel, nach einer Fan-Zusammenfassung der ersten Ausgabe. Crew, Gegner und Mission des Beispiels haben wir selbst erfunden."
  # rules/characters.yaml
  "The least that an officer has in an attribute.": "Der kleinste Attributwert eines Offiziers."
  "The most that an officer has in an attribute.": "Der größte Attributwert eines Offiziers."
  "The least that an officer has in a discipline.": "Der kleinste Disziplinwert eines Offiziers."
  "The most that an officer has in a discipline.": "Der größte Disziplinwert eines Offiziers."
  "The determination that an officer starts with.": "Die Entschlossenheit, mit der ein Offizier beginnt."
  "Anyone who attempts tasks. Stress is fitness plus security.":
    "Jeder, der Aufgaben versucht. Die Anstrengung beträgt Fitness plus Sicherheit."
  "May give orders.": "Darf Befehle geben."
  "Taken off the damage of each hit.": "Wird vom Schaden jedes Treffers abgezogen."
  "The difficulty of persuading this character.": "Die Schwierigkeit, diesen Charakter zu überzeugen."
  "Damage left to take.": "So viel Schaden lässt sich noch einstecken."
  "Non-lethal injuries.": "Nicht tödliche Verletzungen."
  "These make healing harder.": "Sie erschweren die Heilung."
  "Has avoided an injury in this scene.": "Hat in dieser Szene eine Verletzung vermieden."
  "Put out of action by an injury.": "Durch eine Verletzung außer Gefecht."
  "Those within reach.": "Wer auf Armlänge heran ist."
  "Rolled and not yet resolved.": "Gewürfelt und noch nicht ausgewertet."
  "Spent first, and lost when the task is over.": "Wird zuerst ausgegeben und verfällt nach der Aufgabe."
  "Has given an order in this scene.": "Hat in dieser Szene einen Befehl gegeben."
  "A player's character.": "Der Charakter eines Spielers."
  "One of the game master's characters, who is minor, notable or major.":
    "Ein Charakter der Spielleitung: einfach, bedeutend oder herausragend."
  "A value that a character lives by.": "Ein Grundsatz, nach dem ein Charakter lebt."
  "Those of one side who can still act.": "Alle einer Seite, die noch handeln können."
  "The living who are on the same side.": "Die Lebenden auf derselben Seite."
  "The living who are on the other side.": "Die Lebenden auf der anderen Seite."
  "{member} needs attributes from {lowest_attribute} to {highest_attribute}":
    "{member} braucht Attribute von {lowest_attribute} bis {highest_attribute}"
  "{member} needs disciplines from {lowest_discipline} to {highest_discipline}":
    "{member} braucht Disziplinen von {lowest_discipline} bis {highest_discipline}"
  "What this character starts with put away, and must draw first.":
    "Was diese Figur anfangs weggesteckt hat und erst zücken muss."
