/** The choices for a CSV file or one tab: its catalog, and what becomes of columns that the game lacks. */
import { counted, titled } from "../core/words";
import { Icon } from "../ui/Icon";

const [IGNORE, DECLARE] = ["-", "+"];

export interface Part {
  /** Empty for a CSV file. */
  tab: string;
  /** Empty if it is left out. */
  catalog: string;
  rows: number;
  unknown: { header: string; use: string }[];
  /** The fields that no column fills. */
  free: string[];
}

export interface Choice {
  catalog: string;
  columns: Record<string, string>;
}

interface Props {
  part: Part;
  catalogs: string[];
  /** What the user has chosen, which the server may not have answered yet. */
  choice?: Choice;
  onChoice: (choice: Choice) => void;
}

export function SheetPart({ part, catalogs, choice, onChoice }: Props) {
  const { catalog, columns } = choice ?? { catalog: part.catalog, columns: {} };
  const uses = new Map(Object.entries(columns));
  return (
    <section class="sheet-part" aria-label={part.tab || "The spreadsheet"}>
      <label>
        <Icon name="grid" />
        <span>
          <strong>{part.tab ? `The tab “${part.tab}” holds` : "This spreadsheet holds"}</strong>
          {part.rows > 0 && <small>{counted(part.rows, "row")}</small>}
        </span>
        <select
          class="input"
          value={catalog}
          onChange={(event) => onChoice({ catalog: event.currentTarget.value, columns: {} })}
        >
          <option value="">{part.tab ? "Nothing: leave it out" : "Choose…"}</option>
          {catalogs.map((each) => (
            <option key={each} value={each}>
              {titled(each)}
            </option>
          ))}
        </select>
      </label>
      {part.unknown.map(({ header, use }) => (
        <label key={header}>
          <Icon name="info" />
          <span class="soft">The game does not know the column “{header}”</span>
          <select
            class="input"
            value={uses.get(header) ?? use}
            onChange={(event) =>
              onChoice({ catalog, columns: { ...columns, [header]: event.currentTarget.value } })
            }
          >
            <option value={IGNORE}>Leave it out</option>
            <option value={DECLARE}>Add it as a new field</option>
            {part.free.map((key) => (
              <option key={key} value={key}>
                Read it as: {key === "text" ? "Description" : titled(key)}
              </option>
            ))}
          </select>
        </label>
      ))}
    </section>
  );
}
