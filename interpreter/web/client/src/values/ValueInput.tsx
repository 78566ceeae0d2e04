/** A line of text for a value. It suggests the options, if there are any, and steps a number by arrow keys. */
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../core/words";
import { optionName } from "./cells";
import type { Control } from "./types";

const MOST_SUGGESTED = 50;
const LIST_HEIGHT = 240;

export function stepped(text: string, by: number, { least, most }: Control): string | null {
  if (!/^-?\d+(\.\d+)?$/.test(text)) return null;
  const decimals = text.split(".")[1]?.length ?? 0;
  const next = Number(text) + by / 10 ** decimals;
  return Math.min(most ?? Infinity, Math.max(least ?? -Infinity, next)).toFixed(decimals);
}

/** The options that hold the text: first one that is just that, then those that begin with it. */
function suggested({ options }: Control, text: string): Control["options"] {
  const rankOf = ([key, name]: [string, string]) => {
    const spellings = [key, key.replaceAll("_", " "), name].map((each) => each.toLowerCase());
    const tests = [
      (each: string) => each === text,
      (each: string) => each.startsWith(text),
      (each: string) => each.includes(text),
    ];
    return text ? tests.findIndex((test) => spellings.some(test)) : 0;
  };
  return options
    .map((option) => ({ option, rank: rankOf(option) }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .slice(0, MOST_SUGGESTED)
    .map(({ option }) => option);
}

interface Props {
  control: Control;
  text: string;
  label: string;
  id?: string;
  describedBy?: string;
  invalid?: boolean;
  /** In a grid it takes the focus when it appears, and leaves the arrow keys to the text. */
  inGrid?: boolean;
  onInput: (text: string) => void;
  /** `key` is the one that ended the typing, if any did. */
  onDone: (text: string, key?: KeyboardEvent) => void;
  onCancel?: () => void;
}

export function ValueInput({ control, text, label, id, describedBy, invalid, inGrid, ...on }: Props) {
  const [input, list, listId] = [useRef<HTMLInputElement>(null), useRef<HTMLUListElement>(null), useId()];
  const [focused, setFocused] = useState(false);
  const [isTyped, setTyped] = useState(false);
  const [active, setActive] = useState(-1);

  const parts = control.list ? text.split(",").map((each) => each.trim()) : [text.trim()];
  const sought = isTyped ? (parts.pop() ?? "").toLowerCase() : "";
  const options = focused ? suggested(control, sought) : [];
  const withOption = (key: string) =>
    control.list ? `${[...parts.filter(Boolean), key].join(", ")}, ` : key;

  useLayoutEffect(() => {
    if (!inGrid) return;
    input.current?.focus();
    if (control.list && text) on.onInput(`${text}, `);
    else input.current?.select();
  }, []);
  useLayoutEffect(() => {
    const box = input.current?.getBoundingClientRect();
    if (!list.current || !box) return;
    const fitsBelow = box.bottom + LIST_HEIGHT < innerHeight;
    Object.assign(list.current.style, {
      left: `${box.left}px`,
      minWidth: `${box.width}px`,
      top: fitsBelow ? `${box.bottom + 4}px` : "auto",
      bottom: fitsBelow ? "auto" : `${innerHeight - box.top + 4}px`,
    });
    list.current.togglePopover(true);
    list.current.children[active]?.scrollIntoView({ block: "nearest" });
  });

  function choose(key: string, event?: KeyboardEvent) {
    setActive(-1);
    if (control.list && event?.key !== "Tab") on.onInput(withOption(key));
    else on.onDone(withOption(key), event);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return event.stopPropagation();
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = by && control.sort === "number" && !inGrid && stepped(text, -by, control);
    if (event.key === "Escape") return on.onCancel?.();
    if (by && options.length)
      setActive(active < 0 && by < 0 ? options.length - 1 : (active + by + options.length) % options.length);
    else if (next) on.onDone(next);
    else if (event.key === "Enter" || (inGrid && (event.key === "Tab" || by))) {
      const option = options[active];
      if (option) choose(option[0], event);
      else on.onDone(text, event);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const suggests = control.options.length > 0;
  return (
    <>
      <input
        ref={input}
        id={id}
        class={classes("input value-input", control.sort, control.list && "several")}
        value={text}
        autocomplete="off"
        spellcheck={false}
        aria-label={label}
        aria-describedby={describedBy}
        aria-invalid={invalid}
        {...(suggests && {
          role: "combobox",
          "aria-expanded": options.length > 0,
          "aria-controls": listId,
          "aria-activedescendant": options[active] && `${listId}-${active}`,
        })}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={() => {
          setFocused(false);
          setTyped(false);
          if (!inGrid) on.onDone(text);
        }}
        onInput={({ currentTarget: { value } }) => {
          setTyped(true);
          setActive(/(^|,)\s*$/.test(value) ? -1 : 0);
          on.onInput(value);
        }}
      />
      {options.length > 0 && (
        <ul ref={list} id={listId} class="suggestions" role="listbox" aria-label={label} popover="manual">
          {options.map(([key], at) => (
            <li
              key={key}
              id={`${listId}-${at}`}
              role="option"
              aria-selected={at === active}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(key)}
            >
              {optionName(key, control)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
