import { Piles } from "../cards/Piles";
import { Stats } from "../parts/Stats";
import type { Area } from "../types";
import { Sheets } from "./Sheets";
import "./middle.css";

/** What belongs to no seat: shared pools, decks, the trick, and the figures of the world. */
export function Middle({ area, brief }: { area: Area; brief: boolean }) {
  if (!area.stats.length && !area.piles.length && !area.sheets.length) return null;
  return (
    <section
      class={brief ? "table-middle is-brief" : "table-middle"}
      aria-label={area.name}
      data-piece={area.id}
    >
      <Stats stats={area.stats} labelled />
      <div class="middle-piles">
        <Piles piles={area.piles} brief={brief} />
      </div>
      <Sheets ids={area.sheets} />
    </section>
  );
}
