/** The story on a screen where its column is put away. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Story } from "../story/Story";
import { Button } from "../ui/Button";
import { isSending, news, story, type TableLine } from "./link";
import type { TableState } from "./protocol";
import { isStoryOpen } from "./StoryColumn";
import { t } from "./words";

/** More of the book's own lines than this, all at once, cannot be followed in the ticker. */
const MOST_AT_ONCE = 4;
const LONGEST_LINE = 80;

const textOf = (line: TableLine) => line.fragments.map((each) => each.text).join("");

function isTooMuch(lines: readonly TableLine[]): boolean {
  const said = lines.filter((line) => line.sort === "say");
  const isCutOff = said.some((line) => textOf(line).length > LONGEST_LINE);
  return said.length > MOST_AT_ONCE || isCutOff || lines.some((line) => line.cardTexts);
}

/** The last two lines. Of several rolls in a row only the last counts, since the tray shows them all. */
export function Ticker({ table }: { table: TableState }) {
  const lines = story.value
    .filter((line) => line.sort !== "change" && line.sort !== "phase")
    .filter((line, at, all) => !line.dice || !all[at + 1]?.dice)
    .slice(-2);
  return (
    <div class="ticker">
      <Missed table={table} />
      <button type="button" aria-label={t("Story")} onClick={() => (isStoryOpen.value = true)}>
        {lines.map((line, at) => (
          <span key={at}>{textOf(line)}</span>
        ))}
      </button>
    </div>
  );
}

/** What went by too fast, shown when the player is next asked. An answer or a touch of the board ends it. */
function Missed({ table }: { table: TableState }) {
  const [first, setFirst] = useState(!table.canUndo && isTooMuch(story.value) ? story.value[0] : undefined);
  const close = () => setFirst(undefined);
  useLayoutEffect(() => {
    if (isTooMuch(news.value)) setFirst((earlier) => earlier ?? news.value[0]);
  }, [news.value]);
  useLayoutEffect(() => isSending.subscribe((sends) => sends && close()), []);
  const from = first && table.question ? story.value.indexOf(first) : -1;
  useLayoutEffect(() => {
    const board = from < 0 ? null : document.querySelector(".table-board");
    board?.addEventListener("pointerdown", close);
    return () => board?.removeEventListener("pointerdown", close);
  }, [from]);
  if (from < 0) return null;
  const lines = story.value.slice(from).filter(({ sort }) => sort !== "change" && sort !== "phase");
  return (
    <section class="missed" aria-label={t("What has happened")}>
      <header>
        <h2 class="eyebrow">{t("What has happened")}</h2>
        <Button look="quiet" icon="close" label={t("Close")} onClick={close} />
      </header>
      <div tabIndex={0} onClick={close}>
        <Story lines={lines} />
      </div>
    </section>
  );
}
