names:
  # rules/momentum.yaml
  momentum: Momentum
  momentum_of: verfügbares Momentum
  gain_momentum: Momentum erhalten
  spend_momentum: Momentum ausgeben
  seize_advantage: Vorteil ergreifen
  after_success: nach einem Erfolg
  label: Bezeichnung
  create_problem: Problem erschaffen
  obtain_information: Information kaufen
  question: Frage
  buy_momentum: Momentum kaufen
  points: Punkte
  ward_off: Komplikation abwehren
  has_use_for_momentum: kann Momentum brauchen
  offer_momentum: Momentum anbieten
  buy_to_ward_off: Momentum zum Abwehren kaufen
  short_of_momentum: bei zu wenig Momentum
  # rules/tasks.yaml
  reading: Würfelergebnis
  successes: Erfolge
  complicates: Komplikation
  help: Hilfe
  helper: Helfer
  with_attribute: mit Attribut
  with_discipline: mit Disziplin
  readings: Würfelergebnisse
  botch: Komplikation
  miss: Fehlwurf
  messy_success: Erfolg mit Komplikation
  success: Erfolg
  critical: kritischer Erfolg
  promises: Zusagen
  assistance: Unterstützung
  target_number: Zielwert
  tasks: Aufgaben
  critical_range: kritischer Bereich
  read_d20: einen W20 ablesen
  difficulty: Schwierigkeit
  possible: möglich
  next_die_price: Preis des nächsten Würfels
  never_below_zero: nie unter null
  roll_d20s: W20 werfen
  roll_task: Aufgabenwurf
  roll_help: Unterstützungswurf
  succeeds: Erfolg
  triumph: Lohn des Erfolgs
  wrap_up: Abschluss
  task_ends: Ende einer Aufgabe
  attempt: Aufgabe versuchen
  base: Grundschwierigkeit
  assist: Unterstützen
  ally: Verbündeter
  buy_die: Würfel kaufen
  before_roll: vor dem Wurf
  buy_die_with_threat: Würfel mit Bedrohung kaufen
  at_work: bei einer Aufgabe
  part_of_task: Teil einer Aufgabe
  resists: widersetzt sich
  breaks_off: Abbrechen
  task_begins: Aufgabe beginnt
  felled_while_choosing: beim Wählen außer Gefecht
  task_is_over: Aufgabe ist vorbei
  # rules/threat.yaml
  arrival_price: Preis für Verstärkung
  threat: Bedrohung
  escalation: Eskalation
  can_escalate: Eskalation möglich
  add_threat: Bedrohung hinzufügen
  spend_threat: Bedrohung ausgeben
  escalate: eskalieren
  bring_on: auftauchen lassen
  raise_threat: Bedrohung erhöhen
  cause: Grund
  spring_complication: Komplikation erzeugen
  threat_spend: Bedrohungseinsatz
  victim: Opfer
  reinforce: Verstärkung
  newcomer: Neuankömmling
  place: Ort
  establish_trait: Merkmal erschaffen
  nature: Art
  award_determination: Entschlossenheit vergeben
  hero: Offizier
  # rules/traits.yaml
  consequence: Folge
  harder: schwerer
  impossible: unmöglich
  more_threat: mehr Bedrohung
  trait: Merkmal
  about: betrifft
  shift: Erschwernis
  lasting: dauerhaft
  bears_on: Wirkung eines Merkmals
  traits: Merkmale
  circumstances: Umstände
  advantage: Vorteil
  complication: Komplikation
  obstacle: Hindernis
  burdens: Belastungen
  problem: Problem
  hurried: in Eile
  wound: Wunde
  poisoned: Vergiftet
  add_trait: Merkmal vergeben
  complicate: Komplikation auswerten

