/** A position as one seat sees it, ready to be drawn. `interpreter/scene/` makes it. */

/** An icon is a drawing, or else a sign such as an emoji or a letter. */
export type SceneIcon = { sign: string } | { viewBox: string; paths: string[]; outlined: boolean };

export interface Look {
  /** A CSS colour that the checker has accepted. */
  colour: string | null;
  /** A key of the scene's `icons`. */
  icon: string | null;
  /** A picture of the book, whose address the page gets from `pictureAddress`. */
  picture: string | null;
}

/** A field as players read it. A hidden one has the value "?". */
export interface Stat {
  id: string;
  label: string;
  value: string;
  number: number | null;
  /** The full value of a `bar`. */
  most: number | null;
  /** `counter` is so many small tokens, and `flag` a mark that is there only while the field is yes. */
  style: "number" | "bar" | "counter" | "flag" | "text";
  look: Look;
  /** The book's sentence about the field. */
  text: string;
  /** Whether it is kept for a closer look. */
  detail: boolean;
}

/** A list, a deck, or what a thing holds. */
export interface Pile {
  id: string;
  label: string;
  /** `fan` is a hand, `stack` a deck, `row` cards side by side, and `list` a few names on a sheet. */
  style: "fan" | "stack" | "row" | "list";
  count: number;
  /** The ids of the pieces that this seat sees, which may repeat. The rest of `count` lie face down. */
  seen: string[];
  back: Look;
  /** Whether it has room for one card only, so that a count would say nothing. */
  single: boolean;
  detail: boolean;
  /** For a row that players play to: each card with its player's number. An empty row keeps its last cards. */
  played: { piece: string; seat: number | null }[];
}

/** A thing or an entry. The same piece may be a token on the map and have a sheet beside it. */
export interface Piece {
  id: string;
  name: string;
  /** The name of its kind. */
  kind: string;
  text: string;
  look: Look;
  /** The number of the player whose it is, from 0. */
  seat: number | null;
  /** A short mark for a card's corner or a token, such as "Q♠". */
  mark: string;
  /** How it is drawn on a board. A `disc` fills its cell, and a `mark` is only its icon, such as a cross. */
  shape: "token" | "card" | "disc" | "mark";
  stats: Stat[];
  piles: Pile[];
  /** The actions that are its own. */
  actions: { name: string; text: string }[];
  /** The back of a card of its kind. */
  back: Look;
}

/** A piece that others stand on. `x` and `y` are in the map's units, from its top left corner. */
export interface MapPlace {
  piece: string;
  x: number;
  y: number;
  /** The piece, such as a region, that it is grouped under. */
  group: string | null;
  large: boolean;
  standing: string[];
}

/** Where a place is drawn. */
export interface Site {
  id: string;
  group: string | null;
  x: number;
  y: number;
}

export interface Territory {
  group: string | null;
  /** An SVG path that runs out to sea, to be cut off at the coast. */
  outline: string;
  /** The middles of its name, and of the small drawings that are strewn over it. */
  name: { x: number; y: number };
  drawings: { x: number; y: number }[];
}

/** How a map is drawn, in pixels. Only a land has a coast and territories. */
export interface MapPlan {
  width: number;
  height: number;
  /** In the order of the map's places. */
  sites: Site[];
  /** An SVG path, and on a one-way road the transform of its arrow. */
  roads: { path: string; arrow: string | null }[];
  coast: string;
  territories: Territory[];
}

export interface MapBoard {
  id: string;
  name: string;
  /** `land` has coasts and roads, and `rooms` is a floor plan. */
  style: "land" | "rooms";
  width: number;
  height: number;
  look: Look;
  places: MapPlace[];
  links: { from: string; to: string; oneWay: boolean }[];
  plan: MapPlan;
}

/** `x` and `y` are the centre, in cell widths. A value on a cell, such as a cross, has a piece as well. */
export interface GridCell {
  id: string;
  caption: string;
  x: number;
  y: number;
  terrain: { label: string; look: Look } | null;
  standing: string[];
}

export interface GridBoard {
  id: string;
  name: string;
  shape: "square" | "hex" | "track";
  width: number;
  height: number;
  columns: string[];
  rows: string[];
  look: Look;
  cells: GridCell[];
}

/** What lies in front of one seat or, with no `seat`, in the middle of the table. */
export interface Area {
  /** The seat's id, or "table". */
  id: string;
  name: string;
  /** The player's number from 0. The game master and the middle have none. */
  seat: number | null;
  look: Look;
  stats: Stat[];
  piles: Pile[];
  /** The pieces that have a sheet here. */
  sheets: string[];
}

export interface Scene {
  maps: MapBoard[];
  grids: GridBoard[];
  areas: Area[];
  pieces: Record<string, Piece>;
  icons: Record<string, SceneIcon>;
  /** The cells that are marked, such as a winning line, each with the name of what marks it. */
  highlights: Record<string, string>;
}
