[
  ambiguous-cell, bad-case, bad-map, bad-table, damaged-pack, earlier-release, entry-not-copy,
  leaks-secret, left-behind, missing-header, missing-picture, new-word, not-a-party, out-of-bounds,
  overridden, pack-too-large, repeated-turn, sheet-too-large, too-many-pieces, unknown-catalog,
  unknown-column, unknown-look, unknown-tab, unreadable-sheet, unsafe-pack, unused-look,
  wrong-score]
