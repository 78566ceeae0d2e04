import { useEffect, useRef, useState } from "preact/hooks";

import { classes } from "../../core/words";
import "./amount.css";

const SHOWN_FOR_MS = 1800;

/** By how much a number has just changed, or 0 once that is a moment ago. */
export function useChange(number: number | null): number {
  const before = useRef(number);
  const [change, setChange] = useState(0);
  useEffect(() => {
    const difference = number === null || before.current === null ? 0 : number - before.current;
    before.current = number;
    setChange(Number(difference.toFixed(2)));
    if (!difference) return undefined;
    const timer = setTimeout(() => setChange(0), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [number]);
  return change;
}

export function Change({ by }: { by: number }) {
  if (!by) return null;
  return (
    <span key={by} class={classes("amount-change", by < 0 && "is-loss")} aria-hidden="true">
      {by > 0 ? `+${by}` : `−${-by}`}
    </span>
  );
}

/** A value that flashes when its number changes, and shows the difference. */
export function Amount({ number, value = String(number) }: { number: number | null; value?: string }) {
  const change = useChange(number);
  return (
    <b class={classes("amount", !!change && "has-changed")}>
      {value}
      <Change by={change} />
    </b>
  );
}
