names:
  # rules/challenges.yaml
  challenge: Herausforderung
  in_order: der Reihe nach
  intervals: Intervalle
  minutes: Minuten
  elapsed: verstrichen
  timed: zeitkritisch
  complete: abgeschlossen
  out_of_time: Zeit abgelaufen
  stage: Teilaufgabe
  attribute: Attribut
  discipline: Disziplin
  subject: Gebiet
  base_difficulty: Grundschwierigkeit
  follows: folgt auf
  breakthroughs: Durchbrüche
  finished: erledigt
  unfinished_stages: offene Teilaufgaben
  unlocked: Reihenfolge
  stage_difficulty: Schwierigkeit einer Teilaufgabe
  in_time: Zeitdruck
  hold_up: Verzögerung
  finish_stage: Teilaufgabe abschließen
  tackle: Teilaufgabe angehen
  part: Teilaufgabe
  # rules/extended-tasks.yaml
  setback: Rückschlag
  lose_work: Arbeitsleistung verlieren
  more_resistance: mehr Widerstand
  effect_use: Effektwirkung
  more_work: mehr Arbeitsleistung
  ignore_resistance: Widerstand ignorieren
  double_breakthrough: doppelter Durchbruch
  extended_task: erweiterte Aufgabe
  work_track: Arbeitsleiste
  magnitude: Größenordnung
  work: Arbeitsleistung
  breakthroughs_from: Durchbrüche
  extended_tasks: erweiterte Aufgaben
  work_on: arbeiten
  record_work: Arbeitsleistung eintragen
  set_back: Rückschlag
  # rules/opposed-tasks.yaml
  verdict: Ausgang
  prevails: setzt sich durch
  repelled: abgewehrt
  stalemate: Patt
  edges: Überlegenheit
  upper_hand: Oberhand
  settle_contest: Vergleich entscheiden
  opposed_tasks: vergleichende Aufgaben
  oppose: vergleichende Aufgabe
  own_attribute: eigenes Attribut
  own_discipline: eigene Disziplin
  their_attribute: Attribut des Gegenübers
  their_discipline: Disziplin des Gegenübers
  their_base: Schwierigkeit des Gegenübers
  # rules/social-conflict.yaml
  arguments: Argumente
  leverage: Druckmittel
  social: sozialer Konflikt
  unconvinced: noch nicht Überzeugte
  social_conflict: sozialer Konflikt
  persuade: Überzeugen
  deceive: Täuschen
  lie: Lüge
  far_fetched: Unglaubhaftigkeit
  gullible: Gutgläubigkeit
  intimidate: Einschüchtern
  fear: Furcht
  present_evidence: Beweis vorlegen
  proof: Beweis
  negotiate: Verhandeln
  bid: Angebot
  debt: Preis