texts:
  # rules/momentum.yaml
  "The most that the crew can bank.": "So viel kann die Crew höchstens ansparen."
  "Momentum to create an advantage.": "Momentum, um einen Vorteil zu erschaffen."
  "Momentum, or an opponent's threat, to ward off a complication.":
    "Momentum, bei Gegnern Bedrohung, um eine Komplikation abzuwehren."
  "Momentum to create a problem.": "Momentum, um ein Problem zu erschaffen."
  "Momentum for one answer from the game master.": "Momentum für eine Antwort der Spielleitung."
  "The threat that one bought momentum adds.": "Die Bedrohung, die ein gekauftes Momentum einbringt."
  "The crew's shared pool.": "Der gemeinsame Vorrat der Crew."
  "The crew spends from its pool and opponents spend threat. Bonus momentum goes first.":
    "Die Crew zahlt aus ihrem Vorrat, Gegner zahlen mit Bedrohung. Bonusmomentum geht zuerst weg."
  "{payer} needs {amount} momentum and has {momentum_of(payer)}":
    "{payer:nom} braucht {amount} Momentum und hat {momentum_of(payer)}"
  "All the momentum that a character could spend now.":
    "Alles Momentum, das ein Charakter jetzt ausgeben könnte."
  "The crew's momentum goes into its pool. An opponent's becomes threat.":
    "Das Momentum der Crew kommt in ihren Vorrat. Das eines Gegners wird zu Bedrohung."
  "The crew gains {amount} momentum and has {table.momentum}":
    "Die Crew erhält {amount} Momentum und hat {table.momentum}"
  "Takes momentum from the bonus first, then from the side's pool.":
    "Nimmt Momentum erst vom Bonus, dann aus dem Vorrat der Seite."
  "{who} spends {amount} momentum, which leaves {momentum_of(who)}":
    "{who:nom} gibt {amount} Momentum aus; Rest: {momentum_of(who)}"
  "After a success, create an advantage for {advantage_price} momentum.":
    "Erschaffe nach einem Erfolg für {advantage_price} Momentum einen Vorteil."
  "What does it help with?": "Wobei hilft er?"
  "What is the advantage?": "Worin besteht der Vorteil?"
  "An opening": "Eine Gelegenheit"
  "For {problem_price} momentum, make a foe's next task harder by {problem.shift}.":
    "Erschwere für {problem_price} Momentum die nächste Aufgabe eines Feindes um {problem.shift}."
  "A problem for whom?": "Ein Problem für wen?"
  "{actor} makes trouble for {target}": "{actor:nom} bringt {target:acc} in Schwierigkeiten"
  "After a success, put a question to the game master for {information_price} momentum.":
    "Stelle der Spielleitung nach einem Erfolg für {information_price} Momentum eine Frage."
  "What do you ask?": "Was fragst du?"
  "What else do I notice?": "Was fällt mir sonst noch auf?"
  "{actor} asks: {question}": "{actor:nom} fragt: {question}"
  "Nothing more than meets the eye.": "Nichts, was nicht ins Auge fiele."
  "The game master answers: {reply}": "Die Spielleitung antwortet: {reply}"
  "What an officer may do to get momentum that is needed at once.":
    "Was ein Offizier tun darf, um Momentum zu bekommen, das sofort gebraucht wird."
  "The game master sells momentum wherever it can be spent, at {threat_per_momentum} threat each.":
    "Die Spielleitung verkauft Momentum zu je {threat_per_momentum} Bedrohung. Das geht überall, wo man Momentum ausgeben kann."
  "How much momentum?": "Wie viel Momentum?"
  "The pool holds at most {most_momentum} momentum": "Der Vorrat fasst höchstens {most_momentum} Momentum"
  "Pay {ward_off_price} momentum and a rolled complication does not happen. An opponent pays threat.":
    "Zahle {ward_off_price} Momentum, und eine gewürfelte Komplikation tritt nicht ein. Ein Gegner zahlt Bedrohung."
  "Ward off the complication for {ward_off_price}?": "Die Komplikation für {ward_off_price} abwehren?"
  "{who} heads off a complication": "{who:nom} wehrt eine Komplikation ab"
  "An officer who lacks the momentum for something may buy some first.":
    "Offiziere, denen für etwas das Momentum fehlt, dürfen vorher welches kaufen."
  "Buy momentum first?":
    "Vorher Momentum kaufen?"
  "There is always a use for momentum, except between the tasks of a sickbay that has no patient left.":
    "Momentum lässt sich immer brauchen, außer zwischen den Aufgaben einer Krankenstation ohne Patienten."
  "The momentum to ward off a complication may be bought on the spot.":
    "Das Momentum zum Abwehren einer Komplikation darf man auf der Stelle kaufen."
  # rules/tasks.yaml
  "The d20s that every task starts with.": "Mit so vielen W20 beginnt jede Aufgabe."
  "The most d20s that one character rolls for a task.":
    "So viele W20 wirft ein Charakter höchstens für eine Aufgabe."
  "The price of the first extra d20.": "Der Preis des ersten zusätzlichen W20."
  "How much more each further d20 costs.": "So viel mehr kostet jeder weitere W20."
  "A d20 at or below this is critical even without a focus.":
    "Ein W20 bis zu diesem Wert ist auch ohne Fokus kritisch."
  "What a critical d20 scores.": "Was ein kritischer W20 zählt."
  "With a focus, a d20 that equals the discipline is critical too.":
    "Mit Fokus ist auch ein W20 kritisch, der genau die Disziplin zeigt."
  "A d20 at or above this brings a complication.": "Ein W20 ab diesem Wert bringt eine Komplikation."
  "The hardest task that the game master sets.": "Die höchste Schwierigkeit, die die Spielleitung ansetzt."
  "What a successful helper adds.": "Was ein erfolgreicher Helfer beiträgt."
  "A helper adds whatever their d20 scores.": "Ein Helfer trägt alles bei, was sein W20 zählt."
  "Help counts only if the one who is helped scores too.":
    "Hilfe zählt nur, wenn auch der Unterstützte einen Erfolg würfelt."
  "What one d20 means for a task.": "Was ein W20 für eine Aufgabe bedeutet."
  "A promise to assist the holder's next task.":
    "Die Zusage, die nächste Aufgabe des Trägers zu unterstützen."
  "The helper rolls one d20 along with the holder's next task.":
    "Der Helfer wirft bei der nächsten Aufgabe des Trägers einen W20 mit."
  "A d20 succeeds at or below attribute plus discipline.":
    "Ein W20 ist ein Erfolg, wenn er höchstens Attribut plus Disziplin zeigt."
  "A {critical_face} is critical. With a focus, so is any face below the discipline.":
    "Eine {critical_face} ist kritisch. Mit Fokus ist es auch jede Zahl unter der Disziplin."
  "One face, held against the target number, the critical range and the complication range.":
    "Eine Augenzahl, gemessen am Zielwert, am kritischen Bereich und am Komplikationsbereich."
  "Traits raise and lower a task's difficulty, though never below 0.":
    "Merkmale heben und senken die Schwierigkeit einer Aufgabe, aber nie unter 0."
  "Those who are out of action fail every task, and a trait can rule a task out.":
    "Wer außer Gefecht ist, scheitert an jeder Aufgabe, und ein Merkmal kann eine Aufgabe ausschließen."
  "The first extra d20 costs {die_price}, and each further one {die_price_rise} more.":
    "Der erste zusätzliche W20 kostet {die_price}, jeder weitere {die_price_rise} mehr."
  "No difficulty is below 0.": "Keine Schwierigkeit liegt unter 0."
  "Rolls d20s for a character and reads each of them.":
    "Wirft W20 für einen Charakter und liest jeden davon ab."
  "Roll {task_dice} d20s and any that you buy, add your helpers, and compare the successes with the difficulty. The result is the successes to spare, which is below 0 for a failure.":
    "Wirf {task_dice} W20 und alle dazugekauften, rechne deine Helfer hinzu und vergleiche die Erfolge mit der Schwierigkeit. Das Ergebnis ist der Überschuss an Erfolgen, bei einem Misserfolg also unter 0."
  "{who} has no chance of that": "{who:nom} hat dabei keine Chance"
  "{who} tries {attribute} + {discipline} at difficulty {needed}":
    "{who:nom} versucht {attribute} + {discipline} gegen Schwierigkeit {needed}"
  "The difficulty is {needed}. Buy another d20?": "Die Schwierigkeit ist {needed}. Noch einen W20 kaufen?"
  "Roll which d20s again?": "Welche W20 wiederholen?"
  "{who} scores {successes} and needs {needed}":
    "{who:nom} erzielt {successes} {successes|Erfolg|Erfolge} und braucht {needed}"
  "Each helper rolls one d20 against their own target number. A success adds {help_successes}.":
    "Jeder Helfer wirft einen W20 gegen seinen eigenen Zielwert. Ein Erfolg trägt {help_successes} bei."
  "{offered.helper} lends a hand and rolls {rolled}": "{offered.helper:nom} hilft mit und würfelt: {rolled}"
  "A task succeeds with as many successes as its difficulty. Each one to spare becomes momentum.":
    "Eine Aufgabe gelingt mit so vielen Erfolgen, wie ihre Schwierigkeit verlangt. Jeder überzählige wird zu Momentum."
  "{who} fails": "{who:nom} scheitert"
  "Whoever succeeds takes their momentum.": "Wer Erfolg hat, nimmt sich sein Momentum."
  "{who} succeeds": "{who:nom} schafft es"
  "Every task ends alike. Momentum improves a success, complications follow, and the rest is banked. The pool is cut to {most_momentum} only when no one else's task is still under way.":
    "Jede Aufgabe endet gleich. Momentum verbessert einen Erfolg, dann folgen Komplikationen, und der Rest wird angespart. Der Vorrat wird erst auf {most_momentum} gekürzt, wenn keine andere Aufgabe mehr läuft."
  "Spend momentum on this success?": "Momentum für diesen Erfolg ausgeben?"
  "The crew can keep only {most_momentum} momentum": "Die Crew kann nur {most_momentum} Momentum behalten"
  "Each action that is a task is wrapped up.": "Jede Aktion, die eine Aufgabe ist, wird so abgeschlossen."
  "Try anything at all. The game master says how hard it is.":
    "Versuche, was immer du willst. Die Spielleitung sagt, wie schwer es ist."
  "Which attribute?": "Welches Attribut?"
  "Which discipline?": "Welche Disziplin?"
  "How difficult is it?": "Wie schwierig ist es?"
  "What is the task about?": "Worum geht es bei der Aufgabe?"
  "Promise to roll one d20 along with an ally's next task.":
    "Sage zu, bei der nächsten Aufgabe eines Verbündeten einen W20 mitzuwerfen."
  "Assist whom?": "Wen unterstützen?"
  "With which attribute?": "Mit welchem Attribut?"
  "With which discipline?": "Mit welcher Disziplin?"
  "{actor} is already helping someone": "{actor:nom} hilft schon jemandem"
  "{actor} stands by to help {ally}": "{actor:nom} steht bereit, um {ally:dat} zu helfen"
  "Buy one more d20 with momentum, up to {most_task_dice} dice in all.":
    "Kaufe mit Momentum einen weiteren W20, bis zu {most_task_dice} Würfeln insgesamt."
  "No one rolls more than {most_task_dice} dice": "Niemand wirft mehr als {most_task_dice} Würfel"
  "{actor} picks up another d20": "{actor:nom} nimmt einen weiteren W20"
  "An officer may pay for a d20 by adding as much threat.":
    "Ein Offizier darf einen W20 bezahlen, indem er ebenso viel Bedrohung hinzufügt."
  "Those whose tasks are under way. An order or a readied task puts one task inside another.":
    "Alle, deren Aufgabe gerade läuft. Ein Befehl oder eine bereitgehaltene Aufgabe schiebt eine Aufgabe in eine andere."
  "Whoever is put out of action in the middle of a task spends nothing more on it.":
    "Wer mitten in einer Aufgabe außer Gefecht gerät, gibt nichts mehr dafür aus."
  "A roll in the middle of someone else's task, such as a defence, is no task of one's own choosing.":
    "Ein Wurf während der Aufgabe einer anderen Figur, etwa zur Verteidigung, ist keine selbst gewählte Aufgabe."
  "Whoever is put out of action in the middle of a task does not finish it, and loses the dice bought for it.":
    "Wer mitten in einer Aufgabe außer Gefecht gerät, beendet sie nicht und verliert die dafür gekauften Würfel."
  "{who} is out of action and cannot finish": "{who:nom} ist außer Gefecht und muss abbrechen"
  "A task is under way from the moment that it is chosen.":
    "Eine Aufgabe läuft, sobald sie gewählt ist."
  "Whoever is put out of action while still choosing what to do does nothing.":
    "Wer noch beim Wählen außer Gefecht gerät, tut nichts."
  "Then it is no longer under way.":
    "Danach läuft sie nicht mehr."
  # rules/threat.yaml
  "The threat that a mission starts with for each player.":
    "Die Bedrohung je Spieler, mit der eine Mission beginnt."
  "The most threat that the game master adds for one danger.":
    "So viel Bedrohung fügt die Spielleitung für eine Gefahr höchstens hinzu."
  "Threat to spring a complication.": "Bedrohung, um eine Komplikation zu erzeugen."
  "Threat to establish a trait.": "Bedrohung, um ein Merkmal zu erschaffen."
  "The most determination that a character holds.": "So viel Entschlossenheit hat ein Charakter höchstens."
  "The game master's pool.": "Der Vorrat der Spielleitung."
  "The game master spends from the pool.": "Die Spielleitung zahlt aus dem Vorrat."
  "That takes {amount} threat, and there is {table.threat}":
    "Das kostet {amount} Bedrohung, vorhanden: {table.threat}"
  "The price of raising the stakes. The crew adds this much threat, and an opponent spends it.":
    "Der Preis dafür, den Einsatz zu erhöhen. Die Crew fügt so viel Bedrohung hinzu, ein Gegner gibt sie aus."
  "{payer} needs {amount} threat for that": "{payer:nom} braucht dafür {amount} Bedrohung"
  "The crew can always add threat. Opponents can spend only what there is.":
    "Die Crew kann immer Bedrohung hinzufügen. Gegner können nur ausgeben, was da ist."
  "Puts threat into the game master's pool.": "Legt Bedrohung in den Vorrat der Spielleitung."
  "Threat rises by {amount} to {table.threat}": "Die Bedrohung steigt um {amount} auf {table.threat}"
  "Takes threat out of the game master's pool.": "Nimmt Bedrohung aus dem Vorrat der Spielleitung."
  "Threat falls by {amount} to {table.threat}": "Die Bedrohung sinkt um {amount} auf {table.threat}"
  "The crew adds threat where an opponent spends it.":
    "Die Crew fügt Bedrohung hinzu, wo ein Gegner sie ausgibt."
  "Puts an opponent into a zone.": "Setzt einen Gegner in eine Zone."
  "{arrival} appears in {place}": "{arrival:nom} taucht {place:at} auf"
  "Add threat for dangerous surroundings, or because the crew has escalated matters.":
    "Füge Bedrohung hinzu, weil die Umgebung gefährlich ist oder die Crew die Lage verschärft hat."
  "How much threat?": "Wie viel Bedrohung?"
  "Why?": "Warum?"
  "The danger grows": "Die Gefahr wächst"
  "Spend {sprung_complication_price} threat to give an officer a complication.":
    "Gib {sprung_complication_price} Bedrohung aus, um einem Offizier eine Komplikation zu bescheren."
  "For whom?": "Für wen?"
  "Spend threat to bring on an opponent: {arrival_price[minor]} for a minor one, {arrival_price[notable]} for a notable one, {arrival_price[major]} for a major one.":
    "Gib Bedrohung aus, um einen Gegner auftauchen zu lassen: {arrival_price[minor]} für einen einfachen, {arrival_price[notable]} für einen bedeutenden, {arrival_price[major]} für einen herausragenden."
  "Who arrives?": "Wer taucht auf?"
  "Where?": "Wo?"
  "Spend {trait_price} threat to give a zone a trait.":
    "Gib {trait_price} Bedrohung aus, um einer Zone ein Merkmal zu geben."
  "What sort of trait?": "Was für ein Merkmal?"
  "What does it bear on?": "Worauf wirkt es sich aus?"
  "What is it?": "Was ist es?"
  "Smoke": "Rauch"
  "Reward an officer with a point of determination, up to {most_determination}.":
    "Belohne einen Offizier mit einem Punkt Entschlossenheit, bis höchstens {most_determination}."
  "No one holds more than {most_determination} determination":
    "Niemand hat mehr als {most_determination} Entschlossenheit"
  "{hero} gains determination": "{hero:nom} gewinnt Entschlossenheit"
  # rules/traits.yaml
  "The threat that the game master may take for a complication.":
    "Die Bedrohung, die sich die Spielleitung für eine Komplikation nehmen darf."
  "Something that is true of a character or a zone, and bears on tasks.":
    "Etwas, das auf einen Charakter oder eine Zone zutrifft und sich auf Aufgaben auswirkt."
  "The tasks that it bears on.": "Die Aufgaben, auf die es sich auswirkt."
  "What it adds to their difficulty.": "Was es zu ihrer Schwierigkeit hinzufügt."
  "It outlasts the scene.": "Es überdauert die Szene."
  "A trait bears on a task of its subject that is tried by its holder, or in the zone that holds it.":
    "Ein Merkmal wirkt auf Aufgaben seines Gebiets, die sein Träger versucht oder die in seiner Zone versucht werden."
  "Makes tasks easier.": "Erleichtert Aufgaben."
  "Makes tasks harder by {complication.shift}.": "Erschwert Aufgaben um {complication.shift}."
  "Makes tasks impossible.": "Macht Aufgaben unmöglich."
  "The holder's next task is harder by {problem.shift}.":
    "Die nächste Aufgabe des Trägers ist um {problem.shift} erschwert."
  "A second task that is bought with momentum is harder by {hurried.shift}. No other roll is.":
    "Eine mit Momentum gekaufte zweite Aufgabe ist um {hurried.shift} erschwert. Für andere Würfe gilt das nicht."
  "A complication that an injury leaves. It stays until it is treated.":
    "Eine Komplikation, die eine Verletzung hinterlässt. Sie bleibt, bis sie behandelt wird."
  "Each level of poison makes every task harder by {poisoned.shift}, until it is cured.":
    "Jede Stufe Gift erschwert jede Aufgabe um {poisoned.shift}, bis es geheilt ist."
  "Gives a character or a zone a trait under a name of its own.":
    "Gibt einem Charakter oder einer Zone ein Merkmal mit eigenem Namen."
  "New {nature} on {bearer}: “{label}”": "{nature} für {bearer:acc}: „{label}“"
  "The game master turns a complication into a trait that makes tasks harder or impossible, or takes {threat_per_complication} threat from the crew in its place.":
    "Die Spielleitung macht aus einer Komplikation ein Merkmal, das Aufgaben erschwert oder ausschließt, oder nimmt sich von der Crew stattdessen {threat_per_complication} Bedrohung."
  "{who} has rolled a complication. What comes of it?":
    "{who:nom} hat eine Komplikation gewürfelt. Was wird daraus?"
  "What does it hinder?": "Wobei behindert sie?"
  "What goes wrong?": "Was geht schief?"
  "A setback": "Ein Rückschlag"
