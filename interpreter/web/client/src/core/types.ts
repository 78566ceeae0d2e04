/** What the server says about places, mistakes and projects. */

/** Lines count from 0, and characters in UTF-16 units, as in the editor. */
export interface Position {
  line: number;
  character: number;
}

/** `file` is an id; it is null for text that came from no file, such as a dice expression. */
export interface Place {
  file: string | null;
  start: Position;
  end: Position;
}

export interface Fix {
  title: string;
  edits: { place: Place; text: string }[];
}

export interface Diagnostic {
  code: string;
  severity: "error" | "warning";
  message: string;
  remedy: string;
  place: Place;
  notes: { text: string; place: Place }[];
  fixes: Fix[];
}

/** A game or a house rule. Its id is that of its main file. */
export interface Project {
  id: string;
  name: string;
  text: string;
  sort: "game" | "house-rule";
  /** False for a bundled one, which is never written to. */
  own: boolean;
  /** A mistake keeps its main file from being read. */
  unread: boolean;
  /** What a house rule extends. */
  base: { id: string; name: string } | null;
}

/** A whole file before and after a change. Null stands for a file that is not there. */
export interface FileChange {
  file: string;
  before: string | null;
  after: string | null;
}
