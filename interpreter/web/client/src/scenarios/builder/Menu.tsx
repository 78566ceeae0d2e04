import type { Choice } from "./draft";

interface Props {
  label: string;
  /** What it shows while nothing is chosen. */
  blank: string;
  /** Without a value it goes back to `blank` after each choice, as a menu for adding does. */
  value?: string;
  choices: Choice[];
  onChoose: (value: string) => void;
}

/** A drop-down list, under the headings of its choices' groups. */
export function Menu({ label, blank, value, choices, onChoose }: Props) {
  const options = (group?: string) =>
    choices
      .filter((each) => each.group === group)
      .map((each) => (
        <option key={each.value} value={each.value}>
          {each.label}
        </option>
      ));
  function choose(list: HTMLSelectElement) {
    const chosen = list.value;
    if (value === undefined) list.value = "";
    if (chosen || value !== undefined) onChoose(chosen);
  }
  /** A shut list takes each arrow or letter for a choice, which would add one thing after another. */
  function open(event: KeyboardEvent) {
    const browses = /^(Arrow|Page|Home|End|\S$)/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (value !== undefined || !browses || !("showPicker" in HTMLSelectElement.prototype)) return;
    event.preventDefault();
    (event.currentTarget as HTMLSelectElement).showPicker();
  }
  return (
    <select
      onKeyDown={open}
      class={value === undefined ? "input adder" : "input"}
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => choose(event.currentTarget)}
    >
      <option value="">{blank}</option>
      {options()}
      {[...new Set(choices.flatMap((each) => each.group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {options(group)}
        </optgroup>
      ))}
    </select>
  );
}
