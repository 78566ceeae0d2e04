/** The third step: the curve as it fills in, the answer, and the button that adopts it. */
import { classes, counted } from "../../core/words";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { Busy } from "../../ui/States";
import { Curve } from "./Curve";
import { adoptValue, picked, type Run } from "./state";
import type { Point } from "./types";
import { certainty, figure, gaugeTitle, goalText } from "./wording";

/** The user's pick, else the answer, else the point that is nearest the target or is the present value. */
function shownPoint({ ending, points, goal, values }: Run, now: number): Point | undefined {
  const best = ending?.verdict?.best;
  if (picked.value !== null && picked.value !== best?.cell) return points.get(picked.value);
  const gap = ({ cell, value }: Point) =>
    Math.abs(goal === null ? Number(values[cell]) - now : (value ?? 0) - goal);
  return (
    best ?? [...points.values()].filter((each) => each.value !== null).sort((a, b) => gap(a) - gap(b))[0]
  );
}

function standing({ state, ending, goal, gauge, progress }: Run, point?: Point): string {
  if (state === "running") {
    if (!progress) return "Reading the rules";
    return `${progress.title}: ${progress.done.toLocaleString("en")} of ${counted(progress.total, progress.unit)}`;
  }
  if (!point) return state === "stopped" ? "Stopped before the first figure" : "No value gave a figure";
  const verdict = ending?.verdict;
  if (picked.value !== null && point !== verdict?.best) return "Your pick";
  if (state === "stopped") return goal === null ? "Stopped" : "Stopped. The nearest so far";
  if (!verdict || goal === null) return "Click the curve to pick a value";
  return {
    met: "The answer",
    between: `No value gives just ${goalText(gauge, goal)}. The nearest`,
    unreachable: `No value in this range reaches ${goalText(gauge, goal)}. The nearest`,
  }[verdict.outcome];
}

export function Answer({ run, now, isOutdated }: { run: Run; now: number; isOutdated: boolean }) {
  const { number, gauge, values, state, ending, progress } = run;
  const isRunning = state === "running";
  const point = isRunning && picked.value === null ? undefined : shownPoint(run, now);
  const value = point && values[point.cell];
  if (isRunning && !values.length) return <Busy>Reading the rules</Busy>;
  return (
    <section class="sweep-answer" aria-label="The result" aria-busy={isRunning}>
      <header>
        <div aria-live={isRunning ? "off" : "polite"}>
          <p class="standing">
            {standing(run, point)}
            {isOutdated && <span class="badge warning">The rules have changed since</span>}
          </p>
          {point ? (
            <>
              <h3>
                {number.title} <b>{value}</b> <Icon name="arrow" />
                <span class="unseen">gives</span> {gaugeTitle(gauge)} <b>{figure(gauge, point.value)}</b>
              </h3>
              <p class="certainty">{certainty(gauge, point)}</p>
            </>
          ) : (
            isRunning && (
              <>
                <h3>
                  {gaugeTitle(gauge)}, by {number.title}
                </h3>
                <progress aria-label="Progress" value={progress?.done ?? 0} max={progress?.total ?? 1} />
              </>
            )
          )}
        </div>
        {value &&
          !isRunning &&
          (Number(value) === now ? (
            <span class="badge good">
              <Icon name="check" />
              In your rules
            </span>
          ) : (
            <Button look="primary" icon="check" onClick={() => void adoptValue(number, value)}>
              Use {value}
            </Button>
          ))}
      </header>
      {values.length > 0 && <Curve run={run} chosen={point?.cell ?? null} now={now} />}
      {ending && ending.notes.length > 0 && (
        <ul class="notes">
          {ending.notes.map(({ text, warning }) => (
            <li key={text} class={classes(warning && "warning")}>
              <Icon name={warning ? "warning" : "info"} />
              <p>
                <Prose text={text} />
              </p>
            </li>
          ))}
        </ul>
      )}
      {run.points.size > 0 && <Table run={run} />}
    </section>
  );
}

function Table({ run: { number, gauge, values, points } }: { run: Run }) {
  return (
    <details class="fold">
      <summary>As a table</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{number.title}</th>
            <th scope="col">{gaugeTitle(gauge)}</th>
            <th scope="col">How sure</th>
          </tr>
        </thead>
        <tbody>
          {values.map((value, cell) => {
            const point = points.get(cell);
            return (
              point && (
                <tr key={value}>
                  <th scope="row">{value}</th>
                  <td>{figure(gauge, point.value)}</td>
                  <td>{certainty(gauge, point)}</td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
    </details>
  );
}
