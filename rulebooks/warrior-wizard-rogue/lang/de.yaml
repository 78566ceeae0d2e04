# German, translated by a language model, with the game terms of the original.
# The files in de/ hold the rest.
format: 1
names:
  # adventure.yaml
  game: Spiel
  gathering: Die Gruppe findet sich
  sunken_temple: Der versunkene Tempel
  stone_gate: Das Steintor
  flooded_hall: Die überflutete Halle
  warded_stair: Die Runentreppe
  inner_shrine: Das innere Heiligtum
  treasure: Der Schatz
  victory: Sieg
  defeat: Niederlage
  # challenges.yaml
  level: Stufe
  easy: leicht
  normal: normal
  hard: schwer
  outcome: Ausgang
  failure: Fehlschlag
  partial_success: Teilerfolg
  success: Erfolg
  level_difficulty: Schwierigkeit nach Stufe
  pool_result: Ergebnis
  challenges: Herausforderungen
  challenge: Herausforderung
  use_books_or_tools: Bücher und Werkzeug
  use_handy_items: passende Gegenstände
  bargain: Teilerfolg
  party_challenge: Herausforderung für die Gruppe
  # game-master.yaml
  bring_on: auftreten lassen
  game_master: Spielleitung
  call_challenge: Herausforderung stellen
  one: Figur
  how_hard: Schwierigkeit
  send_in: Gegner schicken
  foe: Gegner
  at_place: Position
  start_fight: Kampf beginnen
  harm: Schaden zufügen
  victim: Opfer
  amount: Menge
  judge_situation: Lage beurteilen
  change: Modifikator
  judge_obstacle: Hindernis beurteilen
  hidden: verdeckt
  # heroes.yaml
  hero: Held
  gold: Gold
  starting_life: Lebenspunkte zu Beginn
  heroes: Helden
  make_hero: Helden erschaffen
  called: Name
  as_warrior: Krieger
  as_wizard: Zauberer
  as_rogue: Schurke
  pick_hero: Helden wählen
  sample: Beispielheld
  join_party: zur Gruppe stoßen
  sample_heroes: Beispielhelden
  hedda: Hedda Eisenseite
  osric: Osric der Graue
  pim: Pim Flinkfuß

