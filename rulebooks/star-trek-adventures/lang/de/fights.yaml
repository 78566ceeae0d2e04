names:
  # rules/attacks.yaml
  weapons_of: getragene Waffen
  attacks: Angriffe
  attack_difficulty: Schwierigkeit des Angriffs
  attack_threat: Bedrohung für den Angriff
  attack_rerolls: Wiederholungswürfe
  distraction: Ablenkung
  shot_hits: Fernkampf
  melee_hits: Nahkampf
  counterattack: Konterangriff
  attack: Angreifen
  easy_prey: leichte Beute
  # rules/combat-tasks.yaml
  stances: Haltungen
  guarded: bewacht
  braced: gewappnet
  guard: Bewachen
  ward: Schützling
  recover: Sich erholen
  regain_stress: Anstrengung kaufen
  recovery: Erholung
  sprint: Sprinten
  run_on: Weiterlaufen
  sprinting: beim Sprinten
  create_advantage: Vorteil erschaffen
  bearer: Träger
  # rules/minor-actions.yaml
  move: Bewegen
  aim: Zielen
  prepare: Vorbereiten
  drop_prone: Fallen lassen
  stand_up: Aufstehen
  draw_item: Gegenstand zücken
  gear: Gegenstand
  use_item: Gegenstand benutzen
  stow_item: Gegenstand wegstecken
  # rules/readying.yaml
  plan: Vorhaben
  cue: Auslöser
  plans: Vorhaben
  to_attack: Angreifen
  to_guard: Bewachen
  guards: Bewachen
  to_give_aid: Erste Hilfe
  aid: Hilfe leisten
  to_sprint: Sprinten
  sprints: Sprinten
  to_act: Handeln
  other_task: sonstige Aufgabe
  ready: Bereithalten
  intent: Vorhaben
  signal: Auslöser
  give_cue: Auslöser ansagen
  cues: Auslöser
  who: wer
  bought: gekauft
  cued: ausgelöst
  plans_of: offene Vorhaben
  readying: Bereithalten
  # rules/rounds.yaml
  round: Runde
  initiative: Initiative
  up_next: als Nächstes
  initiative_kept: Initiative behalten
  task: Aufgabe
  minor_action: einfache Aktion
  tempo: Tempo
  free: freie Aktion
  count_task: Aufgaben zählen
  count_minor_action: einfache Aktionen zählen
  waiting: Wartende
  rounds: Kampfrunden
  other_side: andere Seite
  fight_is_over: Ende des Kampfes
  call_next: wer als Nächstes handelt
  turn: Zug
  draw_on_value: Überzeugung nutzen
  belief: Überzeugung
  fits: passt
  swift_task: zweite Aufgabe
  order: Befehlen
  keep_initiative: Initiative behalten
  delay: Verzögern
  lapsed: abgelaufen
  set_hurry: Eile festlegen
  restore_lapsed: Abgelaufenes zurückgeben
  # rules/zones.yaml
  range: Entfernung
  reach: nah
  close: kurze Reichweite
  medium: mittlere Reichweite
  long: weite Reichweite
  extreme: extreme Reichweite
  range_by_zones: Entfernung nach Zonen
  harder_to_notice: Erschwernis der Wahrnehmung
  exits: Ausgänge
  cover: Deckung
  range_between: Entfernung
  others_in: andere in der Zone
  enter: Zone betreten
  close_in: herantreten
  perceive: Wahrnehmen
  camouflage: Tarnung

