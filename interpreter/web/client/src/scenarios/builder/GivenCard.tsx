/** One thing of the position: its name, the fields that are set, and what it holds. */
import { titled } from "../../core/words";
import { Button } from "../../ui/Button";
import { tellFailure } from "../../ui/Toasts";
import { RequestFailed } from "../../core/requests";
import {
  amend,
  amendGiven,
  type Choice,
  draft,
  type FieldValue,
  type Given,
  isOfKind,
  renameGiven,
  valuesOfKind,
} from "./draft";
import { Menu } from "./Menu";
import type { FieldForm, Palette, Source } from "./types";

// Besides those that must be set, so many fields show before the user asks for more.
const FIELDS_AT_FIRST = 4;

/** Rules tend to take it for granted that a figure has its place and its owner. */
const isLink = (field: FieldForm) => field.sort === "thing" && !field.several;

interface Props {
  palette: Palette;
  given: Given;
  /** What its fields come to, set or not. */
  values: Record<string, string>;
}

export function GivenCard({ palette, given, values }: Props) {
  const { name, is, kind, label, fields, holds } = given;
  const forms = palette.kinds[kind]?.fields ?? [];
  const shown = forms.filter(
    (each, at) => at < FIELDS_AT_FIRST || isLink(each) || Object.hasOwn(fields, each.name),
  );
  const set = (field: string, value: FieldValue) =>
    amendGiven(name, { fields: { ...fields, [field]: value } });
  const entries = palette.sources.filter((each) => each.sort === "entry" && !palette.kinds[each.kind]?.acts);
  const holders = (source: Source) => palette.kinds[source.kind]?.held_by ?? [];
  const holdable = [
    ...entries.filter((entry) => holders(entry).some((each) => isOfKind(palette, kind, each))),
    ...entries.filter((entry) => !holders(entry).length),
  ].map(({ id, label, catalog }) => ({ value: id, label, group: titled(catalog) }));

  function rename(input: HTMLInputElement) {
    const wanted =
      input.value
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("_") ?? name;
    input.value = name;
    if (wanted === name) return;
    const taken = [...draft.value.given.map((each) => each.name), ...palette.sources.map((each) => each.id)];
    if (taken.includes(wanted))
      tellFailure(new RequestFailed(`Something else is called \`${wanted}\`. Choose another name.`));
    else renameGiven(name, wanted);
  }
  const remove = () =>
    is ? renameGiven(name, "") : amend({ given: draft.value.given.filter((each) => each !== given) });

  return (
    <div class="given" role="group" aria-label={name}>
      <header>
        <h4>{label}</h4>
        {is && (
          <label class="called">
            called
            <input
              class="input"
              defaultValue={name}
              maxLength={40}
              onBlur={(event) => rename(event.currentTarget)}
              onKeyDown={(event) => event.key === "Enter" && rename(event.currentTarget)}
            />
          </label>
        )}
        <Button look="quiet" small icon="trash" label={`Take ${name} out`} onClick={remove} />
      </header>
      <div class="given-fields">
        {shown.map((form) => (
          <div key={form.name} class={form.several ? "field wide" : "field"} title={form.text}>
            <span>{titled(form.name)}</span>
            <FieldInput
              palette={palette}
              form={form}
              value={fields[form.name] ?? ""}
              usual={values[form.name] ?? ""}
              onSet={(value) => set(form.name, value)}
            />
          </div>
        ))}
        {shown.length < forms.length && (
          <Menu
            label="Set another field"
            blank="+ More"
            choices={forms
              .filter((each) => !shown.includes(each))
              .map((each) => ({ value: each.name, label: titled(each.name) }))}
            onChoose={(field) => set(field, "")}
          />
        )}
        {holdable.length > 0 && (
          <div class="field wide">
            <span>Holds</span>
            <Several
              label="Holds"
              chosen={holds}
              choices={holdable}
              onSet={(holds) => amendGiven(name, { holds })}
            />
          </div>
        )}
      </div>
    </div>
  );
}

interface FieldProps {
  palette: Palette;
  form: FieldForm;
  value: FieldValue;
  usual: string;
  onSet: (value: FieldValue) => void;
}

function FieldInput({ palette, form, value, usual, onSet }: FieldProps) {
  const label = titled(form.name);
  if (form.sort === "number" || form.sort === "text")
    return (
      <input
        class="input"
        aria-label={label}
        {...(form.sort === "number" && !form.several ? { type: "number", step: "any" } : { type: "text" })}
        placeholder={usual}
        defaultValue={[value].flat().join(", ")}
        onInput={({ currentTarget: { value } }) =>
          onSet(form.several ? value.split(",").flatMap((each) => each.trim() || []) : value)
        }
      />
    );
  const choices =
    form.sort === "thing"
      ? valuesOfKind(palette, form.kind)
      : form.words.map((value) => ({ value, label: titled(value) }));
  if (form.several)
    return (
      <Several label={label} chosen={Array.isArray(value) ? value : []} choices={choices} onSet={onSet} />
    );
  return (
    <Menu
      label={label}
      blank={usual && !value ? `(${usual})` : "(as usual)"}
      value={String(value)}
      choices={choices}
      onChoose={onSet}
    />
  );
}

function Several({
  label,
  chosen,
  choices,
  onSet,
}: {
  label: string;
  chosen: string[];
  choices: Choice[];
  onSet: (chosen: string[]) => void;
}) {
  return (
    <div class="actions">
      {chosen.map((value, at) => {
        const shown = choices.find((each) => each.value === value)?.label ?? value;
        return (
          <Button
            key={at}
            small
            icon="close"
            label={`Take ${shown} away`}
            onClick={() => onSet(chosen.filter((_, other) => other !== at))}
          >
            {shown}
          </Button>
        );
      })}
      <Menu
        label={`${label}: add`}
        blank="+ Add"
        choices={choices}
        onChoose={(value) => onSet([...chosen, value])}
      />
    </div>
  );
}
