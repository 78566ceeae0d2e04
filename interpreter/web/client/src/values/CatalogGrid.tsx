/** The grid of a catalog, which works as a spreadsheet does. */

import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Column as GridColumn, DataGrid, type DataGridHandle, type SortColumn } from "react-data-grid";
import { showPlace } from "../core/route";
import { classes, titled } from "../core/words";
import { Icon } from "../ui/Icon";
import { asTabbedText, columnTitle, isEditable, paste, setCells } from "./catalogEdits";
import { CellContent, toneIn, widthOf } from "./CellContent";

import { bounds, type Position, type Selection, selected } from "./selection";
import { sought } from "./store";
import type { Column, Grid, Row } from "./types";
import { ValueInput } from "./ValueInput";

const ROW_HEIGHT = 36;
const MOVES: Record<string, [number, number]> = {
  Enter: [0, 1],
  Tab: [1, 0],
  ArrowDown: [0, 1],
  ArrowUp: [0, -1],
};

/** A row while one of its cells is being typed in. */
type Edited = Row & { draft?: string };

interface Props {
  grid: Grid;
  rows: Row[];
  columns: Column[];
  sort: SortColumn[];
  setSort: (sort: SortColumn[]) => void;
  selection: Selection | null;
  setSelection: (selection: Selection) => void;

  onAdded: (id?: string) => void;
}

/** The grid hands on a copy of each event, whose getters work only on React's own events. */
const nativeOf = <Native,>(copy: object) => (copy as { nativeEvent: Native }).nativeEvent;
const isSwitch = ({ control }: Column) => control.sort === "truth" && !control.list;
const isNumeric = ({ control }: Column) =>
  ["number", "amount", "die"].includes(control.sort) && !control.list;

