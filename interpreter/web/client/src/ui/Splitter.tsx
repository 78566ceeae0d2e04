import { useLayoutEffect, useState } from "preact/hooks";
import { stored } from "../core/storage";

const KEY_STEP = 24;

interface Props {
  label: string;
  /** The CSS variable that holds the pane's size. */
  variable: string;
  /** Which edge of its pane the splitter lies on. */
  edge: "left" | "right" | "top";
  usual: number;
  least: number;
  most: number;
}

/** Resizes a pane by dragging or with the arrow keys, and remembers the size. */
export function Splitter({ label, variable, edge, usual, least, most }: Props) {
  const [size, setSize] = useState(Number(stored.get(variable)) || usual);
  const sign = edge === "right" ? 1 : -1;
  const along = (event: PointerEvent) => (edge === "top" ? event.clientY : event.clientX);
  useLayoutEffect(() => document.documentElement.style.setProperty(variable, `${size}px`), [size]);

  function resize(to: number) {
    const allowed = Math.round(Math.min(most, Math.max(least, to)));
    stored.set(variable, String(allowed));
    setSize(allowed);
  }
  function drag(start: PointerEvent) {
    const handle = start.currentTarget as HTMLElement;
    start.preventDefault();
    handle.setPointerCapture(start.pointerId);
    handle.onpointermove = (event) => resize(size + sign * (along(event) - along(start)));
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  }
  function nudge(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (step) resize(size + sign * step * KEY_STEP);
  }
  return (
    <div
      class={`splitter ${edge}`}
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={edge === "top" ? "horizontal" : "vertical"}
      aria-valuenow={size}
      aria-valuemin={least}
      aria-valuemax={most}
      onPointerDown={drag}
      onKeyDown={nudge}
    />
  );
}
