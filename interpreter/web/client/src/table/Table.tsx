/**
 * A game as one seat sees it: the board, the question under it, and the story beside it. A guest's page is
 * this alone. The host's page adds its parts through the props, so that none of them is sent to a guest.
 */
import "./dialogs.css";
import "./table.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { closeDialog } from "../ui/Dialog";
import { Prose } from "../ui/Prose";
import { Busy, Empty, Notice } from "../ui/States";
import { Board } from "./Board";
import { DiceTray } from "./DiceTray";
import { Ending } from "./Ending";
import { act, isConnected, joinTable, state, turnedAway } from "./link";
import { Dock } from "./question/Dock";
import { proposed, question } from "./question/picks";
import { Preview } from "./question/Preview";
import { type ResultTools, StoryColumn } from "./StoryColumn";
import { type BarParts, TableBar, undo } from "./TableBar";
import { Ticker } from "./Ticker";
import { t } from "./words";

interface Props extends BarParts {
  /** An address on the server, with whatever admits this page to this table. */
  address: (path: string, query?: Record<string, string>) => string;
  notices?: ComponentChildren;
  /** Stands in for the question. */
  interlude?: ComponentChildren;
  /** Buttons for when the game is over, or cannot be joined. */
  afterwards?: ComponentChildren;
  ResultTools?: ResultTools;
}

function onShortcut(event: KeyboardEvent) {
  if ((event.target as Element).closest("input, select") || document.querySelector("dialog, :popover-open"))
    return;
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (event.key === "Escape" && proposed.value) proposed.value = null;
  else if (event.key === "Escape" && question.value?.canCancel) void act("cancel", {});
  else if (key === "z" && !event.shiftKey) void (state.value?.canUndo && undo());
  else if (key === "z" || key === "y") void (state.value?.canRedo && act("redo", {}));
  else return;
  event.preventDefault();
}

export function Table({ address, notices, interlude, afterwards, ResultTools, ...bar }: Props) {
  useEffect(() => {
    const leave = joinTable(() => address("/table"));
    addEventListener("keydown", onShortcut);
    return () => {
      leave();
      closeDialog();
      removeEventListener("keydown", onShortcut);
    };
  }, []);
  const table = state.value;
  useEffect(() => {
    // The tab shows whose turn it is, for a player who has looked away.
    if (table) document.title = `${table.question ? "● " : ""}${table.title} · Rulebrew`;
  }, [table?.title, !table?.question]);

  if (turnedAway.value !== null)
    return (
      <Empty icon="lock" title={t("You are not at this table")}>
        <p>
          <Prose text={turnedAway.value} />
        </p>
        {afterwards}
      </Empty>
    );
  if (!table)
    return <Busy>{isConnected.value ? t("One moment") : t("The connection is lost. Trying again…")}</Busy>;
  return (
    <div class="game-table" lang={table.lang || undefined}>
      <TableBar table={table} {...bar} />
      <main>
        <div class="table-notices">
          {!isConnected.value && <Notice tone="warning">{t("The connection is lost. Trying again…")}</Notice>}
          {notices}
        </div>
        <Board table={table} pictures={(name) => address("/picture", { name })} />
        <DiceTray />
        <Ticker key={table.you} table={table} />
        {table.ending ? (
          <Ending table={table} ending={table.ending}>
            {afterwards}
          </Ending>
        ) : (
          interlude || <Dock table={table} />
        )}
      </main>
      <StoryColumn table={table} Tools={ResultTools} />
      <Preview />
    </div>
  );
}
