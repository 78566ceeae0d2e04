/** Settings, starting values, lookups or random tables, as a form. */
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { numberOfField } from "../balance/sweep/numbers";
import { tuneNumber } from "../balance/sweep/state";
import { classes, titled } from "../core/words";
import { Button } from "../ui/Button";
import { PlaceLink } from "../ui/PlaceLink";
import { Empty } from "../ui/States";
import { CellMistake, inWords, optionName, toneOf } from "./cells";
import { Filter } from "./Filter";
import { baseName, change, changeCells, discardTyped, sought, withTyped } from "./store";
import type { Cell, Field, Form } from "./types";
import { stepped, ValueInput } from "./ValueInput";

const FILTER_FROM = 9;
const STEPS_SETTLE_MILLISECONDS = 250;
const ABOUT: Record<string, string> = {
  settings: "The numbers and switches that the rules go by.",
  "starting-values": "What each kind of thing begins with, unless its catalog says otherwise.",
  "lookup-tables": "The tables in which the rules look values up.",
  "random-tables":
    "What each roll gives. Dice and other tables go in curly brackets. To add or renumber rows, open Rules.",
};

export function fieldsOf(form: Form): Field[] {
  return form.groups.flatMap((group) => group.fields);
}

export function FormView({ form }: { form: Form }) {
  const [filter, setFilter] = useState("");
  const [onlyChanged, setOnlyChanged] = useState(false);
  const all = fieldsOf(form);
  const isChanged = (field: Field) => field.added || field.cell.base !== undefined;
  const words = filter.trim().toLowerCase();
  const groups = form.groups.flatMap(({ title, fields }) => {
    const shown = fields.filter(
      (each) =>
        (!onlyChanged || isChanged(each)) &&
        `${titled(title)} ${titled(each.name)} ${each.name} ${each.text}`.toLowerCase().includes(words),
    );
    return shown.length ? [{ title, fields: shown }] : [];
  });
  return (
    <>
      <header class="view-header values-header">
        <div>
          <h2>{titled(form.name)}</h2>
          <p>{ABOUT[form.name]}</p>
        </div>
      </header>
      {all.length >= FILTER_FROM && (
        <div class="values-tools">
          <Filter
            label={`Find in ${titled(form.name).toLowerCase()}`}
            changed={all.filter(isChanged).length}
            {...{ filter, setFilter, onlyChanged, setOnlyChanged }}
          />
        </div>
      )}
      <div class={classes("value-form", form.name)}>
        {groups.map(({ title, fields }) => (
          <section key={title} aria-label={titled(title)}>
            {(form.groups.length > 1 || form.name !== "settings") && <h3 class="eyebrow">{titled(title)}</h3>}
            <ul>
              {fields.map((field) => (
                <FieldRow key={field.name} field={field} />
              ))}
            </ul>
          </section>
        ))}
        {!all.length ? (
          <Empty icon="sliders" title="No settings yet">
            <p>
              A setting gives a number a name, so that it can be changed here. Under Rules, write one like{" "}
              <code>{"settings: {goal: 30}"}</code>.
            </p>
          </Empty>
        ) : (
          !groups.length && <Empty icon="search" title="Nothing matches" />
        )}
      </div>
    </>
  );
}

