/** The forms and catalogs, each with its size and with marks for changes and mistakes. */
import { href, route, within } from "../core/route";
import { counted, titled } from "../core/words";
import { Icon, type IconName } from "../ui/Icon";
import { toneOf } from "./cells";
import { fieldsOf } from "./FormView";
import { chosenName, useValues } from "./store";
import type { Cell } from "./types";

const FORM_ICONS: Record<string, IconName> = {
  "starting-values": "play",
  "lookup-tables": "search",
  "random-tables": "die",
};

const errorsIn = (cells: (Cell | undefined)[]) => cells.filter((each) => toneOf(each) === "error").length;

export function ValuesList() {
  const { data } = useValues();
  if (!data) return null;
  const { file, page } = route.value;
  const chosen = file || page ? null : chosenName(data);

  const item = (name: string, icon: IconName, count: number, changed: number, mistakes: number) => (
    <li key={name}>
      <a class="list-item" href={href(within({ catalog: name }))} aria-current={name === chosen && "page"}>
        <Icon name={icon} />
        <span class="name">{titled(name)}</span>
        {mistakes > 0 && (
          <Mark tone="bad" icon="error" count={mistakes} label={counted(mistakes, "mistake")} />
        )}
        {changed > 0 && <Mark tone="accent" icon="pencil" count={changed} label={`${changed} changed`} />}
        <span class="count">{count.toLocaleString("en")}</span>
      </a>
    </li>
  );
  return (
    <>
      <ul class="values-list">
        {data.forms.map((form) => {
          const fields = fieldsOf(form);
          const changed = fields.filter((each) => each.added || each.cell.base !== undefined).length;
          const mistakes = errorsIn(fields.map((each) => each.cell));
          return item(form.name, FORM_ICONS[form.name] ?? "sliders", fields.length, changed, mistakes);
        })}
      </ul>
      {data.grids.length > 0 && <h3 class="eyebrow">Catalogs</h3>}
      <ul>
        {data.grids.map(({ name, rows }) => {
          const present = rows.filter((row) => row.state !== "removed");
          const mistakes =
            errorsIn(present.flatMap((row) => Object.values(row.cells))) +
            rows.filter((row) => row.mistake?.severity === "error").length;
          return item(name, "grid", present.length, rows.filter((row) => row.state).length, mistakes);
        })}
      </ul>
    </>
  );
}

function Mark({ tone, icon, count, label }: { tone: string; icon: IconName; count: number; label: string }) {
  return (
    <span class={`badge value-mark ${tone}`} role="img" aria-label={label} title={label}>
      <Icon name={icon} />
      {count}
    </span>
  );
}
