import type { ComponentChildren } from "preact";

interface Props<Id extends string> {
  label: string;
  /** The id of the element that shows the chosen tab. */
  panel: string;
  look: "segments" | "underlined";
  tabs: { id: Id; title: ComponentChildren }[];
  chosen: Id | null;
  onChoose: (id: Id) => void;
}

/** One stop for Tab; the arrow keys move between the tabs. */
export function Tabs<Id extends string>({ label, panel, look, tabs, chosen, onChoose }: Props<Id>) {
  function move(event: KeyboardEvent, from: number) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const to = step && tabs.at((from + step) % tabs.length);
    if (!to) return;
    onChoose(to.id);
    document.getElementById(`${panel}-${to.id}`)?.focus();
  }
  return (
    <div class={`tabs ${look}`} role="tablist" aria-label={label}>
      {tabs.map(({ id, title }, at) => (
        <button
          key={id}
          id={`${panel}-${id}`}
          type="button"
          role="tab"
          aria-controls={panel}
          aria-selected={id === chosen}
          tabIndex={id === (chosen ?? tabs[0]?.id) ? 0 : -1}
          onClick={() => onChoose(id)}
          onKeyDown={(event) => move(event, at)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