function FieldRow({ field }: { field: Field }) {
  const { path, control } = field;
  const [id, name, cell] = [useId(), titled(field.name), withTyped(path, field.cell)];
  useEffect(() => {
    if (sought.peek()?.join() !== path.join()) return;
    sought.value = null;
    document.getElementById(id)?.focus();
  }, []);
  const number = numberOfField(field);
  const putBack = () => {
    document.getElementById(id)?.focus();
    discardTyped(path);
    void change(`Put back ${name}`, "put_back_field", { path });
  };
  return (
    <li class={classes("value-field", (cell.base !== undefined || field.added) && "changed")}>
      <div class="about">
        <label for={id}>{name}</label>
        {field.text && <p id={`${id}-text`}>{field.text}</p>}
      </div>
      <div class="value">
        {cell.base !== undefined && (
          <Button
            look="quiet"
            small
            icon="undo"
            label={`Was ${inWords(cell.base, control) || "empty"} in ${baseName()}. Put ${name} back to ${inWords(cell.base, control) || "empty"}`}
            onClick={putBack}
          >
            was {inWords(cell.base, control) || "empty"}
          </Button>
        )}
        {number && (
          <Button
            look="quiet"
            small
            icon="scales"
            label={`Tune ${name}`}
            onClick={() => tuneNumber(number)}
          />
        )}
        <FieldControl id={id} field={field} cell={cell} />
        {field.result && <span class="faint">= {field.result}</span>}
      </div>
      <CellMistake cell={cell} control={control} id={`${id}-mistake`} />
    </li>
  );
}

function FieldControl({ id, field, cell }: { id: string; field: Field; cell: Cell }) {
  const { path, control } = field;
  const [name, describedBy] = [titled(field.name), `${id}-text ${id}-mistake`];
  const [draft, setDraft] = useState<string | null>(null);
  const waiting = useRef<{ timer: number; text: string } | null>(null);

  function set(text: string) {
    clearTimeout(waiting.current?.timer);
    waiting.current = null;
    setDraft(null);
    const clean = text.replace(/,\s*$/, "").trim();
    if (clean === field.cell.text && cell.refusal) discardTyped(path);
    else if (clean !== cell.text && (clean || control.list))
      void changeCells(`Change ${name}`, "set_field", { path, text: clean }, [[path, clean]]);
  }
  /** Several steps in a row are one change. */
  function setSoon(text: string) {
    clearTimeout(waiting.current?.timer);
    waiting.current = { text, timer: setTimeout(() => set(text), STEPS_SETTLE_MILLISECONDS) };
    setDraft(text);
  }
  useEffect(() => () => void (waiting.current && set(waiting.current.text)), []);

  if (cell.steps) return <PlaceLink place={cell.steps}>Edit in the rules</PlaceLink>;
  if (control.sort === "truth" && !control.list && ["yes", "no"].includes(cell.text)) {
    const isOn = cell.text === "yes";
    return (
      <button
        type="button"
        id={id}
        class="switch"
        role="switch"
        aria-checked={isOn}
        aria-describedby={describedBy}
        onClick={() => set(isOn ? "no" : "yes")}
      >
        <span aria-hidden="true">{isOn ? "Yes" : "No"}</span>
      </button>
    );
  }
  if (!control.list && control.options.some(([key]) => key === cell.text)) {
    return (
      <select
        id={id}
        class="input"
        value={cell.text}
        aria-describedby={describedBy}
        onChange={(event) => set(event.currentTarget.value)}
      >
        {control.options.map(([key]) => (
          <option key={key} value={key}>
            {optionName(key, control)}
          </option>
        ))}
      </select>
    );
  }
  const text = draft ?? cell.text;
  const isStepper = control.sort === "number" && !control.list && cell.text.length < 14;
  const input = (
    <ValueInput
      {...{ id, control, text, describedBy }}
      label={name}
      invalid={toneOf(cell) === "error"}
      onInput={(now) => {
        clearTimeout(waiting.current?.timer);
        waiting.current = null;
        setDraft(now);
      }}
      onDone={set}
      onCancel={() => setDraft(null)}
    />
  );
  if (!isStepper) return input;
  const step = (by: number) => {
    const next = stepped(text, by, control) ?? stepped(field.result, by, control);
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${by < 0 ? "Lower" : "Raise"} ${name}`}
        disabled={next === null || next === text}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => next && setSoon(next)}
      >
        {by < 0 ? "−" : "+"}
      </button>
    );
  };
  return (
    <div class={classes("stepper", text.length > 5 && "wide")}>
      {step(-1)}
      {input}
      {step(1)}
    </div>
  );
}
