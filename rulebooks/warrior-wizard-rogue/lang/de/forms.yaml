# The cases of the names that texts put into sentences.
forms:
  Kobold: {nom: der Kobold, acc: den Kobold, dat: dem Kobold}
  Drache: {nom: der Drache, acc: den Drachen, dat: dem Drachen}
  Eulenbär: {nom: der Eulenbär, acc: den Eulenbären, dat: dem Eulenbären}
  Ork: {nom: der Ork, acc: den Ork, dat: dem Ork}
  Sumpfhund: {nom: der Sumpfhund, acc: den Sumpfhund, dat: dem Sumpfhund}
  Wegelagerer: {nom: der Wegelagerer, acc: den Wegelagerer, dat: dem Wegelagerer}
  Grabunhold: {nom: der Grabunhold, acc: den Grabunhold, dat: dem Grabunhold}
  Plündererhauptmann: {nom: der Plündererhauptmann, acc: den Plündererhauptmann, dat: dem Plündererhauptmann}
  Schild: {nom: der Schild, acc: den Schild, dat: dem Schild}
  Heiltrank: {nom: der Heiltrank, acc: den Heiltrank, dat: dem Heiltrank}
  Einhandwaffe: {nom: die Einhandwaffe, acc: die Einhandwaffe, dat: der Einhandwaffe}
  Wurfwaffe: {nom: die Wurfwaffe, acc: die Wurfwaffe, dat: der Wurfwaffe}
  Zweihandwaffe: {nom: die Zweihandwaffe, acc: die Zweihandwaffe, dat: der Zweihandwaffe}
  Schusswaffe: {nom: die Schusswaffe, acc: die Schusswaffe, dat: der Schusswaffe}
  Plündereraxt: {nom: die Plündereraxt, acc: die Plündereraxt, dat: der Plündereraxt}
  Abenteurerausrüstung: {nom: die Abenteurerausrüstung, acc: die Abenteurerausrüstung, dat: der Abenteurerausrüstung}
  Werkzeug: {nom: das Werkzeug, acc: das Werkzeug, dat: dem Werkzeug}
  Verbandszeug: {nom: das Verbandszeug, acc: das Verbandszeug, dat: dem Verbandszeug}
  Bücher: {nom: die Bücher, acc: die Bücher, dat: den Büchern}
  Leichte Rüstung: {nom: die leichte Rüstung, acc: die leichte Rüstung, dat: der leichten Rüstung}
  Schwere Rüstung: {nom: die schwere Rüstung, acc: die schwere Rüstung, dat: der schweren Rüstung}
  Passender Gegenstand:
    {nom: der passende Gegenstand, acc: den passenden Gegenstand, dat: dem passenden Gegenstand}
  Osric der Graue: {acc: Osric den Grauen, dat: Osric dem Grauen}