export function CatalogGrid({ grid, rows, columns, sort, setSort, selection, setSelection, onAdded }: Props) {
  const handle = useRef<DataGridHandle>(null);
  const extending = useRef(false);
  const chosen = selected(selection, rows, columns);
  const isRange = chosen.rows.length * chosen.columns.length > 1;
  const moveTo = (position: Position) => handle.current?.setActivePosition(position, { shouldFocus: true });
  const toggle = (row: Row, column: Column) =>
    setCells(grid, [row], [column], row.cells[column.key]?.text === "yes" ? "no" : "yes");

  useEffect(() => {
    const [id, key] = sought.value?.slice(grid.path.length) ?? [];
    const rowIdx = rows.findIndex((row) => row.id === id);
    if (rowIdx < 0) return;
    sought.value = null;
    extending.current = false;
    const idx = key ? columns.findIndex((each) => each.key === key) : Math.min(1, columns.length - 1);
    moveTo({ rowIdx, idx: Math.max(0, idx) });
  }, [rows, sought.value]);

  // Worked out once, so that the columns stay still during edits.
  const widths = useMemo(
    () => columns.map((each) => widthOf(each, grid.rows)),
    [columns.map((each) => each.key).join()],
  );
  const inRange = new Set(isRange ? chosen.rows.map((row) => row.id) : []);
  const gridColumns = columns.map((column, idx): GridColumn<Edited> => ({
    key: column.key,
    name: titled(columnTitle(column)),
    width: `minmax(${widths[idx]}px, ${widths[idx]}fr)`,
    frozen: idx === 0,
    sortable: true,
    resizable: true,
    headerCellClass: classes(isNumeric(column) && "numeric"),
    renderHeaderCell: ({ sortDirection }) => (
      <span class="heading" title={column.text || undefined}>
        {titled(columnTitle(column))}
        {sortDirection && <Icon name={sortDirection === "ASC" ? "up" : "down"} />}
      </span>
    ),
    cellClass: (row) => {
      const cell = row.cells[column.key];
      return classes(
        isNumeric(column) && "numeric",
        !cell && "absent",
        cell?.default && idx > 0 && "default",
        cell?.base !== undefined && "changed",
        toneIn(row, column),
        inRange.has(row.id) && chosen.columns.includes(column) && "in-range",
      );
    },
    renderCell: ({ row }) => <CellContent row={row} column={column} onToggle={() => toggle(row, column)} />,
    editable: (row) => isEditable(row, column) && !isSwitch(column),
    editorOptions: { closeOnExternalRowChange: false },
    renderEditCell: ({ row, rowIdx, onRowChange }) => (
      <ValueInput
        inGrid
        control={column.control}
        label={`${titled(columnTitle(column))} of ${row.name}`}
        text={row.draft ?? row.cells[column.key]?.text ?? ""}
        onInput={(draft) => onRowChange({ ...row, draft })}
        onDone={(draft, key) => {
          onRowChange({ ...row, draft }, true);
          const [across = 0, down = 0] = (key && MOVES[key.key]) ?? [];
          const sign = key?.shiftKey ? -1 : 1;
          extending.current = false;
          if (key) moveTo({ idx: idx + across * sign, rowIdx: Math.max(0, rowIdx + down * sign) });
        }}
      />
    ),
  }));

  function onKey(row: Row, column: Column, event: KeyboardEvent): boolean {
    const steps = row.cells[column.key]?.steps;
    const isPress = event.key === "Enter" || event.key === " ";
    if (event.key === "Delete" || event.key === "Backspace") setCells(grid, chosen.rows, chosen.columns, "");
    else if (isPress && steps) showPlace(steps);
    else if (isPress && isSwitch(column)) toggle(row, column);
    else if (event.key === "a" && (event.ctrlKey || event.metaKey))
      setSelection({
        anchor: { idx: 0, rowIdx: 0 },
        active: { idx: columns.length - 1, rowIdx: rows.length - 1 },
      });
    else return false;
    return true;
  }

  function onClipboard(event: ClipboardEvent) {
    if (!selection || !chosen.rows.length || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (event.type === "copy")
      return event.clipboardData?.setData("text/plain", asTabbedText(chosen.rows, chosen.columns, false));
    const { top, left } = bounds(selection);
    const [text, size] = [
      event.clipboardData?.getData("text/plain") ?? "",
      [chosen.rows.length, chosen.columns.length],
    ];
    void paste(grid, text, rows.slice(top), columns.slice(left), size).then((added) => onAdded(added[0]));
  }

  /** Dragging over cells selects them. */
  function onMouseOver({ buttons, target }: MouseEvent) {
    const cell = buttons === 1 && (target as Element).closest("[role=gridcell]");
    if (!cell || !selection || document.activeElement instanceof HTMLInputElement) return;
    const active = {
      idx: Number(cell.ariaColIndex) - 1,
      rowIdx: Number(cell.parentElement?.ariaRowIndex) - 2,
    };
    setSelection({ anchor: selection.anchor, active });
  }

  return (
    <div
      class="catalog-grid"
      style={{ flexBasis: `${(rows.length + 1) * ROW_HEIGHT + 12}px` }}
      onCopy={onClipboard}
      onPaste={onClipboard}
      onMouseOver={onMouseOver}
    >
      <DataGrid<Edited>
        ref={handle}
        aria-label={titled(grid.name)}
        columns={gridColumns}
        rows={rows}
        rowKeyGetter={(row) => row.id}
        rowHeight={ROW_HEIGHT}
        rowClass={(row) => row.state && `row-${row.state}`}
        sortColumns={sort}
        onSortColumnsChange={(all) => setSort(all.slice(-1))}
        onRowsChange={(edited, { indexes: [at = 0], column: { idx } }) => {
          const row = edited[at];
          const text = columns[idx]?.control.list ? row?.draft?.replace(/,\s*$/, "") : row?.draft;
          if (row && text !== undefined) setCells(grid, [row], columns.slice(idx, idx + 1), text.trim());
        }}
        onActivePositionChange={({ rowIdx, column }) => {
          const active = { rowIdx, idx: column?.idx ?? 0 };
          setSelection({ anchor: extending.current && selection ? selection.anchor : active, active });
        }}
        onCellMouseDown={({ rowIdx, column: { idx } }, wrapped) => {
          const event = nativeOf<MouseEvent>(wrapped);
          extending.current = event.shiftKey;
          if (!event.shiftKey) setSelection({ anchor: { idx, rowIdx }, active: { idx, rowIdx } });
        }}
        onCellKeyDown={({ mode, row, column }, wrapped) => {
          const event = nativeOf<KeyboardEvent>(wrapped);
          extending.current = event.shiftKey && event.key !== "Tab";
          const own = columns[column?.idx ?? -1];
          if (mode !== "ACTIVE") return;
          // Tab leaves the grid, and shortcuts such as Undo are the page's.
          const isHandled = !!row && !!own && onKey(row, own, event);
          if (isHandled) event.preventDefault();
          if (
            isHandled ||
            event.key === "Tab" ||
            ((event.ctrlKey || event.metaKey) && event.key.length === 1)
          )
            wrapped.preventGridDefault();
        }}
      />
    </div>
  );
}
