# The cases of the names that texts put into sentences.
forms:
  Plünderer: {nom: der Plünderer, acc: den Plünderer, dat: dem Plünderer}
  Schläger: {nom: der Schläger, acc: den Schläger, dat: dem Schläger}
  Halsabschneider: {nom: der Halsabschneider, acc: den Halsabschneider, dat: dem Halsabschneider}
  Scharfschütze: {nom: der Scharfschütze, acc: den Scharfschützen, dat: dem Scharfschützen}
  Vollstrecker: {nom: der Vollstrecker, acc: den Vollstrecker, dat: dem Vollstrecker}
  Knüppel: {nom: der Knüppel, acc: den Knüppel, dat: dem Knüppel}
  Phaser Typ 1: {nom: der Phaser Typ 1, acc: den Phaser Typ 1, dat: dem Phaser Typ 1}
  Phaser Typ 2: {nom: der Phaser Typ 2, acc: den Phaser Typ 2, dat: dem Phaser Typ 2}
  Tricorder: {nom: der Tricorder, acc: den Tricorder, dat: dem Tricorder}
  Disruptorpistole: {nom: die Disruptorpistole, acc: die Disruptorpistole, dat: der Disruptorpistole}
  Messer: {nom: das Messer, acc: das Messer, dat: dem Messer}
  Phasergewehr: {nom: das Phasergewehr, acc: das Phasergewehr, dat: dem Phasergewehr}
  unbewaffneter Angriff: {acc: die Fäuste, dat: bloßen Händen}
  Komponenten aus der Station: {acc: die Komponenten aus der Station}
  # Zones, with the preposition that each one takes.
  "{name}": {at: "in der Zone {name}", to: "in die Zone {name}"}
  Landeplatz: {at: auf dem Landeplatz, to: auf den Landeplatz}
  Gewächshaus: {at: im Gewächshaus, to: ins Gewächshaus}
  Haupthalle: {at: in der Haupthalle, to: in die Haupthalle}
  Frachtraum: {at: im Frachtraum, to: in den Frachtraum}
  Reaktorraum: {at: im Reaktorraum, to: in den Reaktorraum}
