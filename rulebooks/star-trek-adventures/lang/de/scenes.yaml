# Scenes as data, talents, and how missions begin and end.
names:
  known_talents: Talente
  talents: Talente
  knack: Talent
  easier: Erleichterung
  shared: geteilt
  talents_for: passende Talente
  talented: talentiert
  free_task: freie Aufgabe
  deed: Vorhaben
  mission_accomplished: Mission erfüllt
  mission_failed: Mission gescheitert
  missions: Missionen
  report_for_duty: Dienstantritt
  conclude_mission: Missionsende
  finales: Ausgänge
  victory: Sieg
  defeat: Niederlage
  opening: Einleitung
  enemies_in: Gegner in
  won: gewonnen
  lost: verloren
  if_won: bei Erfolg
  if_lost: bei Misserfolg
  next_scene: nächste Szene
  called_as: gewertet als
  scene_result: Ausgang der Szene
  play_scene: Szene spielen
  read_out: Vorlesen
  overcome: Bewältigen
  call_scene: Szene werten
  scene_called: Szene gewertet

texts:
  "A gift for one subject. Without a subject, the game master judges what it does.":
    "Eine Begabung für ein Gebiet. Ohne Gebiet entscheidet die Spielleitung, was sie bewirkt."
  "What it takes off the difficulty.": "So viel nimmt es von der Schwierigkeit."
  "It helps the whole side, as a ship's talent does.":
    "Es hilft der ganzen Seite, wie das Talent eines Schiffs."
  "A talent makes tasks of its subject easier.": "Ein Talent erleichtert Aufgaben seines Gebiets."
  "A character's own talents for a subject, and those that their side shares.":
    "Die eigenen Talente einer Figur für ein Gebiet und die, die ihre Seite teilt."
  "End the scene. In a mission, say whether the crew has won or lost it.":
    "Beende die Szene. Sage in einer Mission, ob die Crew sie gewonnen oder verloren hat."
  "Call for a roll on anything that a character tries. It takes no time, and no task of a turn.":
    "Verlange einen Wurf für etwas, das eine Figur versucht. Das kostet weder Zeit noch die Aufgabe eines Zugs."
  "Who tries something?": "Wer versucht etwas?"
  "What do they try?": "Was wird versucht?"
  "A bold idea": "Ein kühner Einfall"
  "Finish the task that is under way first": "Erst muss die laufende Aufgabe zu Ende gehen"
  "{deed}: {hero} pulls it off": "{deed}: {hero:nom} schafft es"
  "{deed}: {hero} does not manage it": "{deed}: {hero:nom} schafft es nicht"
  "An officer from an earlier mission arrives healed, cured and rested, with {starting_determination} determination. Only lasting traits remain, such as a wound. The dead stay behind.":
    "Ein Offizier aus einer früheren Mission kommt geheilt, entgiftet und ausgeruht an, mit {starting_determination} Entschlossenheit. Nur dauerhafte Merkmale wie eine Wunde bleiben. Die Toten bleiben zurück."
  "The crew remembers {who}": "Die Crew denkt an {who:acc}"
  "A mission that has not come to defeat is accomplished.":
    "Eine Mission, die nicht in der Niederlage endet, ist erfüllt."
  "The mission is accomplished.": "Die Mission ist erfüllt."
  "The mission has failed.": "Die Mission ist gescheitert."
  "The scene that the story skips to, if any.":
    "Die Szene, zu der die Handlung springt, falls es eine gibt."
  "How this scene went, if the game master has ended it.":
    "Wie diese Szene ausging, wenn die Spielleitung sie beendet hat."
  "A part of a mission. The crew tries its stages, then its parley, then its fight, and the first that succeeds wins the scene. A scene with steps of its own plays those instead.":
    "Ein Teil einer Mission. Die Crew versucht seine Teilaufgaben, dann die Unterredung, dann den Kampf, und der erste Erfolg gewinnt die Szene. Eine Szene mit eigenen Schritten spielt stattdessen diese."
  "What the game master reads out.": "Was die Spielleitung vorliest."
  "Who is there to be talked round.": "Wer sich hier überreden lässt."
  "Who comes to fight.": "Wer zum Kampf kommt."
  "Where the opponents appear.": "Wo die Gegner auftauchen."
  "The rounds that the crew must hold out.": "So viele Runden muss die Crew durchhalten."
  "What is read out if the crew wins.": "Was vorgelesen wird, wenn die Crew gewinnt."
  "What is read out if it loses.": "Was vorgelesen wird, wenn sie verliert."
  "A later scene, victory or defeat. Without it, the next scene.":
    "Eine spätere Szene, Sieg oder Niederlage. Ohne Angabe die nächste Szene."
  "The same for a scene that is lost.": "Dasselbe für eine verlorene Szene."
  "After the last scene comes victory if that was won, and otherwise defeat.":
    "Auf die letzte Szene folgt der Sieg, wenn sie gewonnen wurde, und sonst die Niederlage."
  "The game master reads a passage to the players.":
    "Die Spielleitung liest den Spielern einen Abschnitt vor."
  "A fight is won if an officer still stands at its end. Then the crew looks after its injured.":
    "Ein Kampf ist gewonnen, wenn am Ende noch ein Offizier steht. Danach versorgt die Crew ihre Verletzten."
  "In a scene that is called won, the challenge is complete and the opponents give in.":
    "Wird eine Szene als gewonnen gewertet, ist die Herausforderung bestanden und die Gegner geben nach."
  "Has the crew won or lost this scene?": "Hat die Crew diese Szene gewonnen oder verloren?"
  "Once the game master has ended a scene, nothing more is tried in it.":
    "Hat die Spielleitung eine Szene beendet, wird darin nichts mehr versucht."
  "{now} can lead only to a later scene, to victory or to defeat":
    "{now:nom} kann nur zu einer späteren Szene, zum Sieg oder zur Niederlage führen"
