import { Change, useChange } from "../parts/Amount";
import { Counter } from "../parts/Stats";
import type { Stat } from "../types";
import "./stacks.css";

const TALLEST = 5;

function CounterStack({ stat }: { stat: Stat }) {
  const change = useChange(stat.number);
  if (stat.number === 0 && !change) return null;
  return (
    <span class="counter-stack">
      {Array.from({ length: Math.min(Math.abs(stat.number ?? 1), TALLEST) }, () => (
        <Counter stat={stat} letter={[...stat.label][0]} />
      ))}
      {stat.number !== 0 && <b>{stat.value}</b>}
      <Change by={change} />
    </span>
  );
}

/** The numbers of a place, each as a stack of counters. */
export function CounterStacks({ stats }: { stats: Stat[] }) {
  return (
    <span class="counter-stacks">
      {stats.map(
        (stat) =>
          stat.style !== "flag" && stat.style !== "text" && <CounterStack key={stat.id} stat={stat} />,
      )}
    </span>
  );
}
