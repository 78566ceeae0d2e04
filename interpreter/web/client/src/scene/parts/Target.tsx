import type { ComponentChildren } from "preact";

import { classes } from "../../core/words";
import { useScene } from "../context";
import "./target.css";

interface TargetProps {
  id: string;
  label: string;
  class: string;
  style?: Record<string, string | number>;
  /** One of very many, such as a cell: the Tab key stops here only while it can be chosen. */
  minor?: boolean;
  children?: ComponentChildren;
}

/** Anything on the table that has an id. A click chooses it if it can be chosen, and else inspects it. */
export function Target({ id, label, class: name, style, minor, children }: TargetProps) {
  const { choosable, pointedAt, active, onChoose, onInspect } = useScene();
  const picked = choosable.get(id);
  const canChoose = picked !== undefined;
  return (
    <button
      type="button"
      class={classes(
        "target",
        name,
        canChoose && "is-choosable",
        !!picked && "is-picked",
        pointedAt.includes(id) && "is-pointed-at",
        active.includes(id) && "is-active",
      )}
      style={style}
      data-piece={id}
      data-choosable={canChoose ? "" : undefined}
      aria-label={label}
      aria-pressed={picked ? true : undefined}
      title={label}
      tabIndex={minor && !canChoose ? -1 : 0}
      onClick={(event) => (canChoose ? onChoose : onInspect)(id, event.currentTarget)}
    >
      {children}
      {!!picked && <span class="target-picks">{picked > 1 ? `×${picked}` : "✓"}</span>}
    </button>
  );
}
