names:
  roll_quest: Auftrag auswürfeln
  roll_room: Raum auswürfeln
  roll_monster: Monster auswürfeln
  quest: Auftrag
  patron: Auftraggeber
  relic: Relikt
  site: Ort
  twist: Wendung
  room: Raum
  hazard: Gefahr
  wandering_monster: Wanderndes Monster
  monster_mood: Laune des Monsters
texts:
  "Adventure generator": "Abenteuergenerator"
  "The game master rolls up a quest, its rooms and its wandering monsters.": "Die Spielleitung würfelt einen Auftrag, seine Räume und seine wandernden Monster aus."
  "Roll a patron, a task, a place and a twist. The twist is the game master's to reveal.": "Würfle Auftraggeber, Aufgabe, Ort und Wendung aus. Wann die Wendung ans Licht kommt, entscheidet die Spielleitung."
  "The twist: {twist}": "Die Wendung: {twist}"
  "Roll what lies behind the next door.": "Würfle aus, was hinter der nächsten Tür liegt."
  "Roll a wandering monster and its mood. If it comes to blows, send it in.": "Würfle ein wanderndes Monster und seine Laune aus. Kommt es zum Kampf, schicke es hinein."
  "{patron} offers {2d6 * 10} gold if you bring back {relic} from {site}.": "{patron} bietet {2d6 * 10} Gold, wenn ihr {relic} aus {site} holt."
  "{patron} begs you to find a child who was last seen near {site}.": "{patron} fleht euch an, ein Kind zu finden, das zuletzt nahe {site} gesehen wurde."
  "{patron} has {d3 + 1} days to return {relic} to {site}, and dares not go.": "{patron} muss {relic} binnen {d3 + 1} Tagen zu {site} zurückbringen und traut sich nicht."
  "A miller with a guilty look": "Ein Müller mit schuldbewusstem Blick"
  "The ghost of the last tax collector": "Der Geist des letzten Steuereintreibers"
  "A wizard who is stuck as a goose": "Ein Zauberer in Gestalt einer Gans"
  "The queen's retired poisoner": "Die frühere Giftmischerin der Königin"
  "A kobold in a borrowed wig": "Ein Kobold mit geliehener Perücke"
  "An abbess who cheats at dice": "Eine Äbtissin mit gezinkten Würfeln"
  "a bell that rings at lies": "eine bei Lügen läutende Glocke"
  "the last page of a prophecy": "die letzte Seite einer Prophezeiung"
  "a crown of living bees": "eine Krone aus lebenden Bienen"
  "an egg that is warm and ticking": "ein warmes, tickendes Ei"
  "the key to a door not yet built": "die Klinke einer noch nicht gebauten Tür"
  "a jar with last summer in it": "ein Einmachglas mit dem letzten Sommer"
  "the drowned abbey": "der versunkenen Abtei"
  "the salt mine that sings": "dem singenden Salzbergwerk"
  "the tower that fell upwards": "dem aufwärts gestürzten Turm"
  "the barrow of the nine aunts": "dem Hügelgrab der neun Tanten"
  "the giant's abandoned kitchen": "der verlassenen Küche des Riesen"
  "the library under the glacier": "der Bibliothek unter dem Gletscher"
  "the dragon's summer house": "dem Sommerhaus des Drachen"
  "A rival band set out yesterday.": "Eine rivalisierende Gruppe ist gestern aufgebrochen."
  "The monsters were there first, and have the deeds.": "Die Monster waren zuerst da und haben die Urkunden."
  "The patron means to pay with {relic}.": "Als Lohn gibt es nur {relic}."
  "The true mastermind waits at {site}.": "Der wahre Drahtzieher wartet bei {site}."
  "Everything the patron said is true.": "Alles, was man euch erzählt hat, ist wahr."
  "Dust, and {d4 + 1} sets of footprints that stop halfway.": "Staub und {d4 + 1} Fußspuren, die auf halbem Weg enden."
  "A stranger in a cage knows the way, and wants a share.": "Ein Fremder in einem Käfig kennt den Weg und will einen Anteil."
  "A loose flagstone hides {3d6!} gold.": "Eine lose Steinplatte verbirgt {3d6!} Gold."
  "On a plinth, unguarded, lies {relic}.": "Auf einem Sockel liegt unbewacht {relic}."
  "The ceiling is coming down. Holding it up is a warrior challenge.": "Die Decke senkt sich. Sie zu stützen ist eine Herausforderung für Krieger."
  "The door asks a riddle, and bites. Answering is a wizard challenge.": "Die Tür stellt ein Rätsel und beißt. Die Antwort ist eine Herausforderung für Zauberer."
  "A lonely statue lets only friends pass. Charming it is a rogue challenge.": "Eine einsame Statue lässt nur Freunde vorbei. Sie zu umgarnen ist eine Herausforderung für Schurke."
  "already charging": "schon im Ansturm"
  "hungry and suspicious": "hungrig und misstrauisch"
  "busy, and willing to bargain": "beschäftigt und zum Handeln bereit"
  "lost, and glad of company": "verirrt und froh über Gesellschaft"
  "fast asleep on {2d6 * 5} gold": "im Tiefschlaf auf {2d6 * 5} Gold"