texts:
  # adventure.yaml
  "The damage for failing a challenge in the temple.":
    "Der Schaden für eine misslungene Herausforderung im Tempel."
  "The kobolds in the flooded hall.": "Die Kobolde in der überfluteten Halle, je Held."
  "The shrine holds one orc for every so many heroes.": "Auf so viele Helden kommt im Heiligtum ein Ork."
  "A party of this size also meets the orcs' owlbear.":
    "Ab dieser Größe trifft die Gruppe auch auf den Eulenbären der Orks."
  "Make a party, go shopping and brave the Sunken Temple.":
    "Stellt eine Gruppe zusammen, kauft ein und wagt euch in den versunkenen Tempel."
  "Each player makes a hero or picks a sample one.":
    "Alle erschaffen einen Helden oder wählen einen Beispielhelden."
  "Wounds and spent gear carry over from scene to scene.":
    "Wunden und verbrauchte Ausrüstung bleiben von Szene zu Szene bestehen."
  "A normal warrior challenge opens the way in.":
    "Eine normale Herausforderung auf Krieger öffnet den Weg hinein."
  "A slab of stone bars the temple. Someone will have to heave it aside.":
    "Eine Steinplatte versperrt den Tempel. Jemand muss sie beiseitestemmen."
  "Kobolds wait at the far end of the hall.": "Am anderen Ende der Halle lauern Kobolde."
  "Knee-deep water fills the hall. Small eyes glitter at the far end.":
    "Knietief steht das Wasser in der Halle. Am anderen Ende glitzern kleine Augen."
  "A normal wizard challenge finds the safe steps.":
    "Eine normale Herausforderung auf Zauberer verrät die sicheren Stufen."
  "Runes glow on the stair. One wrong step will wake them.":
    "Auf der Treppe glimmen Runen. Ein falscher Schritt weckt sie."
  "Orcs guard the shrine, with an owlbear if there are {party_for_owlbear} heroes or more.":
    "Orks bewachen das Heiligtum, ab {party_for_owlbear} Helden zusammen mit einem Eulenbären."
  "The shrine has become an orcs' den, and someone is at home.":
    "Das Heiligtum ist zur Orkhöhle geworden, und es ist jemand zu Hause."
  "Whoever comes this far has won.": "Wer so weit kommt, hat gewonnen."
  "Behind the altar lies the Pearl of Tides. The party carries it up into the daylight.":
    "Hinter dem Altar liegt die Perle der Gezeiten. Die Gruppe trägt sie hinauf ans Tageslicht."
  "The party has the treasure, and all players win.": "Die Gruppe hat den Schatz, und alle Spieler gewinnen."
  "Every hero is down.": "Alle Helden sind außer Gefecht."
  # challenges.yaml
  "The sides of the dice rolled for a challenge.": "Die Seitenzahl der Würfel für eine Herausforderung."
  "What each six after the first adds to the result.": "Was jede Sechs nach der ersten zum Ergebnis beiträgt."
  "How far a hero may fall short and still be offered a partial success.":
    "Um so viel darf ein Held scheitern und noch einen Teilerfolg angeboten bekommen."
  "The result is the highest die, plus {extra_six_bonus} for each {die_sides} after the first.":
    "Es zählt der höchste Würfel, plus {extra_six_bonus} für jede {die_sides} nach der ersten."
  "Roll as many dice as the attribute. A result that reaches the difficulty succeeds.":
    "Wirf so viele Würfel, wie die Eigenschaft angibt. Erreicht das Ergebnis die Schwierigkeit, gelingt es."
  "{one} needs {needed} and gets {rolled}: success": "{one:nom} braucht {needed} und schafft {rolled}: Erfolg"
  "{one} needs {needed} and gets only {rolled}": "{one:nom} braucht {needed} und schafft nur {rolled}"
  "Before the roll, a fighter may spend one use of books on wizard, or of tools on rogue.":
    "Vor dem Wurf darf man eine Anwendung ausgeben: Bücher helfen bei Zauberer, Werkzeug bei Schurke."
  "Use your {kit}? Uses left: {kit.uses}":
    "{kit:acc} einsetzen? Es {kit.uses|bleibt|bleiben} {kit.uses} {kit.uses|Anwendung|Anwendungen}"
  "{one} turns to the {kit}": "{one:nom} nutzt {kit:acc}"
  "An item from the adventuring gear eases one challenge, if the game master finds that it fits.":
    "Ein Gegenstand aus der Abenteurerausrüstung erleichtert eine Herausforderung, wenn die Spielleitung ihn passend findet."
  "Does this help {one} here: {handy}?": "Kann {one:nom} das hier brauchen: {handy}?"
  "When a hero falls short by {partial_margin}, the game master may offer a partial success and name its consequence. The player may take it or leave it.":
    "Verfehlt ein Held die Schwierigkeit um {partial_margin}, darf die Spielleitung einen Teilerfolg vorschlagen und dessen Konsequenz nennen. Der Spieler nimmt an oder lehnt ab."
  "Offer {one} a partial success?": "Soll {one:nom} einen Teilerfolg angeboten bekommen?"
  "What is the consequence?": "Was ist die Konsequenz?"
  "it makes a lot of noise": "es macht viel Lärm"
  "You succeed, but {consequence}. Agreed?": "Es gelingt dir, aber {consequence}. Einverstanden?"
  "{one} scrapes through, but {consequence}": "{one:nom} schafft es knapp, aber {consequence}"
  "The party sends a hero, who proposes an attribute. The game master has the last word on the attribute and sets the difficulty. On a failure the hero takes the damage at stake.":
    "Die Gruppe schickt einen Helden vor, der eine Eigenschaft vorschlägt. Die Spielleitung hat dabei das letzte Wort und bestimmt die Schwierigkeit. Bei einem Fehlschlag erleidet der Held den drohenden Schaden."
  "Who tries?": "Wer versucht es?"
  "Which attribute would you use?": "Welche Eigenschaft möchtest du nutzen?"
  "{volunteer} proposes {proposal}. Which attribute is it?":
    "{volunteer:nom} schlägt {proposal} vor. Welche Eigenschaft gilt?"
  "How hard is it?": "Wie schwer ist es?"
  # display.yaml
  "{f} ({f.warrior}/{f.wizard}/{f.rogue}): {f.life} of {f.full_life} life, at place {f.place}":
    "{f} ({f.warrior}/{f.wizard}/{f.rogue}): {f.life} von {f.full_life} {f.full_life|Lebenspunkt|Lebenspunkten}, auf Position {f.place}"
  # game-master.yaml
  "The most that the game master deals out as damage or as a modifier at once.":
    "Der größte Schaden oder Modifikator, den die Spielleitung auf einmal vergibt."
  "An enemy enters. In the middle of a fight it rolls initiative at once.":
    "Ein Gegner tritt auf. Mitten im Kampf würfelt er sofort Initiative."
  "{newcomer} appears at place {at_place}": "{newcomer:nom} erscheint auf Position {at_place}"
  "Set a hero a challenge, with the attribute that the table has agreed on.":
    "Stelle einem Helden eine Herausforderung auf die Eigenschaft, auf die sich der Tisch geeinigt hat."
  "Who is challenged?": "Wer wird herausgefordert?"
  "Warrior for the body, wizard for the mind or rogue for people?":
    "Krieger für den Körper, Zauberer für den Geist oder Schurke für Leute?"
  "Bring on an enemy, for this fight or the next.":
    "Lass einen Gegner auftreten, für diesen Kampf oder den nächsten."
  "Which enemy?": "Welcher Gegner?"
  "At which place?": "Auf welcher Position?"
  "Start a fight with the enemies that you have sent in.":
    "Beginne einen Kampf mit den Gegnern, die du geschickt hast."
  "A fight is under way": "Es läuft schon ein Kampf"
  "Send in an enemy first": "Schicke zuerst einen Gegner"
  "Deal damage for a trap, a fall or the consequence of a partial success.":
    "Verteile Schaden für eine Falle, einen Sturz oder die Konsequenz eines Teilerfolgs."
  "Who is hurt?": "Wen trifft es?"
  "How much damage?": "Wie viel Schaden?"
  "Make a fighter's melee attacks easier or harder, until you judge anew or the fight ends.":
    "Erleichtere oder erschwere die Nahkampfangriffe eines Kämpfers, bis du neu urteilst oder der Kampf endet."
  "Whose attacks?": "Wessen Angriffe?"
  "What is added to the difficulty?": "Was kommt zur Schwierigkeit hinzu?"
  "Say whether an obstacle shields a fighter, until you judge anew or the fight ends.":
    "Sage, ob ein Hindernis einen Kämpfer schützt, bis du neu urteilst oder der Kampf endet."
  "Which fighter?": "Welcher Kämpfer?"
  "Is there an obstacle in the way?": "Ist ein Hindernis im Weg?"
  # heroes.yaml
  "The points that a new hero spreads over the three attributes.":
    "Die Punkte, die ein neuer Held auf die drei Eigenschaften aufteilt."
  "The least that a new hero may have in an attribute.":
    "Der kleinste Wert, den ein neuer Held in einer Eigenschaft haben darf."
  "The life of a hero whose warrior is higher than both other attributes.":
    "Die Lebenspunkte eines Helden, bei dem Krieger über beiden anderen Eigenschaften liegt."
  "The life of a hero whose wizard is higher than both other attributes.":
    "Die Lebenspunkte eines Helden, bei dem Zauberer über beiden anderen Eigenschaften liegt."
  "The life of every other hero.": "Die Lebenspunkte aller übrigen Helden."
  "What a new hero has to spend.": "So viel kann ein neuer Held ausgeben."
  "A player's adventurer.": "Der Abenteurer eines Spielers."
  "What is left to spend.": "Was noch zum Ausgeben bleibt."
  "A hero has {warrior_life} life if warrior alone is highest, {wizard_life} if wizard alone is, and otherwise {other_life}.":
    "Ein Held hat {warrior_life} Lebenspunkte, wenn Krieger allein vorn liegt, {wizard_life}, wenn es Zauberer ist, und andernfalls {other_life}."
  "Spread {attribute_points} points over warrior, wizard and rogue, at least {lowest_attribute} on each.":
    "Teile {attribute_points} Punkte unter Krieger, Zauberer und Schurke auf; keine Eigenschaft bleibt unter {lowest_attribute}."
  "What is your hero called?": "Wie heißt dein Held?"
  "The hero of {actor}": "Der Held von {actor}"
  "How many points for warrior?": "Wie viele Punkte für Krieger?"
  "How many points for wizard?": "Wie viele Punkte für Zauberer?"
  "How many points for rogue?": "Wie viele Punkte für Schurke?"
  "Every attribute needs at least {lowest_attribute}":
    "Jede Eigenschaft braucht mindestens {lowest_attribute}"
  "That makes {as_warrior + as_wizard + as_rogue} points, and a hero has {attribute_points}":
    "Das sind {as_warrior + as_wizard + as_rogue} Punkte, ein Held hat aber {attribute_points}"
  "Take a sample hero whom nobody plays yet.": "Nimm einen Beispielhelden, den noch niemand spielt."
  "Which hero?": "Welcher Held?"
  "{sample} is in the party already": "{sample} gehört schon zur Gruppe"
  "A new hero belongs to the player who brought them.":
    "Ein neuer Held gehört dem Spieler, der ihn mitgebracht hat."
  "{newcomer} joins the party with {newcomer.life} life and {newcomer.gold} gold":
    "{newcomer:nom} stößt mit {newcomer.life} {newcomer.life|Lebenspunkt|Lebenspunkten} und {newcomer.gold} Gold zur Gruppe"
  "Heroes of our own invention, with their shopping done.":
    "Selbst erdachte Helden, die schon eingekauft haben."
  "A caravan guard who has run out of caravans.": "Eine Karawanenwache, der die Karawanen ausgegangen sind."
  "A scholar who wants to see what he has only read about.":
    "Ein Gelehrter, der sehen will, wovon er bisher nur gelesen hat."
  "A poacher with a gift for being elsewhere.": "Ein Wilderer mit der Gabe, woanders zu sein."
  # rulebook.yaml
  "Big enemies hit harder, and a troll joins them.":
    "Große Gegner schlagen härter zu, und ein Troll kommt hinzu."
  "Borderlands": "Grenzlande"
  "More weapons and monsters, kept in two spreadsheets.": "Mehr Waffen und Ungeheuer, geführt in zwei Tabellen."
  "Fierce monsters": "Wilde Ungeheuer"
  "Last stand": "Letztes Aufbäumen"
  "Once in each fight, a hero may shrug off the blow that would bring them down.":
    "Einmal pro Kampf darf ein Held den Schlag wegstecken, der ihn zu Boden schicken würde."
  "Warrior, Wizard, Rogue": "Krieger, Zauberer, Schurke"
  "An unofficial rulebook for the one-page fantasy role-playing game. Each player runs a hero who hunts for lore and treasure; the game master runs the world and its monsters.":
    "Ein inoffizielles Regelbuch für das Fantasy-Rollenspiel, das auf eine Seite passt. Jeder Spieler führt einen Helden, der altem Wissen und Reichtümern nachjagt; die Spielleitung führt die Welt und ihre Ungeheuer."