texts:
  # rules/challenges.yaml
  "The intervals that a task takes in a timed challenge.":
    "So viele Intervalle dauert eine Aufgabe in einer zeitkritischen Herausforderung."
  "Momentum to work faster.": "Momentum, um schneller zu arbeiten."
  "The intervals that working faster saves.": "So viele Intervalle spart schnelleres Arbeiten."
  "The intervals that a complication adds.": "So viele Intervalle kommen durch eine Komplikation hinzu."
  "Several tasks that must all be done. Their order is fixed, free, or a tree of stages that follow others.":
    "Mehrere Aufgaben, die alle zu erledigen sind. Ihre Reihenfolge ist fest, frei oder ein Baum aufeinander folgender Teilaufgaben."
  "The stages must be done as they are listed.":
    "Die Teilaufgaben sind in der angegebenen Folge zu erledigen."
  "The time allowed. With 0, there is no limit.": "Die verfügbare Zeit. Bei 0 gibt es keine Grenze."
  "The length of an interval.": "Die Länge eines Intervalls."
  "One task of a challenge.": "Eine einzelne Aufgabe einer Herausforderung."
  "The stages that must be finished first.": "Die Teilaufgaben, die vorher erledigt sein müssen."
  "Only an extended task has any.": "Die gibt es nur bei einer erweiterten Aufgabe."
  "The challenge under way.": "Die laufende Herausforderung."
  "What is left to do in the challenge under way.": "Was in der laufenden Herausforderung noch zu tun ist."
  "A stage can be tried once those before it are finished.":
    "Eine Teilaufgabe lässt sich versuchen, sobald die vorangehenden erledigt sind."
  "A stage's base difficulty falls by one for each breakthrough, to no less than 0.":
    "Jeder Durchbruch senkt die Grundschwierigkeit einer Teilaufgabe um eins, höchstens bis auf 0."
  "A timed task takes {task_intervals} intervals. {haste_price} momentum saves {haste_saves} and a complication adds {complication_delay}. Work that runs past the last interval comes too late.":
    "Eine zeitkritische Aufgabe dauert {task_intervals} Intervalle. {haste_price} Momentum spart {haste_saves}, eine Komplikation kostet {complication_delay} mehr. Was über das letzte Intervall hinausgeht, kommt zu spät."
  "Save time for {haste_price} momentum?": "Für {haste_price} Momentum Zeit sparen?"
  "{job.elapsed * job.minutes} of {job.intervals * job.minutes} minutes are gone":
    "{job.elapsed * job.minutes} von {job.intervals * job.minutes} Minuten sind verstrichen"
  "A complication adds {complication_delay} to the intervals that a task takes.":
    "Eine Komplikation erhöht die Zahl der Intervalle für eine Aufgabe um {complication_delay}."
  "A complication holds {who} up": "Eine Komplikation hält {who:acc} auf"
  "Marks a stage as finished. With the last one, the challenge is complete.":
    "Hakt eine Teilaufgabe ab. Mit der letzten ist die Herausforderung abgeschlossen."
  "Done: {part}": "Erledigt: {part}"
  "Try one stage of the challenge under way. A failed stage may be tried again.":
    "Versuche eine Teilaufgabe der laufenden Herausforderung. Nach einem Misserfolg darf man es erneut versuchen."
  "Which stage?": "Welche Teilaufgabe?"
  "Time has run out": "Die Zeit ist abgelaufen"
  "Something else must be done before {part}": "Vor „{part}“ ist noch etwas anderes zu tun"
  "Something makes {part} impossible for {actor}": "Etwas macht „{part}“ für {actor:acc} unmöglich"
  "It is too late": "Es ist zu spät"
  # rules/extended-tasks.yaml
  "The challenge dice that are rolled for work on top of the discipline.":
    "Die Herausforderungswürfel, die zusätzlich zur Disziplin für die Arbeitsleistung geworfen werden."
  "Momentum for one more point of work.": "Momentum für einen weiteren Punkt Arbeitsleistung."
  "This much work in one roll is a breakthrough.": "So viel Arbeitsleistung in einem Wurf ist ein Durchbruch."
  "The least work that breaks through on a full track.":
    "Die kleinste Arbeitsleistung, die bei voller Leiste einen Durchbruch bringt."
  "The effects that earn a further breakthrough.": "So viele Effekte bringen einen weiteren Durchbruch."
  "The work that an effect can count as.": "Die Arbeitsleistung, als die ein Effekt zählen kann."
  "The resistance to work that an effect can ignore.":
    "So viel Widerstand gegen die Arbeit kann ein Effekt ignorieren."
  "The work that a complication can undo.": "Die Arbeitsleistung, die eine Komplikation zunichtemachen kann."
  "The resistance that a complication can add.": "Der Widerstand, den eine Komplikation hinzufügen kann."
  "The lengths that a work track may have.": "Die möglichen Längen einer Arbeitsleiste."
  "The magnitudes that an extended task may have.": "Die möglichen Größenordnungen einer erweiterten Aufgabe."
  "A stage that takes many rolls. It is finished when its breakthroughs reach its magnitude.":
    "Eine Teilaufgabe, die viele Würfe braucht. Sie ist erledigt, wenn ihre Durchbrüche die Größenordnung erreichen."
  "Taken off the work of each roll.": "Wird von der Arbeitsleistung jedes Wurfs abgezogen."
  "How much of the track is filled.": "Wie weit die Leiste gefüllt ist."
  "{breakthrough_work} work in one roll is a breakthrough, and so is a success that leaves the track full. One roll can be both.":
    "{breakthrough_work} Arbeitsleistung in einem Wurf sind ein Durchbruch, ebenso ein Erfolg, nach dem die Leiste voll ist. Ein Wurf kann beides sein."
  "Complications set an extended task back. Then a success does work, which may break through.":
    "Komplikationen werfen eine erweiterte Aufgabe zurück. Danach bringt ein Erfolg Arbeitsleistung und vielleicht einen Durchbruch."
  "How much more work, at {extra_work_price} momentum each?":
    "Wie viel mehr Arbeitsleistung, zu je {extra_work_price} Momentum?"
  "What do the effects ({effects}) do?": "Was {effects|bewirkt|bewirken} {effects} {effects|Effekt|Effekte}?"
  "Work fills the track, which stays full. Effects can add one breakthrough to a roll that has any.":
    "Arbeitsleistung füllt die Leiste, die dann voll bleibt. Effekte können einem Wurf mit Durchbruch einen weiteren hinzufügen."
  "{work} work done, and the track stands at {project.work} of {project.work_track}":
    "{work} Arbeitsleistung erbracht; die Leiste steht bei {project.work} von {project.work_track}"
  "Breakthrough! That makes {project.breakthroughs} of {project.magnitude}":
    "Durchbruch! Damit sind es {project.breakthroughs} von {project.magnitude}"
  "A complication undoes {setback_work} work or adds {setback_resistance} resistance. The game master picks.":
    "Eine Komplikation kostet {setback_work} Arbeitsleistung oder bringt {setback_resistance} Widerstand mehr. Die Spielleitung wählt."
  "How does the complication set back {project}?": "Wie wirft die Komplikation „{project}“ zurück?"
  "A complication throws the track back to {project.work}":
    "Eine Komplikation wirft die Leiste auf {project.work} zurück"
  "A complication raises the resistance to {project.resistance}":
    "Eine Komplikation hebt den Widerstand auf {project.resistance}"
  "{project} needs a work track of {first(work_tracks)} to {last(work_tracks)} and a magnitude of {first(magnitudes)} to {last(magnitudes)}":
    "„{project}“ braucht eine Arbeitsleiste von {first(work_tracks)} bis {last(work_tracks)} und eine Größenordnung von {first(magnitudes)} bis {last(magnitudes)}"
  # rules/opposed-tasks.yaml
  "The difficulty for each side of an opposed task.":
    "Die Schwierigkeit für jede Seite einer vergleichenden Aufgabe."
  "The next try against the holder is harder by {upper_hand.shift}.":
    "Der nächste Versuch gegen den Träger ist um {upper_hand.shift} erschwert."
  "Both sides have rolled. Whoever alone succeeds wins. If both do, the one with more to spare wins and keeps the difference, and a tie goes to the active side. If neither does, or if the active side has been put out of action meanwhile, nothing happens.":
    "Beide Seiten haben gewürfelt. Hat nur eine Erfolg, gewinnt sie. Haben ihn beide, gewinnt der größere Überschuss und behält den Unterschied; Gleichstand geht an die aktive Seite. Scheitern beide, bleibt alles, wie es ist. Das gilt auch, wenn die aktive Seite inzwischen außer Gefecht ist."
  "Neither {active} nor {reactive} gets anywhere": "Weder {active:nom} noch {reactive:nom} kommt weiter"
  "{reactive} has the upper hand": "{reactive:nom} hat die Oberhand"
  "Pit yourself against someone who resists. The game master may adjust either difficulty.":
    "Miss dich mit jemandem, der sich wehrt. Die Spielleitung darf beide Schwierigkeiten anpassen."
  "Against whom?": "Gegen wen?"
  "Resist with which attribute?": "Mit welchem Attribut widerstehen?"
  "And which discipline?": "Und mit welcher Disziplin?"
  "How difficult for {actor}?": "Wie schwer ist es für {actor:acc}?"
  "And for {target}?": "Und für {target:acc}?"
  # rules/social-conflict.yaml
  "A belief, a proof, a fear or an offer that makes its holder easier to persuade.":
    "Ein Glaube, ein Beweis, eine Furcht oder ein Angebot: Wer es trägt, ist leichter zu überzeugen."
  "A social conflict takes a conversation, not a turn in a fight.":
    "Ein sozialer Konflikt braucht ein Gespräch, keinen Zug im Kampf."
  "No one is listening in the middle of a fight": "Mitten im Kampf hört niemand zu"
  "The foes who can listen and have not yet given in.":
    "Die Feinde, die zuhören können und noch nicht nachgegeben haben."
  "Presence + command against the listener's reluctance, which each piece of leverage lowers.":
    "Präsenz + Kommando gegen den Widerwillen des Gegenübers, den jedes Druckmittel senkt."
  "Speak to whom?": "Mit wem sprechen?"
  "{target} gives in": "{target:nom} gibt nach"
  "A lie is presence + command opposed by insight + command. The game master rates how far-fetched it is and how gladly it is believed. A lie that works is leverage.":
    "Eine Lüge vergleicht Präsenz + Kommando mit Gespür + Kommando. Die Spielleitung bewertet, wie weit sie hergeholt ist und wie gern sie geglaubt wird. Eine gelungene Lüge ist ein Druckmittel."
  "What should they believe?": "Was soll das Gegenüber glauben?"
  "Believes that time is short": "Glaubt, es bleibe kaum noch Zeit"
  "How hard is it to sell?": "Wie schwer ist das zu verkaufen?"
  "How hard to doubt?": "Wie schwer ist es zu bezweifeln?"
  "A threat is control + security opposed by control + command. A threat that works is leverage.":
    "Eine Drohung vergleicht Konzentration + Sicherheit mit Konzentration + Kommando. Eine gelungene Drohung ist ein Druckmittel."
  "What should they fear?": "Was soll das Gegenüber fürchten?"
  "Fears what comes next": "Fürchtet, was als Nächstes kommt"
  "Proof is leverage, and takes no roll.": "Ein Beweis ist ein Druckmittel und braucht keinen Wurf."
  "What do you show?": "Was legst du vor?"
  "Has seen the proof": "Hat den Beweis gesehen"
  "{target} knows that already": "{target:nom} weiß das schon"
  "Each offer is leverage, and what it costs you is a complication. It takes no roll and may go on and on.":
    "Jedes Angebot ist ein Druckmittel, und was es dich kostet, ist eine Komplikation. Gewürfelt wird nicht, und es darf beliebig lange weitergehen."
  "What do you offer?": "Was bietest du an?"
  "Has been made an offer": "Hat ein Angebot bekommen"
  "What does it cost you?": "Was kostet es dich?"
  "Owes a favour": "Schuldet einen Gefallen"
  "What does that hinder?": "Wobei behindert das?"
