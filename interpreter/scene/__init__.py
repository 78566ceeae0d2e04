"""A position as one seat sees it, ready to be drawn by a browser or printed.

`scene_of` takes the game of a `Perspective`, in which all that the seat cannot see is already masked, and
reads nothing else. So a scene cannot hold a secret: a hidden value is `?`, a hidden card is counted and has
no id, and a derived field that reads a secret is `?` too. The records mirror `web/client/src/scene/types.ts`.

- `plans.py` decides once for each book what each kind is, where it stands and which fields it shows. What the
  book's `layout` does not say is inferred from the types, with the help of `playing_cards.py`.
- `sight.py` reads values from the seat's game, and gives each thing its id in the scene.
- `looks.py` works out colours, icons and pictures, and `pieces.py` makes pieces with their stats and piles.
- `maps.py` and `grids.py` make the boards, and `placement.py` finds positions where a book gives none.
- `lands/` works out how a map is drawn: its plots, roads and coasts.
- `played_cards.py` follows the events that a seat has seen, to know who played the cards in the middle.
- `scenes.py` puts these together with the seats' areas.
- `pictures.py` reads the pictures that a layout names.
"""

from interpreter.scene.records import Scene, scene_json
from interpreter.scene.scenes import catalog_scene, scene_of
from interpreter.scene.sight import piece_id

__all__ = ["Scene", "catalog_scene", "piece_id", "scene_json", "scene_of"]
