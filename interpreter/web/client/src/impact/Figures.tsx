import { useState } from "preact/hooks";
import { Bar } from "../charts/Bar";
import { Columns } from "../charts/Columns";
import { classes } from "../core/words";
import { Prose } from "../ui/Prose";
import type { Figure } from "./types";
import { changeOf, hasMoved, nameOf, rangeOf, valuesOf } from "./wording";

const SIDES = [
  { name: "Before", look: "before" },
  { name: "Now", look: "after" },
];

/** Without `compared`, only the present figures are shown. */
export function Figures({ figures, compared }: { figures: Figure[]; compared: boolean }) {
  return (
    <ul class="figures">
      {figures.map((each) => (
        <FigureRow key={each.label} figure={each} compared={compared && each.verdict !== "same"} />
      ))}
    </ul>
  );
}

function FigureRow({ figure, compared }: { figure: Figure; compared: boolean }) {
  const [before, after] = valuesOf(figure);
  const full = figure.isChance ? 1 : 1.15 * Math.max(Math.abs(figure.before), Math.abs(figure.after)) || 1;
  const hasBars = figure.isChance || (compared && Math.min(figure.before, figure.after) >= 0);
  return (
    <li>
      <p class="figure-name">
        <span>{nameOf(figure)}</span>
        {compared ? (
          <span class={classes("change", !hasMoved(figure) && "unsure")}>{changeOf(figure)}</span>
        ) : (
          <b>{after}</b>
        )}
      </p>
      {compared ? (
        <div class="figure-bars">
          <span>Before</span>
          {hasBars ? <Bar share={figure.before / full} look="before" /> : <span />}
          <span>{before}</span>
          <span>Now</span>
          {hasBars ? <Bar share={figure.after / full} look="after" /> : <span />}
          <b>{after}</b>
        </div>
      ) : (
        hasBars && <Bar share={figure.after} look="after" />
      )}
      {compared && rangeOf(figure) && <p class="small-print">{rangeOf(figure)}</p>}
      <EachResult figure={figure} compared={compared} />
    </li>
  );
}

function EachResult({ figure, compared }: { figure: Figure; compared: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const { spread } = figure;
  if (!spread) return null;
  const from = compared ? 0 : 1;
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The odds of each result</summary>
      {isOpen && (
        <Columns
          title={nameOf(figure).replace(", on average", "")}
          spread={{ ...spread, chances: spread.chances.slice(from) }}
          series={SIDES.slice(from)}
          most={24}
        />
      )}
    </details>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return (
    <>
      {notes.map((each) => (
        <p key={each} class="small-print">
          <Prose text={each} />
        </p>
      ))}
    </>
  );
}