texts:
  # rules/attacks.yaml
  "The difficulty for both sides of a melee attack.":
    "Die Schwierigkeit für beide Seiten eines Nahkampfangriffs."
  "The difficulty of a shot.": "Die Schwierigkeit eines Schusses."
  "How much harder a shot is with a foe within the shooter's reach.":
    "Um so viel erschwert ein Feind im Nahbereich des Schützen den Schuss."
  "How far a figure within the target's reach widens the complication range.":
    "Um so viel erweitert eine Figur im Nahbereich des Ziels den Komplikationsbereich."
  "The threat for attacking to kill.": "Die Bedrohung für einen tödlichen Angriff."
  "The threat for attacking someone who is injured.": "Die Bedrohung für einen Angriff auf Verletzte."
  "The d20s that may be rolled again after aiming.": "So viele W20 dürfen nach dem Zielen wiederholt werden."
  "Bonus momentum for a melee hit on someone who is prone.":
    "Bonusmomentum für einen Nahkampftreffer gegen jemanden am Boden."
  "The weapons that a character carries.": "Die Waffen, die ein Charakter bei sich trägt."
  "A melee attack has difficulty {melee_difficulty}, and a shot {ranged_difficulty}.":
    "Ein Nahkampfangriff hat Schwierigkeit {melee_difficulty}, ein Schuss {ranged_difficulty}."
  "Attacking to kill is worth {lethal_threat} threat, and attacking the injured {injured_target_threat}.":
    "Ein tödlicher Angriff ist {lethal_threat} Bedrohung wert, ein Angriff auf Verletzte {injured_target_threat}."
  "After aiming, {aim_rerolls} d20 may be rolled again.":
    "Nach dem Zielen darfst du {aim_rerolls} W20 wiederholen."
  "A foe within your reach makes your shot harder by {distraction_penalty}.":
    "Ein Feind in deinem Nahbereich erschwert deinen Schuss um {distraction_penalty}."
  "A shot is control + security. Anyone else within the target's reach makes complications likelier.":
    "Ein Schuss geht auf Konzentration + Sicherheit. Steht noch jemand im Nahbereich des Ziels, werden Komplikationen wahrscheinlicher."
  "Melee is daring + security on both sides, opposed. A defender who wins strikes back.":
    "Im Nahkampf vergleichen beide Seiten Wagemut + Sicherheit. Gewinnt der Verteidiger, schlägt er zurück."
  "The defender hits with a melee weapon in hand, and pays the usual threat to make it lethal.":
    "Der Verteidiger trifft mit einer Nahkampfwaffe in seiner Hand; soll es tödlich sein, zahlt er die übliche Bedrohung."
  "Strike back with what?": "Womit zurückschlagen?"
  "Strike to kill?": "Tödlich zuschlagen?"
  "{defender} strikes back": "{defender:nom} schlägt zurück"
  "Choose a target and a weapon, say whether you mean to kill, and roll to hit.":
    "Wähle Ziel und Waffe, sage an, ob du töten willst, und würfle auf den Treffer."
  "Attack whom?": "Wen angreifen?"
  "With what?": "Womit?"
  "Attack to kill?": "Tödlich angreifen?"
  "{actor} must draw the {weapon} first": "{actor:nom} muss {weapon:acc} erst zücken"
  "{target} is out of reach": "{target:nom} ist nicht im Nahbereich"
  "{actor} attacks {target} with the {weapon}, and means to kill":
    "{actor:nom} greift {target:acc} mit {weapon:dat} an und will töten"
  "{actor} attacks {target} with the {weapon}": "{actor:nom} greift {target:acc} mit {weapon:dat} an"
  "A melee hit on someone who is prone brings {prone_bonus_momentum} bonus momentum.":
    "Ein Nahkampftreffer gegen jemanden am Boden bringt {prone_bonus_momentum} Bonusmomentum."
  "{attacker} has {prone_bonus_momentum} bonus momentum against a foe on the ground":
    "{attacker:nom} hat {prone_bonus_momentum} Bonusmomentum gegen einen Feind am Boden"
  # rules/combat-tasks.yaml
  "The difficulty of guarding yourself.": "Die Schwierigkeit, sich selbst zu bewachen."
  "The difficulty of guarding someone else.": "Die Schwierigkeit, jemand anderen zu bewachen."
  "The difficulty of recovering in the open.": "Die Schwierigkeit, sich ohne Deckung zu erholen."
  "The difficulty of recovering in cover.": "Die Schwierigkeit, sich in Deckung zu erholen."
  "The stress that one momentum restores after recovering.":
    "So viel Anstrengung bringt ein Momentum nach dem Erholen zurück."
  "After recovering, the resistance for each effect on the cover dice.":
    "Nach dem Erholen der Widerstand je Effekt auf den Deckungswürfeln."
  "The difficulty of sprinting.": "Die Schwierigkeit eines Sprints."
  "The zones that a sprint covers.": "So viele Zonen legt ein Sprint zurück."
  "Momentum for each further zone of a sprint.": "Momentum für jede weitere Zone eines Sprints."
  "The difficulty of creating an advantage as a task.":
    "Die Schwierigkeit, als Aufgabe einen Vorteil zu erschaffen."
  "Attacks on the holder are harder by {guarded.shift}, until the holder's next turn.":
    "Angriffe auf den Träger sind bis zu seinem nächsten Zug um {guarded.shift} erschwert."
  "Each effect on the holder's cover dice gives {braced_resistance} resistance, until the holder's next turn.":
    "Bis zum nächsten Zug des Trägers gibt jeder Effekt auf seinen Deckungswürfeln {braced_resistance} Widerstand."
  "Insight + security makes attacks harder, at difficulty {guard_difficulty} for yourself or {guard_ally_difficulty} for an ally.":
    "Gespür + Sicherheit erschwert Angriffe, gegen Schwierigkeit {guard_difficulty} für dich selbst oder {guard_ally_difficulty} für einen Verbündeten."
  "Guard whom?": "Wen bewachen?"
  "{ward} is already guarded": "{ward:nom} wird schon bewacht"
  "{ward} is guarded": "{ward:nom} wird bewacht"
  "Fitness + command at difficulty {recover_difficulty}, or {recover_in_cover_difficulty} in cover. You brace yourself, may buy back stress, and may avoid an injury again.":
    "Fitness + Kommando gegen Schwierigkeit {recover_difficulty}, in Deckung {recover_in_cover_difficulty}. Du wappnest dich, darfst Anstrengung zurückkaufen und wieder eine Verletzung vermeiden."
  "{actor} takes a deep breath": "{actor:nom} atmet tief durch"
  "Buy back stress?": "Anstrengung zurückkaufen?"
  "After recovering, each momentum restores {stress_per_momentum} stress.":
    "Nach dem Erholen bringt jedes Momentum {stress_per_momentum} Anstrengung zurück."
  "{actor} has lost no stress": "{actor:nom} hat keine Anstrengung verloren"
  "{actor} is back at {actor.stress} stress": "{actor:nom} hat wieder {actor.stress} Anstrengung"
  "Fitness + security at difficulty {sprint_difficulty} takes you up to {sprint_zones} zones, and one more for each {extra_zone_price} momentum.":
    "Fitness + Sicherheit gegen Schwierigkeit {sprint_difficulty} bringt dich bis zu {sprint_zones} Zonen weit, und für je {extra_zone_price} Momentum eine weiter."
  "Run where?": "Wohin laufen?"
  "Run further?": "Weiterlaufen?"
  "{actor} sprints to {actor.zone}": "{actor:nom} sprintet {actor.zone:to}"
  "Sprint one zone further for {extra_zone_price} momentum.":
    "Sprinte für {extra_zone_price} Momentum eine Zone weiter."
  "A task at difficulty {advantage_difficulty} gives you or an ally a helpful trait.":
    "Eine Aufgabe mit Schwierigkeit {advantage_difficulty} verschafft dir oder einem Verbündeten ein hilfreiches Merkmal."
  # rules/minor-actions.yaml
  "Move within your zone or into the next.": "Bewege dich in deiner Zone oder in die nächste."
  "Where to?": "Wohin?"
  "{actor} moves to {place}": "{actor:nom} geht {place:to}"
  "On your next attack you may roll {aim_rerolls} d20 again.":
    "Bei deinem nächsten Angriff darfst du {aim_rerolls} W20 wiederholen."
  "{actor} takes aim": "{actor:nom} zielt"
  "Get ready for your next task, as by charging a phaser.":
    "Mach dich für deine nächste Aufgabe bereit, etwa indem du einen Phaser auflädst."
  "{actor} prepares": "{actor:nom} bereitet sich vor"
  "Lying down gives cover against shots, and gives bonus momentum to those who hit you in melee.":
    "Wer liegt, hat Deckung gegen Schüsse, verschafft aber allen Bonusmomentum, die ihn im Nahkampf treffen."
  "{actor} is already on the ground": "{actor:nom} liegt schon am Boden"
  "{actor} drops to the ground": "{actor:nom} lässt sich fallen"
  "Get back on your feet.": "Komm wieder auf die Beine."
  "{actor} is already standing": "{actor:nom} steht schon"
  "{actor} gets up": "{actor:nom} steht auf"
  "Draw something that you carry, or pick up something that lies in your zone.":
    "Zücke etwas, das du bei dir trägst, oder hebe etwas auf, das in deiner Zone liegt."
  "Take what in hand?": "Was in die Hand nehmen?"
  "{actor} takes the {gear} in hand": "{actor:nom} nimmt {gear:acc} in die Hand"
  "Use something that you have in hand.": "Benutze etwas, das du in der Hand hast."
  "Use what?": "Was benutzen?"
  "{actor} uses the {gear}": "{actor:nom} benutzt {gear:acc}"
  "Put away something that you have in hand. A weapon that can be hidden then takes a search to find.":
    "Stecke etwas weg, das du in der Hand hast. Eine unauffällige Waffe findet dann nur, wer sie sucht."
  "Put what away?":
    "Was wegstecken?"
  "{actor} puts the {gear} away": "{actor:nom} steckt {gear:acc} weg"
  # rules/readying.yaml
  "A task that is held ready until its cue comes.":
    "Eine Aufgabe, die bereitgehalten wird, bis ihr Auslöser eintritt."
  "the right moment": "der richtige Augenblick"
  "Spend your task to name a task and its cue. It lapses when your next turn starts.":
    "Nenne als deine Aufgabe ein Vorhaben und seinen Auslöser. Es verfällt, wenn dein nächster Zug beginnt."
  "Ready to do what?": "Wofür bereithalten?"
  "On what cue?": "Bei welchem Auslöser?"
  "a foe moves": "ein Feind bewegt sich"
  "{actor} stands ready {intent} when {signal}": "{actor:nom} hält sich bereit: {intent}, Auslöser: {signal}"
  "The game master says that a cue has come, and the readied task is taken at once.":
    "Die Spielleitung sagt an, dass ein Auslöser eingetreten ist, und die bereitgehaltene Aufgabe folgt sofort."
  "Whose cue has come?": "Wessen Auslöser ist eingetreten?"
  "The cue for {who} has come: {intent.cue}": "Der Auslöser für {who:acc} ist eingetreten: {intent.cue}"
  "It is a second task that was bought with momentum, and so is harder.":
    "Es ist eine mit Momentum gekaufte zweite Aufgabe und daher erschwert."
  "It is being carried out.":
    "Es wird gerade ausgeführt."
  "The readied tasks of a character whose cue has not yet come.":
    "Die bereitgehaltenen Aufgaben einer Figur, deren Auslöser noch aussteht."
  "For which of their readied tasks?":
    "Für welche der bereitgehaltenen Aufgaben?"
  # rules/rounds.yaml
  "The side that opens each round.": "Die Seite, die jede Runde eröffnet."
  "The tasks that a turn gives.": "So viele Aufgaben gibt ein Zug."
  "The most tasks that a character takes in one turn.":
    "So viele Aufgaben schafft ein Charakter höchstens in einem Zug."
  "The minor actions in a turn that cost nothing.": "So viele einfache Aktionen sind in einem Zug umsonst."
  "Momentum for each further minor action.": "Momentum für jede weitere einfache Aktion."
  "Determination for a second task.": "Entschlossenheit für eine zweite Aufgabe."
  "Momentum for a second task.": "Momentum für eine zweite Aufgabe."
  "A leader gives only one order a scene.": "Ein Führungsoffizier gibt nur einen Befehl pro Szene."
  "Momentum to keep the initiative.": "Momentum, um die Initiative zu behalten."
  "The initiative may be kept twice running.": "Die Initiative darf zweimal in Folge behalten werden."
  "The side whose turn comes next.": "Die Seite, die als Nächstes am Zug ist."
  "Who has been handed the next turn.": "Wem der nächste Zug übergeben wurde."
  "This turn was bought by keeping the initiative.":
    "Dieser Zug wurde durch das Behalten der Initiative erkauft."
  "Only those who are in action take tasks. In a fight, a turn gives {tasks_per_turn}.":
    "Nur wer kampffähig ist, übernimmt Aufgaben. Im Kampf gibt ein Zug {tasks_per_turn} davon."
  "{actor} is out of action": "{actor:nom} ist außer Gefecht"
  "{actor} has no task left in this turn": "{actor:nom} hat in diesem Zug keine Aufgabe mehr"
  "A turn gives {free_minor_actions} minor action. Each further one costs {minor_action_price} momentum.":
    "Ein Zug gibt {free_minor_actions} einfache Aktion. Jede zusätzliche kostet {minor_action_price} Momentum."
  "These change who acts, and how often.": "Sie ändern, wer handelt und wie oft."
  "These take no time.": "Sie kosten keine Zeit."
  "Tasks are counted only in a fight.": "Aufgaben werden nur im Kampf gezählt."
  "So are minor actions.": "Einfache Aktionen ebenso."
  "Those of one side whose turn is still to come in this round.":
    "Alle einer Seite, deren Zug in dieser Runde noch aussteht."
  "The side that is not this one.": "Die jeweils andere Seite."
  "A fight ends when one side has no one left in action.":
    "Ein Kampf endet, wenn auf einer Seite niemand mehr kampffähig ist."
  "The side with the initiative picks who goes next. If all of them have acted, the other side does.":
    "Die Seite mit der Initiative bestimmt, wer als Nächstes handelt. Haben dort alle gehandelt, tut es die andere Seite."
  "Who acts next?": "Wer handelt als Nächstes?"
  "Everyone takes one turn. The {first_side} begins, and then the sides alternate.":
    "Alle haben einen Zug. Die {first_side} beginnt, danach wechseln sich die Seiten ab."
  "Round {table.round} begins with {table.momentum} momentum and {table.threat} threat":
    "Runde {table.round} beginnt mit {table.momentum} Momentum und {table.threat} Bedrohung"
  "Spend threat before the round begins?": "Vor Beginn der Runde Bedrohung ausgeben?"
  "Take a task and minor actions, each at most once, in any order.":
    "Führe in beliebiger Reihenfolge eine Aufgabe und einfache Aktionen aus, jede höchstens einmal."
  "Has anyone's cue come?": "Ist jemandes Auslöser eingetreten?"
  "Spend {second_task_determination} determination on a second task, if the game master agrees that a value fits.":
    "Gib {second_task_determination} Entschlossenheit für eine zweite Aufgabe aus, wenn die Spielleitung eine Überzeugung passend findet."
  "Which value drives you?": "Welche Überzeugung treibt dich an?"
  "Does “{belief}” fit the moment?": "Passt „{belief}“ zur Lage?"
  "A further task follows the first, and no one takes more than {most_tasks_per_turn} in a turn":
    "Eine weitere Aufgabe folgt auf die erste, und niemand schafft mehr als {most_tasks_per_turn} in einem Zug"
  "That value has no bearing here": "Diese Überzeugung spielt hier keine Rolle"
  "{actor} spends determination and presses on: “{belief}”":
    "{actor:nom} setzt Entschlossenheit ein und macht weiter: „{belief}“"
  "Spend {second_task_price} momentum on a second task, which is harder by {hurried.shift}.":
    "Gib {second_task_price} Momentum für eine zweite Aufgabe aus, die um {hurried.shift} erschwert ist."
  "{actor} hurries on to a second task": "{actor:nom} eilt zu einer zweiten Aufgabe"
  "A leader gives up a task so that an ally takes it at once. If it was bought with momentum, it stays harder.":
    "Ein Führungsoffizier verzichtet auf eine Aufgabe, damit ein Verbündeter sofort eine ausführt. War sie mit Momentum gekauft, bleibt sie erschwert."
  "Give an order to whom?": "Wem einen Befehl geben?"
  "{actor} is not in command": "{actor:nom} hat nicht das Kommando"
  "{actor} has already given an order in this scene":
    "{actor:nom} hat in dieser Szene schon einen Befehl gegeben"
  "{actor} gives {ally} an order": "{actor:nom} gibt {ally:dat} einen Befehl"
  "Which task does {ally} take?": "Welche Aufgabe übernimmt {ally:nom}?"
  "End your turn and spend {initiative_price} momentum so that an ally goes next.":
    "Beende deinen Zug und gib {initiative_price} Momentum aus, damit als Nächstes ein Verbündeter handelt."
  "Who goes next?": "Wer ist als Nächstes dran?"
  "The initiative cannot be kept twice running": "Die Initiative lässt sich nicht zweimal in Folge behalten"
  "{actor} keeps the initiative for {ally}": "{actor:nom} behält die Initiative für {ally:acc}"
  "Before you do anything, let an ally go first. Your turn comes later in the round, and nothing else changes.":
    "Lass einem Verbündeten den Vortritt, bevor du etwas tust. Dein Zug kommt später in der Runde. Sonst ändert sich nichts."
  "{actor} has already begun the turn": "{actor:nom} hat den Zug schon begonnen"
  "{actor} waits and lets {ally} go first": "{actor:nom} wartet ab und lässt {ally:dat} den Vortritt"
  "What ran out as this turn began, such as a guard or a readied task.":
    "Was zu Beginn dieses Zuges abgelaufen ist, etwa ein Bewachen oder eine bereitgehaltene Aufgabe."
  "Settles whether the task that a character takes next is one that was bought with momentum.":
    "Legt fest, ob die nächste Aufgabe einer Figur mit Momentum gekauft ist."
  "A turn that is delayed has not begun, so what ran out at its start lasts until it does.":
    "Ein verzögerter Zug hat nicht begonnen. Was zu seinem Beginn abgelaufen ist, gilt bis dahin weiter."
  # rules/zones.yaml
  "The difficulty of noticing someone close by who does not hide.":
    "Die Schwierigkeit, jemanden in der Nähe zu bemerken, der sich nicht versteckt."
  "A part of the map. It can hold traits, and whatever is dropped there.":
    "Ein Teil der Karte. Dort können Merkmale liegen und alles, was jemand fallen lässt."
  "The cover dice of those who are in it.": "Die Deckungswürfel aller, die sich darin aufhalten."
  "Reach is arm's length, close the same zone, medium the next and long the one after. All else is extreme.":
    "Nah ist Armlänge, kurz dieselbe Zone, mittel die nächste und weit die übernächste. Alles andere ist extrem."
  "The living who are in a zone, apart from one character.":
    "Die Lebenden in einer Zone, bis auf einen Charakter."
  "Any move takes a character out of everyone's reach.":
    "Jede Bewegung führt einen Charakter aus dem Nahbereich aller anderen."
  "A move may end within reach of one figure in the zone.":
    "Eine Bewegung darf im Nahbereich einer Figur in der Zone enden."
  "Step within reach of anyone?": "An jemanden herantreten?"
  "{who} is within reach of {neighbour}": "{who:nom} ist dicht bei {neighbour:dat}"
  "Noticing someone is insight + security at difficulty {perception_difficulty}, plus the range, plus what the game master allows for camouflage and hiding.":
    "Jemanden zu bemerken verlangt Gespür + Sicherheit gegen Schwierigkeit {perception_difficulty}, plus Entfernung, plus was die Spielleitung für Tarnung und Verstecken ansetzt."
  "Look for whom?": "Nach wem suchen?"
  "How well is {target} hidden?": "Wie gut ist {target:nom} versteckt?"
  "{actor} spots {target} in {target.zone}": "{actor:nom} entdeckt {target:acc} {target.zone:at}"
