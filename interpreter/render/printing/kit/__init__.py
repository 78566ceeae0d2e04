"""Print and play: cards, tokens, boards and character sheets, as pages that a browser prints to scale.

Each page is an SVG drawing in millimetres. Lines of text are broken here, with the very fonts that the file
embeds, so it is known without a browser whether a text fits, and the file needs no script.

- `order.py` says what to print, and `assembly.py` turns an order into one HTML file.
- `faces.py` gathers what stands on each card. `card_fronts.py`, `playing_cards.py` and `card_backs.py` draw
  it, and `card_pages.py` lays the cards out with their cut marks.
- `maps.py` and `grids.py` draw boards, and `tiles.py` spreads one over several pages.
- `token_heaps.py` counts the tokens, and `tokens.py` and `sheets.py` draw the rest.
- All draw on a `canvas.Canvas`, with `fonts.py`, `text_blocks.py`, `palettes.py` and `svg.py`.
"""
