import { classes } from "../../core/words";
import { t } from "../../table/words";
import { Piles } from "../cards/Piles";
import { seatColour, tint } from "../colours";
import { useScene } from "../context";
import { Emblem } from "../parts/Emblem";
import { described, Stats } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { Area } from "../types";
import { Sheets } from "./Sheets";
import "./seat.css";

/** What lies in front of one seat. A `roomy` one shows its cards at full size. */
export function SeatBoard({ area, roomy = false }: { area: Area; roomy?: boolean }) {
  const { scene, you, active } = useScene();
  const colour = seatColour(scene, area.id);
  const isActive = active.includes(area.id);
  const letters = area.seat === null ? "★" : String(area.seat + 1);
  const decks = roomy ? [] : area.piles.filter(({ style, seen }) => style === "stack" && !seen.length);
  return (
    <section
      class={classes("seat-board tinted", roomy && "is-roomy", isActive && "has-turn")}
      style={tint(colour)}
      aria-label={area.name}
      aria-current={isActive}
    >
      <div class="seat-top">
        <Target id={area.id} class="seat-heading covers-panel" label={described(area)}>
          <Emblem seat={area.seat} colour={colour} look={area.look} letters={letters} />
          <span class="seat-name">{area.name}</span>
          {area.id === you && <span class="seat-you">{t("you")}</span>}
          <Stats stats={area.stats} labelled={!scene.maps.length && !scene.grids.length} />
        </Target>
        <Piles piles={decks} brief />
      </div>
      <div class="seat-things">
        <Sheets ids={area.sheets} />
        <Piles piles={area.piles.filter((pile) => !decks.includes(pile))} brief={!roomy} />
      </div>
    </section>
  );
}
