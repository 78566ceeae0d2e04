/** The middle of the workbench when it shows values: a form, or a catalog's grid. */
import "react-data-grid/lib/styles.css";
import "./values.css";
import "./grid.css";
import { diagnostics } from "../core/project";
import { go, showPlace, within } from "../core/route";
import { titled } from "../core/words";
import { Button } from "../ui/Button";
import { Busy, Empty, Failure, Notice } from "../ui/States";
import { CatalogView } from "./CatalogView";
import { FormView } from "./FormView";
import { chosenName, useValues } from "./store";

export function ValuesView() {
  const { data, failure } = useValues();
  if (!data) return failure ? <Failure failure={failure} /> : <Busy>Reading the values</Busy>;
  const first = diagnostics.value[0];
  const toMistake = first && (
    <Button small onClick={() => showPlace(first.place)}>
      Show the mistake
    </Button>
  );
  if (!data.forms.length) {
    return (
      <Empty icon="warning" title="The values cannot be shown yet">
        <p>A mistake keeps the rules from being read.</p>
        {toMistake}
      </Empty>
    );
  }
  const name = chosenName(data);
  const [form, grid] = [
    data.forms.find((each) => each.name === name),
    data.grids.find((each) => each.name === name),
  ];
  return (
    <div class="values">
      {failure && <Failure failure={failure} />}
      {!data.current && (
        <Notice tone="warning" actions={toMistake}>
          A mistake keeps a file from being read. These are the values from before it.
        </Notice>
      )}
      {form ? (
        <FormView key={name} form={form} />
      ) : grid ? (
        <CatalogView key={name} grid={grid} />
      ) : (
        <Empty icon="grid" title={`There is no catalog “${titled(name)}”`}>
          <Button onClick={() => go(within({}))}>Show the settings</Button>
        </Empty>
      )}
    </div>
  );
}
