import { classes } from "../../core/words";
import { tint } from "../colours";
import type { Piece, Stat } from "../types";
import { Amount } from "./Amount";
import { Glyph, hasGlyph } from "./Glyph";
import "./stats.css";

/** Beyond so many, one counter stands beside the number. */
const MOST_COUNTERS = 8;

function inWords(stat: Stat): string {
  if (stat.style === "flag") return stat.label;
  return `${stat.label} ${stat.value}${stat.most === null ? "" : `/${stat.most}`}`;
}

/** A piece's name and numbers, as a label. */
export function described({ name, stats }: Pick<Piece, "name" | "stats">): string {
  const told = stats.filter((stat) => stat.style !== "counter" || stat.number !== 0);
  return [name, ...told.map(inWords)].join(", ");
}

/** A flag as its icon or its first letter, for a piece on a board that has no sheet to show it. */
export function FlagSign({ stat }: { stat: Stat }) {
  return <Glyph look={stat.look} otherwise={[...stat.label][0]} />;
}

export function Bar({ stat }: { stat: Stat }) {
  const share = stat.most ? Math.max(0, Math.min(1, (stat.number ?? 0) / stat.most)) : 0;
  return (
    <span class="stat-gauge" style={tint(stat.look.colour)}>
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function Counter({ stat, letter = "" }: { stat: Stat; letter?: string }) {
  return (
    <span class="counter tinted" style={tint(stat.look.colour)}>
      <Glyph look={stat.look} otherwise={letter} />
    </span>
  );
}

function Counters({ stat }: { stat: Stat }) {
  const count = Math.floor(stat.number ?? 0);
  return (
    <span class={classes("counters", count < 1 && "is-empty")}>
      {Array.from({ length: count < 1 || count > MOST_COUNTERS ? 1 : count }, () => (
        <Counter stat={stat} />
      ))}
    </span>
  );
}

function StatView({ stat, labelled }: { stat: Stat; labelled: boolean }) {
  const { style, look } = stat;
  const iconIsEnough = !labelled && hasGlyph(look) && style !== "flag";
  return (
    <span
      class={classes(
        `stat stat-${style}`,
        (style === "text" || (style === "number" && !hasGlyph(look))) && "is-plain",
      )}
      style={tint(look.colour)}
      title={[inWords(stat), stat.text].filter(Boolean).join("\n")}
    >
      {style === "counter" ? <Counters stat={stat} /> : <Glyph look={look} />}
      <span class={iconIsEnough ? "unseen" : "stat-label"}>{stat.label}</span>
      {style === "bar" && <Bar stat={stat} />}
      {style !== "flag" && (
        <span class="stat-value">
          <Amount number={stat.number} value={stat.value} />
          {stat.most !== null && <small>/{stat.most}</small>}
        </span>
      )}
    </span>
  );
}

/** A field with an icon goes without its label, unless `labelled`. */
export function Stats({ stats, labelled = false }: { stats: Stat[]; labelled?: boolean }) {
  if (!stats.length) return null;
  return (
    <span class="stats">
      {stats.map((stat) => (
        <StatView key={stat.id} stat={stat} labelled={labelled} />
      ))}
    </span>
  );
}
