names:
  # house-rules/dodge.yaml
  dodge: Ausweichen
  # house-rules/suppressing-fire.yaml
  suppress: Niederhalten
  # house-rules/venom-dart.yaml
  dart_gun: Pfeilpistole
  venomous: Giftig
  # mission/crew.yaml
  convictions: Überzeugungen der Crew
  no_one_left_behind: Niemand wird zurückgelassen
  stand_between: Ich stehe zwischen der Gefahr und meiner Crew
  anything_can_be_fixed: Alles lässt sich reparieren
  every_life_counts: Jedes Leben zählt
  away_team: Außenteam
  okafor: Commander Okafor
  shral: Lieutenant Shral
  lindqvist: Chief Lindqvist
  tavek: Doktor Tavek
  # mission/opponents.yaml
  creeds: Überzeugungen der Gegner
  finders_keepers: "Was ich finde, gehört mir"
  results_first: Der Erfolg heiligt die Methode
  enemies: Gegner
  raider: Plünderer
  bruiser: Schläger
  cutthroat: Halsabschneider
  sharpshooter: Scharfschütze
  enforcer: Vollstrecker
  captain_vosk: Captain Vosk
  doctor_ilm: Doktor Ilm
  # mission/station.yaml
  zones: Zonen
  landing_pad: Landeplatz
  greenhouse: Gewächshaus
  concourse: Haupthalle
  cargo_bay: Frachtraum
  reactor_room: Reaktorraum
  challenges: Herausforderungen
  antidote: Das Gegengift
  meltdown: Die Kernschmelze
  stages: Teilaufgaben
  find_orchid: Geisterorchidee finden
  dig_up_orchid: Wurzel ausgraben
  vent_coolant: Kühlmittel ablassen
  break_lockout: Computersperre knacken
  realign_core: Kern neu ausrichten
  # mission/story.yaml
  mission: Mission
  spores: Sporen
  standoff: Die Plünderin
  countdown: Der Kern
  game: Spiel
  station_saved: Station gerettet
  station_lost: Station verloren
  crew_captured: Crew gefangen
  prospects: Aussichten
  worth: Wert
  # rules/free-play.yaml
  free_play: freies Spiel
  introduce: Gegner aufstellen
  direction: Regie
  set_challenge: Herausforderung stellen
  job: Herausforderung
  start_fight: Kampf beginnen
  end_scene: Szene beenden
  adjourned: vertagt
  # rules/scenes.yaml
  last_round: letzte Runde
  scene: Szene
  setting: Schauplatz
  spokesperson: Sprecher
  scenes: Szenen
  condition_of: Zustand
  close_scene: Szenenende
  rest: Ruhe
  act: Szene
  teamwork: Teamarbeit
  parley: Unterredung
  fight: Kampf
  sickbay: Krankenstation

