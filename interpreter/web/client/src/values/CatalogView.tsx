/** A catalog: its tools, its grid, and below that the details of the chosen cell. */
import { useMemo, useState } from "preact/hooks";
import type { SortColumn } from "react-data-grid";
import { counted, titled } from "../core/words";
import { Button } from "../ui/Button";
import { Empty } from "../ui/States";
import { tell, tellFailure } from "../ui/Toasts";
import { asTabbedText, columnTitle, paste } from "./catalogEdits";
import { CatalogGrid } from "./CatalogGrid";
import { CellDetails } from "./CellDetails";
import { Filter } from "./Filter";
import { rowOrder } from "./rowOrder";
import { type Selection, selected } from "./selection";
import { change, sought, typed, withTyped } from "./store";
import type { Column, Grid, Row } from "./types";

export function CatalogView({ grid }: { grid: Grid }) {
  const [filter, setFilter] = useState("");
  const [onlyChanged, setOnlyChanged] = useState(false);
  const [allColumns, setAllColumns] = useState(false);
  const [sort, setSort] = useState<SortColumn[]>([]);
  const [selection, setSelection] = useState<Selection | null>(null);

  // An edit moves no row: the order is worked out again only when asked for, or when rows come or go.
  const ids = useMemo(() => grid.rows.map((row) => row.id).join(), [grid]);
  const order = useMemo(() => rowOrder(grid, filter, onlyChanged, sort[0]), [ids, filter, onlyChanged, sort]);
  const rows = useMemo(() => {
    const byId = new Map(grid.rows.map((row) => [row.id, row]));
    return order.flatMap((id) => byId.get(id) ?? []).map((row) => withTypedCells(grid, row));
  }, [grid, order, typed.value]);
  const columns = useMemo(
    () => grid.columns.filter((each) => allColumns || !each.unused),
    [grid, allColumns],
  );
  const unused = grid.columns.filter((each) => each.unused);

  function showRow(id: string | undefined) {
    if (!id) return;
    setFilter("");
    sought.value = [...grid.path, id];
  }
  function copyAll() {
    const present = rows.filter((row) => row.state !== "removed");
    navigator.clipboard
      .writeText(
        asTabbedText(
          present,
          columns.filter((each) => each.control.sort !== "steps"),
          true,
        ),
      )
      .then(
        () => tell(`Copied ${counted(present.length, "row")}. Paste them into a spreadsheet.`),
        tellFailure,
      );
  }
  return (
    <>
      <header class="view-header values-header">
        <div>
          <h2>{titled(grid.name)}</h2>
          {grid.text && <p>{grid.text}</p>}
        </div>
      </header>
      <div class="values-tools">
        <Filter
          label="Find a row"
          changed={grid.rows.filter((row) => row.state).length}
          {...{ filter, onlyChanged }}
          setFilter={(text) => {
            setFilter(text);
            setSelection(null);
          }}
          setOnlyChanged={(only) => {
            setOnlyChanged(only);
            setSelection(null);
          }}
        />
        <span class="gap" />
        {unused.length > 0 && (
          <Button
            look="quiet"
            small
            icon="grid"
            title={`At their defaults in every row: ${unused.map((each) => titled(columnTitle(each))).join(", ")}`}
            aria-pressed={allColumns}
            onClick={() => setAllColumns(!allColumns)}
          >
            All columns
          </Button>
        )}
        <Button
          look="quiet"
          small
          icon="copy"
          label="Copy the table for a spreadsheet"
          disabled={!rows.length}
          onClick={copyAll}
        />
      </div>
      <div class="catalog">
        {rows.length ? (
          <CatalogGrid
            // Another filter begins at the top, with no cell chosen.
            key={`${onlyChanged} ${filter}`}
            {...{ grid, rows, columns, sort, setSort, selection, setSelection }}
            onAdded={showRow}
          />
        ) : grid.rows.length ? (
          <Empty icon="search" title="No row matches" />
        ) : (
          <Empty icon="grid" title={`No ${titled(grid.name).toLowerCase()} yet`} />
        )}
        <NewRow grid={grid} columns={columns} onAdded={showRow} />
      </div>
      <CellDetails grid={grid} {...selected(selection, rows, columns)} />
    </>
  );
}

function withTypedCells(grid: Grid, row: Row): Row {
  const path = [...grid.path, row.id];
  const prefix = `${path.join(".")}.`;
  if (!typed.value.size || !Object.keys(row.cells).some((key) => typed.value.has(prefix + key))) return row;
  const cells = Object.entries(row.cells).map(([key, cell]) => [
    key,
    cell && withTyped([...path, key], cell),
  ]);
  return { ...row, cells: Object.fromEntries(cells) };
}

function NewRow({
  grid,
  columns,
  onAdded,
}: {
  grid: Grid;
  columns: Column[];
  onAdded: (id?: string) => void;
}) {
  const [name, setName] = useState("");
  async function add(event: SubmitEvent) {
    event.preventDefault();
    const added = await change<{ id: string }>(`Add ${name.trim()}`, "add_row", { catalog: grid.name, name });
    if (added) setName("");
    onAdded(added?.id);
  }
  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    void paste(grid, text, [], columns).then((added) => onAdded(added[0]));
  }
  return (
    <form class="new-row" onSubmit={add}>
      <input
        class="input"
        aria-label={`Name of a new ${grid.kind}`}
        placeholder={`Name a new ${grid.kind}, or paste rows from a spreadsheet`}
        required
        pattern=".*\S.*"
        autocomplete="off"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        onPaste={onPaste}
      />
      <Button type="submit" icon="add" look={name.trim() ? "primary" : undefined}>
        Add
      </Button>
    </form>
  );
}
