/** Exact odds of dice, side by side. */
import "./tools.css";
import { useEffect, useState } from "preact/hooks";
import { Bar } from "../charts/Bar";
import { Columns } from "../charts/Columns";
import { percent } from "../charts/figures";
import { joined, type Reading } from "../charts/spread";
import { playable, project } from "../core/project";
import { classes, titled } from "../core/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Tabs } from "../ui/Tabs";
import { ExpressionRow } from "./ExpressionRow";
import { addExpression, expressions, LOOKS, showExpressions } from "./expressions";

const READINGS: Reading[] = ["exactly", "at least", "at most"];
const EXAMPLES = {
  "Best three of four": ["4d6kh3"],
  "15 or more?": ["4d6kh3 >= 15", "3d6 >= 15"],
  Advantage: ["d20", "2d20kh1", "2d20kl1"],
  "One die or two": ["d12", "2d6"],
  "Who rolls higher?": ["d20 + 3 > d20"],
};

export function Calculator({ onClose }: { onClose: () => void }) {
  useEffect(() => {
    // The rules may have changed since the last time.
    for (const each of expressions.value) each.type(each.text.value, 0);
    return () => expressions.value.forEach((each) => each.stop());
  }, []);
  const game = project.value;
  return (
    <Dialog title="Dice calculator" wide onClose={onClose}>
      <div class="calculator">
        <p class="soft">
          Type dice to see their exact odds.{" "}
          {game &&
            (playable.value
              ? `The dice, formulas and settings of ${game.name} work here too.`
              : "While the rules have a mistake, only plain dice work.")}
        </p>
        <ul class="expressions">
          {expressions.value.map((each, at) => (
            <ExpressionRow key={each.look} expression={each} number={at + 1} />
          ))}
        </ul>
        <div class="actions">
          <Button
            small
            icon="add"
            disabled={expressions.value.length === LOOKS.length}
            onClick={addExpression}
          >
            Compare with another
          </Button>
          <span class="faint">or try</span>
          {Object.entries(EXAMPLES).map(([title, texts]) => (
            <button
              key={title}
              type="button"
              class="badge"
              title={texts.join(", ")}
              onClick={() => showExpressions(texts)}
            >
              {title}
            </button>
          ))}
        </div>
        <Charts />
      </div>
    </Dialog>
  );
}

function Charts() {
  const [chosen, choose] = useState<Reading>("exactly");
  const found = expressions.value.flatMap(({ odds, look, state }) =>
    odds.value
      ? {
          ...odds.value,
          look,
          name: odds.value.text,
          isStale: state.value !== "done",
          isGivenUp: state.value !== "done" && state.value !== "busy",
        }
      : [],
  );
  // Old odds only keep the chart from blinking while there are no others.
  const known = found.every((each) => each.isStale) ? found : found.filter((each) => !each.isGivenUp);
  const spreads = known.filter((each) => each.chance === null);
  const spread = joined(spreads.map((each) => each.spread));
  const reading = spread.numbers ? chosen : "exactly";
  return (
    <section
      class={classes("calculator-charts", known.some((each) => each.isStale) && "stale")}
      aria-label="Odds"
    >
      {!known.length && <p class="faint">The odds appear here.</p>}
      {known.map(
        ({ chance, fraction, look, name }) =>
          chance !== null && (
            <div key={look} class="calculator-chance">
              <code>{name}</code>
              <span class="faint">{fraction.includes("/") && fraction.replace("/", " in ")}</span>
              <b>{percent(chance, 2)}</b>
              <Bar share={chance} look={look} />
            </div>
          ),
      )}
      {spreads.length > 0 && (
        <>
          {spread.numbers && (
            <Tabs
              label="The chance of rolling"
              panel="dice-chart"
              look="segments"
              tabs={READINGS.map((id) => ({ id, title: titled(id) }))}
              chosen={reading}
              onChoose={choose}
            />
          )}
          <div id="dice-chart">
            <Columns
              key={spreads.map((each) => each.name).join()}
              title={`The chance of rolling ${reading} each value`}
              spread={spread}
              series={spreads}
              reading={reading}
              most={60}
            />
          </div>
        </>
      )}
    </section>
  );
}
