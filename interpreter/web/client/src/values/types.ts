/** What `values.show` gives. */
import type { Diagnostic, Place } from "../core/types";

/** How a value is edited. An option is an id and a name, which may be empty. */
export interface Control {
  sort: "number" | "amount" | "truth" | "text" | "choice" | "die" | "formula" | "steps";
  list: boolean;
  options: [string, string][];
  least: number | null;
  most: number | null;
}

export interface Cell {
  text: string;
  /** Nothing is written, so `text` is the default. */
  default?: boolean;
  /** The default is worked out for each thing. */
  computed?: boolean;
  missing?: boolean;
  /** The text without the house rule, if that is another. */
  base?: string;
  mistake?: Diagnostic;
  /** Where to edit a value that does not fit in a cell. */
  steps?: Place;
  /** Why what was typed here could not be written. */
  refusal?: string;
}

export interface Field {
  path: string[];
  name: string;
  text: string;
  added: boolean;
  /** What a sum comes to. */
  result: string;
  control: Control;
  cell: Cell;
}

export interface Form {
  name: string;
  groups: { title: string; fields: Field[] }[];
}

export interface Column {
  key: string;
  text: string;
  unused: boolean;
  control: Control;
}

export interface Row {
  id: string;
  name: string;
  state: "" | "added" | "changed" | "removed";
  file: string;
  line: number;
  /** Its tab and row, if `file` is a workbook. */
  workbookPlace: string;
  mistake: Diagnostic | null;
  /** Without the columns that the row's kind does not have. */
  cells: Partial<Record<string, Cell>>;
}

export interface Grid {
  name: string;
  text: string;
  kind: string;
  path: string[];
  columns: Column[];
  rows: Row[];
}

export interface Values {
  /** False while a file cannot be read: the rest is then as it last was. */
  current: boolean;
  forms: Form[];
  grids: Grid[];
}
