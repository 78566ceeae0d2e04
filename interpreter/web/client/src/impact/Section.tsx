import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  /** A few words that sum the section up. */
  tally?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, tally, children }: Props) {
  return (
    <section class="impact-section" aria-label={title}>
      <header>
        <h3 class="eyebrow">{title}</h3>
        <span>{tally}</span>
      </header>
      {children}
    </section>
  );
}

/** The first few items of a list, and a button for the rest. */
export function FirstFew({ items, few }: { items: ComponentChildren[]; few: number }) {
  const [isWhole, setWhole] = useState(false);
  const isLong = items.length > few + 1;
  return (
    <>
      <ul class="impact-list">{isLong && !isWhole ? items.slice(0, few) : items}</ul>
      {isLong && (
        <button type="button" class="more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? "Show fewer" : `Show ${items.length - few} more`}
        </button>
      )}
    </>
  );
}