texts:
  # house-rules/dodge.yaml
  "Dive out of the way?": "Zur Seite hechten?"
  # house-rules/suppressing-fire.yaml
  "For 3 momentum, a target who has not yet acted loses this round's turn.":
    "Für 3 Momentum verliert ein Ziel, das noch nicht gehandelt hat, seinen Zug in dieser Runde."
  "{blow.target} has no turn left to lose": "{blow.target:nom} hat keinen Zug mehr zu verlieren"
  "{blow.target} is pinned down": "{blow.target:nom} wird niedergehalten"
  # house-rules/venom-dart.yaml
  "A hit that shows an effect poisons its victim.": "Ein Treffer mit einem Effekt vergiftet sein Opfer."
  # mission/story.yaml
  "The rounds after which the pirates pull out.": "Nach so vielen Runden ziehen sich die Piraten zurück."
  "Kestrel Station has been silent for six days. The greenhouse air is thick with yellow dust.":
    "Seit sechs Tagen schweigt die Kestrel-Station. Die Luft im Gewächshaus ist voll von gelbem Staub."
  "{scout} calls a warning, but {point} has already breathed it in":
    "{scout:nom} ruft eine Warnung, doch {point:nom} hat ihn schon eingeatmet"
  "No one sees the danger until {point} starts to cough":
    "Niemand bemerkt die Gefahr, bis {point:nom} zu husten beginnt"
  "The station's log names a cure, the root of the ghost orchid.":
    "Das Logbuch der Station nennt ein Heilmittel: die Wurzel der Geisterorchidee."
  "{scout} now carries the components for a cure": "{scout:nom} hat jetzt die Komponenten für ein Heilmittel"
  "A pirate has claimed the station as salvage, and locked its staff in the hold.":
    "Eine Piratin beansprucht die Station als Bergungsgut und hat die Belegschaft in den Frachtraum gesperrt."
  "Vosk beams out. Two of her hands would rather fight than leave the loot.":
    "Vosk beamt sich fort. Zwei ihrer Leute kämpfen lieber, als die Beute aufzugeben."
  "Vosk has heard enough and calls up her crew.": "Vosk hat genug gehört und ruft ihre Leute."
  "Alarms drown out the shooting, and the pirates' ship snatches its people away.":
    "Sirenen übertönen die Schüsse, und das Piratenschiff holt seine Leute an Bord."
  "The pirates have stripped the reactor. It will breach in {meltdown.intervals * meltdown.minutes} minutes.":
    "Die Piraten haben den Reaktor ausgeschlachtet. In {meltdown.intervals * meltdown.minutes} Minuten kommt es zum Kernbruch."
  "The officers are dealt out among the players, and threat starts at {threat_per_player} for each player.":
    "Die Offiziere werden unter den Spielern verteilt, und die Bedrohung beginnt bei {threat_per_player} je Spieler."
  "The core is stable, and the station's staff are safe.":
    "Der Kern ist stabil und die Belegschaft in Sicherheit."
  "The away team beams out with the staff as the core breaches.":
    "Das Außenteam beamt sich mit der Belegschaft fort, als der Kern bricht."
  "No officer is left standing.": "Kein Offizier steht mehr."
  "How well the mission stands for the crew.": "Wie gut die Mission für die Crew steht."
  "What a character is worth to their side.": "Was ein Charakter für seine Seite wert ist."
  # rules/free-play.yaml
  "The game master runs a game of their own in place of the mission.":
    "Die Spielleitung leitet statt der Mission ein eigenes Spiel."
  "Anyone may do anything, in the order that the game master calls, until the game master stops.":
    "Alle dürfen alles tun, in der Reihenfolge, die die Spielleitung ansagt, bis sie Schluss macht."
  "Put an opponent in place, at no cost, as part of setting the scene.":
    "Stelle beim Aufbau der Szene kostenlos einen Gegner auf."
  "Who is there?": "Wer ist da?"
  "Put a challenge before the crew.": "Stelle die Crew vor eine Herausforderung."
  "Which challenge?": "Welche Herausforderung?"
  "Challenge: {job}": "Herausforderung: {job}"
  "Play in rounds until the fight is over.": "Spielt in Runden, bis der Kampf vorbei ist."
  "The game master calls it a night.": "Die Spielleitung macht für heute Schluss."
  # rules/scenes.yaml
  "The momentum that drains away when a scene ends.": "So viel Momentum verfällt am Ende einer Szene."
  "The exchanges after which the other side stops listening.":
    "Nach so vielen Wortwechseln hört die Gegenseite nicht mehr zu."
  "The treatments that there is time for in one scene.": "Für so viele Behandlungen ist in einer Szene Zeit."
  "The actions after which the game master gives up a challenge for lost.":
    "Nach so vielen Aktionen gibt die Spielleitung eine Herausforderung verloren."
  "The round after which this scene's fight breaks off, if there is one.":
    "Die Runde, nach der der Kampf dieser Szene abbricht, falls es eine gibt."
  "Where the crew starts.": "Wo die Crew beginnt."
  "Outside a fight the crew decides together, and the player of its first officer in action answers.":
    "Außerhalb eines Kampfes entscheidet die Crew gemeinsam; es antwortet, wer ihren ersten kampffähigen Offizier spielt."
  "How a character is doing, in a few words.": "Wie es einem Charakter geht, in wenigen Worten."
  "dead": "tot"
  "out of action": "außer Gefecht"
  "{who.stress} of {who.full_stress} stress": "{who.stress} von {who.full_stress} Anstrengung"
  "When a scene ends, its traits end and the crew loses {momentum_lost_per_scene} momentum. Whoever has a lethal injury and no first aid dies. Everyone else rests.":
    "Mit einer Szene enden ihre Merkmale, und die Crew verliert {momentum_lost_per_scene} Momentum. Wer tödlich verletzt ist und keine Erste Hilfe bekam, stirbt. Alle anderen ruhen sich aus."
  "The scene ends, and the crew keeps {table.momentum} momentum":
    "Die Szene endet, und die Crew behält {table.momentum} Momentum"
  "Between scenes stress refills, non-lethal injuries heal, and the injured are back in action.":
    "Vor der nächsten Szene füllt sich die Anstrengung auf, nicht tödliche Verletzungen verschwinden, und Verletzte sind wieder kampffähig."
  "A mission plays its scenes in order.": "Eine Mission spielt ihre Szenen der Reihe nach."
  "The away team is in {actor.setting}": "Das Außenteam ist {actor.setting:at}"
  "The crew works on the challenge until it is complete or the time is up.":
    "Die Crew arbeitet an der Herausforderung, bis sie abgeschlossen oder die Zeit um ist."
  "The crew talks until the other side gives in or stops listening.":
    "Die Crew redet, bis die Gegenseite nachgibt oder nicht mehr zuhört."
  "Rounds follow each other until one side is out of action, or the scene's last round is over.":
    "Runde folgt auf Runde, bis eine Seite außer Gefecht oder die letzte Runde der Szene vorbei ist."
  "The crew looks after its injured and poisoned.": "Die Crew versorgt ihre Verletzten und Vergifteten."
  "Momentum {table.momentum}, threat {table.threat}": "Momentum {table.momentum}, Bedrohung {table.threat}"
  "{who} in {who.zone}: {condition_of(who)}": "{who} ({who.zone}): {condition_of(who)}"
  "To do: {part} ({part.attribute} + {part.discipline}, difficulty {stage_difficulty(part)})":
    "Zu tun: {part} ({part.attribute} + {part.discipline}, Schwierigkeit {stage_difficulty(part)})"
